"""Shares out the turns that are left among a team's careers, the best paid first."""

from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter

from msgspec import Struct

from shiproom.games.find_the_bug.strategy import weights

Career = tuple[float, float]
"""Turns, and points."""
Rated = tuple[float, float, float]
"""Points for each turn, and then the career."""

_MOST_REPORTS = 7
_RATE = itemgetter(0)


class Careers(Struct, frozen=True, eq=False, gc=False):
    """Those that somebody has to offer, for each of `report_counts`. Make it with `careers_of`."""

    by_reports: tuple[tuple[Rated, ...], ...]


_shared = lru_cache(maxsize=20_000)(Careers)


def careers_of(by_reports: Iterable[Iterable[Career]]) -> Careers:
    """Equal careers give one object, so that `earnings` knows unlike teams for the same problem."""
    return _shared(
        tuple(
            tuple((points / turns, float(turns), points) for turns, points in careers if turns)
            for careers in by_reports
        )
    )


@lru_cache(maxsize=100)
def report_counts(turns: int) -> range:
    """How often it might report in so many turns."""
    return range(min(turns // 5, _MOST_REPORTS), min(turns // 2, _MOST_REPORTS) + 1)


@lru_cache(maxsize=50_000)
def earnings(turns: int, *team: Careers) -> float:
    """The points from these turns, with the best number of reports."""
    best = 0.0
    for index, reports in enumerate(report_counts(turns)):
        careers: list[Rated] = []
        for one in team:
            careers += one.by_reports[index]
        careers.sort(key=_RATE, reverse=True)
        total, left = reports * weights.SEAT, float(turns - reports)
        for _, needed, points in careers:
            if points <= 0.0:
                break
            if needed >= left:
                total += points * (left / needed)
                break
            total += points
            left -= needed
        if total > best:
            best = total
    return best
