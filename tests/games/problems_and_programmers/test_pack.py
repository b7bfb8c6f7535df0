"""The make-up of the shipped pack."""

from collections import Counter

import pytest

from shiproom.engine.packs import default_pack, parse_pack
from tests.games.problems_and_programmers.arrange import GAME

PACK = default_pack(GAME)
CARDS = PACK.cards


def problems_on(*facts):
    return [card for card in CARDS.problems.values() if card.criteria[0].fact in facts]


def test_the_pack_is_playable():
    assert PACK.game.unplayable(CARDS) == []


def test_there_are_nine_projects_and_the_complex_ones_are_shorter():
    projects = CARDS.projects.values()
    assert Counter(project.complexity for project in projects) == {2: 5, 4: 4}
    for project in projects:
        shortest, longest = (12, 16) if project.complexity == 2 else (8, 10)
        assert shortest <= project.length <= longest, project.id
        assert 4 <= project.quality <= project.short_length < project.length, project.id
        assert 130 <= project.budget <= 160, project.id


def test_there_are_thirty_six_programmers_each_with_a_name_of_their_own():
    programmers = CARDS.programmers.values()
    assert Counter(one.skill for one in programmers) == {1: 3, 2: 7, 3: 10, 4: 10, 5: 6}
    assert len({one.name for one in programmers}) == 36


def test_salaries_follow_from_skill_and_personality():
    for one in CARDS.programmers.values():
        assert one.salary == 10 * (one.skill + (one.personality + 1) // 2 + (one.skill >= 4)), one


@pytest.mark.parametrize(
    ("kind", "total", "different"), [("problems", 60, 40), ("concepts", 20, 15)]
)
def test_most_problems_and_concepts_are_different(kind, total, different):
    cards = getattr(CARDS, kind).values()
    assert len(cards) == total
    assert len({card.name for card in cards}) >= different


def test_problems_cover_every_failing():
    assert len(problems_on("unclear", "unclear_requirements", "unclear_design")) == 11
    facts = ("requirements", "design", "personality", "rush", "uninspected", "team")
    assert [len(problems_on(fact)) for fact in facts] == [11, 11, 11, 6, 6, 4]


@pytest.mark.parametrize("fact", ["requirements", "design"])
def test_the_fewer_the_documents_the_rarer_and_harsher_the_problem(fact):
    cards = sorted(problems_on(fact), key=lambda card: card.criteria[0].number)
    assert [card.criteria[0].number for card in cards] == [1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6]
    severities = [card.severity for card in cards]
    assert severities == sorted(severities, reverse=True)
    assert set(severities) == {1, 2, 3}


def test_about_a_fifth_of_problems_persist_on_a_project_or_a_programmer():
    lasting = [card for card in CARDS.problems.values() if card.persists]
    assert 10 <= len(lasting) <= 14
    assert {card.on_programmer for card in lasting} == {False, True}


def test_rush_code_has_far_more_bugs_than_good_code():
    deck = [CARDS.code[card] for card in CARDS.code_deck]
    assert Counter(card.good for card in deck) == {
        "clean": 66,
        "simple": 4,
        "normal": 23,
        "nasty": 7,
    }
    assert Counter(card.rush for card in deck) == {
        "clean": 25,
        "simple": 15,
        "normal": 40,
        "nasty": 20,
    }
    assert (CARDS.odds.good, CARDS.odds.rush) == (0.34, 0.75)


def test_a_quarter_of_eighty_documents_are_unclear():
    # Forty ran out of clear cards at three players.
    unclear = Counter(CARDS.documents[card].unclear for card in CARDS.document_deck)
    assert unclear == {False: 60, True: 20}


def test_burnout_comes_of_the_managers_haste_and_not_of_a_personality():
    burnout = CARDS.problems["burnout"]
    assert ([one.fact for one in burnout.criteria], burnout.on_programmer) == (["rush"], True)


def test_no_rule_says_they_since_nobody_could_tell_who_is_meant():
    for card in CARDS.problems.values():
        assert "they" not in card.rule.split(), card.id


def test_every_lesson_has_an_explanation_and_a_control_that_changes_one_sheet():
    for lesson in PACK.game.lessons(CARDS):
        files = lesson.control.edit(PACK.files)
        assert sum(files[name] != text for name, text in PACK.files.items()) == 1, lesson.id
        assert len(parse_pack(files).cards.main) == len(CARDS.main), lesson.id
        assert lesson.explanation, lesson.id
