"""What the templates need, worked out from a view, its moves and the events that it has seen."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct

from shiproom.engine.game import Told
from shiproom.engine.play import Move, Offers
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, AT, CASH, STAGES
from shiproom.games.build_run_improve_repeat.cards import Cards, Front
from shiproom.games.build_run_improve_repeat.rules import money, releases, track
from shiproom.games.build_run_improve_repeat.rules.shop import Plan, instant
from shiproom.games.build_run_improve_repeat.scene import record, upgrades
from shiproom.games.build_run_improve_repeat.state import NEXT_BATCH, START_MONEY, Token
from shiproom.games.build_run_improve_repeat.view import View

_ASKED = (m.Assess, m.Ready, m.Roll, m.Spend, m.RollIncident, m.FixIt, m.Cover, m.Consent)


class Piece(Struct):
    """A token as it is drawn. A feature of the batch to come is there in outline, with no id."""

    token: Token
    move: Move | None
    in_hand: bool


class Work(Struct):
    """Something that this turn's pips may go to."""

    token: Token | None
    """None for a batch."""
    spend: Move
    one: Move | None
    cut: m.CutCorner | None
    pips_left: int
    """Until it is done, or has to wait at a gate."""
    to_gate: bool
    tokens: int = 1


class Scene:
    activities = ACTIVITIES
    at = AT
    stages = STAGES
    releases = releases
    gifts = money.GIFTS
    title = staticmethod(upgrades.title)

    def __init__(
        self, cards: Cards, view: View, moves: Sequence[Move], told: Sequence[Told]
    ) -> None:
        board = view.board
        self.cards = cards
        self.view = view
        self.board = board
        self.me = view.seat
        self.offer = Offers(moves)
        self.moves = moves
        asked = any(isinstance(move, _ASKED) for move in moves)
        self.step = ("consent" if board.vote else board.step) if asked else None
        """What this seat is being asked, if anything."""
        self.upgrades = upgrades.upgrades(view, moves)
        self.basket_price = Plan(view.fronts, board, board.basket).price
        self.instant = instant(board)
        self.shortfall = money.shortfall(board)
        self.feature_pips = track.feature_pips(board.track)
        self.rounds = record.rounds(told)
        self.entries = [entry for round_ in self.rounds for entry in round_.entries]
        self.works = [self._work(move) for move in moves if isinstance(move, m.Spend)]

    def front(self, activity: str) -> Front:
        return self.view.fronts[activity][self.board.level(activity)]

    def pieces(self) -> dict[int, list[Piece]]:
        board = self.board
        legal = track.legal_work(board, board.seat) if board.step != "over" else []
        first = legal[0] if legal else None
        found: dict[int, list[Piece]] = {}
        coming = [track.next_batch(board)] if NEXT_BATCH in legal else []
        placed = {token.id for batch in coming for token in batch.tokens}
        for batch in (*board.batches, *coming):
            rear = min(batch.tokens, key=lambda token: token.at)
            for index, token in enumerate(batch.tokens):
                moving = index == batch.tokens.index(rear)
                move = self._one_pip(batch.id) if moving else None
                piece = Piece(token, move or self._scheduling(token), moving and batch.id == first)
                found.setdefault(token.at, []).append(piece)
        for token in board.loose:
            if token.id not in placed:
                move = self._one_pip(token.id) or self._scheduling(token)
                found.setdefault(token.at, []).append(Piece(token, move, token.id == first))
        return found

    def cut_spaces(self) -> set[int]:
        return {space for batch in self.board.batches for space in batch.cut}

    def debt_moves(self) -> list[m.Schedule]:
        return [move for move in self.moves if isinstance(move, m.Schedule)]

    def balances(self) -> list[int]:
        return list(accumulate((line.amount for line in self.board.ledger), initial=START_MONEY))

    def chart(self, width: int, height: int) -> str:
        """The balance line by line, as the points of a polyline whose bottom edge is zero."""
        values = self.balances() * (1 if self.board.ledger else 2)
        step, top = width / (len(values) - 1), max(values)
        return " ".join(
            f"{index * step:.1f},{height - height * max(0, value) / top:.1f}"
            for index, value in enumerate(values)
        )

    def totals(self) -> record.Totals:
        return record.totals(self.cards, self.rounds)

    def _one_pip(self, work: int) -> Move | None:
        return self.offer("spend-one", work) or self.offer("spend", work)

    def _scheduling(self, token: Token) -> Move | None:
        if token.role != "debt" or token not in self.board.loose:
            return None
        return self.offer("schedule", token.kind, token.refactoring, not token.scheduled)

    def _work(self, spend: m.Spend) -> Work:
        board, work = self.board, spend.work
        one = self.offer("spend-one", work)
        batch = track.find_batch(board, work)
        if batch is None:
            token = next(token for token in board.loose if token.id == work)
            return Work(token, spend, one, None, track.pips_to(board.track, token.at), False)
        rear = min(token.at for token in batch.tokens)
        goal = next((at for at, size in enumerate(board.track.gates) if size and at > rear), CASH)
        left = sum(track.pips_to(board.track, token.at, goal, batch) for token in batch.tokens)
        cuts = [move for move in self.moves if isinstance(move, m.CutCorner) and move.work == work]
        return Work(
            None, spend, one, cuts[0] if cuts else None, left, goal != CASH, len(batch.tokens)
        )
