"""A room whose games have come some way, for the tests of the projector."""

import shiproom
from shiproom.engine.registry import find_game
from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import lobby, rounds
from shiproom.store.queries import tables
from shiproom.tables.stored import StoredTable
from tests.rooms.lecture import Lecture

SECONDS_A_MOVE = 3
TO_THE_END = 10_000


class Show(Lecture):
    def __init__(self, service, game, names, size, **plan):
        plan = {"options": find_game(game).presets[0].options, **plan}
        super().__init__(service, size=size, game=game, start=False, **plan)
        for name in names:
            self.tokens.append(new_token())
            lobby.join(service, self.code, Caller.of(self.tokens[-1]), name)
        self.ids = self.start()
        self.began = service.clock.now

    def end_all(self):
        self.do(rounds.end_round, 1)

    def events(self, table):
        with self.service.database.read() as db:
            return [
                one for row in tables.event_rows(db, self.table(table), 0) for one in row.events
            ]

    def go_on(self, table, moves, bot="normal"):
        """Stores that many moves as the seats' own, or fewer if the game ends."""
        table_id, policy = self.table(table), shiproom.new_bot(self.game, bot, table)
        with self.service.database.write() as db:
            stored = StoredTable.by_id(self.service, db, table_id)
            match, people = stored.head_match(), {one.seat: one.player for one in stored.sitters()}
            for _ in range(moves):
                if not (seats := match.waiting()):
                    break
                seat, seconds = seats[0], SECONDS_A_MOVE * stored.row.version + table / 8
                self.service.clock.now = self.began + seconds
                play = match.apply(seat, policy.choose(match.view(seat), match.moves(seat)))
                by = "person" if seat in people else "bot"
                stored.append(
                    match, play.events, kind="move", made_by=by, seat=seat, player=people.get(seat)
                )
