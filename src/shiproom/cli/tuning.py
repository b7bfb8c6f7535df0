"""Sets a process up to serve a lecture hall."""

import gc
import sys
import threading
import time
from contextlib import suppress

_OPEN_FILES = 10_000
_MOST_GROWTH = 300_000
"""In blocks of memory, between two collections. As garbage, they would be about 40 MB."""
_LULL = 0.1


def collect_less_often() -> None:
    """Call it before the imports, which would spend a tenth of their time on collecting."""
    gc.set_threshold(20_000, 20, 50)


def tune() -> None:
    threading.Thread(target=_keep_collections_rare, daemon=True).start()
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


def is_time_to_collect(blocks: int, after_last: int, load: float) -> bool:
    """`load` is the share of a core in use. A busy server waits until its memory has doubled."""
    growth = blocks - after_last
    return growth > _MOST_GROWTH and (load < _LULL or growth > after_last)


def _keep_collections_rare() -> None:
    """A collection stops every table, and moves leave hardly any cycles for it to find.

    So objects are put out of the collector's sight, until memory has grown by enough.
    """
    after_last, load = sys.getallocatedblocks(), 1.0
    # Under another allocator than Python's own there is no count, and nothing is done.
    while blocks := sys.getallocatedblocks():
        if is_time_to_collect(blocks, after_last, load):
            gc.unfreeze()
            gc.collect()
            after_last = sys.getallocatedblocks()
        gc.freeze()
        used = time.process_time()
        time.sleep(1)
        load = time.process_time() - used
