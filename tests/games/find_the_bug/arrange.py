"""Lays out a position with a pack of its own, so that retuning ours breaks no rules test.

Every project has risk 3 and a budget of 4 time, 6 cost and 7 quality, and every steering group
multiplies by 2, 3 and 1. Projects lie at places 0 to 8, and columns count from 1.
"""

from functools import cache

from msgspec.structs import replace

from shiproom.engine.chance import Chance
from shiproom.engine.match import Match, Setup
from shiproom.engine.packs import parse_pack
from shiproom.engine.play import Play
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import AROUND, bits
from shiproom.games.find_the_bug.state import Cube, Member

GAME = "find-the-bug"
BOX = {"T": "time", "C": "cost", "Q": "quality"}
SPARE = 8
"""The project that arranged cubes come from, unless another is named."""
TOP, MIDDLE = 5, 6
"""Steering groups that touch, with three spaces around one and six around the other."""

SIDE = "title,develops,tests,time,cost,limit,credit"
MEMBERS = {
    # id: kind, copies, the side that it arrives with, and its senior side
    "manager": ("manager", "", ",,,,,", ",,,,,"),
    "developer": ("developer", 12, "1 cost,,1,,3,", "1 time and 2 cost,,,1,8,"),
    "tester": ("tester", 12, ",1 cost and 1 quality,,1,4,", ",2 time and 2 quality,1,,8,"),
    "development-lead": ("development-lead", 2, ",,,1,4,cost as time", ",,-1,,8,cost as quality"),
    "test-lead": ("test-lead", 2, ",,-1,,4,cost as quality", ",,,-1,8,time as cost"),
    "integration-developer": ("integration-developer", 2, "2 time and 1 cost,,1,1,8,"),
    "continuous-integrator": ("continuous-integrator", 2, "1 time and 1 cost,1 quality,,1,8,"),
    "integration-tester": ("integration-tester", 2, ",3 quality,2,,8,"),
    "test-automator": ("test-automator", 2, ",1 time and 1 cost and 3 quality,,2,8,"),
    "scrum-team": ("scrum-team", 3, "2 time and 1 cost,1 cost and 2 quality,1,1,12,"),
    "devops-team": ("devops-team", 3, "1 time and 1 cost,1 time and 3 quality,1,2,12,"),
    "recruiter": ("recruiter", 2, ",,,,,", ",,,,,"),
    "trainer": ("trainer", 2, ",,,,,", ",,,,,"),
    "coach": ("coach", 2, ",,,,,", ",,,,,"),
    "trainee": ("trainee", 2, "1 cost,,,,1,"),
    "test-trainee": ("trainee", 2, ",1 quality,,,1,"),
    "consultant": ("consultant", 2, "2 time and 1 cost,,,3,3,"),
    "test-consultant": ("consultant", 2, ",1 cost and 2 quality,,3,3,"),
    "test-tool": ("tool", 2, ",1 quality,,1,,"),
    "build-server": ("tool", 2, ",,-1,1,,"),
    "offshore": ("offshore", 2, "1 cost,,1,,,"),
    "offshore-centre": ("offshore", 2, ",,1,-1,,"),
}
BUGS = ("1", "2", "1 and 2", "3 and 4", "1 and 2 and 3", "1 and 2 and 3 and 4 and 5")


def _member_row(card, kind, copies, first, senior=None):
    return f"{card},{kind},{copies},Title,{first},{f'Title,{senior}' if senior else ',' * 6},Text"


SHEETS = {
    "members.csv": [
        f"id,kind,copies,{SIDE},senior_{SIDE.replace(',', ',senior_')},text",
        *(_member_row(card, *row) for card, row in MEMBERS.items()),
    ],
    "projects.csv": [
        "id,name,letter,risk,text",
        *(f"project-{letter.lower()},{letter},{letter},3,Text" for letter in "ABCDEFGHI"),
    ],
    "budgets.csv": [
        "id,time,cost,quality",
        *(f"budget-{number},4,6,7" for number in range(9)),
        "easy,4,6,5",
    ],
    "steering.csv": ["id,title,time,cost,quality", *(f"group-{n},Title,2,3,1" for n in range(14))],
    "bugs.csv": ["boxes,copies", *(f"{boxes},4" for boxes in BUGS)],
    "risks.csv": [
        "risk,row_1,row_2,bonus",
        "1,fewest of two,fewest of two,0",
        "2,fewest of two,one,0",
        "3,one,one,0",
        "4,most of two,one,1",
        "5,most of two,most of two,2",
    ],
    "goals.csv": [
        "id,title,projects,cubes,points",
        "top,Top row,1 and 2 and 3,6,3",
        "left,Left column,1 and 4 and 7,3,5",
    ],
}


def pack_files():
    return {
        **{name: "\n".join(lines) + "\n" for name, lines in SHEETS.items()},
        "pack.toml": f'format = 1\ngame = "{GAME}"\ntitle = "Test pack"\n',
    }


@cache
def small_pack():
    return parse_pack(pack_files())


def columns(*numbers):
    """A bug card, or a row of tasks, as its five bits."""
    return sum(1 << number - 1 for number in numbers)


def cubes(letters, project=SPARE):
    return tuple(Cube(project, BOX[letter]) for letter in letters)


class Loaded(Chance):
    """Shuffles nothing. Each stream gives what was put in for it, and then 0."""

    script: dict

    def below(self, stream, limit, *, public=False):
        coming = self.script.get(stream)
        number = coming.pop(0) if coming else 0
        assert number < limit
        return number

    def shuffle(self, stream, items, *, public=False):
        pass


class Position:
    """Seat 0 is about to take the first turn, and the last seat is the program manager."""

    def __init__(self, players=3, **options):
        self.setup = Setup(small_pack(), players, options)
        self.cards = self.setup.pack.cards
        self.chance = Loaded("", "", {}, {"program-manager": [players - 1]})
        self.state = self.setup.rules.setup(players, Play(self.chance))
        self.events = []

    # Arranging

    def hire(self, card, holding="", *, senior=False, busy=False, seat=0, project=SPARE):
        member = Member(self.state.next_member, card, senior, busy)
        self.state.next_member += 1
        self.state.supply[card] -= 1
        self.state.players[seat].team.append(member)
        self.give(holding, project, seat=seat, member=member.id)
        return member.id

    def give(self, letters, project=SPARE, *, seat=0, member=None):
        """Cubes for the manager, or a member: the project's first, so development goes first."""
        player, tasks = self.state.players[seat], self.state.projects[project].tasks
        index = 0 if member is None else player.index(member)
        held = player.team[index].cubes + cubes(letters, project)
        player.team[index] = replace(player.team[index], cubes=held)
        self.project(project, tasks=tasks - sum(1 << bit for bit in bits(tasks)[: len(letters)]))

    def project(self, place, **fields):
        self.state.projects[place] = replace(self.state.projects[place], **fields)

    def developed(self, place, number=5):
        """The last seat has developed this many columns, from the left."""
        self.give("T" * number, place, seat=-1)

    def leave(self, place, *, undeveloped=(), first=(), second=(), mine=""):
        """Only these tasks are left. Seat 0 holds `mine`, and the last seat the rest as time."""
        tasks = columns(*undeveloped) | columns(*first) << 5 | columns(*second) << 10
        self.give(mine, place)
        self.give("T" * (15 - tasks.bit_count() - len(mine)), place, seat=-1)
        self.project(place, tasks=tasks)

    def sit(self, seat, *spaces):
        """With as many more cubes as the discs need, from the last projects."""
        player = self.state.players[seat]
        for space in spaces:
            self.state.spaces[space] += (seat,)
            player.discs += 1
            if player.discs > len(player.cubes()):
                place = next(one for one in (8, 7, 6) if self.state.projects[one].tasks)
                self.give("Q", place, seat=seat)

    def surround(self, group, *seats):
        for seat, space in zip(seats, AROUND[group], strict=False):
            if not self.state.spaces[space]:
                self.sit(seat, space)

    def bugs(self, *cards):
        """The next bug cards, each as the columns that it marks."""
        deck, script = list(self.cards.bugs), self.chance.script.setdefault("bugs", [])
        for card in cards:
            script.append(deck.index(columns(*card)))
            del deck[script[-1]]

    def turn_of(self, seat):
        self.state.seat = seat
        self.state.program_manager = (seat - 1) % len(self.state.players)

    # Playing

    @property
    def match(self):
        # A match remembers its list of moves, which arranging would make stale.
        return Match(self.setup, self.state, self.chance)

    def moves(self, kind=object, seat=None):
        return [move for move in self.match.moves(self._who(seat)) if isinstance(move, kind)]

    def play(self, *moves, seat=None):
        self.events = []
        for move in moves:
            match, who = self.match, self._who(seat)
            self.events += match.apply(who, match.find(who, move)).events
            assert self.setup.rules.miscounts(self.state) == []

    def work(self, member, place=0, *helpers):
        self.play(m.Pick(member), *map(m.Help, helpers), m.At(place), m.Confirm())

    def lead(self, lead, *members, place=0):
        self.play(m.Pick(lead), *map(m.Join, members), m.At(place), *[m.Confirm()] * len(members))

    def report(self):
        """Up to the meeting, if there can be one, with any seat taken out of the way."""
        self.play(m.Report())
        if self.state.step == "seat":
            events = self.events
            self.play(self.moves()[-1])
            self.events = events + self.events

    def again(self):
        """Seat 0's turn once more, as if the others had done nothing."""
        assert self.state.step == "turn"
        self.turn_of(0)

    def meet(self, place=0, group=TOP):
        """The seat to move fills a group alone and presents the project. Gives its figures."""
        self.surround(group, *[self.state.seat] * 6)
        self.report()
        if self.state.step == "group":
            self.play(m.Convene(group))
        self.play(m.Call(place))
        return self.state.projects[place].evaluation

    def end(self):
        self.events = self.match.end().events
        assert self.setup.rules.miscounts(self.state) == []
        return self.match.result()

    def _who(self, seat):
        return self.match.waiting()[0] if seat is None else seat

    # Looking

    @property
    def player(self):
        return self.state.players[0]

    @property
    def team(self):
        """Seat 0's members after the manager: card, senior side, busy."""
        return [(one.card, one.flipped, one.busy) for one in self.player.team[1:]]

    @property
    def picks(self):
        return [move.member for move in self.moves(m.Pick)]

    @property
    def recruits(self):
        return {(move.card, move.flipped) for move in self.moves(m.Recruit)}

    @property
    def now(self):
        return self.state.step, self.match.waiting()

    def holds(self, member):
        held = [cube.box for cube in self.player.member(member).cubes]
        return "".join(letter * held.count(box) for letter, box in BOX.items())

    def chits(self, place=0):
        return self.state.projects[place].time, self.state.projects[place].cost

    def taken(self, place=0):
        """How many development cubes and how many test cubes have gone from the project."""
        tasks = self.state.projects[place].tasks
        return 5 - (tasks & 31).bit_count(), 10 - (tasks >> 5).bit_count()

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
