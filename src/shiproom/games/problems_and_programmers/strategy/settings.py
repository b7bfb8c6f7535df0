"""The named settings of the one policy."""

from typing import Literal

from msgspec import Struct, convert

from shiproom.engine.options import Option, Value


class Settings(Struct, frozen=True):
    requirements: int
    design: int
    unclear: int
    unclear_in_all: int
    top_up: bool
    inspect: Literal["early", "late", "never"]
    backlog: int
    newest_first: bool
    code: Literal["good", "rush"]
    rush: int
    rush_when: Literal["spare", "first", "last"]
    extra: int
    pool: int
    confidence: int
    integrate: Literal["last", "early"]
    team: Literal["strong", "cheap"]
    size: int
    skill: int
    personality: int
    concepts: Literal["after-staff", "first", "free", "never"]
    hold: int


_DOCUMENTS = (
    Option("requirements", "Requirements", "How many cards it writes.", 6, low=0, high=20),
    Option("design", "Design", "How many cards it writes.", 6, low=0, high=20),
    Option("unclear", "Unclear cards", "How many it puts up with in a pile.", 1, low=0, high=20),
    Option(
        "unclear_in_all",
        "Unclear cards in all",
        "How many it puts up with in both piles together.",
        40,
        low=0,
        high=40,
    ),
    Option("top_up", "Top up", "A spare action adds a card, if none is to be replaced.", False),
)
_CODE = (
    Option(
        "inspect",
        "Inspection",
        "When it inspects and fixes.",
        "early",
        {
            "early": "As it goes",
            "late": "Only with spare points, until all code is written",
            "never": "It only fixes what the client found",
        },
    ),
    Option(
        "backlog",
        "Backlog",
        "The checking that may wait in a column, in percent of the cost of a new card.",
        25,
        low=0,
        high=400,
    ),
    Option("newest_first", "Newest first", "It inspects a column from the top down.", False),
    Option("code", "Code", "What it writes.", "good", {"good": "Good code", "rush": "Rush code"}),
    Option("rush", "Rush code", "The percent of the length that it may rush.", 0, low=0, high=100),
    Option(
        "rush_when",
        "When it rushes",
        "Which cards that share goes to.",
        "spare",
        {
            "spare": "With points that are too few for good code",
            "first": "The first cards",
            "last": "The last cards",
        },
    ),
    Option("extra", "Extra code", "The cards that it writes over the length.", 0, low=0, high=4),
    Option(
        "pool",
        "Pooling",
        "The team works on one column while helping costs less than this.",
        2,
        low=0,
        high=3,
    ),
    Option(
        "confidence",
        "Confidence",
        "The percent chance of passing at which it stops checking, integrates and delivers.",
        80,
        low=0,
        high=100,
    ),
    Option(
        "integrate",
        "Integration",
        "When it integrates a clean column.",
        "last",
        {"last": "Once it has stopped checking", "early": "As soon as it may"},
    ),
)
_CARDS = (
    Option(
        "team",
        "Team",
        "Whom it hires.",
        "strong",
        {"strong": "A few strong programmers", "cheap": "Many cheap programmers"},
    ),
    Option("size", "Team size", "The size of a strong team.", 2, low=1, high=5),
    Option(
        "skill",
        "Skill",
        "The skill that it waits for. A cheap team settles for one less.",
        4,
        low=1,
        high=5,
    ),
    Option(
        "personality",
        "Personality",
        "Each point under this counts as a point of skill less.",
        3,
        low=1,
        high=5,
    ),
    Option(
        "concepts",
        "Concepts",
        "Which ones it plays.",
        "after-staff",
        {
            "after-staff": "Any that helps, but it drops them to pay for a team",
            "first": "Any that helps, and it keeps them",
            "free": "Those that cost nothing",
            "never": "None",
        },
    ),
    Option("hold", "Problems in hand", "How many it keeps for later turns.", 3, low=0, high=5),
)
SETTINGS = (*_DOCUMENTS, *_CODE, *_CARDS)
NORMAL = convert({one.name: one.default for one in SETTINGS}, Settings)

EASY: dict[str, Value] = {
    "requirements": 3,
    "design": 3,
    "unclear": 20,
    "inspect": "late",
    "personality": 1,
}
