"""Times the rendering of a table's page for each of four seats, after every move of bot matches.

It leaves out the database and the sockets, which `load.py` has.
"""

import argparse
from collections.abc import Iterator
from statistics import fmean, quantiles
from time import process_time

from shiproom import game_ids, new_bot, new_match
from shiproom.engine.pages import Region
from shiproom.engine.play import Event, Told
from shiproom.people.callers import Member
from shiproom.store.records import Room, TableRow
from shiproom.tables.occupants import Occupant
from shiproom.tables.snapshots import log_begins
from shiproom.tables.views import TableView
from shiproom.web.rendering.renderer import renderer
from shiproom.web.rendering.table.frame import table_page

PLAYERS = 4


def views(game: str, seed: int, bot_name: str = "normal") -> Iterator[TableView]:
    """What each seat sees after each move, but for the end of the match."""
    match, bot = new_match(game, PLAYERS, seed), new_bot(game, bot_name, seed)
    setup, events = match.setup, list[list[Event]]([[]])
    room = Room("ROOM", game, "", setup.options, PLAYERS, "normal", None, "class", 0)
    people = [Occupant(f"Player {seed}.{seat}", seat, [seat]) for seat in range(PLAYERS)]
    while waiting := match.waiting():
        version = len(events) - 1
        row = TableRow(f"t{seed}", "ROOM", 1, "", setup.options, "normal", None, version, False, 0)
        for seat in range(PLAYERS):
            told = [
                Told(f"{number}-{index}", event)
                for number in range(log_begins(version), version + 1)
                for index, event in enumerate(one for one in events[number] if one.seen_by(seat))
            ]
            moves = match.moves(seat)
            yield TableView(
                table=row, solo=False, pack=setup.pack, member=Member(False, seat), seat=seat,
                occupants=people, view=match.view(seat), waiting=waiting,
                prompt=f"{version}" if seat in waiting else None, moves=moves, automatic=[],
                autopilots=[], can_undo=False, told=told, result=None, rematch=None, room=room,
            )  # fmt: skip
        move = bot.choose(match.view(waiting[0]), match.moves(waiting[0]))
        events.append(match.apply(waiting[0], move).events)


def measure(game: str, matches: int) -> None:
    times, sent = [], []
    for seed in range(matches + 1):
        sockets = [dict[str, Region]() for _ in range(PLAYERS)]
        for seen in views(game, seed):
            start = process_time()
            page = table_page("", seen, lambda player: True)
            regions = renderer("").regions(page, sockets[seen.seat or 0])
            took = process_time() - start
            # The first match compiles the templates.
            if seed:
                times.append(1000 * took)
                sent.append(sum(map(len, regions.values())))
    print(
        f"{game}: {fmean(times):.2f} ms a page, p99 {quantiles(times, n=100)[98]:.2f} ms, "
        f"{fmean(sent) / 1000:.1f} KB to send"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=game_ids())
    parser.add_argument("--matches", type=int, default=1)
    given = parser.parse_args()
    for one in given.games:
        measure(one, given.matches)
