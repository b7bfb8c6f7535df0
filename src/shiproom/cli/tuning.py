"""Sets a process up to serve a lecture hall."""

import gc
import sys
from contextlib import suppress

_OPEN_FILES = 10_000


def collect_less_often() -> None:
    """Call it before the imports, which would spend a tenth of their time on collecting."""
    gc.set_threshold(20_000, 20, 50)


def tune() -> None:
    # What has been loaded by now stays for good, so no collection needs to look at it.
    gc.freeze()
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
