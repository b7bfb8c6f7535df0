"""A page that is put together from kept parts is the page that would be rendered afresh."""

import pytest

from shiproom import conformance
from shiproom.conformance.walk import walk
from shiproom.games.find_the_bug import GAME
from shiproom.tables.occupants import Occupant

NAMES = (("Ann", "Anders", "Bo", "Cy"), ("Zed", "Yo", "Xi", "Wu"))


@pytest.fixture
def page(monkeypatch):
    def render(moment, seat, names):
        with monkeypatch.context() as patch:
            patch.setattr(conformance, "Occupant", lambda _, one: Occupant(names[one], one))
            return conformance.table_html(moment.match, moment, seat)

    return render


@pytest.mark.parametrize(("players", "seed", "looks"), [(3, 1, 0.2), (4, 2, 0.02)])
def test_kept_parts_are_never_stale_nor_another_readers(players, seed, looks, page, afresh):
    for number, moment in enumerate(walk(GAME, players, seed, looks)):
        readers = [(moment.seat, NAMES[0]), (0, NAMES[0]), (1, NAMES[1]), (None, NAMES[1])]
        pages = [page(moment, *reader) for reader in readers]
        assert "Anders" not in pages[2] + pages[3]
        turn = number % len(readers)
        assert pages[turn] == afresh(page, moment, *readers[turn])
