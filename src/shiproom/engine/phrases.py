"""A cell's phrases are joined by `and`. This finds those that were joined in another way."""

import re
from collections.abc import Callable

_OTHER_JOINS = re.compile(r"[,;&/]| \+ ")
_LONGEST_PHRASE = 3
_MOST_WORDS = 20
"""Each try at parsing may search for a near word, so a long text is not taken apart."""


def taken_apart(phrase: str, parse: Callable[[str], object]) -> list[str]:
    """Gives the phrases that were probably meant, which is this one if it can be parsed."""
    if _parses(phrase, parse):
        return [phrase]
    pieces = [piece.strip() for piece in _OTHER_JOINS.split(phrase) if piece.strip()]
    if not 0 < len(pieces) <= _MOST_WORDS:
        return [phrase]
    found = [one for piece in pieces for one in _at_spaces(piece, parse) or [piece]]
    # Otherwise the comma or slash may be part of one phrase that is wrong.
    return found if any(_parses(one, parse) for one in found) else [phrase]


def _at_spaces(piece: str, parse: Callable[[str], object]) -> list[str]:
    """Is empty unless every word belongs to a valid phrase."""
    words, found = piece.split(), []
    while 0 < len(words) <= _MOST_WORDS:
        starts = (" ".join(words[:size]) for size in range(_LONGEST_PHRASE, 0, -1))
        if not (start := next((one for one in starts if _parses(one, parse)), "")):
            return []
        found.append(start)
        del words[: len(start.split())]
    return found


def _parses(phrase: str, parse: Callable[[str], object]) -> bool:
    try:
        parse(phrase)
    except ValueError:
        return False
    return True
