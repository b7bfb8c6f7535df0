"""The luck of the bug cards."""

from collections.abc import Callable
from functools import partial
from math import sqrt

from shiproom.engine.teaching.debrief import Luck
from shiproom.games.find_the_bug.teaching.history import History, Verdict, earned


def luck(history: History) -> list[Luck]:
    """Given each project's risk, tests, chits and judges. A sure thing is no luck, and left out."""
    got = sum(one.slipped for one in history.verdicts)
    odds = _odds(history, lambda verdict, bugs: bugs - verdict.unbuilt)
    found = [Luck(None, "Bugs shipped from untested boxes", got, *odds, more_is_better=False)]
    for seat in range(len(history.managers)):
        got, odds = earned(history.verdicts, seat), _odds(history, partial(_points, seat))
        found.append(Luck(seat, "Points from projects", got, *odds, more_is_better=True))
    return [one for one in found if one.spread]


def _points(seat: int, verdict: Verdict, bugs: int) -> int:
    return verdict.with_bugs(seat, bugs)


def _odds(history: History, value: Callable[[Verdict, int], int]) -> tuple[float, float]:
    """The mean and the standard deviation of a sum over the projects, by their numbers of bugs."""
    mean = variance = 0.0
    for verdict in history.verdicts:
        chances = history.cards.odds.bugs(verdict.project.risk, verdict.project.tasks)
        outcomes = [(value(verdict, bugs), chance) for bugs, chance in chances]
        usual = sum(amount * chance for amount, chance in outcomes)
        mean += usual
        variance += sum((amount - usual) ** 2 * chance for amount, chance in outcomes)
    return mean, sqrt(round(variance, 9))
