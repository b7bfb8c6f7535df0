"""Which prompts the server answers by itself, and how soon."""

from random import Random

from shiproom.engine.match import Match
from shiproom.store.records import Seat

PACES = {"slow": 1.5, "normal": 0.7, "fast": 0.25, "instant": 0.0}
"""Seconds that a bot takes over a move."""

# At any pace, a forced pass must not be told from a quick tap by its timing.
_SHORTEST_DISGUISE = 0.25


def on_autopilot(match: Match, seat: Seat) -> bool:
    kind = match.setup.rules.question(match.state, seat.seat).kind
    return any(
        pilot.id in seat.autopilots and kind in pilot.kinds for pilot in match.setup.game.autopilots
    )


def delay(match: Match, seat: Seat, pace: str, rng: Random) -> float | None:
    """Seconds until the server answers for this seat, or None if a person must."""
    if seat.seat not in match.waiting():
        return None
    forced = len(match.moves(seat.seat)) == 1
    if not (seat.bot or forced or on_autopilot(match, seat)):
        return None
    seconds = PACES[pace]
    if not match.setup.rules.question(match.state, seat.seat).sealed:
        return seconds
    return (seconds if seat.bot else max(seconds, _SHORTEST_DISGUISE)) * rng.uniform(0.5, 2.5)
