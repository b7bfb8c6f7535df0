"""What the templates need, worked out from a view, its moves and the events that it has seen."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from msgspec import Struct, msgpack
from msgspec.structs import replace

from shiproom.engine.play import Event, Move, Offers, Told
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, AT, CASH, STAGES, title
from shiproom.games.build_run_improve_repeat.cards import Cards, Front, Need
from shiproom.games.build_run_improve_repeat.pages import record, upgrades
from shiproom.games.build_run_improve_repeat.rules import money, releases, track
from shiproom.games.build_run_improve_repeat.rules.catalogue import catalogue_of, instant
from shiproom.games.build_run_improve_repeat.state import NEXT_BATCH, START_MONEY, Line, Token
from shiproom.games.build_run_improve_repeat.view import View

_ASKED = {m.Assess, m.Ready, m.Roll, m.Spend, m.RollIncident, m.FixIt, m.Cover, m.Consent}
_ON_TOKENS = (m.Spend, m.SpendOne, m.Schedule)
_LINES_A_PAGE = 8
_WITH_SPOTS = 8


class Piece(Struct):
    """A token as it is drawn. A feature of the batch to come is there in outline, with no id."""

    token: Token
    move: Move | None
    in_hand: bool

    @property
    def look(self) -> tuple[object, ...]:
        """All but its number, so that tokens which look alike are drawn once."""
        token = self.token
        return replace(token, id=min(token.id, 1), since=0), self.move, self.in_hand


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


class Space(Struct, frozen=True):
    """All that the picture of a space depends on."""

    activity: str
    level: int
    gate: int
    corner: bool
    cut: bool
    upgrade: upgrades.Upgrade


class Scene:
    """Most of a page is remembered, so only the keys are worked out up front."""

    activities = ACTIVITIES
    at = AT
    stages = STAGES
    releases = releases
    gifts = money.GIFTS
    start_money = START_MONEY
    title = staticmethod(title)
    change = staticmethod(upgrades.change)
    why_not = staticmethod(upgrades.why_not)

    def __init__(
        self, cards: Cards, view: View, moves: Sequence[Move], told: Sequence[Told]
    ) -> None:
        board = view.board
        self.cards = cards
        self.view = view
        self.board = board
        self.me = view.seat
        self.moves: list[Move] = []
        """All but the purchases, which are in `stock`."""
        purchases: list[m.Propose | m.Buy] = []
        for move in moves:
            if type(move) is m.Propose or type(move) is m.Buy:
                purchases.append(move)
            else:
                self.moves.append(move)
        self.offer = Offers(self.moves)
        asked = not _ASKED.isdisjoint(map(type, self.moves))
        self.step = ("consent" if board.vote else board.step) if asked else None
        """What this seat is being asked, if anything."""
        self.debt_moves = [move for move in self.moves if type(move) is m.Schedule]

        shelf = catalogue_of(view.fronts).shelf(board, board.basket)
        self.basket_price = shelf.price
        self.credits = board.balance if view.seat is None else board.purse(view.seat)
        self.stock = upgrades.stock(view, shelf, purchases, max(0, self.credits - shelf.price))
        self.instant = instant(board)
        self.cut_spaces = frozenset([space for batch in board.batches for space in batch.cut])

        self._told = told
        begins = record.latest_round_begins(told)
        self.latest = record.without_rolls(told[begins:])
        self.earlier = told[:begins]
        self.recent = recent = record.last_listed(told, _WITH_SPOTS)
        self.last_entry = record.entry(recent[-1]) if recent else None
        self.last_entry_is_personal = bool(recent) and self.personal(recent[-1].event)

    def stretch(self, told: Sequence[Told]) -> record.Stretch:
        return record.Stretch(told, self.board.divided)

    @property
    def ledger_key(self) -> bytes:
        return msgpack.encode(self.board.ledger)

    @property
    def shortfall(self) -> int:
        return money.shortfall(self.board)

    @property
    def feature_pips(self) -> int:
        return track.feature_pips(self.board.track)

    @cached_property
    def works(self) -> list[Work]:
        return [self._work(move) for move in self.moves if isinstance(move, m.Spend)]

    @property
    def shelves(self) -> tuple[tuple[upgrades.Upgrade, ...], ...]:
        return upgrades.by_stage(self.stock)

    @property
    def dealings(self) -> tuple[Move, ...]:
        return tuple([move for move in self.moves if type(move) in (m.Give, m.Trade)])

    @property
    def withdrawals(self) -> tuple[Move, ...]:
        return tuple([move for move in self.moves if type(move) is m.Withdraw])

    @property
    def pieces_key(self) -> bytes:
        """All that `pieces` depends on."""
        board = self.board
        moves = [move for move in self.moves if type(move) in _ON_TOKENS]
        turn = board.step == "over", board.seat in board.dedicated
        layout = board.track.gates, board.track.batch_size
        return msgpack.encode((board.batches, board.loose, layout, turn, moves))

    def withdrawal(self, card: Need) -> Move | None:
        """Only an activity's highest card can be taken out of the basket."""
        same = [one for one in self.board.basket if one.activity == card.activity]
        return self.offer("withdraw", card.activity) if same[-1] == card else None

    def dealings_with(self, stage: int) -> tuple[Move, ...]:
        return tuple(
            move
            for move in self.moves
            if (type(move) is m.Give and move.stage == stage)
            or (type(move) is m.Trade and move.theirs == stage)
        )

    def personal(self, event: Event) -> bool:
        return record.personal(event, self.board.divided)

    def spaces(self) -> list[Space]:
        levels, gates, corners = self.board.levels, self.board.track.gates, self.board.track.corners
        in_order = [upgrade for shelf in self.shelves for upgrade in shelf]
        return [
            Space(one.activity, levels[at - 1], gates[at], corners[at], at in self.cut_spaces, one)
            for at, one in enumerate(in_order, start=1)
        ]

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

    def balances(self) -> list[int]:
        return list(accumulate((line.amount for line in self.board.ledger), initial=START_MONEY))

    def ledger_pages(self) -> list[tuple[tuple[Line, ...], tuple[int, ...]]]:
        """Some lines, and the balance after each. Only the last page ever changes."""
        lines, after = self.board.ledger, tuple(self.balances()[1:])
        return [
            (lines[at : at + _LINES_A_PAGE], after[at : at + _LINES_A_PAGE])
            for at in range(0, len(lines), _LINES_A_PAGE)
        ]

    def chart(self, width: int, height: int) -> str:
        """The balance line by line, as the points of a polyline whose bottom edge is zero."""
        values = self.balances() * (1 if self.board.ledger else 2)
        step, top = width / (len(values) - 1), max(values)
        return " ".join(
            f"{index * step:.1f},{height - height * max(0, value) / top:.1f}"
            for index, value in enumerate(values)
        )

    def totals(self) -> record.Totals:
        return record.totals(self.cards, record.rounds(self._told))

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
