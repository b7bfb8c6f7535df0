"""The moves that chain other moves."""

import pytest

from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.rules.shortcuts import spare_cards
from tests.games.problems_and_programmers.arrange import SHORTCUTS, Position, names
from tests.games.problems_and_programmers.bot_play import play_out, rough_match


def next_check(match, column):
    wanted = [m.Fix(one.id) for one in column.code[::-1]] + [
        m.Inspect(one.id) for one in column.code
    ]
    return next((move for move in wanted if move in match.moves(match.state.turn.seat)), None)


def single_moves(match, move):
    """Yields what a shortcut stands for. Each move must be made before the next is asked for."""
    state = match.state
    board, seat = state.board, state.turn.seat
    match move:
        case m.WriteDocuments(pile, replace):
            yield m.Stay() if pile == board.stage else m.MoveOn(pile)
            yield from [m.ReplaceDocument(one.id) for one in board.pile(pile) if one.unclear][
                :replace
            ]
            while state.turn.step == "act":
                yield m.AddDocument()
        case m.CheckColumn(column):
            while check := next_check(match, board.column(column)):
                yield check
        case m.WriteAndCheck(column, rush):
            yield from single_moves(match, m.CheckColumn(column))
            while board.written() < board.terms.length and m.Write(column, rush) in match.moves(
                seat
            ):
                yield m.Write(column, rush)
                yield from single_moves(match, m.CheckColumn(column))
        case m.WriteAll(column, rush):
            one = m.Write(column, rush)
            while board.written() < board.terms.length and one in match.moves(seat):
                yield one
        case m.EndIdleTurn():
            cards = match.setup.pack.cards
            yield m.EndTurn(spare_cards(cards, state.boards, seat, state.hands[seat]))


def test_every_shortcut_does_just_what_legal_single_moves_do():
    met = set()
    for seed in range(4):
        match = rough_match(2, seed, rounds=14)
        for _ in play_out(match, "random", "normal:requirements=2:design=2:code=rush"):
            for seat in match.waiting():
                for move in [one for one in match.moves(seat) if isinstance(one, SHORTCUTS)]:
                    met.add(type(move))
                    whole, stepped, events = match.clone(), match.clone(), []
                    for one in single_moves(stepped, move):
                        events += stepped.apply(seat, stepped.find(seat, one)).events
                    assert whole.apply(seat, move).events == events
                    assert whole.state == stepped.state
    assert met == set(SHORTCUTS)


def test_a_turn_of_documents_replaces_only_what_was_chosen():
    p = Position()
    p.documents("unclear clear")
    assert p.moves(m.WriteDocuments) == [
        m.WriteDocuments("requirements", 0),
        m.WriteDocuments("requirements", 1),
        m.WriteDocuments("design", 0),
    ]
    p.stack(p.state.document_deck, "unclear", "clear")
    p.play(m.WriteDocuments("requirements", 1))
    assert (names(p.board.requirements), p.step) == ("unclear clear clear", "play")


@pytest.mark.parametrize(("skill", "kinds"), [(1, []), (2, [True]), (3, [False, True])])
def test_writing_and_checking_needs_the_points_for_both(skill, kinds):
    p = Position()
    p.employ(f"skill{skill}")
    p.implement()
    assert [move.rush for move in p.moves(m.WriteAndCheck)] == kinds


def idle(*hand, team="skill4", **pack):
    p = Position(**{"budget": 40, **pack})
    p.employ(team)
    p.deal(0, *hand)
    p.implement()
    if p.step == "act":
        p.play(m.EndWork())
    return p


def test_an_idle_turn_keeps_the_problems_that_fit_a_rival():
    p = idle(
        "fits",
        "misses",
        "skill3",
        problems={"fits": "design < 1: slow 1", "misses": "rush > 0: slow 1"},
    )
    p.state.boards[1].stage = "implementation"
    p.play(m.EndIdleTurn())
    assert p.state.hands[0] == ("fits",)


def test_a_turn_is_not_idle_while_there_is_something_to_think_about():
    assert idle("skill4b").moves(m.EndIdleTurn)
    assert not idle("volunteer").moves(m.EndIdleTurn)
    assert not idle("skill4", team="skill3").moves(m.EndIdleTurn)
    assert not idle(team="skill1", complexity=4).moves(m.EndIdleTurn)
