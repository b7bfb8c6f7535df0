"""What the card macros need when there is no table: the pack, and how its cards look."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from shiproom.games.problems_and_programmers.cards import Cards, Problem, original
from shiproom.games.problems_and_programmers.pages import log


class Gallery:
    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    @staticmethod
    def copies(deck: Iterable[str]) -> dict[str, int]:
        return dict(Counter(map(original, deck)))

    @staticmethod
    def theme(problem: Problem) -> str:
        """The name of its icon."""
        return log.theme(problem)

    @staticmethod
    def looks(card: str, feature: str, choices: int) -> int:
        """A programmer's portrait follows from their id, so that any pack has portraits."""
        return crc32(f"{feature} {card}".encode()) // 7 % choices
