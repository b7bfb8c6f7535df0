"""The cards of a pack. Copies of a main deck card share a `name`, and each has its own `id`."""

from typing import Literal

from msgspec import Struct

from shiproom.games.problems_and_programmers.phrases import Criterion, Effect

Face = Literal["clean", "simple", "normal", "nasty"]
FACES: tuple[Face, ...] = ("clean", "simple", "normal", "nasty")


class Project(Struct, frozen=True):
    id: str
    name: str
    complexity: int
    length: int
    short_length: int
    quality: int
    budget: int
    text: str


class Programmer(Struct, frozen=True, tag="programmer"):
    id: str
    name: str
    skill: int
    personality: int
    salary: int
    text: str


class Problem(Struct, frozen=True, tag="problem"):
    id: str
    name: str
    severity: int
    criteria: tuple[Criterion, ...]
    effects: tuple[Effect, ...]
    on_programmer: bool
    persists: bool
    when: str
    rule: str
    text: str


class Concept(Struct, frozen=True, tag="concept"):
    id: str
    name: str
    cost: int
    lasts: bool
    effects: tuple[Effect, ...]
    rule: str
    text: str


class DocumentCard(Struct, frozen=True):
    id: str
    unclear: bool
    requirements: str
    design: str


class CodeCard(Struct, frozen=True):
    id: str
    good: Face
    rush: Face

    def face(self, rush: bool) -> Face:
        return self.rush if rush else self.good


class Odds(Struct, frozen=True):
    """The share of the code deck that has a bug, as good code and as rush code."""

    good: float
    rush: float


def original(card: str) -> str:
    """The id that a copy of a main deck card has in its sheet."""
    return card.partition("~")[0]


MainCard = Programmer | Problem | Concept


class Cards(Struct, frozen=True, eq=False):
    """Hashes by identity, so that it can be part of a cache key."""

    projects: dict[str, Project]
    programmers: dict[str, Programmer]
    problems: dict[str, Problem]
    concepts: dict[str, Concept]
    main: dict[str, MainCard]
    documents: dict[str, DocumentCard]
    document_deck: tuple[str, ...]
    code: dict[str, CodeCard]
    code_deck: tuple[str, ...]
    odds: Odds
