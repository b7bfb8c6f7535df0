"""The make-up of the shipped pack, and the faults that any pack is checked for."""

import pytest

from shiproom.engine.errors import BadPack
from shiproom.engine.packs import default_pack, parse_pack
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
