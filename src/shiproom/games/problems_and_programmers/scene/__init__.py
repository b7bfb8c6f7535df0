"""What the templates need, worked out from a view, its moves and the events that it has seen."""

from collections.abc import Sequence

from shiproom.engine.game import Result, Told
from shiproom.engine.play import Move, Offers
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.cards import Problem as Problem
from shiproom.games.problems_and_programmers.moves import Hire, PlayConcept, PlayProblem, Take
from shiproom.games.problems_and_programmers.rules import problems, standings
from shiproom.games.problems_and_programmers.scene import log, reasons
from shiproom.games.problems_and_programmers.scene.desk import Desk
from shiproom.games.problems_and_programmers.scene.gallery import Gallery
from shiproom.games.problems_and_programmers.state import Board, Code, Stage
from shiproom.games.problems_and_programmers.view import View


class Scene(Gallery):
    reasons = reasons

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
        self.entries = log.entries(told)
        self._moves = moves
        self.offer = Offers(moves)
        self.takeable = {move.item for move in moves if isinstance(move, Take)}
        coding = self.step == "act" and self.active.stage == "implementation"
        self.desks = {
            column.id: Desk(self.active, self.turn, column, moves)
            for column in (self.active.columns if coding else ())
        }

    def attacks(self, card: str) -> list[PlayProblem]:
        return [move for move in self._moves if isinstance(move, PlayProblem) and move.card == card]

    def fits(self, card: str) -> list[int]:
        """The rivals who are writing code and whom this card, if it is a problem, would hit now."""
        problem = self.cards.problems.get(card)
        return [
            seat
            for seat, board in enumerate(self.view.boards)
            if problem
            and seat != self.me
            and (board.stage, board.status) == ("implementation", "racing")
            and problems.targets(self.cards.main, problem, board)
        ]

    def spare_cards(self) -> tuple[str, ...]:
        return tuple(card for card in self.view.hand if not self.fits(card))

    def may_play_a_card(self) -> bool:
        return any(isinstance(move, (Hire, PlayConcept)) for move in self._moves)

    def rounds(self) -> list[list[log.Entry]]:
        """The log by round. Each starts with its heading, but for a round that is cut off."""
        found: list[list[log.Entry]] = []
        for entry in self.entries:
            if entry.kind == "turn-began" or not found:
                found.append([])
            found[-1].append(entry)
        return found

    def board_in_front(self) -> int:
        """One's own, unless the decision is about somebody else's."""
        elsewhere = self.step in ("problems", "resolve", "order")
        if self.me is None or elsewhere or self.view.boards[self.me].status == "out":
            return self.turn.seat
        return self.me

    def desk_in_front(self) -> Desk | None:
        open_desks = [desk for desk in self.desks.values() if desk.open]
        return min(open_desks, key=lambda desk: desk.rank, default=None)

    def shown(self, code: Code) -> Code:
        """Face up, once the match is over or in a replay."""
        if code.id not in self.view.face_down:
            return code
        return standings.turned_up(self.cards, self.view.face_down, [code])[0]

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

    def tally(self, seat: int) -> log.Tally:
        board = self.view.boards[seat]
        product = [self.shown(one) for one in standings.product(board)]
        return log.tally(self.cards, self.entries, seat, product)

    @staticmethod
    def ranking(result: Result) -> list[int]:
        return sorted(range(len(result.scores)), key=lambda seat: -result.scores[seat])
