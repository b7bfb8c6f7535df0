"""What several parts of the page work out from the reader's view."""

from collections import Counter

from markupsafe import Markup
from msgspec import Struct

from shiproom.engine.messages import cached
from shiproom.engine.pages.reader import Reader
from shiproom.games.find_the_bug.cards import BOXES, Cards, ProjectCard, SteeringCard, Triple
from shiproom.games.find_the_bug.forecast import Forecast, expected, forecast
from shiproom.games.find_the_bug.moves import At, Join
from shiproom.games.find_the_bug.pages.activity import Activity
from shiproom.games.find_the_bug.rules.evaluation import NO_PRIORITIES
from shiproom.games.find_the_bug.state import Cube, Project
from shiproom.games.find_the_bug.view import View

HUES = 9
NO_CUBES = Triple(0, 0, 0)
_CUBE = Markup('<i class="cube {}{}" role="img" aria-label="{}">{}</i>')
_PANES: dict[str | None, str] = {
    **dict.fromkeys((None, "chit", "second", "agenda"), "projects"),
    **dict.fromkeys(("turn", "pupil"), "team"),
    **dict.fromkeys(("seat", "group"), "steering"),
    "recruit": "supply",
}


class Layout(Struct, frozen=True, cache_hash=True):
    """Says which project and which steering group lies where, and which projects have closed."""

    cards: Cards
    projects: tuple[ProjectCard, ...]
    hues: tuple[str, ...]
    groups: tuple[SteeringCard, ...]
    closed: tuple[bool, ...]
    cubes: tuple[Markup, ...]
    """A cube from each project, as HTML because it may stand in a sentence."""

    def name(self, place: int) -> str:
        return self.projects[place].name


class PlacedProject(Struct, frozen=True, cache_hash=True):
    layout: Layout
    place: int
    state: Project
    held: tuple[Triple, ...]
    """Each seat's cubes from the project."""

    @property
    def name(self) -> str:
        return self.layout.name(self.place)

    @property
    def forecast(self) -> Forecast:
        return forecast(self.layout.cards, self.state)

    def worth(self, seat: int, group: int | None = None) -> int:
        """Gives the points that the seat could expect from an evaluation now."""
        priorities = NO_PRIORITIES if group is None else self.layout.groups[group].priorities
        return round(expected(self.held[seat], self.forecast.worth, priorities))

    def is_ripe(self) -> bool:
        """Says whether the project is expected to reach its quality goal."""
        outlook = self.forecast
        return outlook.best.quality + outlook.fewest_bugs - outlook.bugs >= 0


class Table:
    def __init__(self, reader: Reader[Cards, View]) -> None:
        self.reader, self.cards, self.names = reader, reader.cards, reader.names
        self.me, self.offer = reader.view.seat, reader.offer
        self.board = board = reader.view.board
        self.player = board.players[board.seat if self.me is None else self.me]
        """The reader's own. A spectator follows whoever has the turn."""
        self.step = board.step if reader.moves else None
        """What the reader is being asked."""
        self.activity = Activity(self.cards, board) if self.step and board.draft else None
        self.layout = _layout(
            self.cards,
            tuple([one.card for one in board.projects]),
            tuple([one.card for one in board.groups]),
            tuple([one.evaluation is not None for one in board.projects]),
        )
        cubes = tuple([tuple(player.cubes()) for player in board.players])
        self.projects = _placed(self.layout, tuple(board.projects), cubes)
        self.unscored = tuple(
            one
            for one in self.projects
            if self.me is not None and not one.state.evaluation and one.held[self.me] != NO_CUBES
        )
        """The open projects from which the reader has cubes."""

    def pane(self) -> str:
        """Names the part of the table that the decision needs."""
        if self.board.step == "team":
            return "bench"
        if self.board.step in ("over", "vote"):
            return "result" if self.board.step == "over" else "meeting"
        if self.step == "member":
            return (
                "team"
                if self.reader.moves_of(Join)
                else "projects"
                if self.reader.moves_of(At)
                else "bench"
            )
        return _PANES.get(self.step, "bench")


@cached(1000)
def _layout(
    cards: Cards, projects: tuple[str, ...], groups: tuple[str, ...], closed: tuple[bool, ...]
) -> Layout:
    hues = tuple(f"hue-{list(cards.projects).index(one) % HUES}" for one in projects)
    laid = tuple(cards.projects[one] for one in projects)
    cubes = tuple(
        _CUBE.format(hue, " scored" * scored, card.name, card.letter)
        for card, hue, scored in zip(laid, hues, closed, strict=True)
    )
    return Layout(cards, laid, hues, tuple(cards.steering[one] for one in groups), closed, cubes)


@cached(1000)
def _placed(
    layout: Layout, projects: tuple[Project, ...], cubes: tuple[tuple[Cube, ...], ...]
) -> tuple[PlacedProject, ...]:
    held = Counter((one.project, seat, one.box) for seat, own in enumerate(cubes) for one in own)
    placed, seats = [], range(len(cubes))
    for place, project in enumerate(projects):
        each = tuple(Triple(*[held[place, seat, box] for box in BOXES]) for seat in seats)
        placed.append(PlacedProject(layout, place, project, each))
    return tuple(placed)
