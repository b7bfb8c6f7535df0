"""The named settings of the one policy."""

from typing import Literal

from msgspec import Struct

from shiproom.engine.options import Option, Value


class Settings(Struct, frozen=True):
    requirements: int
    design: int
    unclear: int
    inspect: Literal["early", "late", "never"]
    code: Literal["good", "rush"]
    team: Literal["strong", "cheap"]


SETTINGS = (
    Option("requirements", "Requirements", "How many cards it writes.", 6, low=0, high=20),
    Option("design", "Design", "How many cards it writes.", 6, low=0, high=20),
    Option("unclear", "Unclear cards", "How many it puts up with in a pile.", 1, low=0, high=20),
    Option(
        "inspect",
        "Inspection",
        "When it inspects and fixes.",
        "early",
        {"early": "As it goes", "late": "Once all code is written", "never": "Never"},
    ),
    Option("code", "Code", "What it writes.", "good", {"good": "Good code", "rush": "Rush code"}),
    Option(
        "team",
        "Team",
        "Whom it hires.",
        "strong",
        {"strong": "A few strong programmers", "cheap": "Many cheap programmers"},
    ),
)

EASY: dict[str, Value] = {"requirements": 3, "design": 3, "unclear": 20, "inspect": "late"}
