"""Takes an incident's loss apart. It reads only the backs that the incident showed."""

from msgspec import Struct

from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.events import Flipped, IncidentStruck


class Share(Struct, frozen=True):
    """One card's part of a loss, in hundredths of a credit so that sums are exact."""

    card: Flipped
    own: int
    order: int
    """From the higher loss of a card that was ahead of its needs, however often that was paid."""
    debt: int
    risk: int
    """The card's own loss, paid again for open debt and for accepted risks."""

    @property
    def total(self) -> int:
        return self.own + self.order + self.debt + self.risk


def shares(cards: Cards, incident: IncidentStruck) -> list[Share]:
    times = 1 + incident.debts + incident.accepted
    found = []
    for card in incident.cards:
        own = cards.backs[card.activity][card.level].loss * incident.percent
        order = (card.loss * incident.percent - own) * times
        found.append(Share(card, own, order, own * incident.debts, own * incident.accepted))
    return found
