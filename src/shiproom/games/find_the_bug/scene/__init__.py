"""What the templates need, worked out from one seat's view."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct
from msgspec.json import encode

from shiproom.engine.game import Told
from shiproom.engine.play import Move, Offers, tag_of
from shiproom.games.find_the_bug import board as layout
from shiproom.games.find_the_bug.cards import BOXES, Cards, Face, Triple
from shiproom.games.find_the_bug.forecast import Forecast, expected, forecast
from shiproom.games.find_the_bug.rules import evaluation, program, report
from shiproom.games.find_the_bug.scene import reasons
from shiproom.games.find_the_bug.scene.bench import Bench
from shiproom.games.find_the_bug.scene.record import entries
from shiproom.games.find_the_bug.standings import Standing, standings
from shiproom.games.find_the_bug.state import Member, Project
from shiproom.games.find_the_bug.view import View

HUES = 9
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


class Stake(Struct):
    seat: int
    cubes: Triple
    points: int
    """Expected from a go now."""
    votes: int


class Scene:
    boxes, layout, evaluation = BOXES, layout, evaluation

    def __init__(
        self, cards: Cards, view: View, moves: Sequence[Move], told: Sequence[Told]
    ) -> None:
        self.cards, self.view, self.board, self.me = cards, view, view.board, view.seat
        self.offer = Offers(moves)
        self._moves = moves
        self.step = self.board.step if moves else None
        """What this seat is being asked."""
        self.player = None if self.me is None else self.board.players[self.me]
        self.entries = entries(told)
        self.bench = Bench(cards, self.board) if self.step and self.board.draft else None
        self.scores = program.scores(self.board)
        laid = [(one.card, one.budget, one.evaluation) for one in self.board.projects]
        self.setting = sha256(encode((laid, [one.card for one in self.board.groups]))).digest()
        """What remembered parts of the page may show without naming it."""
        self.shelves = {
            title: shelf
            for title, kinds in _SHELVES.items()
            if (shelf := [card for card in cards.members.values() if card.kind in kinds])
        }

    def moves(self, *tags: str) -> list[Move]:
        return [move for move in self._moves if tag_of(move) in tags]

    def holdings(self, place: int) -> tuple[Triple, ...]:
        return tuple(player.cubes_from(place) for player in self.board.players)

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
        cubes = self.board.players[seat].cubes_from(place)
        return round(expected(cubes, self.forecast(place).worth, self.priorities(group)))

    def stakes(self, place: int, group: int | None = None) -> list[Stake]:
        """Of everybody who has cubes from the project, or a vote in the group."""
        discs = [] if group is None else self.board.discs_at(group)
        return [
            Stake(seat, cubes, self.worth(seat, place, group), discs.count(seat))
            for seat, player in enumerate(self.board.players)
            if (cubes := player.cubes_from(place)) != Triple(0, 0, 0) or seat in discs
        ]

    def best_before(self, group: int) -> tuple[int, int] | None:
        """The most that this group would pay the seat now, and for which project."""
        if self.me is None:
            return None
        places = report.projects_to_call(self.board, self.me)
        return max(((self.worth(self.me, place, group), place) for place in places), default=None)

    def open_cubes(self) -> Triple:
        """The seat's cubes that have yet to score."""
        held = self.player.cubes() if self.player else []
        boxes = [one.box for one in held if self.board.projects[one.project].evaluation is None]
        return Triple(*map(boxes.count, BOXES))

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

    def empty_around(self, group: int) -> int:
        return sum(not self.board.spaces[space] for space in layout.AROUND[group])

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
