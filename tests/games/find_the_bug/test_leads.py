"""Development leads and test leads."""

import pytest

from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.state import Cube
from tests.games.find_the_bug.arrange import MEMBERS, Position, cubes

DEVELOPERS = {"developer", "trainee"}
TESTERS = {"tester", "test-trainee"}
SENIOR_DEVELOPERS = {"senior", "consultant", "integration-developer", "continuous-integrator"}
SENIOR_TESTERS = {"senior", "test-consultant", "integration-tester", "test-automator"}


def test_the_rulebooks_lead_takes_the_credit_as_time_and_adds_a_cost_chit():
    game = Position()
    game.lead(lead := game.hire("development-lead"), developer := game.hire("developer"))
    assert (game.holds(lead), game.holds(developer), game.chits()) == ("T", "", (1, 1))
    assert game.team == [("development-lead", False, True), ("developer", False, True)]
    assert game.now == ("turn", [1])


@pytest.mark.parametrize(
    ("card", "senior", "member", "credit", "kept", "chits"),
    [
        ("development-lead", True, "developer", "Q", "TC", (0, 1)),
        ("test-lead", False, "tester", "Q", "Q", (0, 1)),
        ("test-lead", True, "tester", "C", "TQQ", (1, 0)),
    ],
)
def test_each_side_of_a_lead_has_its_own_credit_and_takes_no_chit_off_the_project(
    card, senior, member, credit, kept, chits
):
    game = Position()
    game.developed(0, 2)
    game.project(0, time=1, cost=1)
    game.lead(lead := game.hire(card, senior=senior), led := game.hire(member, senior=senior))
    assert (game.holds(lead), game.holds(led)) == (credit, kept)
    assert game.chits() == (1 + chits[0], 1 + chits[1])


@pytest.mark.parametrize(
    ("card", "senior", "expected"),
    [
        ("development-lead", False, DEVELOPERS),
        ("development-lead", True, DEVELOPERS | SENIOR_DEVELOPERS),
        ("test-lead", False, TESTERS),
        ("test-lead", True, TESTERS | SENIOR_TESTERS),
    ],
)
def test_a_lead_takes_idle_members_of_her_family_and_only_a_senior_takes_seniors(
    card, senior, expected
):
    game, family = Position(), "tester" if card == "test-lead" else "developer"
    game.developed(0, 1)
    names = {game.hire(one): one for one in MEMBERS if one != "manager"}
    names[game.hire(family, senior=True)] = "senior"
    names[game.hire(family, busy=True)] = "busy"
    game.play(m.Pick(game.hire(card, senior=senior)))
    assert {names[move.member] for move in game.moves(m.Join)} == expected


def test_a_lead_does_not_work_alone():
    game = Position()
    lead = game.hire("development-lead")
    assert lead not in game.picks
    game.hire("developer")
    game.play(m.Pick(lead))
    assert game.moves(m.At) == []


@pytest.mark.parametrize(("senior", "credit", "chits"), [(False, "T", (2, 1)), (True, "Q", (1, 0))])
def test_two_members_at_most_with_one_change_of_chits_and_one_cube_of_the_players_choice(
    senior, credit, chits
):
    game = Position()
    lead = game.hire("development-lead", senior=senior)
    first, second, _ = (game.hire("developer") for _ in range(3))
    game.play(m.Pick(lead), m.Join(first), m.Join(second))
    assert game.moves(m.Join) == []
    game.play(m.At(0), m.Confirm(), m.Confirm())
    assert game.moves(m.Credit) == [m.Credit(one, Cube(0, "cost")) for one in (first, second)]
    game.play(m.Credit(second, Cube(0, "cost")))
    assert [game.holds(one) for one in (lead, first, second)] == [credit, "C", ""]
    assert (game.taken(), game.chits()) == ((2, 0), chits)
    assert [busy for *_, busy in game.team] == [True, True, True, False]


def test_with_no_cube_of_her_kind_a_lead_takes_any_one_as_it_is():
    game = Position()
    game.developed(0, 1)
    game.lead(lead := game.hire("test-lead", senior=True), tester := game.hire("tester"))
    assert [move.cube.box for move in game.moves(m.Credit)] == ["cost", "quality"]
    game.play(m.Credit(tester, Cube(0, "quality")))
    assert (game.holds(lead), game.holds(tester), game.chits()) == ("Q", "C", (0, 0))


def test_a_lead_never_takes_a_cube_from_an_earlier_assignment():
    game = Position()
    game.developed(0, 1)
    game.lead(lead := game.hire("test-lead"), trainee := game.hire("test-trainee", "C"))
    assert (game.holds(lead), game.holds(trainee)) == ("Q", "C")


def test_the_second_member_may_go_without_a_cube_and_still_pays():
    game = Position()
    lead, first, second = map(game.hire, ("development-lead", "developer", "developer"))
    game.play(m.Pick(lead), m.Join(first), m.Join(second), m.At(0), m.Confirm(), m.Stop())
    assert (game.taken(), game.chits(), game.player.member(second).busy) == ((1, 0), (2, 1), True)


def test_the_second_member_can_test_what_the_first_has_developed():
    game = Position()
    lead = game.hire("development-lead", senior=True)
    first, second = game.hire("developer"), game.hire("continuous-integrator")
    game.play(m.Pick(lead), m.Join(first), m.Join(second), m.At(0), m.Take(0, 4), m.Confirm())
    assert [move.task for move in game.moves(m.Take)] == [0, 1, 2, 3, 9, 14]


def test_a_tool_helps_only_one_of_the_two():
    game = Position()
    lead, first, second = map(game.hire, ("development-lead", "developer", "developer"))
    game.play(m.Pick(lead), m.Join(first), m.Help(game.hire("test-tool")), m.Join(second))
    assert game.moves(m.Help) == []
    game.play(m.At(0), m.Confirm(), m.Confirm(), m.Credit(second, Cube(0, "cost")))
    assert (game.holds(first), game.chits()) == ("CQ", (2, 2))


@pytest.mark.parametrize(("charged", "spared"), [(0, 4), (4, 0)])
def test_a_leads_change_goes_with_an_integration_specialists_chits(charged, spared):
    game = Position()
    lead, member = game.hire("development-lead", senior=True), game.hire("integration-developer")
    game.play(m.Pick(lead), m.Join(member), m.At(0), m.Also(4), m.Confirm())
    game.play(m.Fill(cubes("TT", 0) + cubes("C", 4)), m.Charge(charged))
    assert (game.chits(charged), game.chits(spared)) == ((0, 1), (0, 0))
    assert game.player.member(lead).cubes == cubes("Q", 4)


def test_a_leads_change_stays_on_her_project_if_one_members_chits_do():
    game = Position()
    lead, member = game.hire("development-lead", senior=True), game.hire("integration-developer")
    game.play(m.Pick(lead), m.Join(member), m.Join(game.hire("developer")), m.At(0), m.Also(4))
    game.play(m.Confirm(), m.Fill(cubes("TT", 0) + cubes("C", 4)), m.Charge(4), m.Confirm())
    game.play(m.Credit(member, Cube(4, "cost")))
    assert (game.chits(0), game.chits(4)) == ((0, 0), (1, 1))


def test_what_a_lead_cannot_save_on_her_project_she_saves_on_the_one_that_pays():
    game = Position()
    lead, member = game.hire("development-lead", senior=True), game.hire("integration-developer")
    timeless = game.hire("developer", senior=True)
    game.play(m.Pick(lead), m.Join(member), m.Join(timeless), m.At(0), m.Also(4))
    game.play(m.Confirm(), m.Fill(cubes("TT", 0) + cubes("C", 4)), m.Charge(4), m.Confirm())
    game.play(m.Credit(member, Cube(4, "cost")))
    assert (game.chits(0), game.chits(4)) == ((0, 1), (0, 1))


def test_a_first_member_who_needs_help_to_take_a_cube_gets_it_before_a_second_joins():
    game = Position()
    lead, first, second, helper = map(game.hire, ("test-lead", "tester", "tester", "offshore"))
    game.play(m.Pick(lead), m.Join(first))
    assert game.moves() == [m.Help(helper), m.Cancel()]
    game.play(m.Help(helper))
    assert game.moves(m.Join) == [m.Join(second)]
