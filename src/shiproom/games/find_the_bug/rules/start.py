"""The drafted start, a rule of ours: each manager picks a developer and a tester before round 1."""

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import FAMILIES, Cards
from shiproom.games.find_the_bug.events import Drafted, RoundBegan
from shiproom.games.find_the_bug.rules.table import Table
from shiproom.games.find_the_bug.state import State


def picks(cards: Cards, state: State) -> list[Move]:
    """Lists the junior developers and testers that are left, but not a kind that she has."""
    held = {cards.members[one.card].kind for one in state.players[state.seat].team}
    return [
        m.Recruit(card.id)
        for card in cards.members.values()
        if card.kind in FAMILIES and card.kind not in held and state.supply.get(card.id)
    ]


def begin(table: Table) -> None:
    """The program manager has the last turn of round 1, so she picks first."""
    table.state.step, table.state.seat = "team", table.state.program_manager
    _go_on(table)


def pick(table: Table, card: str) -> bool:
    table.tell(Drafted(table.state.seat, table.hire(card, flipped=False, busy=False)))
    _go_on(table)
    return False


def _go_on(table: Table) -> None:
    """Finds the next manager who can pick. A pack may have too few cards for everybody."""
    state = table.state
    while not picks(table.cards, state):
        if state.seat == state.first:
            state.step = "turn"
            table.tell(RoundBegan(1, state.program_manager))
            return
        state.seat = (state.seat - 1) % len(state.players)
