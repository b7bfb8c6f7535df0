"""The order of play: set-up, the steps of a turn, the next player, and the end."""

from shiproom.engine.play import Play
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.events import GameEnded, MovedOn, TurnBegan
from shiproom.games.problems_and_programmers.options import Options
from shiproom.games.problems_and_programmers.rules import code, delivery, problems, staff
from shiproom.games.problems_and_programmers.rules.standings import turned_up
from shiproom.games.problems_and_programmers.rules.table import Table
from shiproom.games.problems_and_programmers.rules.terms import refresh
from shiproom.games.problems_and_programmers.state import (
    Attack,
    Board,
    Column,
    Ending,
    Reason,
    Stage,
    State,
    Terms,
    Turn,
)


def set_up(cards: Cards, options: Options, players: int, play: Play) -> State:
    project = options.project
    if project == "random":
        project = list(cards.projects)[play.below("project", len(cards.projects), public=True)]
    first = play.below("first", players, public=True)
    state = State(
        project=project,
        first=first,
        turn=Turn(1, first, "decide"),
        boards=[Board(Terms(0, 0, 0, 0), []) for _ in range(players)],
        hands=[()] * players,
        main_deck=list(cards.main),
        code_deck=list(cards.code_deck),
        document_deck=list(cards.document_deck),
        face_down={},
        attacks={},
    )
    play.shuffle("main", state.main_deck)
    play.shuffle("code", state.code_deck)
    play.shuffle("documents", state.document_deck)
    table = Table(cards, options, state, play)
    for seat, board in enumerate(state.boards):
        refresh(table, board)
        table.refill_hand(seat)
    table.tell(TurnBegan(first, 1))
    return state


def move_on(table: Table, stage: Stage) -> None:
    board = table.state.board
    board.stage = stage
    unclear = sum(document.unclear for document in board.requirements + board.design)
    seat = table.state.turn.seat
    table.tell(MovedOn(seat, stage, len(board.requirements), len(board.design), unclear))
    if stage == "implementation":
        _ask_for_problems(table)
    else:
        draw_and_act(table)


def _ask_for_problems(table: Table) -> None:
    state = table.state
    # Everybody with a card is asked, whatever it is, so that being asked gives nothing away.
    asked = tuple([seat for seat in state.opponents() if state.hands[seat]])
    if asked and table.options.problems_per_turn:
        state.turn.step, state.turn.asked = "problems", asked
        table.play.final = True
    else:
        _decide(table)


def answer(table: Table, seat: int, attack: Attack | None) -> None:
    state = table.state
    state.attacks[seat] = attack
    table.play.final = True
    if len(state.attacks) == len(state.turn.asked):
        resolve_problems(table)


def resolve_problems(table: Table) -> None:
    if problems.resolve(table):
        _decide(table)
    else:
        table.state.turn.step = "resolve"


def _decide(table: Table) -> None:
    if delivery.may_deliver(table.state.board):
        table.state.turn.step = "decide"
    else:
        draw_and_act(table)


def draw_and_act(table: Table) -> None:
    board, turn = table.state.board, table.state.turn
    table.refill_hand(turn.seat)
    turn.step = "act"
    if board.stage == "implementation":
        code.give_points(board, turn)
    else:
        turn.document_actions = board.terms.documents
    end_work_if_done(table)


def end_work_if_done(table: Table) -> None:
    board, turn = table.state.board, table.state.turn
    if board.stage == "implementation":
        if not code.work_is_left(board, turn):
            end_work(table)
    elif not turn.document_actions:
        end_work(table)


def end_work(table: Table) -> None:
    board, turn = table.state.board, table.state.turn
    code.clear_points(board)
    turn.document_actions = turn.free_inspections = turn.free_fixes = 0
    for card in board.concepts:
        if not table.cards.concepts[card].lasts:
            staff.drop_concept(table, card)
    turn.step = "play"


def deliver(table: Table) -> None:
    state = table.state
    verdict = delivery.deliver(table)
    # There is no act step in this turn, and "no work this turn" ends with it.
    code.clear_points(state.board)
    left = state.opponents()
    if verdict == "rework":
        if column := delivery.column_for_rework(table):
            rework(table, column)
        else:
            state.turn.step = "rework"
    elif verdict == "accepted" and not table.options.equal_turns:
        finish(table, "delivered")
    elif verdict == "out" and len(left) == 1 and state.boards[left[0]].status == "racing":
        finish(table, "last-left", tuple(left))
    else:
        end_turn(table)


def rework(table: Table, column: Column) -> None:
    turn = table.state.turn
    turn.step, turn.rework_column = "order", column.id
    place(table, [])


def place(table: Table, code_ids: list[int]) -> None:
    if delivery.place(table, code_ids):
        end_turn(table)


def end_turn(table: Table) -> None:
    state = table.state
    seat, round_ = state.turn.seat, state.turn.round
    while True:
        seat = (seat + 1) % len(state.boards)
        if seat == state.first:
            if round_ >= table.options.rounds or _accepted(state):
                finish(table, "round-limit")
                return
            round_ += 1
        if state.boards[seat].status == "racing":
            break
    state.turn = Turn(round_, seat, "decide")
    table.tell(TurnBegan(seat, round_))
    if state.board.stage == "implementation":
        _ask_for_problems(table)


def finish(table: Table, reason: Reason, winners: tuple[int, ...] = ()) -> None:
    """End the match. A delivery that was accepted wins, however the round was cut short."""
    state = table.state
    if accepted := _accepted(state):
        bugs = {seat: _bugs_shipped(table, seat) for seat in accepted}
        reason = "delivered"
        winners = tuple(seat for seat in accepted if bugs[seat] == min(bugs.values()))
    if state.turn.hit:
        state.discards += (state.turn.hit.card,)
    code.clear_points(state.board)
    state.turn = Turn(state.turn.round, state.turn.seat, "over")
    state.attacks = {}
    state.ending = Ending(reason, winners)
    table.play.final = True
    table.tell(GameEnded(reason, winners))


def _accepted(state: State) -> list[int]:
    return [seat for seat, board in enumerate(state.boards) if board.status == "delivered"]


def _bugs_shipped(table: Table, seat: int) -> int:
    shipped = turned_up(table.cards, table.state.face_down, table.state.boards[seat].integrated)
    return sum(one.buggy for one in shipped)
