"""Random play with tiny decks and harsh cards, which reaches corners that no example does."""

import pytest

from shiproom.engine.match import loads
from tests.games.problems_and_programmers.bot_play import play_out, rough_match

STEPS = {"problems", "resolve", "decide", "act", "play", "rework", "order"}


@pytest.mark.parametrize("equal_turns", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_whoever_is_waited_for_has_a_move_and_no_card_goes_astray(players, equal_turns):
    for seed in range(4):
        match = rough_match(players, seed, equal_turns=equal_turns, rounds=25)
        for _ in play_out(match, *["random", "easy", "random", "random"][:players]):
            assert [seat for seat in range(players) if match.moves(seat)] == match.waiting()
            assert match.setup.rules.miscounts(match.state) == []
        assert all(0 <= score <= 100 for score in match.result().scores)


def test_the_host_can_end_the_match_in_any_step():
    left = set(STEPS)
    for seed in range(100):
        match = rough_match(3, seed)
        for _ in play_out(match, *["normal:requirements=1:design=1:inspect=never:code=rush"] * 3):
            if (step := match.state.turn.step) in left:
                left.remove(step)
                ended = match.clone()
                ended.end()
                assert (ended.waiting(), ended.result().reason) == ([], "ended"), step
                assert loads(ended.dumps()).result() == ended.result(), step
                assert ended.view(None).turn.step == "over"
        if not left:
            break
    assert left == set()
