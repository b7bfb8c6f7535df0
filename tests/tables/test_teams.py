"""What a cooperative game needs of a room: countdowns, pauses, and the host's moves."""

import pytest

import shiproom
from shiproom.engine.errors import IllegalMove
from shiproom.people.callers import Caller
from shiproom.rooms import lobby
from shiproom.service.errors import Conflict, NotAllowed
from shiproom.tables import playing
from tests.rooms.classroom import contents, sql, sweep, wait
from tests.tables.teams import TEAM_GAME, team, team_match_at, under_way, until_nothing_is_due

RUSH = {"type": "offer-rush", "rounds": 2}


def after(service, seconds):
    service.clock.now += seconds
    sweep(service)


def voting(service):
    table = team(service)
    table.play(0, "propose")
    table.play(0, "call-for-consent")
    return table


def test_silence_is_consent_once_the_countdown_has_run_out(service):
    table = voting(service)
    after(service, 10)
    assert (table.see_table().waiting, table.see_table(0).countdown) == ([1], 5)
    assert table.see_table(1).automatic == []
    assert table.see_table().view.board.balance == 1000
    after(service, 5)
    assert table.see_table().view.board.balance < 1000
    assert table.made_by()[-2:] == [(2, "bot"), (1, "timer")]


def test_an_objection_stops_the_countdown(service):
    table = voting(service)
    table.play(1, "object")
    after(service, 60)
    board = table.see_table().view.board
    assert (board.balance, len(board.basket), table.see_table().countdown) == (1000, 1, None)


def test_discuss_stops_the_countdown_which_then_begins_again(service):
    table = voting(service)
    after(service, 10)
    playing.set_paused(service, table.id, Caller.of(table.tokens[1]), True)
    after(service, 600)
    assert (table.see_table().view.board.balance, table.see_table(1).countdown) == (1000, None)
    table.play(0, "go-on")
    assert table.see_table(1).countdown == 15
    after(service, 15)
    assert table.see_table().view.board.balance < 1000


def test_two_people_who_pick_the_same_card_add_one_level(service):
    table = team(service)
    taps = [table.choice(seat, "propose") for seat in (0, 1)]
    playing.make_move(service, table.id, Caller.of(table.tokens[0]), *taps[0])
    with pytest.raises(IllegalMove):
        playing.make_move(service, table.id, Caller.of(table.tokens[1]), *taps[1])
    assert len(table.see_table().view.board.basket) == 1


def test_a_shopper_keeps_their_prompt_while_others_take_their_turns(service):
    table = under_way(service, people=3, autoplay=False)
    mover = table.mover
    shopper = (mover + 2) % 3
    prompt, move = table.choice(shopper, "propose")
    table.play(mover, "roll")
    table.play(mover, "spend")
    playing.make_move(service, table.id, Caller.of(table.tokens[shopper]), prompt, move)
    assert len(table.see_table().view.board.basket) == 1


@pytest.mark.parametrize("bot", ["random", "easy", "normal"])
def test_bots_beside_a_person_move_tokens_but_spend_no_shared_money(service, bot):
    table = team(service, people=1, bot=bot, rounds=4)
    table.bot = shiproom.new_bot(TEAM_GAME, "normal:buys=nothing")
    table.finish()
    board = table.see_table().view.board
    assert set(board.levels) == {0}
    assert board.rolls >= 6
    assert all(line.what != "upgrades" for line in board.ledger)


def test_a_bot_spends_its_own_wallets(service):
    table = team(service, people=1, budget="divided")
    until_nothing_is_due(table)
    board = table.see_table().view.board
    assert board.balance < 1000
    assert table.see_table().waiting == [0]


def test_only_people_enter_the_teams_real_levels(service):
    table = team(service, people=1, start_levels=True)
    assert wait(service) is None
    assert table.version == 0


def test_a_bot_covers_a_shortfall_only_after_the_people_have_answered(service):
    table = team(service, people=1, budget="divided")
    match = team_match_at("shortfall")
    match.state.owners = (0, 0, 0, 1, 1, 1, 2, 2)
    match.state.wallets = (100, 0, 0, 100, 0, 0, -40, 0)
    table.arrange(match.clone())
    assert wait(service) is None
    table.play(0, "refuse")
    wait(service)
    assert table.made_by() == [(0, "person"), (1, "bot")]
    assert min(table.see_table().view.board.wallets) >= 0


def test_a_hosts_move_is_recorded_once_and_is_the_hosts_alone(service):
    table = under_way(service)
    before = contents(service)
    with pytest.raises(NotAllowed):
        playing.make_host_move(service, table.id, Caller.of(table.tokens[0]), "1", RUSH)
    assert (contents(service), table.see_table(0).host_moves) == (before, [])

    for _ in range(2):
        playing.make_host_move(service, table.id, Caller.of(table.host), "1", RUSH)
    assert sql(service, "SELECT made_by FROM moves WHERE kind = 'host'") == [("host",)]
    assert table.see_table().view.board.rush.rounds == 2
    with pytest.raises(Conflict):
        playing.make_host_move(service, table.id, Caller.of(table.host), "2", RUSH)


def test_a_bankrupt_team_starts_again_and_both_records_stay(service):
    table = team(service, people=1)
    table.bot = shiproom.new_bot(TEAM_GAME, "normal:reserve=0:order=speed:corners=always")
    assert table.finish().reason == "bankrupt"
    again = playing.rematch(service, table.id, Caller.of(table.tokens[0]))
    assert sql(service, "SELECT id, over FROM tables ORDER BY over") == [(again, 0), (table.id, 1)]


def test_ending_a_room_ends_its_tables_and_allows_no_rematch(service):
    table = under_way(service)
    with pytest.raises(NotAllowed):
        lobby.end_room(service, table.code, Caller.of(table.tokens[0]))
    for _ in range(2):
        lobby.end_room(service, table.code, Caller.of(table.host))
    assert (table.see_table().result.reason, table.see_table().room_ended) == ("ended", True)
    with pytest.raises(Conflict, match="ended this room"):
        playing.rematch(service, table.id, Caller.of(table.tokens[0]))
