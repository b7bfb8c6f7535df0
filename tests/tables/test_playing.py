from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest

from shiproom.people.callers import Caller
from shiproom.service.errors import Conflict
from shiproom.tables import playing
from tests.rooms.classroom import (
    STEPS,
    contents,
    match_at,
    open_service,
    ready_to_fire,
    seated,
    step_of,
    sweep,
)


def at_once(*calls):
    """What each call gave, or the conflict that it raised."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        except Conflict as refusal:
            return refusal

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def sending(table, seat, kind=None):
    choice = table.choice(seat, kind)
    return partial(
        playing.make_move, table.service, table.id, Caller.of(table.tokens[seat]), *choice
    )


def refuses_undo(table, seat, reason, version=None):
    before = contents(table.service)
    with pytest.raises(Conflict, match=reason):
        table.undo(seat, version)
    return contents(table.service) == before and not table.see_table(seat).can_undo


def test_every_move_sent_twice_has_one_effect_and_no_prompt_is_reused(service):
    table, sent = seated(service), []
    for version in range(1, 61):
        sent.append(sending(table, table.mover))
        assert [sent[-1](), sent[-1](), table.version] == [version] * 3
    assert [send() for send in sent] == list(range(1, 61))
    assert len({send.args[3] for send in sent}) == 60


def test_a_move_is_committed_before_anybody_hears_of_it(service):
    table, heard = seated(service), []
    service.publish = lambda topic: heard.append((topic, table.version))
    table.advance()
    assert heard == [(table.id, 1)]


def test_sealed_answers_sent_in_the_same_instant_all_count(service):
    for _ in range(5):
        table = seated(service, people=4, size=4, at="real-vote")
        expected, voters = table.match(), table.see_table().waiting
        sends = [sending(table, seat, "play-problem") for seat in voters]
        assert sorted(at_once(*sends)) == [2, 3, 4]
        for seat, send in zip(voters, sends, strict=True):
            expected.play(seat, send.args[-1])
        assert table.match().state == expected.state


def test_of_two_moves_for_one_prompt_one_is_made_and_the_other_is_told(service):
    table = seated(service)
    outcomes = at_once(*(sending(table, table.mover, kind) for kind in ("stay", "move-on")))
    assert {type(one) for one in outcomes} == {int, Conflict}
    assert table.version == 1


def test_a_person_and_their_autopilot_moving_at_once_make_one_move(service):
    table = seated(service, at="real-vote")
    seat = table.mover
    playing.set_autopilot(service, table.id, Caller.of(table.tokens[seat]), "problems", True)
    service.clock.now += 60
    at_once(sending(table, seat, "pass"), partial(sweep, service))
    assert [mover for mover, _ in table.made_by()] == [seat]


def test_undo_is_refused_after_a_draw(service):
    table = seated(service)
    seat = table.mover
    table.play(seat, "stay")
    table.play(seat, "add-document")
    assert refuses_undo(table, seat, "cannot be taken back")


def test_undo_is_refused_after_a_sealed_answer(service):
    table = seated(service, at="real-vote")
    seat = table.mover
    table.play(seat, "play-problem")
    assert refuses_undo(table, seat, "cannot be taken back")


def test_undo_is_refused_once_another_has_moved(service):
    table, seat = ready_to_fire(service)
    version = table.play(seat, "end-turn")
    assert table.see_table(seat).can_undo
    table.play(table.mover)
    assert refuses_undo(table, seat, "moved since", version)
    assert refuses_undo(table, seat, "moved since")


def test_undo_is_refused_once_the_host_has_ended_the_game(service):
    table, seat = ready_to_fire(service)
    version = table.play(seat, "fire")
    playing.end_game(service, table.id, Caller.of(table.host))
    assert refuses_undo(table, seat, "The game is over", version)


def test_nobody_can_undo_another_s_move(service):
    table, seat = ready_to_fire(service)
    table.play(seat, "fire")
    assert refuses_undo(table, (seat + 1) % 3, "moved since")


def test_undos_chain_while_the_version_rises_and_the_events_leave_the_log(service):
    table, seat = ready_to_fire(service)
    earlier, versions = [], [table.version]
    for kind in ("fire", "fire", "end-turn"):
        earlier.append((table.match().dumps(), table.see_table(seat, log=True).told))
        versions.append(table.play(seat, kind))
    assert len(earlier[2][1]) > len(earlier[1][1]) > len(earlier[0][1])
    while earlier:
        versions.append(table.undo(seat))
        assert (table.match().dumps(), table.see_table(seat, log=True).told) == earlier.pop()
    assert versions == list(range(1, 8))
    assert refuses_undo(table, seat, "cannot be taken back")


def test_a_move_made_after_an_undo_can_be_undone_back_to_the_start(service):
    table, seat = ready_to_fire(service)
    start = table.match().dumps(), table.see_table(seat, log=True).told
    table.play(seat, "fire")
    for _ in range(2):
        table.play(seat, "fire")
        table.undo(seat)
    table.undo(seat)
    assert (table.match().dumps(), table.see_table(seat, log=True).told) == start


def test_an_undo_sent_twice_takes_back_one_move(service):
    table, seat = ready_to_fire(service)
    table.play(seat, "fire")
    version = table.play(seat, "fire")
    assert table.undo(seat, version) == table.undo(seat, version) == table.version == version + 1


def test_a_late_repeat_of_an_undone_move_does_not_make_it_again(service):
    table, seat = ready_to_fire(service)
    fire = sending(table, seat, "fire")
    first = fire()
    table.undo(seat)
    assert (fire(), table.version) == (first, first + 1)


def test_an_undo_withdraws_the_next_player_s_question(service):
    table, seat = ready_to_fire(service)
    table.play(seat, "end-turn")
    too_late = sending(table, table.mover)
    table.undo(seat)
    table.play(seat, "end-turn")
    with pytest.raises(Conflict, match="not open for you"):
        too_late()


@pytest.mark.parametrize("step", STEPS)
def test_people_and_bots_go_on_after_a_restart_in_any_step(service, step):
    assert step_of(match_at(step)) == step
    both = [seated(service, people, at=step) for people in (3, 1)]
    before = [(table.match().dumps(), table.see_table(0).prompt) for table in both]
    service.database.close()
    reopened = open_service(service.database.place)
    for table in both:
        table.service = reopened
    assert [(table.match().dumps(), table.see_table(0).prompt) for table in both] == before
    for table in both:
        turn = table.match().state.turn
        while not (seen := table.see_table()).result and seen.view.turn.round == turn.round:
            table.advance()
        assert table.made_by()
    reopened.database.close()
