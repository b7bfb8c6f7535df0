"""What the open bug deck says of a project, before any card is drawn."""

from collections import Counter
from functools import cache
from itertools import permutations
from typing import Literal, get_args

from msgspec import Struct

from shiproom.games.find_the_bug.board import COLUMNS, ROW, TASKS, bits, testable, untested

Draw = Literal["one", "fewest of two", "most of two"]
DRAWS: tuple[Draw, ...] = get_args(Draw)


class Risk(Struct, frozen=True):
    draws: tuple[Draw, Draw]
    """For the first test row and the second."""
    bonus: int


def kept(draw: Draw, drawn: tuple[int, ...]) -> int:
    """Which of the drawn cards counts. A tie keeps the first."""
    if draw == "one":
        return 0
    more = drawn[1].bit_count() - drawn[0].bit_count()
    return int(more > 0 if draw == "most of two" else more < 0)


class Odds:
    """Takes the two rows' draws to be independent, which is near enough for a forecast."""

    def __init__(self, deck: tuple[int, ...], risks: tuple[Risk, ...]) -> None:
        by_draw = {draw: _chances(deck, draw) for draw in DRAWS}
        self._rows = {
            number: [by_draw[draw] for draw in risk.draws] for number, risk in enumerate(risks, 1)
        }
        self._likeliest = {
            risk: sorted(range(COLUMNS, TASKS), key=lambda task: -self.of_bug(risk, task))
            for risk in self._rows
        }
        self.bugs = cache(self._bugs)
        self.usual = cache(self._usual)
        self._in_row = cache(self._bugs_in_row)

    def of_bug(self, risk: int, task: int) -> float:
        """The chance that this test box has a bug, if it is left untested."""
        row, column = divmod(task - COLUMNS, COLUMNS)
        total = sum(chance for card, chance in self._rows[risk][row].items() if card >> column & 1)
        return round(total, 6)

    def _bugs(self, risk: int, tasks: int) -> tuple[tuple[int, float], ...]:
        """Each number of bugs that the project could ship with, and its chance."""
        certain = 2 * (tasks & ROW).bit_count()
        found: dict[int, float] = {}
        for first, one in self._in_row(risk, 0, untested(tasks, 0)):
            for second, other in self._in_row(risk, 1, untested(tasks, 1)):
                total = certain + first + second
                found[total] = found.get(total, 0) + one * other
        return tuple(sorted(found.items()))

    def _bugs_in_row(self, risk: int, row: int, boxes: int) -> list[tuple[int, float]]:
        found: dict[int, float] = {}
        for card, chance in self._rows[risk][row].items():
            bugs = (card & boxes).bit_count()
            found[bugs] = found.get(bugs, 0) + chance
        return list(found.items())

    def _usual(self, risk: int, tasks: int, develops: int, tests: int) -> tuple[int, ...]:
        """The sensible take: develop from the left, and test where a bug is likeliest."""
        taken = bits(tasks & ROW)[:develops]
        ready = testable(tasks - sum(1 << task for task in taken))
        return (*taken, *[task for task in self._likeliest[risk] if ready >> task & 1][:tests])


def _chances(deck: tuple[int, ...], draw: Draw) -> dict[int, float]:
    """For each pattern of bugs, the chance that it is the one kept."""
    copies, size = Counter(deck), len(deck)
    found = dict.fromkeys(copies, 0.0)
    for card, number in copies.items():
        found[card] += number * (number - 1)
    for pair in permutations(copies, 2):
        found[pair[kept(draw, pair)]] += copies[pair[0]] * copies[pair[1]]
    return {card: ways / (size * (size - 1)) for card, ways in found.items() if ways}
