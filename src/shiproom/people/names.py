"""A player's name is kept as typed, refused with a reason, and told apart from others."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from shiproom.service.errors import BadName

LONGEST = 40
BOT_LABELS = tuple(
    f"{name} (bot)" for name in ("Bolt", "Pixel", "Gizmo", "Widget", "Cog", "Chip", "Dot", "Rivet")
)

# Letters and symbols, as far as Unicode's categories go, that draw nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
_BLANK_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# These reorder the text around a name.
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def check_name(typed: str) -> str:
    name = typed.strip()
    if len(name) > LONGEST:
        raise BadName(f"That name has {len(name)} characters. Use at most {LONGEST}.")
    if not name:
        raise BadName("Type a name, so that the others know who you are.")
    if not any(map(_draws, name)):
        raise BadName("That name is invisible. Use at least one letter, digit or symbol.")
    if has_controls(name):
        raise BadName("A name cannot hold line breaks or control characters.")
    return name


def has_controls(text: str) -> bool:
    return any(
        unicodedata.category(letter) in {"Cc", "Cs", "Zl", "Zp"} or letter in _DIRECTION_CONTROLS
        for letter in text
    )


def same(name: str, other: str) -> bool:
    return _look(name) == _look(other)


def distinct_label(name: str, taken: Iterable[str]) -> str:
    """Gives the name, or `name (2)` if it would look like one that is in use."""
    looks = {_look(label) for label in (*taken, *BOT_LABELS, "You")}
    label, number = name, 1
    while _look(label) in looks:
        number += 1
        label = f"{name} ({number})"
    return label


def _draws(letter: str) -> bool:
    category = unicodedata.category(letter)
    # Cn takes in emoji that are newer than this Python.
    return (category[0] in "LNPS" or category == "Cn") and letter not in _BLANKS


def _marks(letter: str) -> bool:
    """In Hindi or Thai, the vowels are marks."""
    return unicodedata.category(letter)[0] == "M" and not _BLANK_MARKS.match(letter)


@lru_cache(maxsize=4096)
def _look(label: str) -> str:
    letters = unicodedata.normalize("NFKC", label).casefold()
    return "".join(letter for letter in letters if _draws(letter) or _marks(letter))
