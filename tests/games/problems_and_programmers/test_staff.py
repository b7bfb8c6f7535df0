"""Programmers, concepts and the budget."""

import pytest

from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.events import Left
from tests.games.problems_and_programmers.arrange import ANYONE, Position


def to_play_step(p):
    p.play(m.Stay(), m.EndWork())


def using(effects, *, lasts=True, **pack):
    p = Position(concepts={"idea": (effects, 0, lasts)}, **pack)
    p.use("idea")
    return p


def test_salaries_may_reach_the_budget_but_not_pass_it():
    p = Position(budget=80)
    p.deal(0, "skill5", "skill4", "skill3", "skill1")
    to_play_step(p)
    p.play(m.Hire("skill5"))
    assert p.moves(m.Hire) == [m.Hire("skill3"), m.Hire("skill1")]
    p.play(m.Hire("skill3"))
    assert (p.board.terms.payroll, p.moves(m.Hire)) == (80, [])


def test_concepts_and_salaries_share_the_budget():
    p = Position(budget=60, concepts={"a": ("points 1", 20, True), "b": ("design 1", 10, True)})
    p.employ("skill4")
    p.deal(0, "a", "b", "skill1")
    to_play_step(p)
    p.play(m.PlayConcept("a"))
    assert (p.board.terms.payroll, p.moves((m.Hire, m.PlayConcept))) == (60, [])


def test_a_budget_below_the_payroll_fires_nobody_and_leaves_only_free_cards():
    p = Position(
        budget=60,
        problems={"cut": f"{ANYONE}: budget -20"},
        concepts={"free": ("design 1", 0, True), "dear": ("design 1", 10, True)},
    )
    p.employ("skill5")
    p.deal(0, "skill1", "volunteer", "free", "dear")
    p.deal(1, "cut")
    p.implement()
    p.play(m.PlayProblem("cut"), m.EndWork())
    assert (p.board.terms.budget, p.board.terms.payroll, len(p.board.team())) == (40, 50, 1)
    assert p.moves((m.Hire, m.PlayConcept)) == [m.Hire("volunteer"), m.PlayConcept("free")]


def test_fire_in_one_turn_hire_in_the_next_and_work_in_the_third():
    p = Position(budget=50)
    old = p.employ("skill2")
    p.deal(0, "skill5")
    p.implement()
    p.play(m.EndWork(), m.Fire(old.id))
    assert (p.board.terms.payroll, p.moves(m.Hire)) == (0, [])
    p.next_round()
    p.play(m.Hire("skill5"))
    assert (p.now, p.moves(m.Write)) == ((2, 0, "play"), [])
    p.next_round()
    assert (p.now, p.board.columns[0].points) == ((3, 0, "act"), 5)


def test_code_stays_behind_and_a_new_hire_starts_an_empty_column_on_the_right():
    p = Position()
    old = p.employ("skill2", "?clean simple")
    p.deal(0, "skill5")
    to_play_step(p)
    p.play(m.Fire(old.id))
    assert p.events == [Left(0, "skill2", fired=True, orphaned=2)]
    assert p.state.discards == ("skill2",)
    p.next_round()
    to_play_step(p)
    p.play(m.Hire("skill5"))
    assert [(one.programmer, p.show(one.code)) for one in p.board.columns] == [
        (None, "?clean simple"),
        ("skill5", ""),
    ]


def test_a_programmer_without_code_leaves_no_column():
    p = Position()
    column = p.employ("skill2")
    to_play_step(p)
    p.play(m.Fire(column.id))
    assert p.board.columns == []


def test_dropping_a_concept_ends_it_and_frees_its_cost_for_the_next_turn():
    p = Position(budget=50, concepts={"reuse": ("length -1", 20, True)})
    p.use("reuse")
    p.deal(0, "skill5")
    to_play_step(p)
    p.play(m.DropConcept("reuse"))
    assert (p.board.terms.length, p.state.discards, p.moves(m.Hire)) == (8, ("reuse",), [])
    p.next_round()
    to_play_step(p)
    assert p.moves(m.Hire) == [m.Hire("skill5")]


def test_concepts_of_one_name_do_not_stack():
    p = Position(concepts={"a": ("points 1", 0, True), "b": ("points 1", 0, True)})
    p.deal(0, "a", "a~2", "b")
    to_play_step(p)
    p.play(m.PlayConcept("a"))
    assert p.moves(m.PlayConcept) == [m.PlayConcept("b")]
    p.play(m.PlayConcept("b"))
    assert p.board.terms.points == 2


@pytest.mark.parametrize(
    ("lasts", "points", "discards"), [(True, [5, 5], ()), (False, [5, 4], ("idea",))]
)
def test_a_bonus_starts_with_the_next_act_step_and_a_one_off_ends_there(lasts, points, discards):
    p = Position(concepts={"idea": ("points 1", 0, lasts)})
    column = p.employ("skill4")
    p.deal(0, "idea")
    p.implement()
    p.play(m.EndWork(), m.PlayConcept("idea"))
    seen = []
    for _ in range(2):
        p.next_round()
        seen.append(column.points)
    assert (seen, p.state.discards) == (points, discards)


def test_a_one_off_bonus_waits_through_a_failed_delivery_which_has_no_act_step():
    p = using("points 1", lasts=False)
    column = p.employ("skill4")
    p.integrated("?simple " * 8)
    p.deliver()
    p.play(m.BuryBugs())
    p.end_turn()
    p.all_pass()
    assert (p.now, column.points) == ((2, 0, "act"), 5)


def test_free_inspections_are_used_before_points_and_renew_each_turn():
    p = using("free_inspections 2")
    column = p.employ("skill1", "?clean " * 7)
    p.implement()
    p.play(m.Inspect(column.code[0].id))
    assert column.points == 1
    p.play(m.InspectAll(column.id))
    assert p.show(column.code) == "clean clean clean ?clean ?clean ?clean ?clean"
    p.next_round()
    p.play(m.InspectAll(column.id))
    assert p.show(column.code) == "clean clean clean clean clean clean ?clean"


def test_free_fixes_pay_for_fixes_only_even_after_the_points_are_gone():
    p = using("free_fixes 2")
    column = p.employ("skill2", "normal")
    bug = column.code[0].id
    p.implement()
    p.play(m.Write(column.id, False))
    assert p.moves() == [m.Fix(bug), m.FixFully(bug), m.EndWork()]
    p.play(m.FixFully(bug))
    assert (p.step, p.show(column.code)) == ("play", "?clean ?clean")


def test_a_free_action_needs_somebody_at_the_column():
    p = using("free_inspections 1")
    orphan, helper = p.employ(None, "?clean"), p.employ("skill3")
    p.implement()
    assert p.moves(m.Inspect) == []
    p.play(m.Help(helper.id, orphan.id))
    assert p.moves(m.Inspect) == [m.Inspect(orphan.code[0].id)]


@pytest.mark.parametrize(("change", "brought"), [(-1, 3), (-2, 4), (-5, 4)])
def test_a_concept_lowers_the_help_penalty_but_not_below_nothing(change, brought):
    p = using(f"help_penalty {change}")
    owner, helper = p.employ("skill1"), p.employ("skill4")
    p.implement()
    p.play(m.Help(helper.id, owner.id))
    assert owner.help == brought


def test_a_concept_gives_an_extra_document_action():
    p = using("documents 1", lasts=False)
    p.play(m.Stay(), m.AddDocument(), m.AddDocument(), m.AddDocument())
    assert (p.step, len(p.board.requirements), p.board.concepts) == ("play", 3, ())


@pytest.mark.parametrize(
    ("effect", "terms"),
    [
        ("length -1", (7, 2, 3, 200)),
        ("length -9", (1, 2, 3, 200)),
        ("complexity -1", (8, 1, 3, 200)),
        ("complexity -9", (8, 1, 3, 200)),
        ("quality -1", (8, 2, 2, 200)),
        ("quality -9", (8, 2, 1, 200)),
        ("budget +20", (8, 2, 3, 220)),
        ("budget -500", (8, 2, 3, 0)),
    ],
)
def test_a_concept_changes_the_project_for_its_owner_alone(effect, terms):
    p = Position(concepts={"idea": (effect, 0, True)})
    p.deal(0, "idea")
    to_play_step(p)
    p.play(m.PlayConcept("idea"))
    both = [board.terms for board in p.state.boards]
    assert [(t.length, t.complexity, t.quality, t.budget) for t in both] == [terms, (8, 2, 3, 200)]


@pytest.mark.parametrize(
    ("effect", "criterion"),
    [
        ("requirements +1", "requirements < 2"),
        ("design +1", "design < 2"),
        ("unclear -1", "unclear > 1"),
        ("unclear -1", "unclear_requirements > 0"),
        ("unclear -1", "unclear_design > 0"),
        ("team -1", "team > 0"),
        ("personality +1", "personality < 4"),
    ],
)
def test_a_concept_shields_from_a_problem_that_would_just_fit(effect, criterion):
    p = Position(problems={"bad": f"{criterion}: slow 1"}, concepts={"idea": (effect, 0, True)})
    p.documents("unclear", design="unclear")
    p.employ("skill4")
    p.deal(0, "idea")
    p.deal(1, "bad")
    p.implement()
    assert len(p.moves(m.PlayProblem)) == 1
    p.play(m.Pass(), m.EndWork(), m.PlayConcept("idea"))
    p.next_round(all_pass=False)
    assert p.moves() == [m.Pass()]
