"""Finds the people whom a typed name may mean."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from anyascii import anyascii

from shiproom.people import names
from shiproom.store.records import Player

# One wrong letter in five still counts as the same word.
_ALIKE = 0.8


def fitting(typed: str, people: Sequence[Player]) -> list[Player]:
    """Accents and punctuation count only if they tell two people apart."""
    key = names.match_key(typed)
    loose = [one for one in people if names.match_key(one.name) == key]
    return [one for one in loose if names.same(one.name, typed)] or loose


def near(typed: str, people: Sequence[Player]) -> list[Player]:
    """Allows a slip of the finger, another order or script, and a name left out or added."""
    mine = _words(typed)
    return [one for one in people if _is_near(mine, _words(one.name))]


def _is_near(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    if not one or not other:
        return False
    fewer, more = sorted((one, other), key=len)
    return _alike("".join(one), "".join(other), 0.9) or _among(fewer, more)


def _among(fewer: tuple[str, ...], more: tuple[str, ...]) -> bool:
    """An initial or a short form may stand for a word, if another word is there in full."""
    left, in_full = list(more), False
    for word in sorted(fewer, key=len, reverse=True):
        found = next((one for one in left if _alike(word, one, _ALIKE)), None)
        in_full |= found is not None and len(word) > 1
        found = found or next((one for one in left if _is_short_for(word, one)), None)
        if found is None:
            return False
        left.remove(found)
    return in_full


def _is_short_for(word: str, other: str) -> bool:
    return (word + other).isalpha() and (other.startswith(word) or word.startswith(other))


def _alike(one: str, other: str, share: float) -> bool:
    # Student 11 is no slip for Student 12.
    if re.findall(r"\d+", one) != re.findall(r"\d+", other):
        return False
    matcher = SequenceMatcher(None, one, other)
    return matcher.quick_ratio() >= share and matcher.ratio() >= share


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    # Chinese comes out as WangWei, which has two words.
    latin = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", anyascii(name)).lower().replace("'", "")
    return tuple(re.findall(r"[a-z0-9]+", latin))
