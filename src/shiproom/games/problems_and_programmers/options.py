"""The options that a host may set, and the presets for a class."""

from typing import Literal

from msgspec import Struct

from shiproom.engine.options import Option, Preset
from shiproom.games.problems_and_programmers.cards import Cards


class Options(Struct, frozen=True):
    project: str
    length: Literal["full", "short"]
    equal_turns: bool
    nasty_bug: Literal["one-above", "all-above"]
    problems_per_turn: int
    rounds: int


def options(cards: Cards) -> tuple[Option, ...]:
    projects = {project.id: project.name for project in cards.projects.values()}
    return (
        Option(
            "project",
            "Project",
            "Everybody at a table builds the same one.",
            "random",
            {"random": "Drawn by lot", **projects},
        ),
        Option(
            "length",
            "Project length",
            "A short project needs about a third less code.",
            "full",
            {"full": "Full", "short": "Short"},
        ),
        Option(
            "equal_turns",
            "Equal turns",
            "Play the round out after a winning delivery. Of two winners, fewer bugs wins.",
            False,
        ),
        Option(
            "nasty_bug",
            "A nasty bug ruins",
            "What is discarded when an inspection finds one.",
            "one-above",
            {"one-above": "The card above it", "all-above": "Every card above it"},
        ),
        Option(
            "problems_per_turn",
            "Problems a turn, at most",
            "How many can hit one player in one turn.",
            3,
            low=0,
            high=3,
        ),
        Option(
            "rounds",
            "Round limit",
            "After it nobody has won, and the standings decide.",
            40,
            low=1,
            high=100,
        ),
    )


PRESETS = (
    Preset(
        "short",
        "Short game",
        30,
        "A shorter project.",
        {"length": "short"},
    ),
    Preset(
        "full",
        "Full game",
        50,
        "The whole project, and everybody gets the same number of turns.",
        {"length": "full", "equal_turns": True},
    ),
)
