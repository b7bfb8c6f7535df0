"""What a seat sees and may do does not depend on anything that it must not know."""

from random import Random

import pytest

from shiproom.engine.formats import to_json
from shiproom.engine.match import Match, new_match
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.events import Drew, Wrote
from shiproom.games.problems_and_programmers.state import Attack
from tests.games.problems_and_programmers.arrange import ANYONE, GAME, Position
from tests.games.problems_and_programmers.bot_play import play_out, rough_match


def sight(match, seat):
    return match.view(seat), None if seat is None else match.moves(seat)


def with_other_secrets(match, seat, rng):
    state = match.state.clone()
    others = [other for other in range(len(state.hands)) if other != seat]
    state.main_deck += [card for other in others for card in state.hands[other]]
    state.code_deck += state.face_down.values()
    for deck in (state.main_deck, state.code_deck, state.document_deck):
        rng.shuffle(deck)
    state.face_down = {code: state.code_deck.pop() for code in state.face_down}
    for other in others:
        state.hands[other] = tuple(state.main_deck.pop() for _ in state.hands[other])
        if other in state.attacks:
            state.attacks[other] = None if state.attacks[other] else Attack("walkout", None)
    return Match(match.setup, state, match.chance)


@pytest.mark.parametrize(
    "start",
    [lambda: new_match(GAME, 3, seed=1), lambda: rough_match(3, 1), lambda: rough_match(3, 2)],
    ids=["shipped", "rough-1", "rough-2"],
)
def test_hands_decks_faces_and_sealed_answers_can_all_change_unnoticed(start):
    match, rng = start(), Random(1)
    for _ in play_out(match, "normal", "easy", "random"):
        if match.waiting():
            for seat in (0, 1, 2, None):
                assert sight(with_other_secrets(match, seat, rng), seat) == sight(match, seat)


def seen(p, seat):
    return [event for event in p.events if event.seen_by(seat)]


def three_seats(problem):
    p = Position(3, problems={"bad": problem})
    p.employ("skill4", "?clean/rush ?nasty")
    p.deal(1, "bad")
    p.deal(2, "bad~2")
    p.implement()
    return p


@pytest.mark.parametrize("answer", [m.Pass(), m.PlayProblem("bad")])
def test_a_sealed_answer_shows_to_its_author_alone(answer):
    p = three_seats(f"{ANYONE}: slow 1")
    before = [sight(p.match, seat) for seat in (0, 2, None)]
    p.play(answer, seat=1)
    assert ([sight(p.match, seat) for seat in (0, 2, None)], p.events) == (before, [])
    assert (p.match.view(1).answered, p.moves(seat=1), p.final) == (True, [], True)


def test_a_returned_problem_looks_like_a_pass_to_everybody_else():
    passed, returned = (three_seats("rush > 0: lose_rush 1") for _ in range(2))
    passed.play(m.PlayProblem("bad"), m.Pass())
    returned.play(m.PlayProblem("bad"), m.PlayProblem("bad~2"))
    for seat in (0, 1, None):
        assert sight(passed.match, seat) == sight(returned.match, seat)
        assert seen(passed, seat) == seen(returned, seat)
    assert seen(passed, 2) != seen(returned, 2)


def test_a_pick_cannot_be_undone_once_it_has_opened_the_next_sealed_answer():
    p = Position(3, problems={"bad": f"{ANYONE}: lose_design 1"})
    p.documents(design="clear unclear")
    # A full hand, or the refill would make the move final anyway.
    p.deal(0, "skill1", "skill2", "skill3", "skill4", "skill5")
    p.deal(1, "bad")
    p.deal(2, "grump")
    p.implement()
    p.play(m.PlayProblem("bad"), m.Pass())
    p.play(m.Take(p.board.design[0].id))
    assert p.final


def test_only_the_player_sees_what_they_draw():
    p = Position()
    p.stack(p.state.main_deck, "grump")
    p.play(m.Stay())
    assert [seat for seat in (0, 1, None) if p.told(Drew)[0].seen_by(seat)] == [0]
    shown = [seat for seat in (0, 1, None) if "grump" in str(to_json(p.match.view(seat)))]
    assert (shown, p.match.view(1).hand_sizes) == ([0], [5, 0])


def test_new_code_is_hidden_from_its_owner_too_but_its_kind_is_public():
    p = Position()
    column = p.employ("skill4")
    p.stack(p.state.code_deck, "nasty")
    p.implement()
    p.play(m.Write(column.id, True))
    for code in (p.told(Wrote)[0].code, p.match.view(0).boards[0].columns[0].code[0]):
        assert (code.rush, code.card, code.face) == (True, None, None)


def test_a_failed_delivery_tells_nothing_of_the_cards_outside_the_sample():
    sights = []
    for rest in ("clean ?nasty", "?normal simple"):
        p = Position(length=5)
        p.integrated(f"?simple ?clean ?clean {rest}")
        p.deliver()
        sights.append((sight(p.match, 1), p.events))
    assert sights[0] == sights[1]


def test_every_face_is_shown_once_the_match_is_over():
    p = Position()
    (code,) = p.employ("skill4", "?nasty").code
    assert p.match.view(None).face_down == {}
    p.match.end()
    assert p.match.view(None).face_down == {code.id: "nasty"}


def test_a_view_does_not_change_with_later_moves():
    p = Position()
    column = p.employ("skill4")
    p.implement()
    view = p.match.view(0)
    before = to_json(view)
    p.play(m.Write(column.id, False), m.EndWork())
    assert to_json(view) == before
