"""Shows each game's table in each of its phases, and each pane, choice and spotlight of those."""

import os
from functools import cache
from pathlib import Path

import pytest

from shiproom import conformance
from shiproom.conformance.walk import Moment, walk
from shiproom.engine.play import Told, tag_of
from shiproom.store.records import Room
from shiproom.tables.occupants import Occupant
from shiproom.web.rendering.renderer import renderer
from shiproom.web.rendering.table.frame import table_page
from tests.browser.legibility import PLAYERS, SIZES, equip, german_pack, text_faults
from tests.browser.stage import open_page
from tests.web.rendering.tables import GAMES

pytestmark = pytest.mark.browser
# Even seeds play with the usual options, and odd ones with any.
SEEDS = [int(one) for one in os.environ.get("SHIPROOM_SEEDS", "0 3 5").split()]

# Each step of the tour shows something new. A pick counts as new until its like has been seen in
# the same phase, and a spotlight until one with the same parts has.
_TOUR = """async () => {
    const { show } = await import("/static/live.js");
    const { choose } = await import("/static/picks.js");
    const { nextMoment } = await import("/static/moments.js");
    const all = (selector) => [...document.querySelectorAll(selector)];
    const shown = (selector) => all(selector).filter((one) => one.checkVisibility());
    const looks = (selector) => [...new Set(shown(selector).map((one) => one.className))].join();
    const [spots, stage] = [new Set(), document.getElementById("spotlight")];
    let version = 1;
    window.tour = function* (regions) {
        show({ version: ++version, regions });
        for (; stage.open; nextMoment()) {
            const parts = looks("#spotlight div, #spotlight ul, #spotlight ol");
            if (spots.size < spots.add(parts).size) yield `spot${spots.size}`;
        }
        yield "table";
        const signature = () => looks("[data-when], [data-when] > *");
        const [seen, tried] = [new Set([signature()]), new Set()];
        function* explore(depth) {
            for (const key of shown("[data-pick]").map((one) => one.dataset.pick)) {
                if (tried.size === tried.add(key).size) continue;
                const before = document.body.dataset.picked.split(" ");
                choose(key);
                if (seen.size < seen.add(signature()).size) {
                    yield key.replace(/\\W/g, "-");
                    if (depth) yield* explore(depth - 1);
                }
                for (const old of before.filter(Boolean)) choose(old);
            }
        }
        yield* explore(2);
    };
}"""


def phases(game):
    """Gives a page at the last, and so fullest, moment of each kind of decision."""
    pack, found = german_pack(game), {}
    room = Room("ROOM", game, "", {}, len(PLAYERS), "normal", None, "class", 0)
    for seed in SEEDS:
        for moment in walk(pack.game, len(PLAYERS), seed, pack=pack):
            seat, match = moment.seat or 0, moment.match
            kind = tag_of(moment.move) if moment.move else f"over-{match.result().reason}"
            if found.get(kind, (seed,))[0] == seed:
                found[kind] = seed, seat, Moment(match.clone(), moment.events.copy(), 0, None)
    waiting = max(found, key=lambda kind: (kind[:4] != "over", len(found[kind][2].events)))
    found["waiting"] = found[waiting][0], (found[waiting][1] + 1) % len(PLAYERS), found[waiting][2]
    for number, (kind, (_, seat, moment)) in enumerate(found.items()):
        seen = conformance.view_at(moment.match, moment, seat)
        seen.occupants = [Occupant(name, one) for one, name in enumerate(PLAYERS)]
        seen.told = [Told(f"{number}-{one.id}", one.event) for one in seen.told]
        seen.room, seen.can_undo, seen.seconds_left = room, kind != "waiting", 3000
        yield kind, table_page("", seen, lambda player: True)


def tour(page, regions, name):
    """Without pictures it all happens in one call, and the browser paints nothing."""
    if not (folder := os.environ.get("SHIPROOM_SCREENSHOTS")):
        yield from page.evaluate(
            "all => Array.from(tour(all), one => [one, textFaults()])", regions
        )
        return
    page.evaluate("all => { window.stops = tour(all) }", regions)
    while stop := page.evaluate("stops.next().value"):
        page.screenshot(path=Path(folder, f"{name}-{stop}.png"))
        yield stop, text_faults(page)


@cache
def laid_out(game):
    pages, lay_out = dict(phases(game)), renderer("")
    first = str(lay_out.show(next(iter(pages.values()))))
    return first, {kind: lay_out.regions(page) for kind, page in pages.items()}


@pytest.mark.parametrize("size", SIZES, ids=lambda size: size["width"])
@pytest.mark.parametrize("game", GAMES)
def test_all_text_on_a_table_can_be_read_in_every_phase(person, game, size):
    (first, regions), found = laid_out(game), {}
    open_page(player := person(size), first)
    equip(player.page)
    player.page.evaluate(_TOUR)
    for kind, shown in regions.items():
        for stop, faults in tour(player.page, shown, f"{game}/{size['width']}-{kind}"):
            found = dict.fromkeys(faults, f"{kind}-{stop}") | found
    player.page.click("[data-open=rules]")
    found |= dict.fromkeys(text_faults(player.page), "rules")
    assert not found, "\n".join(f"{where}: {fault}" for fault, where in found.items())
