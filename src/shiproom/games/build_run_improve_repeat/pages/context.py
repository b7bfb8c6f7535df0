"""What every part of the page is built from."""

from collections.abc import Sequence
from typing import TypeVar

from shiproom.engine.pages.reader import Reader
from shiproom.engine.play import Event, GoOn, Told
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.rules.catalogue import catalogue_of
from shiproom.games.build_run_improve_repeat.turned import with_cards
from shiproom.games.build_run_improve_repeat.view import View

E = TypeVar("E", bound=Event)

_ANSWERS = {
    m.Assess, m.Ready, m.Roll, m.Spend, m.RollIncident, m.FixIt, m.Cover, m.Consent, m.AcceptTrade,
}  # fmt: skip


class Table:
    def __init__(self, reader: Reader[Cards, View]) -> None:
        self.reader, self.cards, self.options = reader, reader.cards, reader.view.options
        self.seat, self.names, self.offer = reader.seat, reader.names, reader.offer
        self.board = board = reader.view.board
        self.shelf = catalogue_of(self.cards.fronts).shelf(board, board.basket)
        self.credits = board.balance if self.seat is None else board.purse(self.seat)
        self.alone = board.players - len(reader.bots) == 1
        """Whether the table has only one person."""
        self.recent = _since_the_last_roll(reader.told)
        self.step = ""
        """What the reader is being asked, if anything."""
        if GoOn() in reader.moves and not board.vote:
            self.step = "paused"
        elif not reader.plays_itself and not _ANSWERS.isdisjoint(map(type, reader.moves)):
            self.step = "consent" if board.vote else board.step
        self.turned = board.turned
        """A table from format 1 has no note of its earlier backs, but its log may show some."""
        for one in reader.told:
            if isinstance(one.event, e.IncidentStruck):
                self.turned = with_cards(self.turned, one.event.cards)

    def just(self, kind: type[E]) -> E | None:
        """Gives the latest event of this kind, if play has not gone on since."""
        return next((one.event for one in self.recent if isinstance(one.event, kind)), None)


def _since_the_last_roll(told: Sequence[Told]) -> list[Told]:
    """Gives the latest first."""
    found: list[Told] = []
    for one in reversed(told):
        match one.event:
            case e.Rolled() | e.Worked() | e.Spared(at_release=False):
                break
            case e.IncidentStruck(cause="round" | "vulnerability") | e.VulnerabilityReported():
                return [*found, one]
        found.append(one)
    return found
