"""What one seat may know, and a whole state imagined from that alone."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from shiproom.games.problems_and_programmers.cards import Cards, MainCard, Odds, Project
from shiproom.games.problems_and_programmers.options import Options
from shiproom.games.problems_and_programmers.state import Attack, Board, Ending, State, Turn


class View(Struct, gc=False):
    seat: int | None
    options: Options
    project: Project
    odds: Odds
    first: int
    turn: Turn
    boards: list[Board]
    hand: tuple[str, ...]
    hand_sizes: list[int]
    cards: dict[str, MainCard]
    """The cards in the hand, on the boards, and being resolved."""
    answered: bool
    attack: Attack | None
    discards: tuple[str, ...]
    code_discards: tuple[str, ...]
    code_copies: int
    document_copies: int
    serial: int
    ending: Ending | None
    face_down: dict[int, str]
    """Empty until the match is over, except in a replay."""


def view_of(cards: Cards, options: Options, state: State, seat: int | None) -> View:
    hand = () if seat is None else state.hands[seat]
    main = cards.main
    known = {}
    for card in (*hand, *in_play(state.boards, state.turn)):
        known[card] = main[card]
    return View(
        seat,
        options,
        cards.projects[state.project],
        cards.odds,
        state.first,
        replace(state.turn),
        [*map(Board.clone, state.boards)],
        hand,
        [*map(len, state.hands)],
        known,
        seat in state.attacks,
        None if seat is None else state.attacks.get(seat),
        state.discards,
        state.code_discards,
        state.code_copies,
        state.document_copies,
        state.serial,
        state.ending,
        state.face_down.copy() if state.ending else {},
    )


def open_view_of(cards: Cards, options: Options, state: State, seat: int | None) -> View:
    """For a replay: what the face-down code cards are."""
    view = view_of(cards, options, state, seat)
    view.face_down = state.face_down.copy()
    return view


def in_play(boards: list[Board], turn: Turn) -> list[str]:
    """The main deck cards that lie face up on the table."""
    found = [turn.hit.card] if turn.hit else []
    for board in boards:
        if board.concepts or board.problems:
            found += board.concepts + board.problems
        for column in board.columns:
            if column.programmer:
                found.append(column.programmer)
                if column.problems:
                    found += column.problems
    return found


def imagine(cards: Cards, view: View, rng: Random) -> State:
    def rest(whole: Iterable[str], seen: Iterable[str]) -> list[str]:
        left = Counter(whole)
        left.subtract(seen)
        unseen = list(left.elements())
        rng.shuffle(unseen)
        return unseen

    # Each main deck card has its own id, so there is nothing to count.
    gone = {*view.cards, *view.discards}
    main_deck = [card for card in cards.main if card not in gone]
    rng.shuffle(main_deck)
    hands = [
        view.hand if seat == view.seat else tuple(main_deck.pop() for _ in range(size))
        for seat, size in enumerate(view.hand_sizes)
    ]
    on_boards = [code for board in view.boards for code in board.all_code()]
    face_up = [code.card for code in on_boards if code.card]
    code_deck = rest(
        cards.code_deck * view.code_copies,
        (*face_up, *view.code_discards, *view.face_down.values()),
    )
    face_down = {
        code.id: view.face_down.get(code.id) or code_deck.pop()
        for code in on_boards
        if not code.card
    }
    documents = [one.card for board in view.boards for one in board.requirements + board.design]
    return State(
        project=view.project.id,
        first=view.first,
        turn=replace(view.turn),
        boards=[board.clone() for board in view.boards],
        hands=hands,
        main_deck=main_deck,
        code_deck=code_deck,
        document_deck=rest(cards.document_deck * view.document_copies, documents),
        face_down=face_down,
        attacks={view.seat: view.attack} if view.answered and view.seat is not None else {},
        discards=view.discards,
        code_discards=view.code_discards,
        code_copies=view.code_copies,
        document_copies=view.document_copies,
        serial=view.serial,
        ending=view.ending,
    )
