import pytest
from merge_or_ship import GAME

from shiproom.conformance import CHECKS


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("players", range(GAME.about.fewest, GAME.about.most + 1))
def test_the_game_conforms(players, check):
    for seed in range(2):
        check(GAME, players, 100 * players + seed)
