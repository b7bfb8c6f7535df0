"""Lays out a position with a small pack of its own, so that retuning ours breaks no rules test.

Code is written bottom to top, as in "normal ?clean ?nasty/rush": `?` is face down.
"""

from shiproom.engine.chance import Chance
from shiproom.engine.match import Match, Setup
from shiproom.engine.packs import parse_pack
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.rules.terms import work_out
from shiproom.games.problems_and_programmers.state import Code, Column, Document

GAME = "problems-and-programmers"

# "skill4" has skill 4, personality 3 and salary 40, and so have "skill4b" and "skill4c".
PROGRAMMERS = [
    *(f"skill{n}{copy},Skill {n}{copy},{n},3,{n}0,x" for n in range(1, 6) for copy in ("", *"bc")),
    "grump,Grump,4,1,40,x",
    "volunteer,Volunteer,1,3,0,x",
]
# Problems that fit nobody. They lie on top of the main deck, so a refill changes no test.
BLANKS = [f"blank-{letter},Blank,20,1,team > 99,slow 1,x" for letter in "ab"]
CODE = [
    "nasty,8,nasty,nasty",
    "normal,8,normal,normal",
    "simple,8,simple,simple",
    "fragile,4,clean,simple",
    "clean,52,clean,clean",
]
SHORTCUTS = (m.WriteDocuments, m.WriteAll, m.WriteAndCheck, m.CheckColumn, m.EndIdleTurn)
ANYONE = "team < 99"


def pack_files(*, complexity=2, length=8, quality=3, budget=200, problems=None, concepts=None):
    """`problems` maps ids to "criteria: effects", and `concepts` to (effects, cost, lasts).

    There are two copies of each, the second with "~2" after its id.
    """
    sheets = {
        "projects.csv": [
            "id,name,complexity,length,short_length,quality,budget,text",
            f"app,App,{complexity},{length},5,{quality},{budget},x",
            "other,Other,4,9,6,5,170,x",
        ],
        "programmers.csv": ["id,name,skill,personality,salary,text", *PROGRAMMERS],
        "problems.csv": [
            "id,name,copies,severity,criteria,effects,text",
            *(f"{k},{k},2,1,{v.replace(': ', ',')},x" for k, v in (problems or {}).items()),
            *BLANKS,
        ],
        "concepts.csv": [
            "id,name,copies,cost,lasts,effects,text",
            *(
                f"{card},{card},2,{cost},{lasts},{effects},x"
                for card, (effects, cost, lasts) in (concepts or {}).items()
            ),
        ],
        "documents.csv": [
            "id,copies,unclear,requirements,design",
            "unclear,10,yes,x,x",
            "clear,30,no,x,x",
        ],
        "code.csv": ["id,copies,good,rush", *CODE],
        "pack.toml": ["format = 1", f'game = "{GAME}"', 'title = "Test pack"'],
    }
    return {name: "\n".join(lines) + "\n" for name, lines in sheets.items()}


class Unshuffled(Chance):
    """Every lot falls on the first choice, and a shuffle leaves the cards as they lie."""

    def below(self, stream, limit, *, public=False):
        return 0

    def shuffle(self, stream, items, *, public=False):
        pass


class Position:
    """Seat 0 is about to take the first turn. Hands are empty, and draws are clear and clean."""

    def __init__(self, players=2, options=None, **pack):
        self.setup = Setup(parse_pack(pack_files(**pack)), players, options)
        self.cards = self.setup.pack.cards
        self.chance = Unshuffled("", "", {})
        self.state = self.setup.start("", "")[0].state
        state = self.state
        state.project = "app"
        state.first = state.turn.seat = 0
        state.hands = [()] * players
        state.main_deck = sorted(self.cards.main, key=lambda card: card.startswith("blank"))
        state.code_deck = list(self.cards.code_deck)
        state.document_deck = list(self.cards.document_deck)
        self.events = []
        self.final = False
        self._work_out()

    # Arranging

    def deal(self, seat, *cards):
        for card in cards:
            self.state.main_deck.remove(card)
        self.state.hands[seat] += cards

    def employ(self, programmer, code="", seat=0):
        """Add a column, an orphaned one for None, and give it back."""
        if programmer:
            self.state.main_deck.remove(programmer)
        column = Column(self._serial(), programmer, self._code(code))
        self.state.boards[seat].columns.append(column)
        self._work_out()
        return column

    def use(self, concept, seat=0):
        self.state.main_deck.remove(concept)
        self.state.boards[seat].concepts += (concept,)
        self._work_out()

    def integrated(self, code, seat=0):
        self.state.boards[seat].integrated += self._code(code)

    def documents(self, requirements="", design="", seat=0):
        board = self.state.boards[seat]
        board.requirements, board.design = self._pile(requirements), self._pile(design)

    def stack(self, deck, *cards):
        """Bring these cards to the top of a deck, to be drawn in this order."""
        for card in cards:
            deck.remove(card)
        deck.extend(reversed(cards))

    def _serial(self):
        self.state.serial += 1
        return self.state.serial

    def _pile(self, text):
        for card in text.split():
            self.state.document_deck.remove(card)
        return tuple(Document(self._serial(), card, card == "unclear") for card in text.split())

    def _code(self, text):
        laid = []
        for word in text.split():
            card, rush = word.strip("?").removesuffix("/rush"), word.endswith("/rush")
            self.state.code_deck.remove(card)
            if word.startswith("?"):
                laid.append(Code(self._serial(), rush))
                self.state.face_down[laid[-1].id] = card
            else:
                laid.append(Code(self._serial(), rush, card, self.cards.code[card].face(rush)))
        return tuple(laid)

    def _work_out(self):
        for board in self.state.boards:
            work_out(self.cards, self.setup.rules.options, self.cards.projects["app"], board)

    # Playing

    @property
    def match(self):
        # A match remembers its list of moves, which arranging would make stale.
        return Match(self.setup, self.state, self.chance)

    def moves(self, kind=object, seat=None):
        """Leaves out the shortcuts, unless their kind is asked for."""
        moves = [move for move in self.match.moves(self._who(seat)) if isinstance(move, kind)]
        return [move for move in moves if kind is not object or not isinstance(move, SHORTCUTS)]

    def play(self, *moves, seat=None):
        """Make moves as `Match.play` does, but keep their events, and count the cards after."""
        self.events = []
        for move in moves:
            match, who = self.match, self._who(seat)
            made = match.apply(who, match.find(who, move))
            self.events += made.events
            self.final = made.final
            assert self.setup.rules.miscounts(self.state) == []

    def implement(self):
        self.play(m.MoveOn("implementation"))

    def deliver(self):
        """From the start of a turn, with no problem played."""
        if self.state.board.stage != "implementation":
            self.implement()
        self.all_pass()
        self.play(m.Deliver())

    def all_pass(self):
        while self.step == "problems":
            self.play(m.Pass())

    def end_turn(self):
        """Do nothing more until the next turn begins."""
        turn = self.state.turn
        idle = (m.Pass(), m.Stay(), m.EndWork(), m.EndTurn())
        while self.state.turn is turn:
            self.play(next(move for move in self.moves() if move in idle))

    def next_round(self, *, all_pass=True):
        """Do nothing more until this player's next turn."""
        seat = self.state.turn.seat
        self.end_turn()
        while self.state.turn.seat != seat:
            self.end_turn()
        if all_pass:
            self.all_pass()

    def _who(self, seat):
        return self.match.waiting()[0] if seat is None else seat

    # Looking

    @property
    def board(self):
        return self.state.boards[0]

    @property
    def step(self):
        return self.state.turn.step

    @property
    def now(self):
        turn = self.state.turn
        return turn.round, turn.seat, turn.step

    def show(self, code):
        """Code in the notation above, with a peek at what is face down."""
        return " ".join(
            (one.card or f"?{self.state.face_down[one.id]}") + "/rush" * one.rush for one in code
        )

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def ids(cards):
    return [card.id for card in cards]


def names(pile):
    return " ".join(document.card for document in pile)
