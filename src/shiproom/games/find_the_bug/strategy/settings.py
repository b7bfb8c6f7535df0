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
    cube: int
    crowd: int
    chit: int
    manage: int
    helper: int
    report: int
    lead: int
    hope: int
    trainer: int
    turn: int
    hire: int
    reach: int
    calling: int
    rival: int
    hopeful: int
    length: int
    spend: int
    ripe: int
    rate: int
    work: int
    eager: int
    delay: int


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
            "large": "Five or more, mostly juniors, reporting seldom",
            "small": "Two seniors, reporting often",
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
    Option("cube", "", "", 50, low=-999, high=999),
    Option("crowd", "", "", 3, low=-999, high=999),
    Option("chit", "", "", 25, low=-999, high=999),
    Option("manage", "", "", 25, low=-999, high=999),
    Option("helper", "", "", 80, low=-999, high=999),
    Option("report", "", "", 30, low=-999, high=999),
    Option("lead", "", "", 50, low=-999, high=999),
    Option("hope", "", "", 95, low=-999, high=999),
    Option("trainer", "", "", 90, low=-999, high=999),
    Option("turn", "", "", 60, low=-999, high=999),
    Option("hire", "", "", 20, low=-999, high=999),
    Option("reach", "", "", 70, low=-999, high=999),
    Option("calling", "", "", 10, low=-999, high=999),
    Option("rival", "", "", 100, low=-999, high=999),
    Option("hopeful", "", "", 20, low=-999, high=999),
    Option("length", "", "", 19, low=-999, high=999),
    Option("spend", "", "", 30, low=-999, high=999),
    Option("ripe", "", "", 20, low=-999, high=999),
    Option("rate", "", "", 40, low=-999, high=999),
    Option("eager", "", "", 20, low=-999, high=999),
    Option("delay", "", "", 0, low=-999, high=999),
    Option("work", "", "", 100, low=-999, high=999),
)

EASY: dict[str, Value] = {"steering": "random", "noise": 14}
