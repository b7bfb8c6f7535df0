"""Times the rendering of a table's page for each of four seats, after every move of bot matches.

It leaves out the database and the sockets, which `load.py` has.
"""

import argparse
from collections.abc import Iterator
from statistics import fmean, quantiles
from time import process_time

from shiproom import game_ids, new_bot, new_match
from shiproom.engine.game import Told
from shiproom.engine.play import Event
from shiproom.people.access import Member
from shiproom.store.records import Room, TableRow
from shiproom.tables.occupants import Occupant
from shiproom.tables.snapshots import log_begins
from shiproom.tables.views import TableView
from shiproom.web.live.sockets import Sent, Update
from shiproom.web.rendering.table import render_table

PLAYERS = 4


def sights(game: str, seed: int, bot_name: str = "normal") -> Iterator[TableView]:
    """What each seat sees after each move, but for the end of the match."""
    match, bot = new_match(game, PLAYERS, seed), new_bot(game, bot_name, seed)
    setup, events = match.setup, list[list[Event]]([[]])
    room = Room("ROOM", game, "", setup.options, PLAYERS, "normal", None, False, 0)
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
        sockets = {seat: Sent(keeps_parts=True) for seat in range(PLAYERS)}
        for sight in sights(game, seed):
            start = process_time()
            socket = sockets[sight.seat or 0]
            rendering = render_table("", sight, lambda player: True, shown=socket.shown)
            text = socket.news(Update("", "", None, 0, rendering))
            took = process_time() - start
            # The first match links the templates.
            if seed:
                times.append(1000 * took)
                sent.append(len(text))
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
