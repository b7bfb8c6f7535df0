"""Sets a process up to serve a lecture hall."""

import gc
import sys
import threading
import time
from contextlib import suppress
from itertools import count

_OPEN_FILES = 10_000
_MOST_SHARE = 0.01
"""Of the time, for collecting garbage."""
_LONGEST_WAIT = 5
_TURNS_TO_A_FULL_ONE = 300


def tune() -> None:
    # A full collection would stop every table while it looked at all that was imported.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    threading.Thread(target=_keep_collecting, daemon=True).start()
    # A move waits this long for a thread that is rendering some other page, at every query.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        # The usual limit, 256 on macOS, is less than one lecture hall's sockets.
        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 <= now < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _keep_collecting() -> None:
    """While a server frees as much as it makes, Python waits, and then stops it for long."""
    pause = 0.0
    for turn in count(1):
        time.sleep(min(max(1, pause / _MOST_SHARE), _LONGEST_WAIT))
        began = time.perf_counter()
        gc.collect(1 if turn % _TURNS_TO_A_FULL_ONE else 2)
        pause = time.perf_counter() - began
