"""The recruits, sorted onto shelves."""

from functools import lru_cache

from shiproom.games.find_the_bug.cards import Cards

_SHELVES = {
    "Developers": ("developer",),
    "Testers": ("tester",),
    "For a short while": ("trainee", "consultant"),
    "Tools and offshore": ("tool", "offshore"),
    "Leads": ("development-lead", "test-lead"),
    "Staff": ("recruiter", "trainer", "coach"),
    "Specialists, by training": (
        "integration-developer",
        "continuous-integrator",
        "integration-tester",
        "test-automator",
    ),
    "Teams, by coaching": ("scrum-team", "devops-team"),
}


@lru_cache(maxsize=32)
def shelves(cards: Cards) -> dict[str, list[str]]:
    """The ids of the cards under each title."""
    return {
        title: shelf
        for title, kinds in _SHELVES.items()
        if (shelf := [card.id for card in cards.members.values() if card.kind in kinds])
    }
