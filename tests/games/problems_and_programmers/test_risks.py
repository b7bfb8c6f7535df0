import pytest
from msgspec.structs import replace

from shiproom.engine.packs import default_pack
from shiproom.games.problems_and_programmers import phrases
from shiproom.games.problems_and_programmers.pages.risks import other_effects
from shiproom.games.problems_and_programmers.pages.words import counted

CHANGES = phrases.PROJECT_CHANGES + phrases.PROGRAMMER_CHANGES


@pytest.mark.parametrize(
    "phrase",
    ["quit", "idle", "slow 1", "slow 2", *(f"{verb} {n}" for verb in CHANGES for n in (1, -2))],
)
def test_the_log_tells_any_effect_as_its_card_does(phrase):
    effects = (phrases.parse_problem_effect(phrase),)
    problem = next(iter(default_pack("problems-and-programmers").cards.problems.values()))
    told = other_effects(replace(problem, effects=effects), "One programmer")
    assert told == phrases.problem_text((), effects).capitalize()


@pytest.mark.parametrize(("fact", "noun"), phrases.PLAYER_FACTS.items())
def test_the_table_counts_any_fact_as_its_card_does(fact, noun):
    assert (counted(fact, 1), counted(fact, 2)) == (f"1 {noun}", f"2 {noun}s")
