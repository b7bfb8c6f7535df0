"""Every card of a pack, laid out."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import asdict

from shiproom.engine.messages import _, ngettext
from shiproom.engine.pages import ViewModel
from shiproom.games.find_the_bug.board import COLUMNS
from shiproom.games.find_the_bug.cards import Cards, Goal, MemberCard, ProjectCard
from shiproom.games.find_the_bug.odds import Risk
from shiproom.games.find_the_bug.pages import members, words
from shiproom.games.find_the_bug.pages.context import HUES
from shiproom.games.find_the_bug.pages.pieces import Budget, Figure, Priorities


class MemberSide(ViewModel, frozen=True):
    suit: str
    side: members.Side
    limit: str
    text: str


class Gallery(ViewModel, frozen=True):
    members: tuple[MemberSide, ...]
    projects: tuple[tuple[ProjectCard, str], ...]
    """Each with its hue."""
    budgets: tuple[Budget, ...]
    groups: tuple[tuple[str, Priorities], ...]
    bugs: tuple[tuple[tuple[int, ...], str], ...]
    """The boxes of each kind of card, and its copies."""
    risks: tuple[Risk, ...]
    goals: tuple[tuple[Goal, str, str], ...]
    """Each with what it pays and what it takes."""
    sizes: tuple[str, ...]
    """Those of the decks of projects, budgets, steering groups, bugs and goals."""


def gallery(cards: Cards) -> Gallery:
    decks = cards.projects, cards.budgets, cards.steering, cards.bugs, cards.goals
    return Gallery(
        tuple(side for card in cards.members.values() for side in _sides(card)),
        tuple((card, f"hue-{n % HUES}") for n, card in enumerate(cards.projects.values())),
        tuple(
            Budget(tuple(Figure(_(words.BOX_LABELS[box]), n) for box, n in asdict(one).items()))
            for one in cards.budgets.values()
        ),
        tuple((one.title, Priorities(one.priorities)) for one in cards.steering.values()),
        tuple(
            (tuple(card >> box & 1 for box in range(COLUMNS)), _copies(copies))
            for card, copies in Counter(cards.bugs).items()
        ),
        cards.risks,
        tuple((goal, words.points(goal.points), _needs(goal)) for goal in cards.goals.values()),
        tuple(ngettext("{n} card", "{n} cards", len(deck)) for deck in decks),
    )


def _sides(card: MemberCard) -> Iterator[MemberSide]:
    copies = _("One each") if card.kind == "manager" else _copies(card.copies)
    for face, note, text in zip(card.faces, (copies, _("Back")), (card.text, ""), strict=False):
        yield MemberSide(members.suit(face), members.side(face, note), members.limit(face), text)


def _copies(number: int) -> str:
    return ngettext("{n} copy", "{n} copies", number)


def _needs(goal: Goal) -> str:
    projects = ngettext("{n} project", "{n} projects", len(goal.projects))
    cubes = words.cubes(goal.cubes)
    return _("{cubes}, with one from each of {projects}", cubes=cubes, projects=projects)
