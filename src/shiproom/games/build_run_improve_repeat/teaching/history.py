"""A finished match by round, which every part of the debrief reads. Round 0 is the set-up."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean
from typing import TypeVar

from msgspec import Struct

from shiproom.engine.play import Event
from shiproom.engine.teaching.debrief import Record
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from shiproom.games.build_run_improve_repeat.cards import Cards, Need
from shiproom.games.build_run_improve_repeat.losses import Share, shares
from shiproom.games.build_run_improve_repeat.practices import SPEED_CARDS
from shiproom.games.build_run_improve_repeat.state import START_MONEY, State

E = TypeVar("E", bound=Event)
Levels = dict[str, int]

_SHORTEST_THIRD = 3


class Roll(Struct, frozen=True):
    """A roll of the two dice, and what it met."""

    at_release: bool
    vulnerable: bool
    levels: Levels
    struck: e.IncidentStruck | None


class History:
    def __init__(self, record: Record) -> None:
        self.cards: Cards = record.cards
        self.last: State = record.last
        self.events: list[tuple[int, Event]] = []
        self.rolls: list[Roll] = []
        self.levels: list[Levels] = []
        self.balances: list[int] = []
        """Like the levels, at the end of each round."""
        self.reserves: list[tuple[int, int]] = []
        """The round of each purchase, and the credits that it left."""
        self._read(record.events())
        self.rounds = range(len(self.balances))
        self.played = self.rounds[-1]
        self.incidents = self.dated(e.IncidentStruck)
        self.lost = sum(incident.loss for _, incident in self.incidents)
        self.shares = [share for _, one in self.incidents for share in self.shares_of(one)]

    def dated(self, kind: type[E]) -> list[tuple[int, E]]:
        return [(round_, event) for round_, event in self.events if isinstance(event, kind)]

    def of(self, kind: type[E], rounds: range | None = None) -> list[E]:
        return [event for round_, event in self.dated(kind) if rounds is None or round_ in rounds]

    def shares_of(self, incident: e.IncidentStruck) -> list[Share]:
        return shares(self.cards, incident)

    def releases(self, rounds: range | None = None) -> list[e.Released]:
        """One that holds nothing but debt gives the customer nothing, and does not count."""
        return [release for release in self.of(e.Released, rounds) if release.features]

    def features(self, rounds: range | None = None) -> int:
        return sum(release.features for release in self.releases(rounds))

    def invested(self, rounds: range | None = None) -> int:
        return sum(purchase.price for purchase in self.of(e.Bought, rounds))

    def bought(self) -> list[Need]:
        return [card for purchase in self.of(e.Bought) for card in purchase.cards]

    def pips(self, rounds: range | None = None) -> Counter[str]:
        found: Counter[str] = Counter()
        for work in self.of(e.Worked, rounds):
            found[work.on] += work.pips
        return found

    def thirds(self) -> tuple[range, range] | None:
        """The first and the last third of the whole rounds, if there are enough to compare."""
        whole = self.last.incident_rolls
        if (size := whole // 3) < _SHORTEST_THIRD:
            return None
        return range(1, size + 1), range(whole - size + 1, whole + 1)

    def _read(self, events: list[Event]) -> None:
        # A self-assessment leaves no events, so the first levels are counted back from the last.
        gained = Counter(card.activity for event in events for card in _installed(event))
        levels = {one: self.last.level(one) - gained[one] for one in ACTIVITIES}
        round_, balance, vulnerable = 0, START_MONEY, False
        for event in events:
            if cards := _installed(event):
                levels = levels | {card.activity: card.level for card in cards}
            match event:
                case e.RoundBegan():
                    self.levels.append(levels)
                    self.balances.append(balance)
                    round_ = event.round
                case e.Bought():
                    balance -= event.price
                    self.reserves.append((round_, balance))
                case e.Released():
                    balance += event.revenue
                case e.Spared():
                    self.rolls.append(Roll(event.at_release, vulnerable, levels, None))
                case e.VulnerabilityReported():
                    self.rolls.append(Roll(False, vulnerable, levels, None))
                    vulnerable = True
                case e.IncidentStruck():
                    balance -= event.loss
                    self.rolls.append(Roll(event.cause == "release", vulnerable, levels, event))
                    vulnerable &= event.cause != "vulnerability"
                case e.FixDelivered():
                    vulnerable &= event.token.role != "vulnerability"
            self.events.append((round_, event))
        self.levels.append(levels)
        self.balances.append(balance)


def _installed(event: Event) -> tuple[Need, ...]:
    if isinstance(event, e.Bought) and event.installed:
        return event.cards
    return (event.card,) if isinstance(event, e.Implemented) else ()


def speed_level(levels: Levels) -> float:
    return fmean([level for activity, level in levels.items() if activity in SPEED_CARDS])


def quality_level(levels: Levels) -> float:
    return fmean([level for activity, level in levels.items() if activity not in SPEED_CARDS])


def running_ahead(levels: Levels) -> int:
    """How many speed cards are above the lowest of the others."""
    lowest = min(level for activity, level in levels.items() if activity not in SPEED_CARDS)
    return sum(levels[activity] > lowest for activity in SPEED_CARDS)


def credits_in(hundredths: Iterable[int]) -> int:
    return sum(hundredths) // 100
