"""Spending pips: batches, gates, fixes, cut corners and technical debt."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat.activities import AT, CASH, QUEUE
from shiproom.games.build_run_improve_repeat.cards import Kind, Need
from shiproom.games.build_run_improve_repeat.events import (
    CornerCut,
    FixDelivered,
    GateOpened,
    Implemented,
    Scheduled,
    Worked,
)
from shiproom.games.build_run_improve_repeat.moves import CutCorner, Schedule, Spend, SpendOne
from shiproom.games.build_run_improve_repeat.rules import shop
from shiproom.games.build_run_improve_repeat.rules.table import Table
from shiproom.games.build_run_improve_repeat.rules.track import (
    PLACE,
    all_at,
    corner_in_reach,
    find_batch,
    gate_of,
    legal_work,
    next_batch,
    next_space,
)
from shiproom.games.build_run_improve_repeat.state import NEXT_BATCH, Batch, State, Token

Sort = Literal["features", "debt", "fixes", "improvements"]


def moves(state: State) -> list[Move]:
    found: list[Move] = []
    pips = state.pips
    for work in legal_work(state, state.seat):
        found.append(Spend(work))
        if pips > 1:
            found.append(SpendOne(work))
        batch = find_batch(state, work)
        if batch and (space := corner_in_reach(state.track, batch, pips)):
            found.append(CutCorner(work, space))
    return found


def debt_moves(state: State) -> Iterable[Move]:
    """Tokens of one type are alike, so each type is offered once."""
    found = {}
    for token in state.loose:
        if token.role == "debt" and token.kind:
            found[Schedule(token.kind, token.refactoring, not token.scheduled)] = True
    return found


def spend(table: Table, work: int, pips: int) -> None:
    state, events = table.state, table.play.events
    spent: dict[Sort, int] = {}
    first_event = len(events)
    kept = state.pips - pips
    while True:
        batch = _start_batch(table) if work == NEXT_BATCH else find_batch(state, work)
        if batch:
            state.pips -= _move_batch(state, batch, state.pips - kept, spent)
        else:
            state.pips -= _move_loose(table, work, state.pips - kept, spent)
        if state.pips == kept or settle(table) or shop.all_at_the_top(state):
            break
        if work not in (legal := legal_work(state, state.seat)):
            work = legal[0]
    for sort in reversed(spent):
        events.insert(first_event, Worked(state.seat, sort, spent[sort]))


def settle(table: Table) -> Batch | None:
    """Opens the gates that are full. Gives a batch whose last token has reached Cash."""
    state = table.state
    for batch in state.batches:
        # After most moves, no batch stands at a gate or at Cash.
        at = batch.tokens[-1].at
        if at == CASH or (state.track.gates[at] and batch.cleared != at):
            _open_gates(table)
            return next((batch for batch in state.batches if all_at(batch, CASH)), None)
    return None


def _open_gates(table: Table) -> None:
    state = table.state
    waiting: dict[int, list[Batch]] = {}
    for batch in state.batches:
        if (space := gate_of(state.track, batch)) is not None:
            waiting.setdefault(space, []).append(batch)
    for space, batches in waiting.items():
        tokens = tuple([token for batch in batches for token in batch.tokens])
        if len(tokens) >= state.track.gates[space]:
            cut = tuple(sorted({corner for batch in batches for corner in batch.cut}))
            state.batches = tuple(batch for batch in state.batches if batch not in batches[1:])
            _put(state, Batch(batches[0].id, tokens, cut, space))
            if len(batches) > 1:
                table.tell(GateOpened(AT[space].id, len(tokens)))


def cut_corner(table: Table, work: int, space: int) -> None:
    state = table.state
    batch = _start_batch(table) if work == NEXT_BATCH else find_batch(state, work)
    assert batch
    activity = AT[space].id
    kinds = table.cards.fronts[activity][state.level(activity)].debt
    kind = kinds[table.roll("debt", len(kinds))] if len(kinds) > 1 else kinds[0]
    _put(state, replace(batch, cut=(*batch.cut, space)))
    add_debt(table, kind, refactoring=False)
    table.tell(CornerCut(state.seat, activity, kind))


def add_debt(table: Table, kind: Kind, *, refactoring: bool) -> None:
    state = table.state
    state.loose += (Token(table.serial(), "debt", QUEUE, state.rolls, kind, refactoring),)


def schedule(table: Table, seat: int, move: Schedule) -> None:
    state = table.state
    wanted = ("debt", move.kind, move.refactoring, not move.on)
    for token in state.loose:
        if (token.role, token.kind, token.refactoring, token.scheduled) == wanted:
            put_loose(state, replace(token, scheduled=move.on))
            break
    table.tell(Scheduled(seat, move.kind, move.on))


def dedicate(table: Table, seat: int) -> None:
    table.state.dedicated = tuple(sorted(set(table.state.dedicated) ^ {seat}))


def put_loose(state: State, token: Token) -> None:
    state.loose = tuple([token if other.id == token.id else other for other in state.loose])


def _put(state: State, batch: Batch) -> None:
    batches = list(state.batches)
    for index, other in enumerate(batches):
        if other.id == batch.id:
            batches[index] = batch
    state.batches = tuple(batches)


def _start_batch(table: Table) -> Batch:
    state = table.state
    planned = next_batch(state).tokens
    rushed = False
    # A batch of nothing but debt would waste the offer.
    if state.rush and state.rush.last_roll is None and planned[-1].role == "feature":
        last_roll = state.rolls + state.rush.rounds * table.rolls_a_round - 1
        state.rush, rushed = replace(state.rush, last_roll=last_roll), True
        table.play.notable = True
    tokens = tuple(
        replace(token, scheduled=False)
        if token.role == "debt"
        else Token(table.serial(), "feature", QUEUE, state.rolls, rushed=rushed)
        for token in planned
    )
    state.loose = tuple(token for token in state.loose if token not in planned)
    state.batches += (Batch(table.serial(), tokens),)
    return state.batches[-1]


def _move_batch(state: State, batch: Batch, pips: int, spent: dict[Sort, int]) -> int:
    """Goes on until the pips run out, or all of it is at a gate or at Cash. Gives the pips used."""
    track, tokens = state.track, list(batch.tokens)
    left, rear = pips, min(map(PLACE, tokens))
    while left:
        goal, behind = next_space(track, rear, batch), CASH
        for index, token in enumerate(tokens):
            if left and token.at == rear:
                token = tokens[index] = replace(token, at=goal)
                sort: Sort = "features" if token.role == "feature" else "debt"
                spent[sort] = spent.get(sort, 0) + 1
                left -= 1
            if token.at < behind:
                behind = token.at
        rear = behind
        if rear == CASH or (track.gates[rear] and max(map(PLACE, tokens)) == rear):
            break
    _put(state, Batch(batch.id, tuple(tokens), batch.cut, batch.cleared))
    return pips - left


def _move_loose(table: Table, token_id: int, pips: int, spent: dict[Sort, int]) -> int:
    """Goes on until the pips run out, or it is at Cash. Gives the pips used."""
    state = table.state
    token = next(token for token in state.loose if token.id == token_id)
    at, used = token.at, 0
    while at < CASH and used < pips:
        at, used = next_space(state.track, at), used + 1
    sort: Sort = "improvements" if token.activity else "fixes"
    spent[sort] = spent.get(sort, 0) + used
    token = replace(token, at=at)
    if token.at < CASH:
        put_loose(state, token)
    else:
        state.loose = tuple(other for other in state.loose if other.id != token_id)
        if token.activity:
            card = Need(token.activity, state.level(token.activity) + 1)
            shop.install(table, [card])
            table.tell(Implemented(card))
        else:
            table.tell(FixDelivered(token, table.rounds_since(token.since + 1)))
    return used
