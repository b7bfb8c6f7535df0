"""Counts the components, to catch a faulty rule or a damaged save."""

from collections import Counter
from collections.abc import Iterable

from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.state import State
from shiproom.games.problems_and_programmers.view import in_play


def miscounts(cards: Cards, state: State) -> list[str]:
    seats = range(len(state.boards))
    named = (state.first, state.turn.seat, *state.turn.asked, *state.attacks)
    if len(state.hands) != len(seats) or any(seat not in seats for seat in named):
        return ["The seats do not agree."]
    if state.project not in cards.projects:
        return ["The project is not in the pack."]

    held = [card for hand in state.hands for card in hand]
    main = (*state.main_deck, *state.discards, *held, *in_play(state.boards, state.turn))
    code = [one for board in state.boards for one in board.all_code()]
    face_up = [one.card for one in code if one.card]
    all_code = (*state.code_deck, *state.code_discards, *state.face_down.values(), *face_up)
    documents = [one.card for board in state.boards for one in board.requirements + board.design]
    faults = [
        *_differences("main", main, cards.main, 1),
        *_differences("code", all_code, cards.code_deck, state.code_copies),
        *_differences(
            "documentation",
            (*state.document_deck, *documents),
            cards.document_deck,
            state.document_copies,
        ),
    ]
    if sorted(one.id for one in code if not one.card) != sorted(state.face_down):
        faults.append("The face-down code cards do not match their faces.")
    return faults


def _differences(deck: str, found: Iterable[str], whole: Iterable[str], copies: int) -> list[str]:
    have, want = Counter(found), Counter(list(whole))
    return [
        f"The {deck} deck has {have[card]} of '{card}', and should have {want[card] * copies}."
        for card in sorted(have.keys() | want.keys())
        if have[card] != want[card] * copies
    ]
