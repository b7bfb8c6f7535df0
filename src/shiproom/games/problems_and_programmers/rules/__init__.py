"""The rules, a file a chapter. This one hands each step and each move to its chapter."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import msgspec

from shiproom.engine.game import Question, Result, Rules
from shiproom.engine.options import Value
from shiproom.engine.play import Move, Play
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.options import Options
from shiproom.games.problems_and_programmers.rules import (
    audit,
    code,
    delivery,
    documents,
    problems,
    shortcuts,
    staff,
    standings,
    turns,
)
from shiproom.games.problems_and_programmers.rules.table import Table
from shiproom.games.problems_and_programmers.state import Attack, Board, Ending, State
from shiproom.games.problems_and_programmers.view import View, imagine, open_view_of, view_of


class Race(Rules[State, View]):
    def __init__(self, cards: Cards, options: Mapping[str, Value]) -> None:
        self.cards = cards
        self.options = msgspec.convert(options, Options)

    def setup(self, players: int, play: Play) -> State:
        return turns.set_up(self.cards, self.options, players, play)

    def waiting(self, state: State) -> list[int]:
        turn = state.turn
        match turn.step:
            case "problems":
                unanswered = sorted(turn.asked)
                for seat in state.attacks:
                    unanswered.remove(seat)
                return unanswered
            case "resolve" if turn.hit:
                return [turn.hit.attacker]
            case "order":
                return state.opponents()[:1]
            case "over":
                return []
        return [turn.seat]

    def moves(self, state: State, seat: int) -> list[Move]:
        if seat not in self.waiting(state):
            return []
        board = state.board
        match state.turn.step:
            case "act" if board.stage == "implementation":
                return [*code.work(board, state.turn), m.EndWork()]
            case "act":
                return documents.moves(board)
            case "play":
                return shortcuts.with_idle_end(self.cards, state, staff.moves(self.cards, state))
            case "problems":
                return problems.answers(self.cards, state, seat)
            case "decide":
                return _decisions(board)
            case "resolve":
                return problems.picks(self.cards, state)
            case "rework":
                return [m.Rework(column.id) for column in board.team()]
        return [m.BuryBugs(), *(m.Place(one.id) for one in board.returned)]

    def question(self, state: State, seat: int) -> Question:
        turn = state.turn
        return Question(f"{turn.round}:{turn.seat}:{turn.step}", sealed=turn.step == "problems")

    def play(self, state: State, seat: int, move: Move, play: Play) -> None:
        table = Table(self.cards, self.options, state, play)
        _CARRY_OUT[type(move)](table, seat, move)
        if type(move) in _WORK:
            turns.end_work_if_done(table)

    def end(self, state: State, play: Play) -> None:
        turns.finish(Table(self.cards, self.options, state, play), "ended")

    def result(self, state: State) -> Result | None:
        if state.ending is None:
            return None
        final = scores(self.cards, state.boards, state.face_down, state.ending)
        return Result(final, list(state.ending.winners), state.turn.round, state.ending.reason)

    def turn_order(self, state: State) -> list[int]:
        players = len(state.boards)
        return [(state.first + step) % players for step in range(players)]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(self.cards, self.options, state, seat)

    def open_view(self, state: State, seat: int | None) -> View:
        return open_view_of(self.cards, self.options, state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return imagine(self.cards, view, rng)

    def clone(self, state: State) -> State:
        return state.clone()

    def miscounts(self, state: State) -> list[str]:
        return audit.miscounts(self.cards, state)


def scores(
    cards: Cards, boards: list[Board], face_down: dict[int, str], ending: Ending | None
) -> list[float]:
    """By public facts while play goes on, and by the cards' true faces at the end."""
    found = []
    for board in boards:
        product = standings.product(board)
        if ending:
            product = standings.turned_up(cards, face_down, product)
        found.append(standings.standing(board, product, cards.odds))
    if ending and ending.winners:
        # Flawless code that came second must not tie with the winner.
        return [
            100.0 if seat in ending.winners else min(99.0, own) for seat, own in enumerate(found)
        ]
    return found


def _decisions(board: Board) -> list[Move]:
    if board.stage == "requirements":
        return [
            m.Stay(),
            m.MoveOn("design"),
            m.MoveOn("implementation"),
            *shortcuts.document_turns(board),
        ]
    if board.stage == "design":
        return [m.Stay(), m.MoveOn("implementation"), *shortcuts.document_turns(board)]
    return [m.Deliver(), m.Stay()]


def _integrate(table: Table, seat: int, move: m.Integrate) -> None:
    code.integrate(table, table.column(move.column))
    turns.end_work(table)


def _end_turn(table: Table, seat: int, move: m.EndTurn) -> None:
    staff.discard(table, seat, move.discards)
    turns.end_turn(table)


def _fire(table: Table, seat: int, move: m.Fire) -> None:
    table.state.turn.discarding = True
    staff.let_go(table, table.column(move.column), fired=True)


def _drop_concept(table: Table, seat: int, move: m.DropConcept) -> None:
    table.state.turn.discarding = True
    staff.drop_concept(table, move.card)


def _take(table: Table, seat: int, move: m.Take) -> None:
    problems.take(table, move.item)
    turns.resolve_problems(table)


def _bury_bugs(table: Table, seat: int, move: m.BuryBugs) -> None:
    turns.place(table, delivery.bugs_first(table.state.board.returned))


_Handlers = dict[type[Move], Callable[[Table, int, Any], None]]

_WORK: _Handlers = {
    m.Write: lambda table, seat, move: code.write(table, table.column(move.column), move.rush),
    m.Inspect: lambda table, seat, move: code.inspect(table, move.code),
    m.InspectAll: lambda table, seat, move: code.inspect_all(table, table.column(move.column)),
    m.Fix: lambda table, seat, move: code.fix(table, move.code),
    m.FixFully: lambda table, seat, move: code.fix_fully(table, move.code),
    m.Help: lambda table, seat, move: code.lend_help(
        table, table.column(move.helper), table.column(move.column)
    ),
    m.AddDocument: lambda table, seat, move: documents.write(table, None),
    m.ReplaceDocument: lambda table, seat, move: documents.write(table, move.document),
    m.WriteDocuments: lambda table, seat, move: shortcuts.write_documents(table, move),
    m.WriteAndCheck: lambda table, seat, move: shortcuts.write_and_check(
        table, table.column(move.column), move.rush
    ),
    m.WriteAll: lambda table, seat, move: shortcuts.write_all(
        table, table.column(move.column), move.rush
    ),
    m.CheckColumn: lambda table, seat, move: shortcuts.check(table, table.column(move.column)),
}
"""After one of these, the act step goes on for as long as there is something left to do."""

_CARRY_OUT: _Handlers = {
    **_WORK,
    m.Integrate: _integrate,
    m.EndWork: lambda table, seat, move: turns.end_work(table),
    m.Hire: lambda table, seat, move: staff.hire(table, move.card),
    m.PlayConcept: lambda table, seat, move: staff.play_concept(table, move.card),
    m.Fire: _fire,
    m.DropConcept: _drop_concept,
    m.EndTurn: _end_turn,
    m.EndIdleTurn: lambda table, seat, move: shortcuts.end_idle_turn(table, seat),
    m.Pass: lambda table, seat, move: turns.answer(table, seat, None),
    m.PlayProblem: lambda table, seat, move: turns.answer(
        table, seat, Attack(move.card, move.column)
    ),
    m.Take: _take,
    m.Stay: lambda table, seat, move: turns.draw_and_act(table),
    m.MoveOn: lambda table, seat, move: turns.move_on(table, move.stage),
    m.Deliver: lambda table, seat, move: turns.deliver(table),
    m.Rework: lambda table, seat, move: turns.rework(table, table.column(move.column)),
    m.Place: lambda table, seat, move: turns.place(table, [move.code]),
    m.BuryBugs: _bury_bugs,
}
