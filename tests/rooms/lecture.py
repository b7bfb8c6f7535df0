"""A room of any game, as its host and its players use it."""

from functools import cache

import shiproom
from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token, token_hash
from shiproom.rooms import lobby, overview, table_views
from shiproom.store.database import Database
from shiproom.store.queries import tables
from shiproom.tables import playing
from shiproom.tables.stored import StoredTable
from tests.rooms.classroom import GAME, gather, sql, sweep

GAMES = shiproom.game_ids()
LONG = {"rounds": 30}


@cache
def phases(game):
    """A position for each kind of question. In the last, some seats have answered already."""
    found = {}
    for seed in range(12):
        match = shiproom.new_match(game, 3, seed, LONG)
        bot, before = shiproom.new_bot(game, ("random", "random", "easy")[seed % 3], seed), None
        while seats := match.waiting():
            key = match.setup.rules.question(match.state, seats[0]).key
            kind = "".join(filter(str.isalpha, key)), before == (key, len(seats) + 1)
            if kind not in found:
                found[kind] = match.clone()
            before = key, len(seats)
            match.play(seats[0], bot.choose(match.view(seats[0]), match.moves(seats[0])))
    assert any(mid_vote for _, mid_vote in found)
    return [found[kind] for kind in sorted(found, key=lambda kind: kind[1])]


def after(service, seconds):
    service.clock.now += seconds
    return sweep(service)


def restart(service):
    """A server keeps nothing but its database."""
    service.database.close()
    service.database = Database(service.database.place)


class Lecture:
    """People are numbered in the order in which they came, and tables by their own numbers."""

    def __init__(self, service, people=0, size=3, game=GAME, start=True, **plan):
        self.service, self.game = service, game
        plan = {"options": {"rounds": 2}, "bot": "random", **plan}
        self.code, self.host, self.tokens = gather(service, people, size, game, **plan)
        self.path = f"/rooms/{self.code}"
        self.bot = shiproom.new_bot(game, "easy", 1)
        if start:
            self.start()

    def do(self, action, *arguments):
        return action(self.service, self.code, Caller.of(self.host), *arguments)

    def start(self):
        return self.do(lobby.start)

    def join(self, name="Lee", table=None):
        """As a browser does."""
        self.tokens.append(new_token())
        lobby.join(self.service, self.code, Caller.of(self.tokens[-1]), name, table, take_seat=True)
        return len(self.tokens) - 1

    def see_room(self, person=None):
        token = self.host if person is None else self.tokens[person]
        return overview.see_room(self.service, self.code, Caller.of(token), progress=True)

    def player(self, person):
        with self.service.database.read() as db:
            return Caller.of(self.tokens[person]).member_of(db, self.code).player

    def table(self, number=1):
        query = """SELECT id FROM tables WHERE room = ? AND number = ?
            AND id NOT IN (SELECT follows FROM tables WHERE follows IS NOT NULL)"""
        [(table_id,)] = sql(self.service, query, self.code, number)
        return table_id

    def seating(self):
        """For each table of the present round, the people in each seat."""
        query = "SELECT token_hash, player FROM credentials WHERE role = 'player' AND room = ?"
        players = dict(sql(self.service, query, self.code))
        people = {players.get(token_hash(one)): n for n, one in enumerate(self.tokens)}
        return {
            one.table.number: [[people[each] for each in seat.people] for seat in one.occupants]
            for one in self.see_room().tables
            if one.latest
        }

    def see_table(self, person=None, table=1):
        token = self.host if person is None else self.tokens[person]
        return table_views.see_table(self.service, self.table(table), Caller.of(token), log=False)

    def match(self, table=1):
        """The whole truth, which no caller is given."""
        with self.service.database.read() as db:
            stored = StoredTable(self.service, db, tables.table(db, self.table(table)))
            return stored.match_at(stored.head())

    def arrange(self, match, table=1):
        with self.service.database.write() as db:
            stored = StoredTable(self.service, db, tables.table(db, self.table(table)))
            stored.append(match, [], kind="setup", made_by="host")

    def choice(self, person, table=1):
        seen = self.see_table(person, table)
        return seen.prompt, shiproom.to_json(self.bot.choose(seen.view, seen.moves))

    def send(self, person, prompt, move, table=1):
        return playing.make_move(
            self.service, self.table(table), Caller.of(self.tokens[person]), prompt, move
        )

    def play(self, person, table=1):
        return self.send(person, *self.choice(person, table), table)

    def mover(self, table=1):
        """Somebody whom the table is waiting for."""
        return self.seating()[table][self.see_table(None, table).waiting[0]][0]

    def end(self, table=1):
        self.service.clock.now += 1
        playing.end_game(self.service, self.table(table), Caller.of(self.host))

    def rematch(self, person, table=1):
        return playing.rematch(self.service, self.table(table), Caller.of(self.tokens[person]))

    def made(self, table=1):
        query = """SELECT seat, made_by, player FROM moves
            WHERE table_id = ? AND kind = 'move' ORDER BY number"""
        return sql(self.service, query, self.table(table))

    def let_the_server_play(self):
        for _ in range(2000):
            if after(self.service, 3600) is None:
                return
        raise AssertionError("The server never stops.")
