"""What the team may not know yet, and the luck that tables share."""

import re

import msgspec

from shiproom.engine.match import Setup
from shiproom.engine.packs import parse_pack
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from tests.games.build_run_improve_repeat.arrange import (
    pack_files,
)
from tests.games.build_run_improve_repeat.bot_play import play_out


def test_no_view_holds_the_text_or_the_loss_of_a_back():
    back = {
        "incidents": "bug and breach and outage and load and performance",
        "loss": 7771,
        "why": "Secret",
        "worse_loss": 7772,
        "worse_unless": "plan-team 3",
        "worse_why": "Secret",
    }
    pack = parse_pack(
        pack_files(dict.fromkeys(ACTIVITIES, back) | {"plan-team 3": {"price": 9999}})
    )
    match = Setup(pack, 2, None).start("1", "1")[0]
    for _ in play_out(match, "normal"):
        text = msgspec.json.encode([match.view(seat) for seat in (0, 1, None)]).decode()
        assert re.findall(r"Secret|\b777[12]\b", text) == []
    assert match.result().reason == "bankrupt"


def incident_rolls(seed, bot, players, **options):
    # With small losses and dear cards, every table lasts all its rounds.
    cheap = {
        "code-quality": {"loss": 1},
        "code-security": {"loss": 1},
        "operate-availability": {"loss": 1},
        "test-approach 0": {"loss": 1},
        "plan-team 3": {"price": 9999},
    }
    setup = Setup(parse_pack(pack_files(cheap)), players, {"rounds": 12, **options})
    rolls = []
    for _, move, events in play_out(setup.start(seed, bot)[0], bot):
        if move == m.RollIncident():
            match events[0]:
                case e.Spared(die, symbol):
                    rolls.append((die, symbol))
                case e.IncidentStruck(kind, die, cause="round"):
                    rolls.append((die, kind))
                case event:
                    rolls.append((event.die, "vulnerability"))
    return rolls


def test_tables_with_one_seed_meet_the_same_incident_rolls_whatever_they_decide():
    rolls = incident_rolls("1", "normal", 2)
    assert len(rolls) == 12
    assert incident_rolls("1", "normal:buys=nothing:corners=always", 3) == rolls
    assert incident_rolls("1", "easy", 5, change_failure="always", work_dice=9) == rolls
    assert incident_rolls("2", "normal", 2) != rolls
