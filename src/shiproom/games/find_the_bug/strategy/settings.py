"""What can be changed about the reference bot, one habit at a time."""

from typing import Literal

from msgspec import Struct

from shiproom.engine.options import Option, Value
from shiproom.games.find_the_bug.board import TEST_BOXES
from shiproom.games.find_the_bug.cards import KINDS


class Settings(Struct, frozen=True, cache_hash=True):
    tests: bool
    develops: bool
    budget: bool
    trains: bool
    steering: Literal["interest", "random", "blind"]
    votes: Literal["interest", "go", "no-go"]
    team: Literal["any", "large", "small", "agile", "plain"]
    favourite: str
    avoid: str
    first: str
    second: str
    third: str
    focus: bool
    least_tests: int
    enough_tests: int
    hiring: int
    training: int
    reporting: int
    managing: int
    patience: int
    rivalry: int
    caution: int
    noise: int


_RECRUITS = (
    "developer",
    "tester",
    "trainer",
    "recruiter",
    "coach",
    "development-lead",
    "test-lead",
    "trainee",
    "consultant",
    "tool",
    "offshore",
)


def _kind(name: str, label: str, help: str) -> Option:
    return Option(name, label, help, "none", {kind: kind for kind in ("none", *KINDS)})


def _recruit(name: str, number: int) -> Option:
    choices = {kind: kind for kind in ("any", *_RECRUITS)}
    return Option(name, f"Round {number}", f"Whom it recruits in round {number}.", "any", choices)


def _percent(name: str, what: str) -> Option:
    return Option(name, name.title(), f"{what}, in percent of the usual.", 100, low=0, high=300)


SETTINGS = (
    Option("tests", "Tests", "Whether it ever takes a test cube.", True),
    Option("develops", "Development", "Whether it ever takes a development cube.", True),
    Option("budget", "Budget", "Whether it heeds time and cost chits.", True),
    Option("trains", "Training", "Whether it ever trains or coaches.", True),
    Option(
        "steering",
        "Steering groups",
        "How it places discs and picks groups.",
        "interest",
        {
            "interest": "By its own cubes",
            "random": "At random",
            "blind": "Sensibly, but as if all groups had the same priorities",
        },
    ),
    Option(
        "votes",
        "Votes",
        "How it votes at another manager's meeting.",
        "interest",
        {"interest": "For what adds to its lead", "go": "Always go", "no-go": "Always no-go"},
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
            "plain": "One developer and one tester, whom it trains",
        },
    ),
    _kind(
        "favourite",
        "Favourite member",
        "A kind of member that it gets and uses as soon as it can.",
    ),
    _kind("avoid", "Avoided member", "A kind of member that it never gets."),
    _recruit("first", 1),
    _recruit("second", 2),
    _recruit("third", 3),
    Option("focus", "Focus", "Whether it finishes one project at a time.", False),
    Option(
        "least_tests",
        "Least tests",
        "It backs a go only for a project with this many test cubes taken.",
        0,
        low=0,
        high=TEST_BOXES,
    ),
    Option(
        "enough_tests",
        "Enough tests",
        "It sends no tester to a project with this many test cubes taken.",
        TEST_BOXES,
        low=1,
        high=TEST_BOXES,
    ),
    _percent("hiring", "What it expects of a recruit"),
    _percent("training", "What it expects of training and coaching"),
    _percent("reporting", "What it expects of a report"),
    _percent("managing", "What it expects of its manager's chits"),
    _percent("patience", "What it expects of a later meeting"),
    _percent("rivalry", "How much it minds the others' gains"),
    _percent("caution", "How much it doubts that a project will be finished"),
    Option("noise", "Noise", "By how many points it may misjudge a choice.", 2, low=0, high=30),
)

EASY: dict[str, Value] = {"steering": "random", "noise": 20}
