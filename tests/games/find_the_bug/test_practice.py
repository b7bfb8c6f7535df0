"""The practice, played in a room: by its suggestions, and against them."""

from random import Random

import pytest

import shiproom
from shiproom.games.find_the_bug import moves as m
from shiproom.people.callers import Caller
from shiproom.rooms import practice, table_views
from shiproom.tables import playing
from tests.games.find_the_bug.arrange import GAME
from tests.rooms.lecture import Lecture, after


class Pupil:
    def __init__(self, service):
        room = Lecture(service, 1, game=GAME, start=False)
        self.service, self.caller = service, Caller.of(room.tokens[0])
        self.table = practice.begin(service, room.code, self.caller)

    def see(self):
        """Waits until the pupil has something to decide, or the practice is over."""
        while True:
            seen = table_views.see_table(self.service, self.table, self.caller)
            if seen.result or seen.guide.suggestion:
                return seen
            after(self.service, 0.3)

    def play(self, move):
        prompt = self.see().prompt
        playing.make_move(self.service, self.table, self.caller, prompt, shiproom.to_json(move))

    def follow(self):
        while (seen := self.see()).guide.next and not seen.result:
            self.play(seen.guide.suggestion)
        return seen


def test_three_turns_lead_through_work_and_a_seat_to_a_meeting_that_pays(service):
    seen = Pupil(service).follow()
    assert seen.guide.done == 4 and seen.view.board.round <= 7
    assert seen.view.board.players[0].points > 0


def test_a_tester_s_job_does_not_count_as_the_developer_s(service):
    pupil = Pupil(service)
    view = pupil.see().view
    [tester] = [one for one in view.board.players[0].team if one.face(view.cards).tests]
    pupil.play(m.Pick(tester.id))
    while pupil.see().view.board.draft:
        pupil.play(pupil.see().moves[0])
    guide = pupil.see().guide
    assert guide.done == 1 and "developer" in guide.next
    assert pupil.follow().guide.done == 4


@pytest.mark.parametrize("seed", range(4))
def test_the_suggestions_still_lead_to_the_end_after_stray_moves(service, seed):
    pupil, rng = Pupil(service), Random(seed)
    for _ in range(1 + seed):
        pupil.play(rng.choice(pupil.see().moves))
    assert pupil.follow().guide.done == 4
