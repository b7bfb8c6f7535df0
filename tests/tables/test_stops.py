"""A team's table plays itself, and stops where people have something to decide."""

import pytest

from shiproom.engine.errors import IllegalMove
from shiproom.engine.play import GoOn, tag_of
from shiproom.games.build_run_improve_repeat.state import Batch, Line, Token
from shiproom.people.callers import Caller
from shiproom.rooms import control, players
from shiproom.service.errors import Conflict
from shiproom.store.queries import spells
from shiproom.tables import holders, playing
from shiproom.tables.pace import PACES
from shiproom.web.rendering.renderer import renderer
from shiproom.web.rendering.table.advice import advice
from shiproom.web.rendering.table.reader import reader_of
from tests.rooms.classroom import sql, sweep, wait
from tests.tables.teams import team, team_match_at, under_way, until_nothing_is_due, with_fixed_luck

MOST_TAPS = 90


def switch(table, name, on, seat=0):
    playing.set_autopilot(table.service, table.id, Caller.of(table.tokens[seat]), name, on)


def discuss(table, seat=0):
    playing.set_paused(table.service, table.id, Caller.of(table.tokens[seat]), True)


def offered(table, seat=0):
    return {tag_of(move) for move in table.see_table(seat).moves}


def page_of(table, seat=0):
    seen = table.see_table(seat, log=True)
    return seen.pack.game.page(reader_of(seen, lambda player: True))


def stopped(service, **details):
    """The table has played itself until it offers to go on."""
    table = under_way(service, **details)
    until_nothing_is_due(table)
    while "go-on" not in offered(table):
        table.play(table.mover, "fix-it")
        until_nothing_is_due(table)
    return table


def at_a_bots_risk(service, **details):
    table, match = team(service, **details), team_match_at("accept")
    match.state.seat = 2
    table.arrange(match.clone())
    return table


def test_the_record_does_not_say_that_a_bot_made_a_person_s_plain_turns(service):
    made = stopped(service).made_by()
    assert {by for seat, by in made if seat < 2} == {"person", "auto"}


def test_plain_turns_play_themselves_from_the_start_until_something_can_be_decided(service):
    table = stopped(service)
    seen = table.see_table(0, log=True)
    assert (seen.table.paused, seen.waiting, seen.moves[0]) == ("event", [0, 1], GoOn())
    assert "bought" not in [tag_of(told.event) for told in seen.told]


def test_one_tap_lets_the_whole_table_go_on_and_a_second_does_no_harm(service):
    table = stopped(service)
    taps, version = [table.choice(seat, "go-on") for seat in (0, 1)], table.version
    for token, tap in zip(table.tokens, taps, strict=True):
        assert playing.make_move(service, table.id, Caller.of(token), *tap) == version
    wait(service)
    assert table.version > version
    discuss(table)
    with pytest.raises(Conflict):
        playing.make_move(service, table.id, Caller.of(table.tokens[1]), *taps[1])


def test_a_purchase_lets_play_go_on_and_taking_it_back_stops_play_again(service):
    table = stopped(service, people=1, size=1)
    table.play(0, "propose")
    table.play(0, "call-for-consent")
    assert table.see_table().table.paused is None
    table.undo(0)
    assert wait(service) is None and "go-on" in offered(table)


def test_a_card_in_the_basket_stops_play(service):
    table = under_way(service)
    table.play(1, "propose")
    assert wait(service) is None and "go-on" in offered(table)


def test_play_only_lingers_over_an_incident_that_leaves_nothing_to_decide(service):
    table = under_way(service, people=1, size=1, rush="host")
    match = table.match()
    dear = [3 if cards[3].price < 100 else 2 for cards in match.setup.pack.cards.fronts.values()]
    match.state.levels, match.state.wallets = tuple(dear), (105,)
    match.state.ledger = (Line(1, "upgrades", -895),)
    match.state.step, match.state.rolls = "incident", 6
    for number in range(200):
        match.chance.counters |= {"incident": number, "incident-symbol": number}
        trial = match.clone()
        [event, *_] = trial.apply(0, trial.moves(0)[0]).events
        if tag_of(event) == "incident-struck" and event.die == 4 and event.balance >= 0:
            break
    table.arrange(match.clone())
    due = wait(service)
    assert table.see_table().table.paused is None
    assert due - service.clock.now > 5 * PACES["normal"]


def test_a_table_without_auto_play_never_pauses_by_itself(service):
    table = under_way(service, people=1, rounds=6, autoplay=False)
    while not table.see_table().result:
        assert table.see_table().table.paused is None
        table.advance()
    assert len(table.see_table().view.board.ledger) > 1


def test_switching_auto_play_off_lifts_its_pause(service):
    table = stopped(service, people=1)
    switch(table, "plain-turns", False)
    assert table.see_table().table.paused is None


def test_the_page_says_so_when_a_lone_move_is_made_for_somebody(service):
    table = team(service, people=1, size=1)
    match = table.match()
    match.state.wallets, match.state.ledger = (5,), (Line(1, "upgrades", -995),)
    table.arrange(match.clone())
    assert "your only move is made for you" in renderer("").show(page_of(table).bar)


@pytest.mark.parametrize("autoplay", [True, False])
def test_discuss_holds_everybody(service, autoplay):
    table = under_way(service, people=3, autoplay=autoplay)
    mover = table.mover
    _, roll = table.choice(mover, "roll")
    discuss(table, (mover + 1) % 3)
    assert wait(service) is None and "roll" not in offered(table, mover)
    prompt = table.see_table(mover).prompt
    with pytest.raises(Conflict, match="paused to discuss"):
        playing.make_move(service, table.id, Caller.of(table.tokens[mover]), prompt, roll)


def test_people_decide_on_a_risk_that_a_bot_rolled(service):
    table = at_a_bots_risk(service)
    assert wait(service) is None and table.see_table().waiting == [0, 1]
    first, late = (table.choice(seat, "accept-risk") for seat in (1, 0))
    versions = {
        playing.make_move(service, table.id, Caller.of(table.tokens[1]), *first) for _ in "12"
    }
    assert (versions, table.made_by()) == ({table.version}, [(2, "person")])
    with pytest.raises(Conflict):
        playing.make_move(service, table.id, Caller.of(table.tokens[0]), *late)
    with service.database.read() as db:
        row = table.see_table().table
        held = holders.histories(db, row, 3, spells.at_table(db, table.id))
    assert [one.holders[0].own for one in held] == [0, 1, 0]


@pytest.mark.parametrize("seat", [0, 2])
def test_nobody_is_asked_about_a_risk_after_the_last_roll(service, seat):
    table, match = team(service), team_match_at("accept")
    state = match.state
    state.seat, state.round, state.incident_rolls, state.rolls, state.pips = seat, 30, 30, 180, 0
    table.arrange(match.clone())
    until_nothing_is_due(table)
    assert table.see_table().result.reason == "round-limit"


def test_a_turn_timer_ends_the_teams_wait_and_everybody_sees_it(service):
    table = at_a_bots_risk(service)
    control.set_turn_timer(service, table.code, Caller.of(table.host), 30)
    assert [table.see_table(seat).turn_left for seat in (0, 1)] == [30, 30]
    service.clock.now += 30
    sweep(service)
    assert table.made_by() == [(2, "timer")]


def test_a_turn_timer_ends_a_stop_too(service):
    table = stopped(service)
    control.set_turn_timer(service, table.code, Caller.of(table.host), 30)
    wait(service)
    assert table.made_by()[-1][1] == "timer" and table.see_table().table.paused is None


@pytest.mark.parametrize(
    ("name", "rushed", "stops"),
    [("corners", False, True), ("rush-corners", True, True), ("rush-corners", False, False)],
)
def test_a_team_that_asks_for_it_decides_each_corner_on_a_bots_turn_too(
    service, name, rushed, stops
):
    table = under_way(service)
    match = table.match()
    state = match.state
    state.batches = (Batch(2, (Token(1, "feature", 2, 0, rushed=rushed),)),)
    state.step, state.seat, state.die, state.pips, state.serial = "spend", 2, 1, 1, 2
    table.arrange(match.clone())
    switch(table, name, True, seat=1)
    wait(service)
    assert ("cut-corner" in offered(table)) == stops


def move_to(table, person, seat):
    player = table.see_table(person).member.player
    players.move(table.service, table.code, Caller.of(table.host), player, table.id, seat)


def rest(table, seat=0):
    playing.set_stand_in(table.service, table.id, Caller.of(table.tokens[seat]), True)


def test_whoever_takes_a_vacated_seat_finds_the_tables_switches_as_they_are(service):
    table = under_way(service, autoplay=False)
    switch(table, "corners", True)
    move_to(table, 1, 2)
    move_to(table, 1, 1)
    assert sorted(table.see_table(1).autopilots) == ["corners", "plain-turns"]


def test_a_choice_on_a_bots_turn_does_not_count_at_a_seat_that_she_has_left(service):
    table = team(service)
    move_to(table, 1, 2)
    match = team_match_at("accept")
    match.state.seat = 1
    table.arrange(match.clone())
    table.play(1, "fix-it")
    with service.database.read() as db:
        held = holders.histories(db, table.see_table().table, 3, spells.at_table(db, table.id))
    assert [one.holders[0].own for one in held] == [0, 0, 1]


def test_somebody_who_rests_is_offered_no_move_that_a_discussion_holds(service):
    table = under_way(service, people=3)
    mover = table.mover
    discuss(table)
    rest(table, mover)
    assert "roll" not in offered(table, mover)


def test_nobody_can_stop_a_table_that_only_bots_play_since_nobody_could_go_on(service):
    table = under_way(service, people=1)
    rest(table)
    with pytest.raises(Conflict, match="Only bots"):
        discuss(table)
    assert wait(service) is not None


def test_a_stored_seat_keeps_auto_play_off(service):
    table = team(service, people=1, size=1)
    sql(service, "UPDATE seats SET autopilots = '[]'")
    table.play(0, "ready")
    assert wait(service) is None


def test_a_table_that_was_stored_paused_can_go_on_without_a_prompt(service):
    table = stopped(service, people=1)
    sql(service, "UPDATE seats SET prompt = NULL, question = NULL")
    playing.make_move(service, table.id, Caller.of(table.tokens[0]), "", {"type": "go-on"})
    assert table.see_table().table.paused is None


def taps_in_a_game(service, size, seed):
    """Counts as the browser's test does: each move, and each tap on Shop that it takes."""
    table = with_fixed_luck(team(service, people=1, size=size, rounds=20), seed)
    taps, shopping = 1, False
    while not (seen := table.see_table(0)).result:
        if 0 not in seen.waiting or seen.automatic:
            wait(service)
            shopping = False
            continue
        move = advice(seen).move
        if tag_of(move) == "propose" and not shopping:
            taps, shopping = taps + (page_of(table).bar.picks != "pane:shop"), True
        playing.make_move(service, table.id, Caller.of(table.tokens[0]), seen.prompt, move)
        taps += 1
    return taps, seen.result.rounds


@pytest.mark.parametrize("size", [1, 3])
def test_a_short_game_asks_for_few_taps(service, size):
    taps, rounds = taps_in_a_game(service, size, seed=size)
    assert rounds == 20 and taps <= MOST_TAPS


def test_the_slower_of_two_who_add_the_same_card_is_told_that_it_is_there(service):
    table = team(service)
    first, second = (table.choice(seat, "propose") for seat in (0, 1))
    playing.make_move(service, table.id, Caller.of(table.tokens[0]), *first)
    with pytest.raises(IllegalMove, match="already in the basket"):
        playing.make_move(service, table.id, Caller.of(table.tokens[1]), *second)
    assert len(table.see_table().view.board.basket) == 1


@pytest.mark.parametrize(
    ("people", "budget", "listed"), [(1, "shared", 0), (1, "divided", 8), (2, "shared", 8)]
)
def test_the_shop_lists_owners_only_where_they_matter(service, people, budget, listed):
    table = team(service, people=people, budget=budget)
    assert len(page_of(table).play.panes[0].holdings) == listed
