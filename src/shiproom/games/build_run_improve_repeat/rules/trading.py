"""Swapping stages at the set-up. A wallet goes with its stage, so its owner has to agree."""

from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat.activities import STAGES
from shiproom.games.build_run_improve_repeat.events import Traded, TradeDeclined
from shiproom.games.build_run_improve_repeat.moves import Trade
from shiproom.games.build_run_improve_repeat.rules.table import Table
from shiproom.games.build_run_improve_repeat.state import State, Vote

_TRADES = [[Trade(mine, theirs) for theirs in range(len(STAGES))] for mine in range(len(STAGES))]


def moves(state: State, seat: int) -> list[Move]:
    own, others = [], []
    for stage, owner in enumerate(state.owners):
        if owner == seat:
            own.append(stage)
        else:
            others.append(stage)
    return [_TRADES[mine][theirs] for mine in own for theirs in others]


def propose(table: Table, seat: int, move: Trade) -> None:
    state = table.state
    if not state.divided:
        _swap(table, move.mine, move.theirs)
        return
    # Play stops, so that no wallet changes between the question and the answer.
    unasked = tuple(one for one in range(state.players) if one != state.owners[move.theirs])
    state.vote = Vote(table.serial(), seat, unasked, (move.mine, move.theirs))


def accept(table: Table) -> None:
    vote, table.state.vote = table.state.vote, None
    assert vote
    assert vote.trade
    _swap(table, *vote.trade)


def decline(table: Table, seat: int) -> None:
    table.state.vote = None
    table.tell(TradeDeclined(seat))


def _swap(table: Table, mine: int, theirs: int) -> None:
    owners = list(table.state.owners)
    table.tell(Traded(owners[mine], owners[theirs], mine, theirs))
    owners[mine], owners[theirs] = owners[theirs], owners[mine]
    table.state.owners = tuple(owners)
