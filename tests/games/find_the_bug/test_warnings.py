"""The table says what can go wrong before it does, and what rivals have changed."""

import re

import pytest

from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import AROUND
from shiproom.games.find_the_bug.cards import Triple
from shiproom.games.find_the_bug.pages.groups import GroupCard
from shiproom.games.find_the_bug.pages.guidance.advice import advice
from shiproom.games.find_the_bug.pages.moments import Closing
from shiproom.games.find_the_bug.pages.table import table_page
from shiproom.games.find_the_bug.state import Group
from tests.games.find_the_bug.arrange import TOP, Position
from tests.games.find_the_bug.screens import on_desk, reader_at, text_at, within


@pytest.mark.parametrize(("rivals", "outvoted"), [((1, 1), True), ((1, 2), False)])
def test_each_step_to_a_vote_warns_of_a_majority_that_gets_nothing(rivals, outvoted):
    position = Position()
    position.leave(0, mine="TCQ")
    position.surround(TOP, *rivals)
    assert ("but may vote no-go" in text_at(position)) == outvoted
    position.play(m.Report())
    for move in (m.Sit(AROUND[TOP][2]), m.Call(0)):
        assert ("outvote you" in advice(reader_at(position.match), move).why) == outvoted
        text = text_at(position)
        position.play(move)
    assert ("Managers who get nothing can outvote you." in text) == outvoted
    assert ("You hold 1 of 3 votes, and need 2." in text) != outvoted


@pytest.mark.parametrize(("mine", "seats"), [("TCQ", 1), ("T", 0)])
def test_a_no_go_gives_the_seat_that_was_promised(mine, seats):
    position = Position()
    position.leave(0, mine=mine)
    position.surround(TOP, 0, 1, 2)
    position.report()
    assert ("and you get 1 more seat and vote" in text_at(position)) == bool(seats)
    before = position.player.discs
    position.play(m.Call(0))
    assert ("and Seat 0 gets 1 more seat and vote" in text_at(position, 1)) == bool(seats)
    position.play(m.Vote(False), m.Vote(False))
    assert position.player.discs == before + seats


def test_groups_that_multiply_alike_show_the_same_worth_however_full():
    position = Position()
    position.leave(0, first=(1, 2), mine="TCQ")
    position.surround(TOP, 1, 2)
    position.play(m.Report())
    cards = on_desk(position.match, GroupCard)
    assert {1, 3} <= {one.free for one in cards}
    assert len({one.lines[1] for one in cards}) == 1 and cards[0].lines[1].startswith("Worth")


def test_the_seats_name_a_full_group_that_can_meet_afterwards():
    position = Position()
    position.leave(0, mine="TCQ")
    position.surround(TOP, 0, 1, 2)
    position.play(m.Report())
    assert "First take a seat. Then you can meet with Title." in text_at(position)


def test_a_rival_s_work_is_told_with_what_the_project_paid_before():
    position = Position()
    position.leave(0, undeveloped=(1,), first=(1,), second=(1,), mine="TT")
    assert "A pays you 10 now" in text_at(position)
    position.turn_of(1)
    position.work(position.hire("developer", seat=1))
    text = text_at(position)
    assert "Work by Seat 1 used" in text and "Your pay went from 10 to" in text


def test_a_bonus_is_not_told_as_a_rival_s_work_and_shows_what_rivals_gain():
    position = Position()
    position.leave(0, undeveloped=(1,), first=(1,), second=(1,), mine="TT")
    position.turn_of(1)
    position.work(position.hire("developer", seat=1))
    position.turn_of(0)
    [told] = re.findall(r"Your pay went from \d+ to \d+\.", text_at(position))
    position.player.chits, worked = Triple(1, 0, 0), position.events
    position.play(m.PickChit("time"))
    assert re.search(r"Likely for rivals: Seat 2 \+\d+", text_at(position))
    position.play(m.Spend(0))
    position.events[:0] = worked
    assert f"{told} Bonuses made it" in text_at(position)


def test_a_report_shows_its_meeting_which_says_when_the_next_chance_is():
    last_round, position = Position(rounds=1), Position()
    for one in (last_round, position):
        one.leave(0, mine="TCQ")
        one.surround(TOP, 0, 0, 1)
    text = text_at(last_round)
    assert "likely 17 later" in text and "could pay you 39 for A. +23 likely with a" in text
    text = text_at(position)
    assert "likely 44 later" in text and "could pay you 39 for A. +1 sure point" in text
    assert "Spare quality adds 2 to time and to cost." in text
    position.report()
    text = text_at(position)
    assert "wait until your next report" in text and "2 of 3 votes, which is enough" in text


def test_the_last_meeting_says_so_before_the_vote_and_with_its_payout():
    position = Position()
    position.leave(0, mine="TCQ")
    for group in (11, 12, 13):
        position.state.groups[group] = Group("group-0", (), True)
    assert "3 of 4 projects closed" in text_at(position)
    position.surround(TOP, 0, 0, 0)
    position.report()
    assert "the game ends with this round" in text_at(position)
    position.play(m.Call(0))
    spots = table_page(reader_at(position.match, 0, position.events)).play.spots
    [closing] = within(spots, Closing)
    assert "this is the last round" in closing.aftermath and len(spots.spots) == 2
