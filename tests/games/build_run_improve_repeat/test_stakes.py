"""The goal and the stakes, as the table states them."""

from itertools import product
from math import ceil

import pytest

from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.events import IncidentStruck
from shiproom.games.build_run_improve_repeat.pages.incidents import causes
from shiproom.games.build_run_improve_repeat.pages.table import table_page
from shiproom.games.build_run_improve_repeat.pages.wording.risks import percent_to_roll
from shiproom.games.build_run_improve_repeat.pages.wording.verdict import verdict
from shiproom.web.rendering.renderer import renderer
from tests.games.build_run_improve_repeat.arrange import Position
from tests.games.build_run_improve_repeat.test_pages import bar, reader, region


def note(table, activity):
    cards = region(table, "shop").upgrades
    return next(card.note for card in cards if card.prospect.activity == activity)


def stops_at(table, die, face):
    state = table.state
    state.rolls, state.step = state.round * 6, "incident"
    table.dice("incident", die, face)
    return table.match.apply(state.seat, m.RollIncident()).notable


def test_the_first_screen_and_the_verdict_name_the_score():
    table = Position(begun=False)
    assert "as many features as you can" in bar(table) and "you lose" in bar(table)
    table.state.features, table.state.reason = 18, "round-limit"
    assert "18 features as your score" in verdict(table.setup.pack.cards, table.state, [])


def test_the_shop_and_the_report_give_the_same_loss_and_keep_the_next_one_secret():
    table = Position(cards={"code-quality 1": {"loss": 77}})
    assert note(table, "code-quality") == ""
    table.incident(4, "bug")
    largest = causes(table.setup.pack.cards, table.told(IncidentStruck)[0])[0]
    assert (largest.amount, largest.part) == (50, "≈ 50% of 100")
    assert note(table, "code-quality") == "Loss without it: up to 100. With it: secret."
    table.buy("code-quality")
    assert note(table, "code-quality") == ""


def test_the_shop_counts_a_higher_loss_while_its_safeguard_is_missing():
    back = {"incidents": "outage", "loss": 20, "worse_loss": 120}
    back |= {"worse_unless": "test-approach 1", "worse_why": "Untested"}
    table = Position(cards={"deploy-code 1": back}, levels={"deploy-code": 1})
    table.incident(6, "outage")
    assert "up to 120." in note(table, "deploy-code")
    table.buy("test-approach")
    assert "up to 20." in note(table, "deploy-code")


def test_a_barred_card_names_only_what_is_still_needed():
    levels = {"deploy-frequency": 2, "plan-approach": 3}
    table = Position(cards={"code-versioning 3": {"title": "Trunk"}}, levels=levels)
    assert note(table, "deploy-frequency") == "First you need: Trunk."


def test_late_in_the_game_the_shop_says_what_time_is_left():
    table = Position(rounds=4)
    assert region(table, "shop").outlook == ""
    table.state.round, table.state.rolls = 3, 12
    assert "About 42 moves are left, and a feature takes 6." in region(table, "shop").outlook
    table.propose("test-approach")
    assert "With your basket, a feature takes 5." in region(table, "shop").outlook


def test_a_small_incident_says_what_a_large_one_costs():
    table = Position()
    table.incident(2, "bug")
    shown = renderer("").show(table_page(reader(table, events=table.events)).bar)
    assert "A large one would have cost 160 credits." in shown


@pytest.mark.parametrize("dice", range(5))
def test_the_chance_of_a_rush_is_that_of_the_dice(dice):
    sums = [sum(throw) for throw in product(range(1, 7), repeat=dice)]
    for total in range(-1, 6 * dice + 9):
        assert percent_to_roll(total, dice) == ceil(100 * sum(n >= total for n in sums) / len(sums))


def test_a_warning_comes_before_the_first_release_that_can_fail():
    table = Position()
    for features, warned in ((8, []), (9, ["aging"])):
        table.state.features = features
        assert [strip.id for strip in region(table, "notices").strips] == warned


def test_play_stops_for_a_warning_a_new_back_or_a_heavy_loss_but_not_for_a_light_repeat():
    table = Position()
    assert stops_at(table, 4, "vulnerability")
    assert [stops_at(table, 4, "bug") for _ in range(2)] == [True, False]
    table.funds(400)
    assert stops_at(table, 4, "bug")
