"""Parts of a table's page that are rendered once, and used again until what they show changes."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable

MOST_KEPT = 10_000
"""Enough for 120 players at once. A part is 1 to 2 KB."""

_kept: OrderedDict[Hashable, str] = OrderedDict()
_lock = threading.Lock()


def remembered(*key: Hashable, caller: Callable[[], str]) -> str:
    """For `{% call remembered(...) %}`. The key must hold everything that the part depends on."""
    with _lock:
        if (html := _kept.get(key)) is not None:
            _kept.move_to_end(key)
            return html
    html = caller()
    with _lock:
        _kept[key] = html
        while len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
    return html
