"""The rules, a file a chapter. This one hands each step and each move to its chapter."""

from collections.abc import Mapping
from random import Random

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
                return sorted([seat for seat in turn.asked if seat not in state.attacks])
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
                return staff.moves(self.cards, state)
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
        match state.turn.step:
            case "act":
                _act(table, move)
            case "play":
                _play(table, move)
            case _:
                _answer(table, seat, move)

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
        return [m.Stay(), m.MoveOn("design"), m.MoveOn("implementation")]
    if board.stage == "design":
        return [m.Stay(), m.MoveOn("implementation")]
    return [m.Deliver(), m.Stay()]


def _act(table: Table, move: Move) -> None:
    board = table.state.board
    match move:
        case m.Write():
            code.write(table, board.column(move.column), move.rush)
        case m.Inspect():
            code.inspect(table, move.code)
        case m.InspectAll():
            code.inspect_all(table, board.column(move.column))
        case m.Fix():
            code.fix(table, move.code)
        case m.FixFully():
            code.fix_fully(table, move.code)
        case m.Help():
            code.lend_help(table, board.column(move.helper), board.column(move.column))
        case m.AddDocument():
            documents.write(table, None)
        case m.ReplaceDocument():
            documents.write(table, move.document)
        case m.Integrate():
            code.integrate(table, board.column(move.column))
    if isinstance(move, (m.Integrate, m.EndWork)):
        turns.end_work(table)
    else:
        turns.end_work_if_done(table)


def _play(table: Table, move: Move) -> None:
    turn = table.state.turn
    match move:
        case m.EndTurn():
            staff.discard(table, turn.seat, move.discards)
            turns.end_turn(table)
        case m.Hire():
            staff.hire(table, move.card)
        case m.PlayConcept():
            staff.play_concept(table, move.card)
        case m.Fire():
            turn.discarding = True
            staff.let_go(table, table.state.board.column(move.column), fired=True)
        case m.DropConcept():
            turn.discarding = True
            staff.drop_concept(table, move.card)


def _answer(table: Table, seat: int, move: Move) -> None:
    match move:
        case m.Pass():
            turns.answer(table, seat, None)
        case m.PlayProblem():
            turns.answer(table, seat, Attack(move.card, move.column))
        case m.Take():
            problems.take(table, move.item)
            turns.resolve_problems(table)
        case m.Stay():
            turns.draw_and_act(table)
        case m.MoveOn():
            turns.move_on(table, move.stage)
        case m.Deliver():
            turns.deliver(table)
        case m.Rework():
            turns.rework(table, table.state.board.column(move.column))
        case m.Place():
            turns.place(table, [move.code])
        case m.BuryBugs():
            turns.place(table, delivery.bugs_first(table.state.board.returned))
