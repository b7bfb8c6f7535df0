from random import Random

import pytest

from shiproom.conformance.walk import Moment, walk
from shiproom.games.problems_and_programmers import GAME
from shiproom.games.problems_and_programmers.view import open_view_of
from shiproom.people.access import Member
from shiproom.store.records import TableRow
from shiproom.tables.views import Occupant, TableView
from shiproom.web.rendering.table import render_table


def sight_of(moment: Moment, seat: int | None, table: str, rng: Random) -> TableView:
    match, setup, result = moment.match, moment.match.setup, moment.match.result()
    view = match.view(seat)
    if rng.random() < 0.2:
        view = open_view_of(setup.pack.cards, view.options, match.state, seat)
    pace = rng.choice(("normal", "instant"))
    people = [Occupant(f"{table} {one}", rng.choice((one, None))) for one in range(setup.players)]
    return TableView(
        table=TableRow(table, "ROOM", 1, "", setup.options, pace, None, 0, bool(result), 0),
        solo=rng.random() < 0.2, pack=setup.pack, member=Member(rng.random() < 0.5, seat),
        seat=seat, occupants=people, view=view, waiting=match.waiting(), prompt=None,
        moves=[] if seat is None else match.moves(seat), automatic=[],
        autopilots=rng.choice(([], ["problems"])), can_undo=rng.random() < 0.1,
        told=moment.told(seat)[-40:], result=result, rematch=None,
    )  # fmt: skip


@pytest.mark.parametrize(("players", "seed"), [(4, 2), (2, 3)])
def test_a_page_is_the_same_with_and_without_its_remembered_parts(players, seed, afresh):
    """Two tables play the same match under different names, so most of their keys are alike."""
    rng = Random(seed)
    for moment in walk(GAME, players, seed, 0.04):
        for seat in (moment.seat, rng.choice((None, *range(players)))):
            for table in ("Ada", "Bob"):
                sight = sight_of(moment, seat, table, rng)
                present = rng.choice((lambda player: True, lambda player: False))
                page = render_table("", sight, present)
                fresh = afresh(render_table, "", sight, present)
                assert (page.html, page.regions) == (fresh.html, fresh.regions)
