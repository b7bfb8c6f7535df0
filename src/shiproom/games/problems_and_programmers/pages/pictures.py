"""Finds a problem's or a concept's picture in `static/art.svg`."""

import re
from functools import cache
from importlib.resources import files

from shiproom.games.problems_and_programmers.cards import Concept, Problem, original

# A card without a picture of its own borrows one: by what lets it in, or by what it does.
_BY_FACT = {
    "requirements": "problem-no-acceptance",
    "design": "problem-wrong-architecture",
    "unclear": "problem-two-readings",
    "unclear_requirements": "problem-not-meant",
    "unclear_design": "problem-stale-diagram",
    "rush": "problem-spaghetti",
    "uninspected": "problem-house-of-cards",
    "bugs": "problem-demo",
    "orphaned": "problem-storms-out",
    "team": "problem-meetings",
    "personality": "problem-grumbling",
    "skill": "problem-burnout",
}
_BY_EFFECT = {
    "points": "concept-focus-week",
    "free_inspections": "concept-checklist",
    "free_fixes": "concept-debugger",
    "help_penalty": "concept-pairing",
    "documents": "concept-workshop",
    "length": "concept-reuse",
    "quality": "concept-regression-tests",
    "complexity": "concept-standards",
    "budget": "concept-sponsor",
    "requirements": "concept-on-site-customer",
    "design": "concept-patterns",
    "unclear": "concept-glossary",
    "team": "concept-team-lead",
    "personality": "concept-retrospectives",
}


def picture(card: Problem | Concept) -> str:
    if isinstance(card, Problem):
        own, borrowed = f"problem-{original(card.id)}", _BY_FACT[card.criteria[0].fact]
    else:
        own, borrowed = f"concept-{original(card.id)}", _BY_EFFECT[card.effects[0].verb]
    return own if own in drawn() else borrowed


@cache
def drawn() -> frozenset[str]:
    art = files("shiproom.games.problems_and_programmers") / "static" / "art.svg"
    return frozenset(re.findall(r'<symbol id="([^"]+)"', art.read_text(encoding="utf-8")))
