"""What the templates need, worked out from one seat's view."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Protocol

from msgspec import Struct
from msgspec.msgpack import encode

from shiproom.engine.play import Move, Offers, Told, tag_of
from shiproom.games.find_the_bug import board as layout
from shiproom.games.find_the_bug.cards import BOXES, Cards, Face, Triple
from shiproom.games.find_the_bug.forecast import Forecast, expected, forecast
from shiproom.games.find_the_bug.pages import reasons, record, steering, supply
from shiproom.games.find_the_bug.pages.bench import Bench
from shiproom.games.find_the_bug.rules import evaluation, program, report
from shiproom.games.find_the_bug.standings import Standing, standings
from shiproom.games.find_the_bug.state import Cube, Member, Project
from shiproom.games.find_the_bug.view import View

HUES = 9
_NO_CUBES = Triple(0, 0, 0)


class Named(Protocol):
    label: str


class Stake(Struct):
    seat: int
    cubes: Triple
    points: int
    """Expected from a go now."""
    votes: int


@lru_cache(maxsize=256)
def _digest(*cards: str) -> bytes:
    return sha256(encode(cards)).digest()


class Scene:
    """Most pages show little that is new, so what is costly is worked out only if asked for."""

    boxes, layout, evaluation = BOXES, layout, evaluation
    key = staticmethod(encode)
    """Any part of the state as a key for a kept part of the page: small, and quick to compare."""

    def __init__(
        self, cards: Cards, view: View, moves: Sequence[Move], told: Sequence[Told]
    ) -> None:
        self.cards, self.view, self.board, self.me = cards, view, view.board, view.seat
        self.offer = Offers(moves)
        self._moves = [(tag_of(move), move) for move in moves]
        self.step = self.board.step if moves else None
        """What this seat is being asked."""
        self.player = None if self.me is None else self.board.players[self.me]
        self._told = told
        self.bench = Bench(cards, self.board) if self.step and self.board.draft else None
        self.scores = program.scores(self.board)
        self.closed = [place for place, one in enumerate(self.board.projects) if one.evaluation]
        self.asks_project = bool(moves and self.moves("at", "also", "spend", "call"))
        self.question = (moves, self.board) if moves else None
        """All that anything can depend on while the seat is being asked."""

    @cached_property
    def _round_begins(self) -> int:
        return record.round_begins(self._told)

    @cached_property
    def laid(self) -> bytes:
        """Which project and which steering group lies where."""
        projects, groups = self.board.projects, self.board.groups
        return _digest(*[one.card for one in projects], *[one.card for one in groups])

    @cached_property
    def held(self) -> list[list[int]]:
        """For each project, every seat's time, cost and quality cubes from it."""
        held = [[0, 0, 0] * len(self.board.players) for _ in self.board.projects]
        for seat, player in enumerate(self.board.players):
            for cube in player.cubes():
                held[cube.project][3 * seat + BOXES.index(cube.box)] += 1
        return held

    def moves(self, *tags: str) -> list[Move]:
        return [move for tag, move in self._moves if tag in tags]

    def cubes_from(self, seat: int | None, place: int) -> Triple:
        return _NO_CUBES if seat is None else Triple(*self.held[place][3 * seat : 3 * seat + 3])

    def is_begun(self, place: int) -> bool:
        return any(self.held[place])

    def project_key(self, place: int, names: Sequence[str]) -> bytes:
        """What a card shows besides the question. It names only those with cubes."""
        project, held = self.board.projects[place], self.held[place]
        if not any(held):
            return encode(project)
        concerned = self.cubes_from(self.me, place) != _NO_CUBES
        return encode((project, held, names, self.me if concerned else None))

    def groups_key(self) -> bytes:
        board = self.board
        own = [(place, cubes, board.projects[place]) for place, cubes in self.unscored.items()]
        filled = [*map(bool, board.spaces)]
        return encode((board.groups, filled, board.meeting, own, self.moves("convene")))

    def groups(self) -> Iterator[steering.GroupSight]:
        return steering.groups(self)

    def spaces(self) -> Iterator[steering.SpaceSight]:
        return steering.spaces(self)

    def shelves(self) -> Iterator[tuple[str, list[str], Hashable]]:
        """Each shelf's title and cards, and a key to all that it shows."""
        left = self.board.supply.get
        offered = self.step in ("turn", "recruit")
        for title, shelf in supply.shelves(self.cards).items():
            asked = (self.step, self._recruits(shelf)) if offered else bool(self.step)
            yield title, shelf, (asked, *map(left, shelf))

    def recruiting(self) -> object:
        """What the shelves show of the question."""
        asked = self.step in ("turn", "recruit")
        return (self.step, self.moves("recruit")) if asked else bool(self.step)

    def _recruits(self, shelf: list[str]) -> tuple[Move | None, ...]:
        return tuple(self.offer("recruit", card, side) for card in shelf for side in (False, True))

    def member_key(self, member: Member) -> bytes:
        scored = [one.project in self.closed for one in member.cubes]
        return encode((member, scored, self.laid if member.cubes else None))

    def team_key(self, seat: int) -> bytes:
        player = self.board.players[seat]
        closed = [place for place in self.closed if self.cubes_from(seat, place) != _NO_CUBES]
        return encode((player, closed))

    def this_round(self) -> list[record.Entry]:
        return record.entries(self._told[self._round_begins :], self.board.projects)[::-1]

    @property
    def earlier(self) -> Sequence[Told]:
        return self._told[: self._round_begins]

    def earlier_rounds(self) -> list[list[record.Entry]]:
        return record.rounds(record.entries(self.earlier, self.board.projects))

    def spots(self) -> list[record.Entry]:
        return record.spots(self._told, self.board.projects, self.me)

    def last_entry(self) -> record.Entry | None:
        return record.last(self._told, self.board.projects)

    def initials(self, seat: int, occupants: Sequence[Named]) -> str:
        """Names that begin alike must not be told apart by colour alone."""
        name = occupants[seat].label
        alike = [one.label[:2].lower() for one in occupants].count(name[:2].lower())
        return f"{name[:1]}{seat + 1}" if alike > 1 else name[:2]

    def pane(self) -> str:
        """The one that the decision needs."""
        if self.board.step in ("over", "vote"):
            return "result" if self.board.step == "over" else "meeting"
        match self.step:
            case "turn" | "pupil":
                return "team"
            case "member":
                return "team" if self.moves("join") else "projects" if self.moves("at") else "bench"
            case "recruit":
                return "supply"
            case "seat" | "group":
                return "steering"
            case None | "chit" | "second" | "agenda":
                return "projects"
        return "bench"

    @staticmethod
    def piles(cubes: Sequence[Cube]) -> list[tuple[str, list[int]]]:
        """Each box that has any, and the projects that its cubes are from."""
        piles = [(box, sorted([one.project for one in cubes if one.box == box])) for box in BOXES]
        return [pile for pile in piles if pile[1]]

    def face(self, member: Member) -> Face:
        return member.face(self.cards)

    def hue(self, place: int) -> str:
        return f"hue-{list(self.cards.projects).index(self.board.projects[place].card) % HUES}"

    def name(self, place: int) -> str:
        return self.cards.projects[self.board.projects[place].card].name

    def letter(self, place: int) -> str:
        return self.cards.projects[self.board.projects[place].card].letter

    def group_name(self, group: int) -> str:
        return self.cards.steering[self.board.groups[group].card].title

    def priorities(self, group: int | None) -> Triple:
        if group is None:
            return evaluation.NO_PRIORITIES
        return self.cards.steering[self.board.groups[group].card].priorities

    def forecast(self, place: int) -> Forecast:
        return forecast(self.cards, self.board.projects[place])

    def worth(self, seat: int, place: int, group: int | None = None) -> int:
        cubes = self.cubes_from(seat, place)
        return round(expected(cubes, self.forecast(place).worth, self.priorities(group)))

    def stakes(self, place: int, group: int | None = None) -> list[Stake]:
        """Of everybody who has cubes from the project, or a vote in the group."""
        discs = [] if group is None else self.board.discs_at(group)
        return [
            Stake(seat, cubes, self.worth(seat, place, group), discs.count(seat))
            for seat in range(len(self.board.players))
            if (cubes := self.cubes_from(seat, place)) != _NO_CUBES or seat in discs
        ]

    @cached_property
    def unscored(self) -> dict[int, Triple]:
        """The seat's cubes from each open project of which it has any."""
        return {
            place: cubes
            for place, project in enumerate(self.board.projects)
            if not project.evaluation and (cubes := self.cubes_from(self.me, place)) != _NO_CUBES
        }

    def own_projects(self) -> list[int]:
        """Where each of the seat's cubes is from."""
        return sorted(one.project for one in self.player.cubes()) if self.player else []

    def open_cubes(self) -> Triple:
        """The seat's cubes that have yet to score."""
        held = self.unscored.values()
        return Triple(*(sum(getattr(one, box) for one in held) for box in BOXES))

    def is_unripe(self, place: int) -> bool:
        """Whether the project is expected to miss its quality goal."""
        outlook = self.forecast(place)
        return outlook.best.quality + outlook.fewest_bugs - outlook.bugs < 0

    def ripe_projects(self) -> list[int]:
        """Those that the seat could present, and that are likely to reach their goal."""
        assert self.me is not None
        places = report.projects_to_call(self.board, self.me)
        return [place for place in places if not self.is_unripe(place)]

    def report_is_idle(self) -> bool:
        """Whether reporting now would do nothing but pass the turn."""
        board, player = self.board, self.player
        assert player and self.me is not None
        goals = (self.cards.goals[name] for name, owner in board.goals.items() if owner is None)
        return not (
            any(one.busy or self.is_leaving(one) for one in player.team)
            or self.may_add_disc()
            or any(report.meets(player, goal) for goal in goals)
            or (report.groups_to_call(board, self.me) and report.projects_to_call(board, self.me))
        )

    def fills(self, space: int) -> list[int]:
        """The open groups that a disc on this space would make full."""
        return [
            group
            for group in layout.SPACES[space]
            if not self.board.groups[group].closed
            and all(self.board.spaces[one] or one == space for one in layout.AROUND[group])
        ]

    def bug_marks(self, project: Project, row: int, card: int, kept: bool) -> list[str]:
        """For each box of a bug card: what became of its bug, or nothing if it shows none."""
        left = project.tasks >> layout.COLUMNS * (row + 1)
        marks = []
        for column in range(layout.COLUMNS):
            if kept and project.tasks >> column & 1:
                marks.append("undeveloped")
            elif card >> column & 1:
                marks.append("bug" if not kept else "shipped" if left >> column & 1 else "caught")
            else:
                marks.append("")
        return marks

    def standings(self) -> list[Standing]:
        return sorted(standings(self.cards, self.board), key=lambda one: (-one.total, -one.cubes))

    def is_leaving(self, member: Member) -> bool:
        return report.is_leaving(self.cards, member)

    def has_scored(self, member: Member) -> bool:
        return any(one.project in self.closed for one in member.cubes)

    def may_add_disc(self) -> bool:
        return bool(self.player and report.may_add_disc(self.player))

    def workers(self) -> list[Member]:
        team = self.player.team if self.player else []
        return [
            one for one in team if self.face(one).limit is not None and not self.face(one).credit
        ]

    def why_not_member(self, member: Member) -> str:
        return reasons.member(self.cards, self.board, self.step, member)

    def why_not_project(self, place: int) -> str:
        return reasons.project(self.board, place)

    def why_not_recruit(self, card: str) -> str:
        return reasons.recruit(self.cards, self.board, self.step, card)
