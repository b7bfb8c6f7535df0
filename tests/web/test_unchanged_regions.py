"""A socket skips the regions whose `if_changed` is the same. Its page must still be right."""

from itertools import islice
from random import Random

import pytest

from shiproom import conformance
from shiproom.conformance.walk import walk
from shiproom.engine.registry import find_game, game_ids
from shiproom.tables.occupants import Occupant
from shiproom.web.rendering.table import render_table


class Socket:
    def __init__(self, seat):
        self.seat, self.shown, self.regions, self.skipped = seat, {}, {}, 0

    def follow(self, sight, present):
        news = render_table("", sight, present, shown=self.shown).regions
        self.regions |= news
        self.skipped += len(self.regions) - len(news)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", game_ids())
def test_a_socket_s_page_is_the_page_that_would_be_rendered_whole(game, seed):
    rng, players, sockets = Random(seed), 3, [Socket(seat) for seat in (0, 1, None)]
    name, away = "Ada", None
    for moment in islice(walk(find_game(game), players, seed, 0.8), 600):
        if rng.random() < 0.02:
            name, away = rng.choice(("Ada", "Bob")), rng.choice((None, *range(players)))

        def present(player, away=away):
            return player != away

        for socket in sockets:
            sight = conformance.sight_at(moment.match, moment, socket.seat)
            sight.occupants = [Occupant(f"{name} {one}", one) for one in range(players)]
            if socket.seat == away:
                sight.occupants[away or 0].player, sight.automatic = None, sight.moves
            socket.follow(sight, present)
            assert socket.regions == render_table("", sight, present).regions
    assert all(socket.skipped for socket in sockets)
