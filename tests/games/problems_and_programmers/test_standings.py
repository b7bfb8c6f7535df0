"""Who leads: the share of the length written, times the chance of passing delivery."""

import pytest

from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.rules.standings import product, standing
from tests.games.problems_and_programmers.arrange import Position


def final(p):
    p.match.end()
    return p.match.result().scores


def public(p):
    view = p.match.view(None)
    return standing(view.boards[0], product(view.boards[0]), view.odds)


@pytest.mark.parametrize(
    ("code", "score"),
    [
        ("", 0),
        ("?clean", 12.5),
        ("?clean " * 4, 50),
        ("?clean " * 10, 100),
        ("?simple " + "?clean " * 7, 62.5),
        ("?nasty clean clean clean", 12.5),
        ("?fragile/rush clean", 0),
    ],
)
def test_the_final_standing_goes_by_the_true_faces(code, score):
    p = Position()
    p.employ("skill4", code)
    assert final(p) == [score, 0]


def test_a_pile_of_buggy_code_does_not_lead():
    p = Position()
    p.employ("skill4", "?normal ?clean " * 4)
    p.employ("skill3", "?clean ?clean", seat=1)
    assert final(p) == [7.14, 25]


def test_integrated_and_orphaned_code_counts():
    p = Position()
    p.integrated("?clean ?clean")
    p.employ(None, "?clean")
    p.employ("skill4", "?clean")
    assert final(p) == [50, 0]


def test_code_that_would_not_be_delivered_does_not_count_against_a_whole_product():
    p = Position()
    p.integrated("?clean " * 8)
    p.employ("skill4", "?nasty")
    assert final(p) == [100, 0]


def test_the_share_is_of_the_players_own_length():
    p = Position(concepts={"reuse": ("length -3", 0, True)})
    p.use("reuse")
    p.employ("skill4", "?clean " * 4)
    p.employ("skill3", "?clean " * 4, seat=1)
    assert final(p) == [80, 50]


def test_a_pile_that_the_client_has_just_sent_back_counts():
    p = Position()
    p.integrated("?simple " + "?clean " * 7)
    p.deliver()
    p.play(m.Place(p.board.returned[0].id))
    assert final(p) == [62.5, 0]


def test_a_player_who_is_out_stands_at_nothing():
    p = Position(3)
    p.integrated("?nasty " + "?clean " * 7)
    p.employ("skill4", "?clean", seat=1)
    p.deliver()
    assert final(p) == [0, 12.5, 0]


# In the test pack 70% of good code and 65% of rush code is clean.
@pytest.mark.parametrize(
    ("code", "score"),
    [
        ("?clean " * 8, 34.3),
        ("?nasty " * 8, 34.3),
        ("?clean/rush " * 8, 27.46),
        ("clean " * 8, 100),
        ("simple " + "clean " * 7, 62.5),
        ("clean ?nasty", 17.5),
    ],
)
def test_during_play_a_face_down_card_counts_at_the_odds_of_the_deck(code, score):
    p = Position()
    p.employ("skill4", code)
    assert public(p) == score
