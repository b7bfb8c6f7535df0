"""Moves that chain other moves, so that a person decides once. They allow nothing new."""

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.cards import Cards, Problem
from shiproom.games.problems_and_programmers.moves import (
    EndIdleTurn,
    Hire,
    PlayConcept,
    WriteDocuments,
)
from shiproom.games.problems_and_programmers.rules import code, documents, staff, turns
from shiproom.games.problems_and_programmers.rules.problems import targets
from shiproom.games.problems_and_programmers.rules.table import Table
from shiproom.games.problems_and_programmers.state import Board, Column, Pile, State, unclear_in


def document_turns(board: Board) -> list[Move]:
    pile: Pile = "requirements" if board.stage == "requirements" else "design"
    most = min(board.terms.documents, unclear_in(board.pile(pile)))
    found: list[Move] = [WriteDocuments(pile, replace) for replace in range(most + 1)]
    return found if pile == "design" else [*found, WriteDocuments("design", 0)]


def write_documents(table: Table, move: WriteDocuments) -> None:
    board, turn = table.state.board, table.state.turn
    if move.pile == board.stage:
        turns.draw_and_act(table)
    else:
        turns.move_on(table, move.pile)
    for document in [one for one in board.pile(move.pile) if one.unclear][: move.replace]:
        documents.write(table, document.id)
    while turn.document_actions:
        documents.write(table, None)


def cards_to_write(board: Board, column: Column, rush: bool) -> int:
    """Counts the cards that the project still needs and this column's points pay for."""
    paid_for = (column.points + column.help) // board.terms.cost(rush)
    return min(paid_for, board.terms.length - board.written())


def write_all(table: Table, column: Column, rush: bool) -> None:
    for _ in range(cards_to_write(table.state.board, column, rush)):
        code.write(table, column, rush)


def write_and_check(table: Table, column: Column, rush: bool) -> None:
    check(table, column)
    while cards_to_write(table.state.board, column, rush) > 0:
        code.write(table, column, rush)
        check(table, column)


def check(table: Table, column: Column) -> None:
    turn = table.state.turn
    while True:
        pool = column.points + column.help
        bugs = [one for one in column.code if one.buggy]
        unseen = [one for one in column.code if one.face is None]
        if bugs and pool + turn.free_fixes:
            code.fix(table, bugs[-1].id)
        elif unseen and pool + turn.free_inspections:
            code.inspect(table, unseen[0].id)
        else:
            return


def with_idle_end(cards: Cards, state: State, moves: list[Move]) -> list[Move]:
    """Adds `EndIdleTurn` to the play step's moves, unless the hand or the team needs a thought."""
    board = state.board
    if len(moves) == 1 or type(moves[0]) in (Hire, PlayConcept) or state.turn.discarding:
        return moves
    if code.is_stuck(board):
        return moves
    for card in state.hands[state.turn.seat]:
        if card in cards.programmers and _could_make_room(cards, board, card):
            return moves
    return [*moves, EndIdleTurn()]


def _could_make_room(cards: Cards, board: Board, card: str) -> bool:
    """Says whether dropping concepts, or firing somebody weaker, would pay for this programmer."""
    applicant, terms = cards.programmers[card], board.terms
    if terms.affords(applicant.salary - sum([cards.concepts[one].cost for one in board.concepts])):
        return True
    return any(
        column.skill < applicant.skill
        and terms.affords(applicant.salary - cards.programmers[column.programmer].salary)
        for column in board.columns
        if column.programmer
    )


def exposed_rivals(cards: Cards, boards: list[Board], seat: int, problem: Problem) -> list[int]:
    """Gives the rivals past their requirements whose boards meet the problem's condition."""
    return [
        rival
        for rival, board in enumerate(boards)
        if rival != seat and board.status == "racing" and board.stage != "requirements"
        if targets(cards.main, problem, board)
    ]


def spare_cards(
    cards: Cards, boards: list[Board], seat: int, hand: tuple[str, ...]
) -> tuple[str, ...]:
    """Gives the hand without the problems that fit a rival."""
    return tuple(
        card
        for card in hand
        if card not in cards.problems
        or not exposed_rivals(cards, boards, seat, cards.problems[card])
    )


def end_idle_turn(table: Table, seat: int) -> None:
    state = table.state
    staff.discard(table, seat, spare_cards(table.cards, state.boards, seat, state.hands[seat]))
    turns.end_turn(table)
