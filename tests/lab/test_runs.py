import subprocess
import sys

import pytest

from shiproom.engine.errors import BadSetup
from shiproom.engine.packs import default_pack
from shiproom.engine.teaching.lessons import Trial
from shiproom.lab.runs import run

PACK = default_pack("problems-and-programmers")
DUEL = Trial("duel", ("normal", "easy"), ({},))
BRIEF = Trial("brief", ("random",) * 3, ({"rounds": 1}, {"rounds": 2}))

ENDLESS = """
from shiproom.engine.teaching.lessons import Trial
from shiproom.engine.packs import default_pack
from shiproom.lab.runs import run
trial = Trial("", ("normal", "normal"), ({},))
pack = default_pack("problems-and-programmers")
run(pack, [trial], 100_000, "", lambda done, planned: done and print(done, flush=True), workers=2)
"""


@pytest.mark.parametrize("workers", [2, 3])
def test_results_do_not_depend_on_the_workers(workers):
    alone = run(PACK, [DUEL, BRIEF], 20, "s", workers=1)
    assert [len(records) for records in alone] == [20, 20]
    assert run(PACK, [DUEL, BRIEF], 20, "s", workers=workers) == alone


def test_results_depend_on_the_seed_and_not_on_other_trials_or_later_games():
    [few] = run(PACK, [DUEL], 4, "a")
    assert run(PACK, [BRIEF, DUEL], 6, "a")[1][:4] == few
    assert run(PACK, [DUEL], 4, "b") != [few]


def test_each_variant_gets_a_whole_rotation_of_the_seats():
    [records] = run(PACK, [BRIEF], 12, "s")
    assert [record.rounds for record in records] == [1, 1, 1, 2, 2, 2] * 2


def test_records_follow_the_bots_round_the_table():
    [records] = run(PACK, [Trial("", ("random", "normal"), ({},))], 20, "s")
    assert sum(record.wins[1] for record in records) >= 18
    assert {tuple(record.places) for record in records} == {(0, 1), (1, 0)}


def test_progress_adds_up():
    told = []
    run(PACK, [BRIEF], 40, "s", lambda *heard: told.append(heard))
    assert told[0] == (0, 40) and sum(done for done, _ in told) == 40


def test_a_bad_trial_is_refused_before_any_match():
    told = []
    with pytest.raises(BadSetup, match="Unknown bot"):
        run(PACK, [BRIEF, Trial("", ("normal", "genius"), ({},))], 5, "s", told.append)
    assert told == []


@pytest.mark.slow
def test_workers_end_when_their_parent_is_killed():
    command = [sys.executable, "-c", ENDLESS]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        started = parent.stdout.readline()
        parent.kill()
        # The workers hold the same pipes, so this returns only when they have gone.
        _, errors = parent.communicate(timeout=120)
    assert started
    assert b"Traceback" not in errors
