"""Gathers a debrief's findings, tells each both by name and to "you", and ranks them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from shiproom.engine.teaching.debrief import Finding


class Point(NamedTuple):
    lesson: str
    weight: float
    """How much was at stake, on a scale that the game keeps to for all of its points."""
    text: str


class Voice(NamedTuple):
    """Sentences are in the past tense, so that only these two words differ for "you"."""

    who: str
    whom: str

    def did(self, lesson: str, weight: float, rest: str) -> Point:
        return Point(lesson, weight, f"{self.who} {rest}")


class Findings:
    def __init__(self) -> None:
        self._weighed: list[tuple[float, Finding]] = []

    def about(
        self,
        seat: int | None,
        name: str,
        find: Callable[[Voice], Iterable[Point]],
        most: int | None = None,
    ) -> None:
        """Keeps the `most` weightiest points on a seat, or for None on the team."""
        told = zip(find(Voice(name, name)), find(Voice("You", "you")), strict=True)
        for point, to_you in sorted(told, key=lambda pair: -pair[0].weight)[:most]:
            finding = Finding(point.lesson, seat, point.text, to_you.text)
            self._weighed.append((point.weight, finding))

    def about_the_table(self, points: Iterable[Point]) -> None:
        """Keeps points that read the same for everybody."""
        self._weighed += [(one.weight, Finding(one.lesson, None, one.text)) for one in points]

    def ranked(self) -> list[Finding]:
        return [finding for _, finding in sorted(self._weighed, key=lambda one: -one[0])]
