"""A solo game's debrief has one reader and no name for her, so all of it says "you".

A game tells its charts, listings and comparisons by name. It is given a stand-in, which is then
replaced. Looking for "You" instead would also change the names on a pack's cards.
"""

import re
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

T = TypeVar("T")

STAND_IN = "\ue000"
_MENTION = re.compile(rf"(^|[.?!] )?{STAND_IN}(['’]s\b| (?:was|is|has)\b)?")
_FORMS = {"'s": "your", "’s": "your", " was": "you were", " is": "you are", " has": "you have"}


def addressed(told: T) -> T:
    """Gives a copy of a debrief, or of any part of one, with "you" for the stand-in."""
    copy: Any = told
    if isinstance(told, str):
        copy = _MENTION.sub(_you, told)
    elif isinstance(told, Struct):
        copy = replace(told, **{name: addressed(one) for name, one in asdict(told).items()})
    elif isinstance(told, list):
        copy = [addressed(one) for one in told]
    elif isinstance(told, tuple):
        copy = tuple(addressed(one) for one in told)
    return cast(T, copy)


def _you(mention: re.Match[str]) -> str:
    opening, words = mention[1], _FORMS.get(mention[2], "you")
    return words if opening is None else opening + words.capitalize()
