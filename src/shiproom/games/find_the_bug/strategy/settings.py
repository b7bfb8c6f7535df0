"""What can be changed about the reference bot, one habit at a time."""

from typing import Literal

from msgspec import Struct

from shiproom.engine.options import Option, Value
from shiproom.games.find_the_bug.cards import KINDS

Plan = Literal["any", "large", "small", "agile"]


class Settings(Struct, frozen=True):
    tests: bool
    budget: bool
    trains: bool
    steering: Literal["interest", "random"]
    team: Plan
    favourite: str
    noise: int


SETTINGS = (
    Option("tests", "Tests", "Whether it ever takes a test cube.", True),
    Option("budget", "Budget", "Whether it heeds time and cost chits.", True),
    Option("trains", "Training", "Whether it ever trains or coaches.", True),
    Option(
        "steering",
        "Steering groups",
        "How it places discs and picks groups.",
        "interest",
        {"interest": "By its own cubes", "random": "At random"},
    ),
    Option(
        "team",
        "Team plan",
        "The team that it sets out to build.",
        "any",
        {
            "any": "Whatever pays",
            "large": "Four or more, reporting seldom",
            "small": "Two at a time, reporting often",
            "agile": "Scrum and devops teams",
        },
    ),
    Option(
        "favourite",
        "Favourite member",
        "A kind of member that it gets and uses as soon as it can.",
        "none",
        {kind: kind for kind in ("none", *KINDS)},
    ),
    Option("noise", "Noise", "By how many points it may misjudge a choice.", 2, low=0, high=30),
)

EASY: dict[str, Value] = {"steering": "random", "noise": 20}
