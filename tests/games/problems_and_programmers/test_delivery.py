"""The client's sample, rework, and who wins."""

from itertools import combinations

import pytest

from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.events import Delivered
from tests.games.problems_and_programmers.arrange import ANYONE, Position, Unshuffled, ids

EQUAL_TURNS = {"equal_turns": True}
# Unshuffled, the client checks the first three cards.
PERFECT = "?clean " * 8
FATAL = "?nasty " + "?clean " * 7
FLAWED = "?simple ?clean ?normal clean simple/rush ?clean ?clean ?clean"


def sampling(places):
    class Sampling(Unshuffled):
        def shuffle(self, stream, items, *, public=False):
            picked = [items[place] for place in places]
            items[:] = picked + [item for item in items if item not in picked]

    return Sampling("", "", {})


def ready(*products, options=None, **pack):
    p = Position(max(2, len(products)), options, **pack)
    for seat, code in enumerate(products):
        p.integrated(code, seat)
    return p


def outcome(p):
    result = p.match.result()
    return result and (result.reason, result.winners)


def test_delivery_needs_the_whole_length_integrated():
    p = ready("?clean " * 7)
    p.employ("skill4", "?clean ?clean")
    p.implement()
    assert (p.step, p.moves(m.Deliver)) == ("act", [])


def test_a_project_that_has_just_grown_cannot_be_delivered():
    p = ready(PERFECT, problems={"creep": f"{ANYONE}: length +1"})
    p.employ("skill4")
    p.deal(1, "creep")
    p.implement()
    p.play(m.PlayProblem("creep"))
    assert (p.step, p.moves(m.Deliver)) == ("act", [])


def test_a_clean_sample_wins_at_once_whatever_the_rest_holds():
    p = ready("?clean clean ?clean ?nasty ?nasty normal simple ?clean")
    p.deliver()
    (event,) = p.told(Delivered)
    assert (p.show(event.sample), event.inspected) == ("clean clean clean", (False, True, False))
    assert outcome(p) == ("delivered", [0])


def test_with_one_simple_bug_in_eight_five_deliveries_of_eight_win():
    wins = []
    for places in combinations(range(8), 3):
        p = ready("?simple " + "?clean " * 7)
        p.chance = sampling(places)
        p.deliver()
        wins.append(outcome(p) == ("delivered", [0]))
    assert (wins.count(True), len(wins)) == (35, 56)


def test_only_integrated_cards_are_delivered_and_all_of_those_are():
    p = ready("?clean " * 9)
    p.employ("skill4", "?nasty")
    p.deliver()
    assert p.told(Delivered)[0].total == 9


def test_a_client_who_wants_more_cards_than_there_are_checks_them_all():
    p = ready("?clean ?simple", length=2, quality=5)
    p.deliver()
    (event,) = p.told(Delivered)
    assert (p.show(event.sample), event.verdict) == ("clean simple", "rework")


def test_rush_code_is_judged_by_its_rush_face():
    p = ready("?fragile ?fragile/rush", length=2)
    p.deliver()
    assert [code.face for code in p.told(Delivered)[0].sample] == ["clean", "simple"]


def test_a_nasty_bug_puts_one_of_three_out_and_two_go_on():
    p = ready("?clean ?simple ?nasty " + "?clean " * 5, "", "")
    p.deal(0, "skill1")
    p.deliver()
    assert (p.board.status, outcome(p)) == ("out", None)
    assert (p.state.hands[0], p.state.discards) == ((), ("skill1",))
    seen = []
    for _ in range(4):
        seen.append(p.now[:2])
        p.end_turn()
    assert seen == [(1, 1), (1, 2), (2, 1), (2, 2)]


@pytest.mark.parametrize("options", [None, EQUAL_TURNS])
def test_the_last_player_left_wins(options):
    p = ready(FATAL, FATAL, "", options=options)
    p.deliver()
    p.deliver()
    assert outcome(p) == ("last-left", [2])
    assert p.match.result().scores == [0, 0, 100]


def test_the_owner_picks_the_programmer_and_the_pile_goes_on_top_of_their_code():
    p = ready(FLAWED)
    a, b = p.employ("skill4"), p.employ("skill3", "?fragile")
    p.employ(None, "?clean")
    p.deliver()
    assert (p.match.waiting(), p.moves()) == ([0], [m.Rework(a.id), m.Rework(b.id)])
    p.play(m.Rework(b.id))
    assert p.match.waiting() == [1]
    p.play(m.BuryBugs())
    assert p.show(b.code) == "?fragile normal simple clean ?clean ?simple/rush ?clean ?clean ?clean"
    assert (a.code, p.board.integrated, p.board.returned) == ((), (), ())


def test_a_failed_delivery_ends_the_turn_and_leads_back_to_implementation():
    p = ready(FLAWED)
    column = p.employ("skill4")
    p.deliver()
    p.play(m.BuryBugs())
    assert (p.now, p.state.hands[0]) == ((1, 1, "decide"), ())
    p.end_turn()
    assert p.now == (2, 0, "problems")
    p.all_pass()
    assert p.moves((m.Deliver, m.Integrate)) == [m.Integrate(column.id)]
    assert p.moves(m.Fix) == [m.Fix(bug) for bug in ids(column.code[:2])]


def test_without_a_programmer_the_pile_is_orphaned():
    p = ready(FLAWED)
    p.deliver()
    p.play(m.BuryBugs())
    assert [(one.programmer, len(one.code)) for one in p.board.columns] == [(None, 8)]


def test_the_sample_stays_face_up_and_the_rest_cannot_be_followed():
    p = ready(FLAWED)
    before = ids(p.board.integrated)
    p.deliver()
    returned = p.match.view(1).boards[0].returned
    assert [code.face for code in returned] == ["simple", "clean", "normal", *[None] * 5]
    assert set(ids(returned)) & set(before) == set(before[:3])


def test_the_opponent_may_lay_the_cards_one_by_one_and_the_last_lays_itself():
    p = ready("?clean ?simple ?normal", length=3)
    column = p.employ("skill4")
    p.deliver()
    clean, simple, normal = ids(p.board.returned)
    assert p.moves() == [m.BuryBugs(), m.Place(clean), m.Place(simple), m.Place(normal)]
    p.play(m.Place(simple), m.Place(normal))
    assert (p.show(column.code), p.now) == ("simple normal clean", (1, 1, "decide"))


def test_a_pile_of_one_needs_no_ordering():
    p = ready("?simple", length=1)
    column = p.employ("skill4")
    p.deliver()
    assert (p.show(column.code), p.now) == ("simple", (1, 1, "decide"))


def test_the_next_opponent_who_is_not_out_orders_the_pile():
    p = ready(FATAL, "", FLAWED)
    p.deliver()
    p.end_turn()
    p.deliver()
    assert (p.now, p.match.waiting()) == ((1, 2, "order"), [1])


def test_lasting_problems_survive_a_failed_delivery_and_passing_ones_do_not():
    p = Position(
        3,
        problems={
            "picky": f"{ANYONE}: quality +1 and slow 1",
            "feud": "skill > 0: skill -1 and idle",
        },
    )
    p.integrated(FLAWED)
    column = p.employ("skill4")
    p.deal(1, "picky")
    p.deal(2, "feud")
    p.implement()
    p.play(m.PlayProblem("picky"), m.PlayProblem("feud", column.id), m.Deliver())
    assert len(p.told(Delivered)[0].sample) == 4
    p.play(m.BuryBugs())
    p.end_turn()
    p.end_turn()
    p.all_pass()
    assert (p.board.problems, column.problems) == (("picky",), ("feud",))
    assert (p.board.terms.quality, column.points) == (4, 3)


def test_with_equal_turns_only_the_rest_of_the_round_is_played():
    p = ready("", PERFECT, "", options=EQUAL_TURNS)
    p.end_turn()
    p.deliver()
    assert (p.now, outcome(p)) == ((1, 2, "decide"), None)
    p.end_turn()
    assert (outcome(p), p.match.result().rounds) == (("delivered", [1]), 1)


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ("?simple ?simple", "?nasty ?clean", [1]),
        ("?clean ?clean", "normal ?clean", [0]),
        ("?simple ?clean", "?nasty ?clean", [0, 1]),
    ],
)
def test_of_two_who_deliver_the_one_with_fewer_bugs_wins(first, second, winners):
    p = ready("?clean " * 6 + first, "?clean " * 6 + second, options=EQUAL_TURNS)
    p.deliver()
    p.deliver()
    assert outcome(p) == ("delivered", winners)


@pytest.mark.parametrize(
    ("products", "winner"),
    [((PERFECT, FATAL), 0), ((PERFECT, FATAL, FATAL), 0), ((FATAL, PERFECT, FATAL), 1)],
)
def test_with_equal_turns_a_delivery_stands_when_the_others_go_out(products, winner):
    p = ready(*products, options=EQUAL_TURNS)
    for _ in products:
        p.deliver()
    assert outcome(p) == ("delivered", [winner])


def test_a_player_who_has_delivered_can_still_attack_and_order_a_pile():
    p = ready(PERFECT, FLAWED, options=EQUAL_TURNS, problems={"bad": f"{ANYONE}: quality +1"})
    p.deal(0, "bad")
    p.deliver()
    p.implement()
    p.play(m.PlayProblem("bad"), m.Deliver())
    p.play(m.BuryBugs(), seat=0)
    assert outcome(p) == ("delivered", [0])


def test_a_delivery_stands_when_the_host_cuts_its_round_short():
    p = ready(PERFECT, options=EQUAL_TURNS)
    p.deliver()
    p.match.end()
    assert outcome(p) == ("delivered", [0])


def test_a_delivery_in_the_last_round_wins():
    p = ready(PERFECT, options={**EQUAL_TURNS, "rounds": 1})
    p.deliver()
    p.end_turn()
    assert outcome(p) == ("delivered", [0])
