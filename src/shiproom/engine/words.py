"""Small pieces of English for messages and card texts."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 60


def count(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def ago(seconds: float) -> str:
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= size:
            return f"{count(int(seconds // size), unit)} ago"
    return "just now"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`a, b and c`."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def quoted(value: object) -> str:
    """A user's input as it may stand in a message: short, and with nothing unprintable."""
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return repr(text)


def unknown(kind: str, word: object, known: Iterable[str]) -> str:
    """Refuse a word, and offer the nearest valid one or else all of them."""
    choices = list(known)
    near = get_close_matches(str(word)[:100].lower(), choices, n=1, cutoff=0.7)
    advice = f"Did you mean '{near[0]}'?" if near else f"Choose from {listed(choices, 'or')}."
    return f"Unknown {kind} {quoted(word)}. {advice}"
