"""The play and discard steps: programmers, concepts and the budget."""

from collections.abc import Mapping
from itertools import combinations

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.cards import Cards, Concept, MainCard, Programmer
from shiproom.games.problems_and_programmers.events import (
    ConceptEnded,
    ConceptPlayed,
    Discarded,
    Hired,
    Left,
)
from shiproom.games.problems_and_programmers.moves import (
    DropConcept,
    EndTurn,
    Fire,
    Hire,
    PlayConcept,
)
from shiproom.games.problems_and_programmers.rules.table import Table
from shiproom.games.problems_and_programmers.rules.terms import refresh
from shiproom.games.problems_and_programmers.state import Board, Column, State


def moves(cards: Cards, state: State) -> list[Move]:
    board, hand = state.board, state.hands[state.turn.seat]
    found: list[Move] = []
    if not state.turn.discarding:
        for card_id in hand:
            card = cards.main[card_id]
            if type(card) is Programmer:
                if board.terms.affords(card.salary):
                    found.append(Hire(card_id))
            elif type(card) is Concept and may_adopt(cards.main, board, card):
                found.append(PlayConcept(card_id))
    for size in range(len(hand) + 1):
        found += map(EndTurn, combinations(hand, size))
    for column in board.columns:
        if column.programmer:
            found.append(Fire(column.id))
    found += map(DropConcept, board.concepts)
    return found


def may_adopt(known: Mapping[str, MainCard], board: Board, concept: Concept) -> bool:
    return board.terms.affords(concept.cost) and not in_use(known, board, concept)


def in_use(known: Mapping[str, MainCard], board: Board, concept: Concept) -> bool:
    return concept.name in [known[other].name for other in board.concepts]


def hire(table: Table, card: str) -> None:
    board, seat = table.state.board, table.state.turn.seat
    table.take_from_hand(seat, card)
    board.columns.append(Column(table.serial(), card))
    refresh(table, board)
    table.tell(Hired(seat, card))


def play_concept(table: Table, card: str) -> None:
    board, seat = table.state.board, table.state.turn.seat
    table.take_from_hand(seat, card)
    board.concepts += (card,)
    refresh(table, board)
    table.tell(ConceptPlayed(seat, card))


def let_go(table: Table, column: Column, *, fired: bool) -> None:
    """The programmer leaves with their lasting problems. Their code stays, orphaned."""
    state = table.state
    assert column.programmer
    state.discards += (*column.problems, column.programmer)
    table.tell(Left(state.turn.seat, column.programmer, fired, len(column.code)))
    column.programmer, column.problems = None, ()
    clear_empty_orphans(state.board)
    refresh(table, state.board)


def drop_concept(table: Table, card: str) -> None:
    state, board = table.state, table.state.board
    board.concepts = tuple(other for other in board.concepts if other != card)
    state.discards += (card,)
    refresh(table, board)
    table.tell(ConceptEnded(state.turn.seat, card))


def discard(table: Table, seat: int, cards: tuple[str, ...]) -> None:
    if cards:
        table.take_from_hand(seat, *cards)
        table.state.discards += cards
        table.tell(Discarded(seat, cards))


def clear_empty_orphans(board: Board) -> None:
    board.columns = [column for column in board.columns if column.programmer or column.code]
