"""A match as the bytes that are stored with each move."""

import threading
import zlib
from typing import Any

import msgspec

from shiproom.engine.chance import Chance
from shiproom.engine.errors import BadSave
from shiproom.engine.formats import revive
from shiproom.engine.match import Match, Setup

MOST_KEPT = 500

_kept: dict[tuple[Setup, int, bytes], Match] = {}
"""The latest, which are nearly always asked for next. Found by their bytes, so never stale."""
_lock = threading.Lock()


class _Stored(msgspec.Struct, forbid_unknown_fields=True):
    chance: Chance
    state: Any


def of(match: Match) -> bytes:
    data = zlib.compress(msgspec.json.encode(_Stored(match.chance, match.state)), 1)
    _keep(data, match.setup.game.formats.version, match.clone())
    return data


def match_in(setup: Setup, data: bytes, version: int) -> Match:
    if (match := _kept.get((setup, version, data))) is None:
        try:
            stored = msgspec.json.decode(zlib.decompress(data), type=_Stored)
        except (zlib.error, msgspec.DecodeError, ValueError) as error:
            raise BadSave(f"The stored state of this table is damaged: {error}.") from None
        match = Match(setup, revive(setup.game, "state", stored.state, version), stored.chance)
        _keep(data, version, match)
    return match.clone()


def _keep(data: bytes, version: int, match: Match) -> None:
    with _lock:
        _kept[match.setup, version, data] = match
        if len(_kept) > MOST_KEPT:
            del _kept[next(iter(_kept))]
