"""Advice has words for every move, and its figures are those of the position."""

import re
from typing import get_args

from shiproom.bots import new_bot
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.pages.guidance.advice import advice
from shiproom.games.find_the_bug.pages.pieces import Choice
from shiproom.games.find_the_bug.pages.screens.parts import Leaf
from tests.games.find_the_bug.arrange import GAME, TOP, Position
from tests.games.find_the_bug.screens import decisions, html_at, on_desk, reader_at, within


def advised(position, move, seat=0):
    found = advice(reader_at(position.match, seat), move)
    return found.what, re.sub("<[^>]*>", "", found.why)


def test_every_kind_of_move_gets_one_sentence_of_reason():
    kinds = set()
    for seed, slips in enumerate((0, 0, 0.3, 0.6, 1, 1)):
        for match, seat, move in decisions(seed, slips, 3, {"rounds": 40, "goals": seed % 2 == 1}):
            if move:
                found = advice(reader_at(match, seat), move)
                assert found.move == move and found.what.endswith(".")
                assert found.why.endswith(".") and ". " not in found.why, found.why
                kinds.add(type(move))
    assert kinds == set(get_args(m.AnyMove))


def test_its_picks_turn_to_the_side_that_has_the_move():
    turned = set()
    for match, seat, move in decisions(4, 0.1, 4):
        if isinstance(move, (m.Recruit, m.Train, m.Coach, m.Sit, m.Pick, m.At)):
            side = advice(reader_at(match, seat), move).picks[1].removeprefix("view:")
            [leaf] = [one for one in on_desk(match, Leaf, seat) if one.key == side]
            assert move in [one.move for one in within(leaf, Choice)]
            turned.add(side.partition("-")[0])
    assert turned == {"main", "recruit", "train", "group"}


def test_a_job_s_reason_gives_the_budget_that_it_would_leave():
    position = Position()
    position.leave(0, first=(1, 2))
    what, why = advised(position, m.Pick(position.hire("tester")))
    assert what == "Send your title to A."
    assert re.fullmatch(
        r"Its 2 cubes should add about \d+ points, and A keeps 4 time and 5 cost.", why
    )


def test_a_vote_s_reason_sets_a_go_against_waiting():
    position = Position()
    position.give("TT", 0)
    position.give("CCQ", 0, seat=1)
    position.surround(TOP, 0, 1, 2)
    position.report()
    position.play(m.Call(0))
    what, why = advised(position, m.Vote(False), 1)
    assert what == "Vote no-go."
    assert re.fullmatch(
        r"Closing A pays you about 24 points, and waiting is likely to pay \d+.", why
    )


def test_advice_is_the_same_whatever_the_sealed_votes_and_the_bug_cards_to_come():
    seen = []
    for go, bugs in ((True, (1,)), (False, (2,))):
        position = Position()
        position.leave(0, first=(1,), mine="TCQ")
        position.surround(TOP, 0, 1, 2)
        position.report()
        position.play(m.Call(0))
        position.play(m.Vote(go), seat=1)
        position.bugs(bugs, bugs)
        match = position.match
        move = new_bot(GAME, "normal", seed=1).choose(match.view(2), match.moves(2))
        words = [advised(position, one, 2) for one in match.moves(2)]
        seen.append((move, words, html_at(match, 2, position.events)))
    assert seen[0] == seen[1]
