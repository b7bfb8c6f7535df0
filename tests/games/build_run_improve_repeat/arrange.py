"""Lays out a position with a pack of its own, so that retuning ours breaks no rules test.

At level 0 its track stops at PLAN, TEAM, CODE, TEST and GATE: a feature takes six pips, and a
fix three. A bug costs 160, a breach 200 and an outage 80. Cards cost 10, 20 and 30.
"""

from shiproom.engine.chance import Chance
from shiproom.engine.match import Match, Setup
from shiproom.engine.packs import parse_pack
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from shiproom.games.build_run_improve_repeat.rules.track import lay_track
from shiproom.games.build_run_improve_repeat.state import Batch, Line, Token

GAME = "build-run-improve-repeat"
QUEUE, PLAN, TEAM, BOARD, CODE, TEST, GATE, CASH = 0, 1, 2, 3, 4, 9, 14, 21
NEW = 0
"""The batch that has yet to start."""
FACES = ("vulnerability", "bug", "breach", "outage", "load", "performance")

BLANK = {
    "title": "Title",
    "arrow": "automated",
    "queue": 1,
    "debt": "",
    "needs": "",
    "text": "Front",
    "incidents": "",
    "loss": 0,
    "why": "Back",
    "worse_loss": "",
    "worse_unless": "",
    "worse_why": "",
}
# An activity's name stands for its four cards, and with a level for one of them.
CARDS = {
    "plan-approach": {"arrow": "", "queue": 2},
    "plan-approach 0": {"queue": 4},
    "plan-approach 3": {"queue": 1},
    "plan-team": {"arrow": ""},
    "plan-visualization 0": {"arrow": "missing"},
    "plan-visualization 1": {"arrow": ""},
    "code-quality": {"arrow": "", "incidents": "bug", "loss": 100},
    "code-security": {"incidents": "breach", "loss": 200},
    "test-approach 0": {"arrow": "", "debt": "bug", "incidents": "bug", "loss": 60},
    "deploy-frequency": {"arrow": "", "queue": 4},
    "deploy-frequency 2": {"queue": 2},
    "deploy-frequency 3": {
        "arrow": "automated",
        "queue": 1,
        "needs": "plan-approach 3 and code-versioning 3",
    },
    "operate-availability": {"incidents": "outage", "loss": 80},
}


def pack_files(changes=None):
    lines = [",".join(["activity", "level", "price", *BLANK])]
    for activity in ACTIVITIES:
        for level in range(4):
            cells = {"activity": activity, "level": level, "price": 10 * level, **BLANK}
            for source in (CARDS, changes or {}):
                cells |= source.get(activity, {}) | source.get(f"{activity} {level}", {})
            lines.append(",".join(map(str, cells.values())))
    return {
        "cards.csv": "\n".join(lines) + "\n",
        "pack.toml": f'format = 1\ngame = "{GAME}"\ntitle = "Test pack"\n',
    }


class Loaded(Chance):
    """Each stream gives what was put in for it, and then 0: a die shows 1, and nothing strikes."""

    script: dict

    def below(self, stream, limit, *, public=False):
        coming = self.script.get(stream)
        number = coming.pop(0) if coming else 0
        assert number < limit
        return number


class Watched(Match):
    """Keeps the events, which `Match.play` does not give back."""

    def apply(self, seat, move):
        made = super().apply(seat, move)
        self.events = made.events
        return made


class Position:
    """Seat 0 is about to make the first roll, or with `begun=False` the table is being set up."""

    def __init__(self, players=2, *, cards=None, levels=None, begun=True, **options):
        self.setup = Setup(parse_pack(pack_files(cards)), players, {"rush": "host", **options})
        self.chance = Loaded("", "", {}, {})
        started = (self.setup.start(str(seed), "")[0].state for seed in range(100))
        self.state = next(state for state in started if state.first == 0)
        self.state.levels = tuple((levels or {}).get(one, 0) for one in ACTIVITIES)
        self.state.track = lay_track(self.setup.pack.cards.fronts, self.state.levels)
        self.events = []
        if begun:
            self.all_ready()

    # Arranging

    def batch(self, *places, debt=None):
        """Features on these spaces. With `debt`, the last token is debt of that type instead."""
        tokens = [Token(self._serial(), "feature", at, self.state.rolls) for at in places]
        if debt:
            tokens[-1] = Token(tokens[-1].id, "debt", places[-1], 0, debt)
        self.state.batches += (Batch(self._serial(), tuple(tokens)),)
        return self.state.serial

    def token(self, role, kind=None, at=None, **marks):
        at = (QUEUE if role == "debt" else CODE) if at is None else at
        self.state.loose += (Token(self._serial(), role, at, 0, kind, **marks),)
        return self.state.serial

    def funds(self, *wallets):
        self.state.ledger += (Line(1, "upgrades", sum(wallets) - self.state.balance),)
        self.state.wallets = wallets

    def load(self, stream, *numbers):
        self.chance.script.setdefault(stream, []).extend(numbers)

    def dice(self, stream, die, face):
        self.load(stream, die - 1)
        self.load(f"{stream}-symbol", FACES.index(face))

    def _serial(self):
        self.state.serial += 1
        return self.state.serial

    # Playing

    @property
    def match(self):
        # A match remembers its list of moves, which arranging would make stale.
        return Watched(self.setup, self.state, self.chance)

    def moves(self, kind=object, seat=None):
        return [move for move in self.match.moves(self._who(seat)) if isinstance(move, kind)]

    def play(self, *moves, seat=None):
        self.events = []
        for move in moves:
            match = self.match
            match.play(self._who(seat), move)
            self.events += match.events
            assert self.setup.rules.miscounts(self.state) == []

    def host(self, move):
        assert move in self.match.host_moves()
        self.events = self.match.apply_host(move).events

    def all_ready(self):
        while self.state.step == "setup":
            self.play(m.Ready())

    def roll(self, die):
        self.load("work", die - 1)
        self.play(m.Roll())

    def turn(self, die, work=None):
        """Roll, and spend it all: on the work that is offered first, unless one is named."""
        self.roll(die)
        self.play(self.moves(m.Spend)[0] if work is None else m.Spend(work))

    def incident(self, die, face):
        """Skip what is left of the round's work, and roll the two dice."""
        state = self.state
        state.rolls = state.round * self.setup.rules.options.rolls(state.players)
        state.step = "incident"
        self.dice("incident", die, face)
        self.play(m.RollIncident())

    def release(self, features):
        """Bring in a batch of this size with one pip."""
        self.turn(1, self.batch(*[CASH] * (features - 1), CASH - 1))

    def proposal(self, activity):
        """The move that would put the activity's next card in the basket, legal or not."""
        planned = sum(card.activity == activity for card in self.state.basket)
        return m.Propose(activity, self.state.level(activity) + planned + 1)

    def propose(self, *activities):
        for activity in activities:
            self.play(self.proposal(activity))

    def buy(self, *activities):
        """From a shared budget, with everybody's consent."""
        self.propose(*activities)
        self.play(m.CallForConsent())
        while self.state.vote:
            self.play(m.Consent())

    def _who(self, seat):
        return self.match.waiting()[0] if seat is None else seat

    # Looking

    @property
    def places(self):
        """Each batch's spaces, the foremost first."""
        return [sorted((t.at for t in one.tokens), reverse=True) for one in self.state.batches]

    @property
    def loose(self):
        return [(token.role, token.kind, token.at) for token in self.state.loose]

    @property
    def work(self):
        return [move.work for move in self.moves(m.Spend)]

    @property
    def now(self):
        return self.state.round, self.state.step, self.match.waiting()

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
