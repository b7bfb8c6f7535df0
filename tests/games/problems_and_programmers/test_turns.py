"""Set-up, the steps of a turn, the stages, and the ways a match ends."""

import pytest

from shiproom.engine.errors import IllegalMove
from shiproom.engine.match import Setup, new_match
from shiproom.engine.packs import parse_pack
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.events import Drew, GameEnded, MovedOn
from tests.games.problems_and_programmers.arrange import GAME, Position, pack_files


def start(seed, players=2, **options):
    return Setup(parse_pack(pack_files()), players, options).start(str(seed), str(seed))[0]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everybody_starts_in_requirements_with_five_cards(players):
    view = new_match(GAME, players, seed=1).view(None)
    assert view.hand_sizes == [5] * players
    assert [board.stage for board in view.boards] == ["requirements"] * players
    assert (view.turn.round, view.turn.seat, view.turn.step) == (1, view.first, "decide")


def test_the_first_seat_is_drawn_by_lot():
    assert {start(seed, 4).waiting()[0] for seed in range(30)} == {0, 1, 2, 3}


def test_the_project_is_drawn_by_lot_unless_the_host_names_it():
    assert {start(seed).view(0).project.id for seed in range(10)} == {"app", "other"}
    assert {start(seed, project="other").view(0).project.id for seed in range(10)} == {"other"}


@pytest.mark.parametrize(("length", "cards"), [("full", 9), ("short", 6)])
def test_everybody_builds_the_same_project_at_the_chosen_length(length, cards):
    terms = [board.terms for board in start(1, project="other", length=length).view(0).boards]
    assert [(t.length, t.complexity, t.quality, t.budget) for t in terms] == [
        (cards, 4, 5, 170)
    ] * 2


def test_turns_go_clockwise_and_a_round_begins_with_the_first_seat():
    p = Position(3)
    p.state.first = p.state.turn.seat = 2
    seen = []
    for _ in range(4):
        p.end_turn()
        seen.append(p.now[:2])
    assert seen == [(1, 0), (1, 1), (2, 2), (2, 0)]


def test_only_the_player_whose_turn_it_is_may_move():
    match = Position().match
    assert match.moves(1) == []
    with pytest.raises(IllegalMove):
        match.play(1, m.Stay())


def test_a_documenting_turn_is_decide_draw_act_play():
    p = Position()
    assert (p.step, p.state.hands[0]) == ("decide", ())
    p.play(m.Stay())
    assert (p.step, len(p.state.hands[0])) == ("act", 5)
    p.play(m.EndWork())
    assert p.step == "play"
    p.play(m.EndTurn())
    assert p.now == (1, 1, "decide")


def test_an_implementing_turn_is_problems_decide_draw_act_play():
    p = Position()
    p.employ("skill4")
    p.integrated("?clean " * 8)
    p.deal(1, "skill1")
    p.implement()
    assert (p.step, p.match.waiting()) == ("problems", [1])
    p.play(m.Pass())
    assert (p.moves(), p.state.hands[0]) == ([m.Deliver(), m.Stay()], ())
    p.play(m.Stay())
    assert (p.step, len(p.state.hands[0])) == ("act", 5)
    p.play(m.EndWork())
    assert p.step == "play"


def test_stages_only_go_forward():
    p = Position()
    p.employ("skill4")
    assert p.moves() == [m.Stay(), m.MoveOn("design"), m.MoveOn("implementation")]
    p.play(m.MoveOn("design"))
    p.next_round()
    assert p.moves() == [m.Stay(), m.MoveOn("implementation")]
    p.implement()
    p.next_round()
    assert (p.step, p.moves(m.MoveOn)) == ("act", [])


def test_a_player_may_skip_design_on_the_first_turn_and_meets_problems_at_once():
    p = Position()
    p.documents("clear unclear")
    p.deal(1, "skill1")
    p.implement()
    assert p.events == [MovedOn(0, "implementation", requirements=2, design=0, unclear=1)]
    assert p.now == (1, 0, "problems")


def test_the_hand_refills_to_five_by_itself():
    p = Position()
    p.deal(0, "skill1", "skill2", "skill3")
    p.stack(p.state.main_deck, "skill4", "skill5", "grump")
    p.play(m.Stay())
    assert p.state.hands[0] == ("skill1", "skill2", "skill3", "skill4", "skill5")
    assert p.told(Drew) == [Drew(0, ("skill4", "skill5"))]


def test_any_cards_may_be_discarded_in_one_move_and_are_replaced_next_turn():
    p = Position()
    p.deal(0, "skill1", "skill2", "skill3", "skill4", "skill5")
    p.play(m.Stay(), m.EndWork())
    assert len(p.moves(m.EndTurn)) == 32
    p.play(m.EndTurn(("skill1", "skill3")))
    assert p.state.discards == ("skill1", "skill3")
    assert p.state.hands[0] == ("skill2", "skill4", "skill5")


def test_nobody_has_won_when_the_round_limit_is_reached():
    p = Position(options={"rounds": 2})
    for _ in range(3):
        p.end_turn()
    assert (p.now, p.match.result()) == ((2, 1, "decide"), None)
    p.end_turn()
    result = p.match.result()
    assert (result.reason, result.winners, result.rounds) == ("round-limit", [], 2)
    assert p.match.waiting() == []


def test_the_options_default_to_the_rulebook_and_forty_rounds():
    assert start(1).setup.options == {
        "project": "random",
        "length": "full",
        "equal_turns": False,
        "nasty_bug": "one-above",
        "problems_per_turn": 3,
        "rounds": 40,
    }


def test_nobody_has_won_when_the_host_ends_the_match():
    match = Position().match
    assert match.end().events == [GameEnded("ended", ())]
    assert (match.result().reason, match.result().winners) == ("ended", [])
    with pytest.raises(IllegalMove, match="over"):
        match.play(0, m.Stay())
