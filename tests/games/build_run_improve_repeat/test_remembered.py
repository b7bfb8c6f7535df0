import pytest

from shiproom.conformance.walk import walk
from shiproom.games.build_run_improve_repeat import GAME
from shiproom.people.access import Member
from shiproom.store.records import TableRow
from shiproom.tables.occupants import Occupant
from shiproom.tables.views import TableView
from shiproom.web.rendering.table import render_table


def page(moment, seat, table):
    match = moment.match
    setup, result = match.setup, match.result()
    sight = TableView(
        table=TableRow("t", "ROOM", 1, "", setup.options, "normal", None, 0, bool(result), 0),
        solo=False, pack=setup.pack, member=Member(False, seat), seat=seat,
        occupants=[Occupant(f"{table} {one}", one) for one in range(setup.players)],
        view=match.view(seat), waiting=match.waiting(), prompt=None,
        moves=[] if seat is None else match.moves(seat), automatic=[], autopilots=[],
        can_undo=False, told=moment.told(seat)[-40:], result=result, rematch=None,
    )  # fmt: skip
    return render_table("", sight, lambda player: True).html


@pytest.mark.parametrize(("seed", "budget"), [(8, "shared"), (11, "divided")])
def test_remembered_parts_are_never_stale_or_another_readers(seed, budget, afresh):
    for number, moment in enumerate(walk(GAME, 3, seed, 0.5)):
        assert moment.match.setup.options["budget"] == budget
        readers = [(0, "Ana"), (1, "Ana"), (None, "Ana"), (0, "Ben")]
        pages = [page(moment, *reader) for reader in readers]
        assert "Ana 1" in pages[0] and "Ana 1" not in pages[-1]
        turn = number % len(readers)
        assert pages[turn] == afresh(page, moment, *readers[turn])
