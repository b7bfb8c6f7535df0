"""What the table promises before a move is what the move then does."""

from collections import Counter
from random import Random

import pytest

from shiproom.conformance import view_at
from shiproom.conformance.walk import Moment
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import bits
from shiproom.games.find_the_bug.cards import Triple
from shiproom.games.find_the_bug.pages import members, steering, words
from shiproom.games.find_the_bug.pages.bar import report_is_idle
from shiproom.games.find_the_bug.pages.context import Table
from shiproom.web.rendering.table.reader import reader_of
from tests.games.find_the_bug.arrange import TOP, Position

WORKERS = ("developer", "tester", "integration-developer", "integration-tester", "scrum-team")
OTHERS = ("development-lead", "test-lead", "test-tool", "build-server", "offshore-centre")


def table_at(position):
    moment = Moment(position.match, [], None, None)
    return Table(reader_of(view_at(position.match, moment, 0), lambda player: True))


def picked(position, member, *moves):
    position.play(m.Pick(member), *moves)
    return table_at(position).activity


def test_the_last_preview_of_any_assignment_is_what_happens():
    endings = Counter()
    for seed in range(300):
        rng, position = Random(seed), Position()
        able = [position.hire(card) for card in WORKERS]
        able += 3 * [position.hire(card, senior=True) for card in OTHERS[:2]]
        for card in OTHERS[2:]:
            position.hire(card)
        for place in range(3):
            position.developed(place, rng.randint(1, 5))
        position.play(m.Pick(rng.choice(able)))
        while position.state.draft:
            move = rng.choice([one for one in position.moves() if not isinstance(one, m.Cancel)])
            activity, before = table_at(position).activity, position.state.projects.copy()
            previews = activity.previews() if activity.draft.project is not None else []
            position.play(move)
            if isinstance(move, m.Confirm):
                assert activity.last == (position.state.draft is None)
        endings[type(move)] += 1
        after, chits = position.state.projects, activity.chits()
        assert sum(one.time for one in after) == chits.time
        assert sum(one.cost for one in after) == chits.cost
        for preview in previews:
            project = after[preview.place]
            gone = set(bits(before[preview.place].tasks)) - set(bits(project.tasks))
            suggested = [] if isinstance(move, m.Stop) else preview.suggested
            assert gone == {*preview.picked, *suggested}
            if not isinstance(move, m.Charge) or move.project == preview.place:
                assert (project.time, project.cost) == (preview.after.time, preview.after.cost)
    assert set(endings) == {m.Confirm, m.Stop, m.Fill, m.Charge, m.Credit}


@pytest.mark.parametrize("card", WORKERS)
def test_the_cubes_marked_on_a_project_are_those_that_are_then_suggested(card):
    position = Position()
    position.developed(0, 2)
    position.developed(1, 2)
    marked = picked(position, position.hire(card)).would_take(0)
    position.play(m.At(0), *([m.Also(1)] if card.startswith("integration") else []))
    assert sorted(table_at(position).activity.previews()[0].suggested) == sorted(marked) != []


@pytest.mark.parametrize(("holding", "warning"), [("CC", None), ("CCC", 4)])
def test_a_member_who_would_leave_is_warned_of(holding, warning):
    position = Position()
    developer = position.hire("developer", holding)
    assert picked(position, developer).over_limit() == warning
    position.play(m.At(0))
    assert table_at(position).activity.over_limit() == warning
    position.play(m.Confirm())
    cards = members.team(table_at(position), 0, 0).members
    assert [one.member.id for one in cards if one.leaving] == ([developer] if warning else [])


@pytest.mark.parametrize(("place", "neglected"), [(0, []), (1, [0])])
def test_starting_another_project_names_the_unfinished_one(place, neglected):
    position = Position()
    developer = position.hire("developer", "C", project=0)
    assert picked(position, developer, m.At(place)).neglected() == neglected


def test_only_a_tested_project_is_ripe_and_it_pays_what_was_promised():
    position = Position()
    position.leave(0, mine="TCQ")
    position.give("TTTTT", 1)
    before = table_at(position)
    assert [one.place for one in before.unscored if one.is_ripe()] == [0]
    assert steering.steering(before).unscored.cubes == Triple(6, 1, 1)
    promised = before.projects[0].worth(0, TOP)
    assert position.meet(0).points[0] == promised > 0


def test_a_report_is_called_idle_only_if_it_does_nothing():
    position = Position()
    assert report_is_idle(table_at(position))
    position.give("T")
    assert not report_is_idle(table_at(position))
    position.sit(0, 0)
    assert report_is_idle(table_at(position))
    position.hire("tester", busy=True)
    assert not report_is_idle(table_at(position))


@pytest.mark.parametrize(
    ("title", "form", "expected"),
    [
        ("Fast developer", "plain", "fast developer"),
        ("Fast developer", "opening", "Fast developer"),
        ("Exploratory tester", "indefinite", "an exploratory tester"),
        ("DevOps team", "indefinite", "a DevOps team"),
    ],
)
def test_a_title_from_the_pack_is_fitted_into_a_sentence(title, form, expected):
    assert words.english_title(title, form) == expected
