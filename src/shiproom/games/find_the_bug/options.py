"""The options that a host may set, and the presets for a class."""

from typing import Literal

from msgspec import Struct

from shiproom.engine.options import Option, Preset
from shiproom.games.find_the_bug.cards import Cards


class Options(Struct, frozen=True):
    goals: bool
    rounds: int
    start: Literal["printed", "team"]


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
        Option(
            "start",
            "How managers start",
            "Alone, as in the printed game, they spend the first rounds recruiting. "
            "With a team, each first picks a developer and a tester.",
            "printed",
            {"printed": "Alone", "team": "With a team"},
            solo="team",
        ),
    )


PRESETS = (
    Preset(
        "short",
        "Short game",
        30,
        "Managers start with a team, and play at most 18 rounds.",
        {"rounds": 18, "goals": False, "start": "team"},
    ),
    Preset("full", "Full game", 50, "To its own end, with program goals.", {"goals": True}),
)
