import pytest

from shiproom.conformance import _html
from shiproom.conformance.walk import walk
from shiproom.games.find_the_bug import GAME
from shiproom.web import fragments


@pytest.mark.parametrize(("players", "seed"), [(3, 1), (4, 2), (3, 5)])
def test_the_remembered_parts_of_a_page_are_never_stale(players, seed, monkeypatch):
    for number, moment in enumerate(walk(GAME, players, seed, 0.25)):
        page = _html(moment.match, moment, 0)
        if moment.seat in (0, None) or number % 5 == 0:
            with monkeypatch.context() as patch:
                patch.setattr(fragments, "remembered", lambda *key, caller: caller())
                assert page == _html(moment.match, moment, 0)
