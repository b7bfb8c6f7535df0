"""The checks share one recorded match, and still catch a faulty game."""

from itertools import count

import pytest

from shiproom.bots import Bot
from shiproom.conformance import CHECKS, check_all, the_same_seed_gives_the_same_match
from shiproom.conformance.walk import record
from shiproom.engine.match import Match
from shiproom.engine.registry import find_game

GAME = find_game("build-run-improve-repeat")


def test_every_failed_check_is_named_with_its_reason_and_spoils_no_other(monkeypatch):
    def wreck(recording):
        next(recording.walk()).match.end()
        raise KeyError("wrecked")

    monkeypatch.setattr(CHECKS[0], "examine", wreck)
    monkeypatch.setattr(Match, "play", lambda self, seat, move: None)
    with pytest.raises(AssertionError) as failure:
        check_all(GAME, 1, 100)
    assert str(failure.value) == (
        "Failed: matches_end_with_every_component, an_illegal_move_changes_nothing."
    )
    first, second = failure.value.__cause__.exceptions
    assert "wrecked" in str(first) and "was let play" in str(second)


def test_a_bot_that_does_not_follow_its_seed_is_caught(monkeypatch):
    calls = count()
    monkeypatch.setattr(Bot, "choose", lambda self, view, moves: moves[next(calls) % len(moves)])
    # One seed in four draws a match in which every move is a slip, and no bot is asked.
    with pytest.raises(AssertionError):
        for seed in range(100, 108):
            the_same_seed_gives_the_same_match(GAME, 1, seed)


def test_a_replay_that_goes_another_way_says_so(monkeypatch):
    recording = record(GAME, 1, 100)
    monkeypatch.setattr(Match, "apply", lambda self, seat, move: self.end())
    with pytest.raises(AssertionError, match="gave another match"):
        list(recording.walk())
