"""Writing, inspecting, fixing, helping and integrating."""

import pytest

from shiproom.engine.errors import IllegalMove
from shiproom.games.problems_and_programmers import moves as m
from tests.games.problems_and_programmers.arrange import Position, ids


def at_work(programmer, code="", **arrangement):
    p = Position(**arrangement)
    column = p.employ(programmer, code)
    p.implement()
    return p, column


def test_four_points_buy_two_good_cards():
    p, column = at_work("skill4")
    p.play(m.Write(column.id, False), m.Write(column.id, False))
    assert (p.step, p.show(column.code)) == ("play", "?clean ?clean")


def test_four_points_buy_one_good_card_and_two_inspections():
    p, column = at_work("skill4", "?simple")
    p.play(m.Write(column.id, False))
    p.play(*map(m.Inspect, ids(column.code)))
    assert (p.step, p.show(column.code)) == ("play", "simple clean")


def test_four_points_buy_two_inspections_and_two_simple_fixes():
    p, column = at_work("skill4", "?simple ?simple")
    a, b = ids(column.code)
    p.play(m.Inspect(a), m.Inspect(b), m.Fix(a), m.Fix(b))
    assert (p.step, p.show(column.code)) == ("play", "?clean ?clean")


def test_skill_three_at_complexity_four_can_only_rush():
    p, column = at_work("skill3", complexity=4)
    with pytest.raises(IllegalMove):
        p.match.play(0, m.Write(column.id, False))
    p.play(m.Write(column.id, True))
    assert (p.show(column.code), column.points) == ("?clean/rush", 1)


@pytest.mark.parametrize(("complexity", "left"), [(1, 4), (2, 4), (3, 3), (4, 3), (5, 2)])
def test_rush_code_costs_half_rounded_up(complexity, left):
    p, column = at_work("skill5", complexity=complexity)
    p.play(m.Write(column.id, True))
    assert column.points == left


def test_new_code_goes_on_top():
    p, column = at_work("skill2", "simple")
    p.play(m.Write(column.id, False))
    assert p.show(column.code) == "simple ?clean"


def test_points_are_never_saved():
    p, column = at_work("skill3")
    p.next_round()
    assert column.points == 3


def test_programmers_work_in_any_order_each_from_their_own_points():
    p = Position()
    a, b = p.employ("skill4"), p.employ("skill3")
    p.implement()
    p.play(m.Write(a.id, False), m.Write(b.id, False), m.Write(a.id, True))
    assert (a.points, b.points) == (1, 1)
    assert p.moves(m.Write) == [m.Write(a.id, True), m.Write(b.id, True)]


def test_one_card_has_one_face_as_good_code_and_another_as_rush_code():
    p, column = at_work("skill2", "?fragile ?fragile/rush")
    p.play(m.InspectAll(column.id))
    assert [code.face for code in column.code] == ["clean", "simple"]


def test_only_face_down_cards_are_inspected_and_only_face_up_bugs_fixed():
    p, column = at_work("skill1", "clean ?simple simple")
    _, hidden, known = ids(column.code)
    assert p.moves((m.Inspect, m.Fix)) == [m.Inspect(hidden), m.Fix(known)]


def test_inspect_all_goes_from_the_bottom_as_far_as_the_points_do():
    p, column = at_work("skill2", "?simple clean ?normal ?clean")
    p.play(m.InspectAll(column.id))
    assert p.show(column.code) == "simple clean normal ?clean"


def test_inspect_all_pays_nothing_for_a_card_that_a_nasty_bug_took():
    p, column = at_work("skill5", "?nasty ?simple ?normal")
    p.play(m.InspectAll(column.id))
    assert (p.show(column.code), column.points) == ("?clean normal", 3)


@pytest.mark.parametrize(
    ("option", "kept", "discards"),
    [("one-above", 1, ["nasty", "simple"]), ("all-above", 0, ["nasty", "normal", "simple"])],
)
def test_an_inspected_nasty_bug_is_replaced_free_and_ruins_code_above(option, kept, discards):
    p, column = at_work("skill4", "?clean ?nasty ?simple ?normal", options={"nasty_bug": option})
    a, nasty, _, c = ids(column.code)
    p.play(m.Inspect(nasty))
    assert ids(column.code) == [a, p.state.serial, *[c] * kept]
    assert (p.show(column.code[1:2]), column.points) == ("?clean", 3)
    assert sorted(p.state.code_discards) == discards


def test_a_nasty_bug_on_top_ruins_nothing():
    p, column = at_work("skill1", "simple ?nasty/rush")
    p.play(m.Inspect(column.code[1].id))
    assert p.show(column.code) == "simple ?clean/rush"


def test_a_simple_bug_is_replaced_where_it_lies_by_an_unseen_card_of_its_kind():
    p, column = at_work("skill2", "simple/rush simple clean")
    p.stack(p.state.code_deck, "nasty", "normal")
    p.play(*p.moves(m.Fix))
    assert p.show(column.code) == "?nasty/rush ?normal clean"
    assert p.state.code_discards == ("simple", "simple")


def test_a_normal_bug_climbs_one_place_a_fix_and_is_replaced_at_the_top():
    p, column = at_work("skill3", "normal ?clean ?clean")
    bug, a, b = ids(column.code)
    p.play(m.Fix(bug))
    assert ids(column.code) == [a, bug, b]
    p.play(m.Fix(bug))
    assert ids(column.code) == [a, b, bug]
    p.play(m.Fix(bug))
    assert (ids(column.code), p.show(column.code[2:])) == ([a, b, p.state.serial], "?clean")


def test_a_normal_bug_keeps_its_progress_across_turns():
    p, column = at_work("skill2", "normal clean clean")
    bug = column.code[0].id
    assert p.moves(m.FixFully) == []
    p.play(m.Fix(bug), m.Fix(bug))
    p.next_round()
    p.play(m.Fix(bug))
    assert (p.show(column.code), column.points) == ("clean clean ?clean", 1)


def test_fixing_fully_costs_one_more_than_the_cards_above():
    p, column = at_work("skill5", "normal clean clean clean")
    p.play(m.FixFully(column.code[0].id))
    assert (p.show(column.code), column.points) == ("clean clean clean ?clean", 1)


def test_skill_four_brings_two_points_and_gives_up_its_own_column():
    p = Position()
    orphan, helper = p.employ(None, "?clean"), p.employ("skill4", "?clean")
    p.employ(None, "?clean")
    p.implement()
    p.play(m.Help(helper.id, orphan.id))
    assert (orphan.help, helper.points) == (2, 0)
    assert p.moves() == [
        m.Write(orphan.id, False),
        m.Write(orphan.id, True),
        m.Inspect(orphan.code[0].id),
        m.EndWork(),
    ]


def test_skill_two_cannot_help():
    p = Position()
    weak, strong = p.employ("skill2"), p.employ("skill3")
    p.implement()
    assert p.moves(m.Help) == [m.Help(strong.id, weak.id)]


def test_whoever_has_worked_on_their_own_column_cannot_help():
    p = Position()
    busy, _ = p.employ("skill5"), p.employ("skill1")
    p.implement()
    p.play(m.Write(busy.id, True))
    assert (busy.points, p.moves(m.Help)) == (4, [])


def test_two_of_skill_three_write_one_good_card_at_complexity_four():
    p = Position(complexity=4)
    owner, helper = p.employ("skill3"), p.employ("skill3b")
    p.implement()
    p.play(m.Help(helper.id, owner.id), m.Write(owner.id, False))
    assert (p.step, p.show(owner.code), helper.code) == ("play", "?clean", ())


def test_helpers_pool_their_points_and_theirs_go_first():
    p = Position()
    owner, a, b = p.employ("skill2"), p.employ("skill4"), p.employ("skill3")
    p.implement()
    p.play(m.Help(a.id, owner.id), m.Help(b.id, owner.id), m.Write(owner.id, False))
    assert (owner.help, owner.points) == (1, 2)
    p.play(m.Write(owner.id, False))
    assert (owner.help, owner.points) == (0, 1)


def test_help_lasts_one_turn():
    p = Position()
    owner, helper = p.employ("skill1"), p.employ("skill4")
    p.implement()
    p.play(m.Help(helper.id, owner.id))
    p.next_round()
    assert (owner.help, helper.points, helper.helping) == (0, 4, None)


def test_only_a_helper_can_work_on_an_orphaned_column():
    p = Position()
    orphan, helper = p.employ(None, "simple ?clean"), p.employ("skill3")
    p.implement()
    assert p.moves((m.Inspect, m.Fix)) == []
    p.play(m.Help(helper.id, orphan.id), m.Fix(orphan.code[0].id))
    assert p.show(orphan.code) == "?clean ?clean"


def test_columns_of_five_and_two_are_too_little_to_integrate():
    p = Position()
    p.employ("skill4", "?clean " * 5)
    p.employ("skill3", "?clean " * 2)
    p.implement()
    assert p.moves(m.Integrate) == []


def test_columns_of_five_and_three_take_two_turns_and_are_delivered_on_the_third():
    p = Position()
    a, b = p.employ("skill4", "?clean " * 5), p.employ("skill3", "?clean " * 3)
    p.implement()
    p.play(m.Integrate(a.id))
    assert (p.now, len(p.board.integrated), a.code) == ((1, 0, "play"), 5, ())
    p.next_round()
    p.play(m.Integrate(b.id))
    assert (p.now, len(p.board.integrated)) == ((2, 0, "play"), 8)
    p.next_round()
    p.play(m.Deliver())
    assert (p.match.result().rounds, p.match.result().winners) == (3, [0])


def test_buggy_and_orphaned_code_counts_and_is_integrated_as_it_lies():
    p = Position(length=4)
    p.integrated("clean")
    orphan, staffed = p.employ(None, "normal ?nasty/rush"), p.employ("skill1", "simple")
    empty = p.employ("skill2")
    p.implement()
    assert p.moves(m.Integrate) == [m.Integrate(orphan.id), m.Integrate(staffed.id)]
    p.play(m.Integrate(orphan.id))
    assert p.show(p.board.integrated) == "clean normal ?nasty/rush"
    assert p.board.columns == [staffed, empty]


def test_integrating_takes_somebody_on_the_staff():
    p, orphan = at_work(None, "?clean " * 8)
    assert (p.step, len(orphan.code), p.moves(m.Integrate)) == ("play", 8, [])


@pytest.mark.parametrize("kind", [m.Write, m.Inspect, m.Fix, m.Help])
def test_after_any_work_it_is_too_late_to_integrate(kind):
    p = Position(length=2)
    p.employ("skill4", "?clean simple")
    p.employ("skill3")
    p.implement()
    assert len(p.moves(m.Integrate)) == 1
    p.play(p.moves(kind)[0])
    assert (p.step, p.moves(m.Integrate)) == ("act", [])


def test_integrated_code_is_frozen():
    p = Position()
    p.integrated("simple ?clean normal")
    column = p.employ("skill2")
    p.implement()
    assert p.moves() == [m.Write(column.id, False), m.Write(column.id, True), m.EndWork()]
