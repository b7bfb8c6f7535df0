"""Recruiting, training and coaching, and the members who do those for the manager."""

import pytest

from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug import moves as m
from tests.games.find_the_bug.arrange import Position

JUNIOR = IDLE = False
SENIOR = BUSY = True
TWO_SIDED = {
    *("developer", "tester", "development-lead", "test-lead"),
    *("recruiter", "trainer", "coach"),
}
TEMPORARY = {"trainee", "test-trainee", "consultant", "test-consultant"}
HELPERS = {"test-tool", "build-server", "offshore", "offshore-centre"}
DEVELOPING = ["integration-developer", "continuous-integrator"]
TESTING = ["integration-tester", "test-automator"]
JUNIORS = {(card, JUNIOR) for card in TWO_SIDED | TEMPORARY}


def lessons(game, member):
    """What the member could be trained or coached into."""
    if member not in game.picks:
        return []
    game.play(m.Pick(member))
    found = [move.into for move in game.moves(m.Train)]
    found += [move.team for move in game.moves(m.Coach)]
    game.play(m.Cancel())
    return found


def test_anybody_but_a_manager_a_specialist_or_a_team_can_be_recruited_as_a_junior():
    assert Position().recruits == JUNIORS | {(card, JUNIOR) for card in HELPERS}


@pytest.mark.parametrize("card", sorted(TWO_SIDED | TEMPORARY | HELPERS))
def test_people_arrive_busy_and_tools_and_offshore_members_do_not(card):
    game = Position()
    game.play(m.Recruit(card))
    assert (game.team, game.now) == ([(card, JUNIOR, card not in HELPERS)], ("turn", [1]))


def test_a_card_that_is_all_taken_cannot_be_recruited():
    game = Position()
    game.play(m.Recruit("coach"), m.Recruit("coach"))
    assert m.Recruit("coach") not in game.moves()


@pytest.mark.parametrize(
    ("card", "specialists"),
    [("developer", DEVELOPING), ("tester", TESTING), ("development-lead", []), ("test-lead", [])],
)
def test_a_junior_with_a_cube_is_trained_and_keeps_it(card, specialists):
    game = Position()
    member = game.hire(card, "C")
    assert lessons(game, member) == [card, *specialists]
    game.play(m.Pick(member), m.Train(card))
    assert (game.team, game.holds(member), game.now) == ([(card, SENIOR, BUSY)], "C", ("turn", [1]))


@pytest.mark.parametrize(
    ("card", "holding", "marks"),
    [
        ("developer", "", {}),
        ("developer", "C", {"busy": True}),
        ("developer", "C", {"senior": True}),
        *((card, "C", {}) for card in (*sorted(TEMPORARY), *DEVELOPING, *TESTING, "scrum-team")),
    ],
)
def test_nobody_else_can_be_trained(card, holding, marks):
    game = Position()
    assert lessons(game, game.hire(card, holding, **marks)) == []


def test_the_rulebooks_tester_becomes_a_busy_automator_and_her_card_goes_back():
    game = Position()
    game.hire("developer", "CC")
    game.play(m.Pick(game.hire("tester", "QQ")), m.Train("test-automator"))
    assert game.team == [("developer", JUNIOR, IDLE), ("test-automator", JUNIOR, BUSY)]
    assert game.holds(game.player.team[-1].id) == "QQ"
    assert (game.state.supply["tester"], game.state.supply["test-automator"]) == (12, 1)


@pytest.mark.parametrize("team", ["scrum-team", "devops-team"])
def test_the_rulebooks_developer_and_tester_become_one_busy_team(team):
    game = Position()
    developer, tester = game.hire("developer", "CC"), game.hire("tester", "QQ")
    game.play(m.Pick(developer), m.Coach(tester, team))
    assert (game.team, game.holds(game.player.team[1].id)) == ([(team, JUNIOR, BUSY)], "CCQQ")
    assert game.state.supply["developer"] == game.state.supply["tester"] == 12


@pytest.mark.parametrize(
    ("card", "holding", "marks", "coached"),
    [
        ("tester", "QQ", {"senior": True}, True),
        ("integration-tester", "QQ", {}, True),
        ("test-automator", "QQ", {}, True),
        ("tester", "Q", {}, False),
        ("tester", "QQ", {"busy": True}, False),
        ("tester", "QQ", {"seat": 1}, False),
        ("developer", "QQ", {}, False),
        ("test-lead", "QQ", {}, False),
        ("test-trainee", "QQ", {}, False),
        ("test-consultant", "QQ", {}, False),
        ("devops-team", "QQ", {}, False),
    ],
)
def test_a_team_needs_an_idle_tester_of_ones_own_with_two_cubes(card, holding, marks, coached):
    game = Position()
    developer = game.hire("continuous-integrator", "CC")
    game.hire(card, holding, **marks)
    assert ("scrum-team" in lessons(game, developer)) is coached


def test_the_developer_needs_two_cubes_as_well():
    game = Position()
    game.hire("tester", "QQ")
    assert "scrum-team" not in lessons(game, game.hire("developer", "C"))


def test_specialists_and_teams_that_are_all_taken_are_not_offered():
    game = Position()
    for card in ["integration-developer"] * 2 + ["scrum-team"] * 3:
        game.hire(card, seat=1)
    game.hire("tester", "QQ")
    found = lessons(game, game.hire("developer", "CC"))
    assert found == ["developer", "continuous-integrator", "devops-team"]


def test_a_senior_who_was_replaced_is_recruited_again_as_a_junior():
    game = Position()
    for _ in range(11):
        game.hire("developer", seat=2)
    developer, tester = game.hire("developer", "CC", senior=True), game.hire("tester", "QQ")
    game.play(m.Pick(developer), m.Coach(tester, "scrum-team"), m.Recruit("developer"))
    assert not game.state.players[1].team[1].flipped


def test_a_junior_recruiter_finds_two_people_as_a_junior_and_then_turns_senior():
    game = Position()
    game.play(m.Pick(game.hire("recruiter")))
    assert game.recruits == JUNIORS
    game.play(m.Recruit("developer"))
    assert (game.recruits, game.moves(m.Cancel)) == (JUNIORS, [])
    game.play(m.Recruit("consultant"))
    assert not game.told(e.Recruited)[0].by.flipped
    assert game.team == [
        ("recruiter", SENIOR, BUSY),
        ("developer", JUNIOR, BUSY),
        ("consultant", JUNIOR, BUSY),
    ]
    assert game.now == ("turn", [1])


def test_a_recruiter_may_stop_at_one_and_still_turns_senior():
    game = Position()
    game.play(m.Pick(game.hire("recruiter")), m.Recruit("trainee"), m.Done())
    assert game.team == [("recruiter", SENIOR, BUSY), ("trainee", JUNIOR, BUSY)]
    assert game.now == ("turn", [1])


def test_a_senior_recruiter_also_finds_seniors_and_specialists_but_not_after_a_junior():
    game = Position()
    game.play(m.Pick(game.hire("recruiter", senior=True)))
    seniors = {(card, SENIOR) for card in TWO_SIDED}
    assert game.recruits == JUNIORS | seniors | {(card, False) for card in DEVELOPING + TESTING}
    game.play(m.Recruit("tester"))
    assert game.recruits == JUNIORS


@pytest.mark.parametrize(("card", "side"), [("tester", SENIOR), ("test-automator", False)])
def test_one_senior_is_all_that_a_senior_recruiter_finds(card, side):
    game = Position()
    game.play(m.Pick(game.hire("recruiter", senior=True)), m.Recruit(card, side))
    assert game.team == [("recruiter", SENIOR, BUSY), (card, side, BUSY)]
    assert game.now == ("turn", [1])


def test_a_trainer_takes_ones_own_idle_junior_developers_testers_and_leads():
    game = Position()
    juniors = [game.hire(card) for card in ("developer", "tester", "development-lead", "test-lead")]
    for card in ("trainee", "consultant", "recruiter", "coach", "test-automator", "test-tool"):
        game.hire(card)
    game.hire("developer", busy=True)
    game.hire("developer", senior=True)
    game.hire("developer", seat=1)
    game.play(m.Pick(game.hire("trainer")))
    assert game.picks == juniors


@pytest.mark.parametrize(("into", "side"), [("tester", SENIOR), ("integration-tester", False)])
def test_a_junior_trainer_trains_one_who_needs_no_cube_and_stays_idle(into, side):
    game = Position()
    trainer, _, pupil = game.hire("trainer"), game.hire("developer"), game.hire("tester")
    game.play(m.Pick(trainer), m.Pick(pupil), m.Train(into))
    assert game.team == [("trainer", SENIOR, BUSY), ("developer", JUNIOR, IDLE), (into, side, IDLE)]
    assert game.now == ("turn", [1])


def test_a_senior_trainer_trains_two_and_no_more():
    game = Position()
    first, second, _ = (game.hire("developer") for _ in range(3))
    game.play(m.Pick(game.hire("trainer", senior=True)), m.Pick(first), m.Train("developer"))
    game.play(m.Pick(second), m.Train("developer"))
    assert [senior for _, senior, _ in game.team[:3]] == [SENIOR, SENIOR, JUNIOR]
    assert game.now == ("turn", [1])


def test_a_senior_trainers_first_lesson_stands_if_the_second_is_called_off():
    game = Position()
    trainer, first, second = game.hire("trainer", senior=True), *map(game.hire, ["tester"] * 2)
    game.play(m.Pick(trainer), m.Pick(first), m.Train("tester"), m.Pick(second), m.Cancel())
    assert game.moves() == [m.Pick(second), m.Done()]
    game.play(m.Done())
    assert game.team[:2] == [("trainer", SENIOR, BUSY), ("tester", SENIOR, IDLE)]
    assert game.now == ("turn", [1])


def test_a_senior_trainer_with_one_pupil_is_not_asked_for_another():
    game = Position()
    pupil = game.hire("tester")
    game.play(m.Pick(game.hire("trainer", senior=True)), m.Pick(pupil), m.Train("tester"))
    assert game.now == ("turn", [1])


@pytest.mark.parametrize(("card", "lesson"), [("trainer", m.Train), ("coach", m.Coach)])
def test_a_trainer_does_not_coach_and_a_coach_does_not_train(card, lesson):
    game = Position()
    developer, _ = game.hire("developer", "CC"), game.hire("tester", "QQ")
    game.play(m.Pick(game.hire(card)), m.Pick(developer))
    assert {type(move) for move in game.moves()} == {lesson, m.Cancel}


@pytest.mark.parametrize(("senior", "holding"), [(JUNIOR, "C"), (SENIOR, "")])
def test_a_coach_asks_for_one_cube_each_and_a_senior_coach_for_none(senior, holding):
    game = Position()
    developer, tester = game.hire("developer", holding), game.hire("tester", holding)
    game.play(m.Pick(game.hire("coach", senior=senior)), m.Pick(tester))
    game.play(m.Coach(developer, "devops-team"))
    assert game.team == [("coach", SENIOR, BUSY), ("devops-team", JUNIOR, BUSY)]
    assert (game.holds(game.player.team[-1].id), game.now) == (holding * 2, ("turn", [1]))


def test_a_junior_coach_can_do_nothing_for_a_member_without_a_cube():
    game = Position()
    game.hire("developer", "C")
    game.hire("tester")
    assert game.hire("coach") not in game.picks


def test_not_even_seniors_train_or_coach_trainees_and_consultants():
    game = Position()
    for card in sorted(TEMPORARY):
        game.hire(card, "C")
    assert not {game.hire("trainer", senior=True), game.hire("coach", senior=True)} & {*game.picks}
