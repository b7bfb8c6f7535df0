"""What the templates need, worked out from a view, its moves and the events that it has seen."""

from collections.abc import Hashable, Sequence

from shiproom.engine.game import Result
from shiproom.engine.play import Move, Offers, Told
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.cards import Cards, Programmer
from shiproom.games.problems_and_programmers.cards import Problem as Problem
from shiproom.games.problems_and_programmers.pages import log, reasons
from shiproom.games.problems_and_programmers.pages.desk import Desk
from shiproom.games.problems_and_programmers.pages.gallery import Gallery
from shiproom.games.problems_and_programmers.pages.hand import Held
from shiproom.games.problems_and_programmers.pages.keys import fingerprint
from shiproom.games.problems_and_programmers.rules import problems, standings
from shiproom.games.problems_and_programmers.state import Board, Code, Column, Stage
from shiproom.games.problems_and_programmers.view import View

_OFF_THE_BOARD = frozenset(
    (m.Pass, m.PlayProblem, m.Stay, m.MoveOn, m.Deliver, m.Hire, m.PlayConcept, m.EndTurn)
)
_CODE_VERBS = {"inspect": "Inspect", "fix": "Fix", "take": "Take", "place": "Lay"}
_EVENTS_WITH_SPOTS = 24


class Scene(Gallery):
    reasons = reasons
    fingerprint = staticmethod(fingerprint)
    known_bugs = staticmethod(log.known_bugs)

    def __init__(
        self, cards: Cards, view: View, moves: Sequence[Move], told: Sequence[Told]
    ) -> None:
        super().__init__(cards)
        self.view = view
        self.me = view.seat
        self.turn = view.turn
        self.active = view.boards[view.turn.seat]
        self.step = view.turn.step if moves else None
        """The step in which this seat has something to decide, if it has."""
        self._told = told
        begins = log.round_begins(told)
        self.earlier = told[:begins]
        self.this_round = log.entries(told[begins:])
        self._recent = self.this_round
        if (recent := log.turn_begins(told, len(told) - _EVENTS_WITH_SPOTS)) < begins:
            self._recent = log.entries(told[recent:begins]) + self.this_round
        self._moves = moves
        self.offer = Offers(moves)
        coding = self.step == "act" and self.active.stage == "implementation"
        self.desks = {
            column.id: Desk(self.active, self.turn, column, moves)
            for column in (self.active.columns if coding else ())
        }
        self.coding_rivals = [
            (seat, board)
            for seat, board in enumerate(view.boards)
            if seat != self.me and board.stage == "implementation" and board.status == "racing"
        ]

    def board_key(self, seat: int) -> bytes:
        """Of a board as it lies, whatever may be done on it."""
        return fingerprint(self.view.boards[seat], self.view.face_down)

    def choices_key(self, seat: int) -> bytes | None:
        """Of what the reader may do on a board. Every move concerns the active one."""
        if seat != self.turn.seat or not self._moves:
            return None
        moves = [move for move in self._moves if type(move) not in _OFF_THE_BOARD]
        return fingerprint(moves, self.turn) if moves or self.desks else None

    def pile_key(self, board: Board, stage: Stage) -> bytes:
        documents = board.pile(stage)
        offers = self._moves and [
            move
            for one in documents
            if (move := self.offer("replace-document", one.id) or self.offer("take", one.id))
        ]
        return fingerprint(stage, documents, offers or None)

    def column_key(self, column: Column) -> bytes:
        offers: list[object] = []
        if self._moves:
            offers += [self.offer("rework", column.id), self.offer("fire", column.id)]
            offers += [self.code_move(code)[0] for code in column.code]
        desk = self.desks.get(column.id)
        work = desk and (desk.open, desk.good)
        return fingerprint(column, self.view.face_down, any(offers) and offers, work)

    def entry_key(self, entry: log.Entry) -> Hashable:
        """The same for all the readers whom it does not concern."""
        hit = self.turn.hit
        striking = hit is not None and entry.problem() == hit.card
        return entry.id, striking, self.me if entry.concerns(self.me) else None, *entry.events

    def wait_key(self) -> Hashable:
        """Of the bar while the reader has no move. It is the same for all who only look on."""
        turn, me, latest = self.turn, self.me, self.latest
        attacker = turn.hit.attacker if turn.hit else None
        reader = None
        if me is not None:
            reader = me == turn.seat, me == attacker, self.view.boards[me].status, self.view.attack
        goal = (self.view.project.id, self.active.terms.length) if turn.round == 1 else None
        return turn.seat, turn.step, attacker, reader, goal, latest and self.entry_key(latest)

    def spots(self) -> list[log.Entry]:
        return [entry for entry in self._recent if log.worth_a_spot(entry, self.me)]

    @property
    def latest(self) -> log.Entry | None:
        return next((one for one in reversed(self._recent) if one.kind != "turn-began"), None)

    def code_move(self, code: Code) -> tuple[Move | None, str]:
        """What a tap on this card does, and the verb for it."""
        if self._moves:
            for tag, verb in _CODE_VERBS.items():
                if move := self.offer(tag, code.id):
                    return move, verb
        return None, ""

    def hand_key(self) -> object:
        """All that `held` depends on."""
        if self.step in ("play", "problems"):
            return self.view, self._moves
        me = self.me
        return self.view.hand, self.coding_rivals, me is not None and self.view.boards[me]

    def held(self, id: str) -> Held:
        card = self.cards.main[id]
        step = self.step if self.step in ("play", "problems") else None
        if not isinstance(card, Problem):
            assert self.me is not None
            complexity = self.view.boards[self.me].terms.complexity
            return Held(
                id,
                step,
                play=self.offer("hire", id) or self.offer("play-concept", id),
                why_not=reasons.cannot_play(self.view, card) if step == "play" else reasons.NOT_YET,
                too_slow=isinstance(card, Programmer) and card.skill < complexity,
            )
        if step != "problems":
            return Held(id, step, fits=self.fits(id))
        attacks = tuple(
            (move, self.active.column(move.column).programmer if move.column else None)
            for move in self._moves
            if isinstance(move, m.PlayProblem) and move.card == id
        )
        if attacks:
            return Held(id, step, attacks=attacks)
        why_not = reasons.protection(card, self.active)
        return Held(id, step, why_not=why_not, protected=self.turn.seat)

    def fits(self, card: str) -> tuple[int, ...]:
        """The rivals who are writing code and whom this card, if it is a problem, would hit now."""
        problem = self.cards.problems.get(card)
        rivals = self.coding_rivals
        return tuple(
            [
                seat
                for seat, board in rivals
                if problem and problems.targets(self.cards.main, problem, board)
            ]
        )

    def spare_cards(self) -> tuple[str, ...]:
        return tuple(card for card in self.view.hand if not self.fits(card))

    def discarded(self) -> str:
        """The names of the main deck's discards, the latest first."""
        return ", ".join([self.cards.main[id].name for id in reversed(self.view.discards)])

    def may_play_a_card(self) -> bool:
        return any(isinstance(move, (m.Hire, m.PlayConcept)) for move in self._moves)

    def earlier_rounds(self) -> list[list[log.Entry]]:
        return log.rounds(log.entries(self.earlier))

    def board_in_front(self) -> int:
        """One's own, unless the decision is about somebody else's."""
        elsewhere = self.step in ("problems", "resolve", "order")
        if self.me is None or elsewhere or self.view.boards[self.me].status == "out":
            return self.turn.seat
        return self.me

    def desk_in_front(self) -> Desk | None:
        if not self.desks:
            return None
        open_desks = [desk for desk in self.desks.values() if desk.open]
        return min(open_desks, key=lambda desk: desk.rank, default=None)

    def shown(self, code: Code) -> Code:
        """Face up, once the match is over or in a replay."""
        if code.id not in self.view.face_down:
            return code
        return standings.turned_up(self.cards, self.view.face_down, [code])[0]

    @staticmethod
    def unclear(board: Board) -> int:
        return sum([one.unclear for one in board.requirements + board.design])

    def taking_documents(self, board: Board) -> bool:
        """Whether the reader may take one from this board."""
        taken = {move.item for move in self._moves if isinstance(move, m.Take)}
        return any(one.id in taken for one in board.requirements + board.design)

    def track(self, board: Board) -> list[tuple[Code, bool]]:
        """All of a board's code, and whether each card has been integrated."""
        done = len(board.integrated)
        return [(self.shown(code), place < done) for place, code in enumerate(board.all_code())]

    def pass_percent(self, board: Board) -> int:
        """By public facts. Never rounded to a certainty that it is not."""
        chance = standings.pass_chance(
            standings.product(board), board.terms.quality, self.cards.odds
        )
        return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))

    def open_doors(self, board: Board, stage: Stage) -> int:
        """How many problem cards this stage's pile is too short to keep out."""
        have = problems.fact(board, None, stage)
        return sum(
            any(one.fact == stage and one.under and one.holds(have) for one in problem.criteria)
            for problem in self.cards.problems.values()
        )

    def safe_pile(self, stage: Stage) -> int:
        """The number of cards from which no problem counts this pile as short."""
        limits = [
            one.number
            for problem in self.cards.problems.values()
            for one in problem.criteria
            if one.fact == stage and one.under
        ]
        return max(limits, default=0)

    def tallies(self) -> list[log.Tally]:
        entries = log.entries(self._told)
        return [
            log.tally(self.cards, entries, seat, [*map(self.shown, standings.product(board))])
            for seat, board in enumerate(self.view.boards)
        ]

    @staticmethod
    def ranking(result: Result) -> list[int]:
        return sorted(range(len(result.scores)), key=lambda seat: -result.scores[seat])
