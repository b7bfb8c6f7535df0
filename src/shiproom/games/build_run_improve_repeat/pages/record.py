"""Folds events into the log's rounds, and into the sums of the result page."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from msgspec import Struct, msgpack

from shiproom.engine.play import Event, Told, tag_of
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.losses import shares

_UNLISTED = frozenset((e.RoundBegan, e.Rolled, e.Worked))
_TEAM_EVENTS = frozenset((
    *_UNLISTED, e.GateOpened, e.Released, e.RefactoringDue, e.Spared, e.VulnerabilityReported,
    e.IncidentStruck, e.FixDelivered, e.Bought, e.Implemented, e.RushOffered, e.RushMissed,
    e.ImplementingRequired, e.GameEnded,
))  # fmt: skip
"""With a shared budget, their sentences name no player."""


class Entry(Struct, frozen=True):
    id: str
    kind: str
    event: Event


class Round(Struct):
    number: int | None
    """None for the set-up, and for a round whose start the log no longer reaches."""
    entries: list[Entry]
    pips: Counter[str]


class Totals(Struct):
    pips: Counter[str]
    incidents: int
    lost: int
    lost_to_order: int
    """The part that came from the higher losses of cards that were ahead of their needs."""
    lost_to_debt: int
    """Of the rest, the part that came from open debt and accepted risks."""
    lead_time: float | None
    costliest: list[tuple[tuple[str, int], int]]
    """The cards that cost most in all, by activity and level."""


class Stretch:
    """Some of the log. Its key is packed, so that a remembered part holds on to no events."""

    def __init__(self, told: Sequence[Told], divided: bool) -> None:
        self._told = told
        self.key = msgpack.encode(told)
        self.personal = divided or not {type(one.event) for one in told} <= _TEAM_EVENTS

    def rounds(self) -> list[Round]:
        return rounds(self._told)

    def entries(self) -> list[Entry]:
        return [entry(one) for one in self._told]


def personal(event: Event, divided: bool) -> bool:
    """Whether it may be told with a name or a "you", and so differ from reader to reader."""
    return divided or type(event) not in _TEAM_EVENTS


def latest_round_begins(told: Sequence[Told]) -> int:
    for index in range(len(told) - 1, 0, -1):
        if type(told[index].event) is e.RoundBegan:
            return index
    return 0


def without_rolls(told: Sequence[Told]) -> list[Told]:
    return [one for one in told if type(one.event) is not e.Rolled]


def last_listed(told: Sequence[Told], most: int) -> list[Told]:
    """Of those that get a line of their own."""
    listed = (one for one in reversed(told) if type(one.event) not in _UNLISTED)
    return list(islice(listed, most))[::-1]


def rounds(told: Sequence[Told]) -> list[Round]:
    found = [Round(None, [], Counter())]
    for one in told:
        event = one.event
        if type(event) is e.RoundBegan:
            found.append(Round(event.round, [], Counter()))
        elif type(event) is e.Worked:
            found[-1].pips[event.on] += event.pips
        elif type(event) is not e.Rolled:
            found[-1].entries.append(entry(one))
    return found


def entry(told: Told) -> Entry:
    return Entry(told.id, tag_of(told.event), told.event)


def totals(cards: Cards, log: Sequence[Round]) -> Totals:
    events = [entry.event for round_ in log for entry in round_.entries]
    incidents = [event for event in events if isinstance(event, e.IncidentStruck)]
    releases = [event for event in events if isinstance(event, e.Released)]
    parts = [share for incident in incidents for share in shares(cards, incident)]
    by_card: Counter[tuple[str, int]] = Counter()
    for share in parts:
        by_card[share.card.activity, share.card.level] += share.total
    features = sum(release.features for release in releases)
    return Totals(
        pips=sum((round_.pips for round_ in log), Counter()),
        incidents=len(incidents),
        lost=sum(incident.loss for incident in incidents),
        lost_to_order=sum(share.order for share in parts) // 100,
        lost_to_debt=sum(share.debt + share.risk for share in parts) // 100,
        lead_time=sum(release.lead_time for release in releases) / features if features else None,
        costliest=[(card, cost // 100) for card, cost in by_card.most_common(3)],
    )
