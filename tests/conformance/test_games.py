import pytest

from shiproom.conformance import CHECKS
from shiproom.engine.registry import find_game, game_ids

TABLES = [
    pytest.param(game, players, id=f"{game.id}-{players}")
    for game in map(find_game, game_ids())
    for players in range(game.about.fewest, game.about.most + 1)
]


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 9), marks=pytest.mark.slow)])
@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_game_conforms(game, players, check, seeds):
    for seed in seeds:
        check(game, players, 100 * players + seed)
