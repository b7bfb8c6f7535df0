"""The make-up of the shipped pack, and the faults that any pack is checked for."""

from itertools import pairwise
from math import ceil

import pytest

from shiproom.engine.errors import BadPack
from shiproom.engine.packs import default_pack, parse_pack
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from shiproom.games.build_run_improve_repeat.cards import KINDS
from shiproom.games.build_run_improve_repeat.practices import PRACTICES
from shiproom.games.build_run_improve_repeat.rules.incidents import flip
from tests.games.build_run_improve_repeat.arrange import (
    GAME,
    pack_files,
)

PACK = default_pack(GAME)
FRONTS = {f"{one.activity} {one.level}": one for four in PACK.cards.fronts.values() for one in four}


def faults(files):
    with pytest.raises(BadPack) as caught:
        parse_pack(files)
    return list(caught.value.faults)


def test_the_pack_has_eighty_cards_and_is_playable():
    assert (len(FRONTS), PACK.game.unplayable(PACK.cards)) == (80, [])


def test_the_only_prerequisites_are_the_manuals_three():
    needs = {
        name: {f"{need.activity} {need.level}" for need in card.needs}
        for name, card in FRONTS.items()
        if card.needs
    }
    assert needs == {
        "release-activate 3": {"code-versioning 3"},
        "deploy-frequency 3": {"plan-approach 3", "code-versioning 3"},
        "deploy-code 3": {"plan-approach 3", "code-versioning 3"},
    }


def test_the_missing_arrow_is_on_the_practices_that_do_not_exist_yet():
    assert [name for name, card in FRONTS.items() if card.arrow == "missing"] == [
        "plan-visualization 0",
        "code-quality 0",
        "code-versioning 0",
        "code-security 0",
        "test-security 0",
        "operate-capacity 0",
        "monitor-approach 0",
    ]


def test_batches_shrink_from_four_to_one_and_the_only_gate_is_the_deploy_frequency():
    assert (FRONTS["plan-approach 0"].queue, FRONTS["plan-approach 3"].queue) == (4, 1)
    queued = {card.activity for card in FRONTS.values() if card.queue > 1}
    assert queued == {"plan-approach", "deploy-frequency"}


def test_each_activity_belongs_to_one_kind_of_practice():
    assert sorted(one for kind in PRACTICES.values() for one in kind) == sorted(ACTIVITIES)


def test_most_top_cards_remove_a_stop_and_the_others_cost_little():
    others = [top for *_, below, top in PACK.cards.fronts.values() if top.arrow == below.arrow]
    assert len(others) == 6
    assert all(top.price <= 50 for top in others)
    assert FRONTS["code-versioning 3"] not in others and FRONTS["build-approach 3"] not in others


def test_every_upgrade_lowers_its_activitys_loss():
    for backs in PACK.cards.backs.values():
        assert all(then.loss < now.loss for now, then in pairwise(backs))


def test_no_smaller_batch_makes_a_release_larger():
    for gate in PACK.cards.fronts["deploy-frequency"]:
        sizes = [card.queue for card in PACK.cards.fronts["plan-approach"]]
        assert all(ceil(gate.queue / size) * size <= sizes[0] for size in sizes)


@pytest.mark.parametrize(
    "others",
    [
        {},
        {"plan-approach": 3, "release-approval": 3, "deploy-infrastructure": 3},
        {
            "test-approach": 1,
            "test-security": 0,
            "plan-visualization": 0,
            "deploy-infrastructure": 3,
        },
    ],
)
def test_a_team_with_good_real_levels_misses_no_safeguard(others):
    levels = tuple(others.get(activity, 2) for activity in ACTIVITIES)
    assert [card for kind in KINDS for card in flip(PACK.cards, levels, kind) if card.lagging] == []


def test_a_missing_card_is_named():
    files = pack_files()
    files["cards.csv"] = files["cards.csv"].rsplit("\n", 2)[0]
    assert faults(files) == ["cards.csv: There is no row for level 3 of monitor-approach."]


@pytest.mark.parametrize(
    ("card", "column", "cell", "words"),
    [
        ("plan-team 1", "level", 0, "also level 0 of plan-team"),
        ("plan-team 1", "incidents", "bug and fire", "incident type 'fire'"),
        ("plan-team 1", "debt", "vulnerability", "incident type 'vulnerability'"),
        ("plan-team 1", "needs", "plan-tea 1", "activity 'plan-tea'"),
        ("plan-team 1", "needs", "code-quality", "names no card"),
        ("plan-team 0", "needs", "code-quality 1", "can need nothing"),
        ("plan-team 1", "queue", 0, "from 1 to 8"),
    ],
)
def test_a_faulty_cell_is_reported_with_its_column(card, column, cell, words):
    (fault,) = faults(pack_files({card: {column: cell}}))
    assert f"column {column}: " in fault
    assert words in fault


def test_a_circle_of_prerequisites_makes_a_pack_unplayable():
    circle = {
        "plan-team 2": {"needs": "test-security 1"},
        "test-security 1": {"needs": "plan-team 3"},
    }
    assert PACK.game.unplayable(parse_pack(pack_files(circle)).cards) == [
        "cards.csv: Level 2 of plan-team can never be bought: its needs go in a circle.",
        "cards.csv: Level 1 of test-security can never be bought: its needs go in a circle.",
    ]
