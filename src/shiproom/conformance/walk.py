"""Matches to examine, played so that they reach a game's rare steps as well as its usual ones."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from shiproom.bots import Bot, find_policy
from shiproom.engine.game import Game
from shiproom.engine.match import Match, Setup
from shiproom.engine.options import Option, Value
from shiproom.engine.packs import Pack, default_pack
from shiproom.engine.play import Event, Move, Told

MOST_MOVES = 100_000
_HOST_STEPS_IN = 0.003


class Moment(Struct):
    """A match between two moves. `seat` and `move` come next, and are None at the end."""

    match: Match
    events: list[Event]
    seat: int | None
    move: Move | None

    def told(self, seat: int | None) -> list[Told]:
        seen = [event for event in self.events if event.seen_by(seat)]
        return [Told(str(number), event) for number, event in enumerate(seen)]


def walk(
    game: Game, players: int, seed: int, chance_of_look: float = 1.0, pack: Pack | None = None
) -> Iterator[Moment]:
    """One match with options, bots and slips drawn from the seed. The end is always shown."""
    rng = Random(seed)
    pack = pack or default_pack(game.id)
    # Half of the matches keep the defaults, which are what most people play.
    options = {one.name: _any_value(one, rng) for one in game.options(pack.cards) if seed % 2}
    match, play = Setup(pack, players, options).start(str(seed), str(seed))
    events = play.events
    bots = [Bot(find_policy(pack, _any_bot(game, rng)), seed) for _ in range(players)]
    slips = rng.choice((0.0, 0.05, 0.3, 1.0))
    for _ in range(MOST_MOVES):
        waiting = match.waiting()
        if not waiting:
            yield Moment(match, events, None, None)
            return
        assert all(map(match.moves, waiting)), "A seat is waited for and has no move."
        if rng.random() < _HOST_STEPS_IN and (offers := match.host_moves()):
            events += match.apply_host(rng.choice(offers)).events
            continue
        slip = rng.random() < slips
        # A slip may come from a seat that is not waited for, if it has optional moves.
        seat = rng.choice(
            [one for one in range(players) if match.moves(one)]
            if slip and rng.random() < 0.3
            else waiting
        )
        moves = match.moves(seat)
        move = rng.choice(moves)
        if not slip:
            move = match.find(seat, bots[seat].choose(match.view(seat), moves))
        if rng.random() < chance_of_look:
            yield Moment(match, events, seat, move)
        events += match.apply(seat, move).events
    raise AssertionError(f"The match has not ended after {MOST_MOVES} moves.")


def _any_bot(game: Game, rng: Random) -> str:
    changed = [one for one in game.strategy.settings if rng.random() < 0.4]
    return ":".join(["normal", *(f"{one.name}={_any_value(one, rng)}" for one in changed)])


def _any_value(option: Option, rng: Random) -> Value:
    if isinstance(option.default, bool):
        return rng.random() < 0.5
    if isinstance(option.default, int):
        return rng.randint(option.low, min(option.high, max(option.default, option.low + 1)))
    return rng.choice(list(option.choices))
