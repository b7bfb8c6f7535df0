"""Puts two kinds of question to all the people at a table: whether to go on, and a bot's choice."""

from msgspec import Struct

from shiproom.engine.match import Match
from shiproom.engine.play import GoOn, Move
from shiproom.store.records import Seat
from shiproom.tables.pace import Pause, choice_for_people, has_pauses, plain_moves


class TeamQuestion(Struct, frozen=True):
    key: str
    moves: tuple[Move, ...]
    bot: int | None = None
    """The answer is played as a move of this seat."""


def team_question(match: Match, seats: list[Seat], paused: Pause) -> TeamQuestion | None:
    game, waiting = match.setup.game, match.waiting()
    if not waiting or all(one.bot for one in seats):
        return None
    if paused and has_pauses(game):
        held = any(plain_moves(game, match.moves(seat)) for seat in waiting)
        if held or paused == "discussion":
            return TeamQuestion(paused, (GoOn(),))
    for seat in waiting:
        if seats[seat].bot and (choice := choice_for_people(match, seat, seats)):
            key = match.setup.rules.question(match.state, seat).key
            return TeamQuestion(f"{seat}:{key}", choice.moves, seat)
    return None


def held_by_discussion(match: Match, seat: int, paused: Pause) -> list[Move]:
    """Gives the seat's moves that would take play on while the table is talking."""
    if paused != "discussion" or seat not in match.waiting() or not has_pauses(match.setup.game):
        return []
    choice = match.setup.rules.choice(match.state, seat)
    return [*plain_moves(match.setup.game, match.moves(seat)), *(choice.moves if choice else ())]


def offered(match: Match, seat: Seat, paused: Pause, question: TeamQuestion | None) -> list[Move]:
    """Gives all that the seat's people may send. The answers to the team's question come first."""
    held = held_by_discussion(match, seat.seat, paused)
    own = [move for move in match.moves(seat.seat) if move not in held]
    return [*question.moves, *own] if question and not seat.bot else own
