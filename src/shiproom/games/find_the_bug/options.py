"""The options that a host may set, and the presets for a class."""

from msgspec import Struct

from shiproom.engine.options import Option, Preset
from shiproom.games.find_the_bug.cards import Cards


class Options(Struct, frozen=True):
    goals: bool
    rounds: int


def options(cards: Cards) -> tuple[Option, ...]:
    return (
        Option(
            "goals",
            "Program goals",
            "Extra points for the first manager to hold cubes from a whole line of projects.",
            False,
        ),
        Option(
            "rounds",
            "Round limit",
            "Most games end by themselves in under 22 rounds.",
            40,
            low=1,
            high=100,
        ),
    )


PRESETS = (
    Preset("short", "Short game", 30, "At most 18 rounds.", {"rounds": 18, "goals": False}),
    Preset("full", "Full game", 50, "To its own end, with program goals.", {"goals": True}),
)
