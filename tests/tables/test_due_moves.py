import zlib

import pytest

from shiproom.people.callers import Caller
from shiproom.tables import playing
from shiproom.tables.pace import PACES
from tests.rooms.classroom import bots_to_move, contents, match_at, seated, sql, sweep, wait


def forced_pass():
    """A vote in which the first voter holds no problem, and that voter's seat."""
    match = match_at("real-vote")
    seat, state = match.waiting()[0], match.state
    harmless = next(one for one in state.main_deck if one in match.setup.pack.cards.programmers)
    state.main_deck.remove(harmless)
    state.main_deck += state.hands[seat]
    state.hands[seat] = (harmless,)
    return match.clone(), seat


def test_a_bot_moves_when_its_time_has_come_and_not_before(service):
    table = bots_to_move(service)
    seat, before = table.mover, contents(service)
    due = sweep(service)
    assert due == service.clock.now + PACES["normal"] and contents(service) == before
    service.clock.now = due
    sweep(service)
    assert table.made_by()[-1] == (seat, "bot")


def test_the_pace_sets_how_long_the_next_bot_move_takes(service):
    table = bots_to_move(service)
    playing.set_pace(service, table.id, Caller.of(table.tokens[0]), "slow")
    assert wait(service) == service.clock.now + PACES["slow"]


def test_a_person_with_a_choice_is_never_moved_for(service):
    table = seated(service, at="real-vote")
    assert (wait(service), table.made_by()) == (None, [])


def test_a_person_s_only_move_is_made_for_them_and_marked_auto(service):
    table, (match, seat) = seated(service), forced_pass()
    table.arrange(match)
    assert table.see_table(seat).automatic
    wait(service)
    assert table.made_by() == [(seat, "auto")]


def test_a_forced_pass_takes_a_varying_time_even_at_the_fastest_pace(service):
    delays = set()
    for _ in range(5):
        table = seated(service)
        playing.set_pace(service, table.id, Caller.of(table.host), "instant")
        table.arrange(forced_pass()[0])
        delays.add(sweep(service) - service.clock.now)
        playing.end_game(service, table.id, Caller.of(table.host))
    assert len(delays) == 5 and min(delays) > 0.1


def test_an_autopilot_s_answer_is_marked_as_a_bot_s(service):
    table = seated(service, at="real-vote")
    seat = table.mover
    for _ in range(2):
        playing.set_autopilot(service, table.id, Caller.of(table.tokens[seat]), "problems", True)
    wait(service)
    assert (table.made_by(), table.see_table(seat).autopilots) == ([(seat, "bot")], ["problems"])


def test_an_autopilot_that_is_switched_off_in_time_makes_no_move(service):
    table = seated(service, at="real-vote")
    for on in (True, False):
        playing.set_autopilot(
            service, table.id, Caller.of(table.tokens[table.mover]), "problems", on
        )
    assert (wait(service), table.made_by()) == (None, [])


def test_an_autopilot_leaves_other_questions_to_the_person(service):
    table = seated(service)
    playing.set_autopilot(service, table.id, Caller.of(table.tokens[table.mover]), "problems", True)
    assert (wait(service), table.made_by()) == (None, [])


def test_nothing_is_due_at_a_table_that_has_ended(service):
    table = bots_to_move(service)
    playing.end_game(service, table.id, Caller.of(table.host))
    assert sweep(service) is None


@pytest.mark.parametrize(
    ("damage", "value"),
    [
        ("UPDATE moves SET state = ? WHERE table_id = ?", b"rubbish"),
        ("UPDATE moves SET state = ? WHERE table_id = ?", zlib.compress(b"{}")),
        ("UPDATE moves SET format = ? WHERE table_id = ?", 99),
        ("UPDATE tables SET options = ? WHERE id = ?", '{"gone": 1}'),
        ("UPDATE seats SET bot = ? WHERE table_id = ?", "retired"),
        ("UPDATE seats SET autopilots = ? WHERE table_id = ?", "[cut sho"),
    ],
    ids=["bytes", "state", "format", "options", "bot", "seat"],
)
def test_one_damaged_table_does_not_stop_the_others(service, caplog, damage, value):
    broken, sound = bots_to_move(service), bots_to_move(service)
    sql(service, damage, value, broken.id)
    before = sound.version
    assert wait(service) > service.clock.now
    assert sound.version > before
    sweep(service)
    assert caplog.text.count(f"Table {broken.id} cannot go on") == 1
