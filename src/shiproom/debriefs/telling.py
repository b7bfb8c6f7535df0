"""A debrief, put in order for one reader."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from shiproom.debriefs.records import Finished
from shiproom.engine.result import Result
from shiproom.engine.teaching.debrief import Debrief, Luck


class Point(Struct):
    """The findings that bear on one lesson."""

    claim: str
    texts: list[str]


class Telling(Struct):
    own: list[Point]
    """About the reader's seat, and the whole table that it is part of."""
    others: dict[int | None, list[Point]]
    """By seat, for those of which there is something to say. None is the whole table."""
    own_luck: list[Luck]
    other_luck: list[Luck]


class Comparison(Struct):
    """One seat's score, beside the reference bot's scores in that seat."""

    seat: int
    score: float
    mean: float
    low: float
    high: float
    wins: int


def tell(finished: Finished, debrief: Debrief, seat: int | None) -> Telling:
    """Somebody with no seat has nothing of their own."""
    claims = {one.id: one.claim for one in finished.pack.game.lessons(finished.pack.cards)}
    own = () if seat is None else (seat, None)
    seats = (None, *range(len(finished.occupants)))

    def about(*subjects: int | None) -> list[Point]:
        found: dict[str, Point] = {}
        for one in (one for whose in subjects for one in debrief.findings if one.seat == whose):
            point = found.setdefault(one.lesson, Point(claims.get(one.lesson, ""), []))
            point.texts.append((one.seat in own and one.own_text) or one.text)
        return list(found.values())

    return Telling(
        about(*own),
        {whose: about(whose) for whose in seats if whose not in own and about(whose)},
        [one for one in debrief.luck if one.seat in own],
        [one for one in debrief.luck if one.seat not in own],
    )


def verdict(luck: Luck) -> str:
    """Chance stays within one standard deviation in about two games of three."""
    gap = round(luck.got - luck.expected, 9)
    if abs(gap) <= luck.spread:
        return "about as expected"
    word = "lucky" if (gap > 0) == luck.more_is_better else "unlucky"
    return f"very {word}" if abs(gap) > 2 * luck.spread else word


def compare(result: Result, bots: Sequence[Result]) -> list[Comparison]:
    found = []
    for seat, score in enumerate(result.scores):
        scores = [one.scores[seat] for one in bots]
        wins = sum(seat in one.winners for one in bots)
        found.append(Comparison(seat, score, fmean(scores), min(scores), max(scores), wins))
    return found
