"""Sets a process up to serve a lecture hall."""

import gc
import sys
from contextlib import suppress

_OPEN_FILES = 10_000


def tune() -> None:
    # What has been loaded by now stays for good, so no collection needs to look at it.
    gc.freeze()
    # A collection stops every table, and moves leave few cycles. So it waits for memory to grow.
    gc.set_threshold(200_000, 2, 2)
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
