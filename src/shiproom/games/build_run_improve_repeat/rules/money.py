"""The balance sheet, and the wallets of a divided budget."""

from collections.abc import Sequence

from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat.events import Gave
from shiproom.games.build_run_improve_repeat.moves import Cover, Give, Refuse
from shiproom.games.build_run_improve_repeat.rules.table import Table
from shiproom.games.build_run_improve_repeat.state import Line, State

GIFTS = (10, 50, 200)


def earn(state: State, amount: int) -> None:
    """Equal shares. Odd credits go round the wallets, so that none is favoured."""
    count = len(state.wallets)
    before = sum([line.amount for line in state.ledger if line.amount > 0])
    state.wallets = tuple(
        held + (before + amount + index) // count - (before + index) // count
        for index, held in enumerate(state.wallets)
    )
    state.ledger += (Line(state.round, "release", amount),)


def pay(state: State, line: Line, by_stage: Sequence[tuple[int, int]]) -> None:
    """A stage that cannot pay its part draws on its owner's other stages, and then goes short."""
    wallets = list(state.wallets)
    for stage, amount in by_stage:
        wallets[stage if state.divided else 0] -= amount
    state.wallets = tuple(wallets)
    state.ledger += (line,)
    for stage in _short(state) if state.divided else ():
        _transfer(state, state.owners[stage], stage, -state.wallets[stage])


def shortfall(state: State) -> int:
    missing = 0
    for held in state.wallets:
        if held < 0:
            missing -= held
    return missing


def able_to_give(state: State) -> list[int]:
    return [
        seat for seat in range(state.players) if state.purse(seat) > 0 and seat not in state.refused
    ]


def gifts(state: State, seat: int) -> list[Move]:
    purse = state.purse(seat)
    return [
        Give(stage, amount)
        for stage, owner in enumerate(state.owners)
        if owner != seat
        for amount in GIFTS
        if amount <= purse
    ]


def rescue_moves(state: State, seat: int) -> list[Move]:
    parts = [
        Give(stage, amount)
        for stage in _short(state)
        for amount in GIFTS
        if amount <= min(state.purse(seat), -state.wallets[stage])
    ]
    return [Cover(), *parts, Refuse()]


def give(table: Table, seat: int, stage: int, amount: int) -> None:
    if given := _transfer(table.state, seat, stage, amount):
        table.tell(Gave(seat, stage, given))


def cover(table: Table, seat: int) -> None:
    for stage in _short(table.state):
        give(table, seat, stage, -table.state.wallets[stage])


def refuse(table: Table, seat: int) -> None:
    table.state.refused = tuple(sorted((*table.state.refused, seat)))


def _short(state: State) -> list[int]:
    return [stage for stage, held in enumerate(state.wallets) if held < 0]


def _transfer(state: State, seat: int, to: int, amount: int) -> int:
    """From the seat's fullest wallets, as far as they go. Gives what was moved."""
    wallets, left = list(state.wallets), amount
    for stage in sorted(state.stages_of(seat), key=lambda stage: -wallets[stage]):
        part = max(0, min(left, wallets[stage]))
        wallets[stage] -= part
        left -= part
    wallets[to] += amount - left
    state.wallets = tuple(wallets)
    return amount - left
