"""The wording of what bot matches with the standard pack seldom or never reach."""

from itertools import product

import pytest
from msgspec.structs import replace

from shiproom import new_match
from shiproom.engine.packs import default_pack
from shiproom.games.build_run_improve_repeat.activities import CADENCE
from shiproom.games.build_run_improve_repeat.cards import ARROWS, KINDS
from shiproom.games.build_run_improve_repeat.events import IncidentStruck
from shiproom.games.build_run_improve_repeat.pages import kinds
from shiproom.games.build_run_improve_repeat.pages.cards import Prospect, upgrade
from shiproom.games.build_run_improve_repeat.pages.gallery import gallery
from shiproom.games.build_run_improve_repeat.pages.incidents import incident_words, loss
from shiproom.games.build_run_improve_repeat.pages.result import ending
from tests.games.build_run_improve_repeat.arrange import Position

GAME = "build-run-improve-repeat"


def change(activity, *levels):
    """Takes the arrow and the queue of the installed card, and those of the next."""
    cards = default_pack(GAME).cards
    row = [replace(cards.fronts[activity][0], arrow=arrow, queue=queue) for arrow, queue in levels]
    prospect = Prospect(activity, 0, False, False, False, None, "")
    return upgrade(replace(cards, fronts={activity: row}), prospect, True).change


@pytest.mark.parametrize("activity", [CADENCE, "deploy-frequency"])
def test_every_change_that_a_pack_can_make_to_a_queue_is_told(activity):
    for now, then in product(product(ARROWS, (1, 2, 3)), repeat=2):
        told = change(activity, now, then)
        assert now[1] == then[1] or ("gate" in told) != ("atches of" in told)


def test_a_card_that_changes_two_things_says_both():
    told = change("deploy-frequency", ("automated", 1), ("automated", 4))
    assert told == "Adds a stop to the track and the gate waits for 4 tokens, not 1"


def test_every_kind_of_incident_has_each_message_and_is_named_in_it():
    tables = [table for name, table in vars(kinds).items() if name.isupper() and name != "N_"]
    assert tables
    for table, kind in product(tables, KINDS):
        assert kinds.NOUN[kind] in table[kind].lower()


def test_a_team_with_every_card_at_the_top_is_told_so():
    board = replace(new_match(GAME, 2, 1).state, reason="top-level", round=24)
    reason = "There was nothing left to improve by round 24."
    assert ending(board) == ("Top level everywhere", reason)


def test_an_incident_blames_the_missing_safeguard_and_not_the_card_that_relied_on_it():
    weekly = {"incidents": "outage", "loss": 20, "worse_loss": 120, "title": "Weekly"}
    weekly |= {"worse_unless": "test-approach 1", "worse_why": "Untested"}
    changes = {"deploy-code 1": weekly, "test-approach 1": {"title": "Unit tests"}}
    table = Position(cards=changes, levels={"deploy-code": 1})
    table.incident(6, "outage")
    cards, [struck] = table.setup.pack.cards, table.told(IncidentStruck)
    _, details = incident_words(cards, struck)
    assert details == "It cost more because a safeguard was missing: Unit tests."
    shown = [(one.activity, one.loss, one.why) for one in loss(cards, struck, None, ()).backs]
    assert shown == [
        ("Missing: Unit tests", 100, "Untested"),
        ("Operate · Availability", 80, "Back"),
        ("Deploy · Code", 20, "Back"),
    ]


def test_the_gallery_does_not_call_a_way_of_working_together_automated():
    plan = gallery(default_pack(GAME).cards).fronts[0]
    specialists = next(one for one in plan.cards if one.face.title == "Generalizing specialists")
    assert specialists.effect == "No waiting here: work skips it."
