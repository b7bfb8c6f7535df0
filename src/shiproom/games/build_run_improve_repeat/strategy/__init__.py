"""One sensible way to play, with named settings. It knows no card's back."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Literal

import msgspec
from msgspec import Struct

from shiproom.engine.game import Policy, Strategy
from shiproom.engine.options import Option, Value
from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, STAGES, TOP_LEVEL
from shiproom.games.build_run_improve_repeat.cards import Front
from shiproom.games.build_run_improve_repeat.rules.catalogue import Catalogue, Shelf, catalogue_of
from shiproom.games.build_run_improve_repeat.view import View

CADENCE_CARDS = ("plan-approach", "deploy-frequency")
SPEED_CARDS = frozenset(
    activity.id
    for activity in ACTIVITIES.values()
    if activity.id in CADENCE_CARDS or STAGES[activity.stage] in ("release", "deploy")
)


class Settings(Struct, frozen=True):
    order: Literal["quality", "speed", "any"]
    buys: Literal["all", "nothing", "no-manual-checks", "no-cadence"]
    reserve: int
    corners: Literal["never", "rush", "always"]
    debt: Literal["repay", "ignore"]
    risks: Literal["fix", "accept"]


SETTINGS = (
    Option(
        "order",
        "Order",
        "Which cards of each level it buys first.",
        "quality",
        {"quality": "Quality first", "speed": "Speed first", "any": "As they come"},
    ),
    Option(
        "buys",
        "Buys",
        "Which cards it buys at all.",
        "all",
        {
            "all": "All",
            "nothing": "None",
            "no-manual-checks": "None that lengthens the track",
            "no-cadence": "Neither Plan/Approach nor Deploy/Frequency",
        },
    ),
    Option("reserve", "Reserve", "The credits that it keeps back.", 400, low=0, high=5000),
    Option(
        "corners",
        "Corners",
        "When it cuts them.",
        "never",
        {"never": "Never", "rush": "For a rush", "always": "Always"},
    ),
    Option(
        "debt", "Debt", "Whether it schedules it.", "repay", {"repay": "Repay", "ignore": "Ignore"}
    ),
    Option("risks", "Low incidents", "What it does.", "fix", {"fix": "Fix", "accept": "Accept"}),
)
EASY: dict[str, Value] = {"order": "any", "risks": "accept"}


def _policy(values: Mapping[str, Value]) -> Policy:
    settings = msgspec.convert(values, Settings)

    def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
        board = view.board
        # Shopping is done between turns, and at a release in the middle of one.
        if not board.vote and (board.step != "spend" or board.pips < board.die):  # noqa: SIM102
            if chore := _shop(view, moves, settings, rng) or _organise(view, moves, settings):
                return chore
        if board.step == "spend" and not board.vote:
            return _work(view, moves, settings)
        if board.step == "accept" and settings.risks == "accept":
            return _first(moves, m.AcceptRisk) or moves[0]
        # The first move is the plain one: roll, consent, fix, cover or be ready.
        return moves[0]

    return choose


def _first(moves: Sequence[Move], kind: type[Move]) -> Move | None:
    for move in moves:
        if type(move) is kind:
            return move
    return None


def _shop(view: View, moves: Sequence[Move], settings: Settings, rng: Random) -> Move | None:
    board = view.board
    if settings.buys == "nothing" or view.seat is None:
        return None
    if board.balance <= settings.reserve and not board.basket:
        return None
    catalogue = catalogue_of(view.fronts)
    shelf = catalogue.shelf(board, board.basket)
    spare = board.balance - shelf.price - settings.reserve
    due = list(_due(catalogue, shelf, settings)) if spare > 0 else []
    if settings.order == "any":
        rng.shuffle(due)
    within_reach = [
        card for card in due if card.price <= spare and card.activity not in shelf.under_way
    ]
    for card in within_reach:
        move = m.Buy(card.activity) if board.divided else m.Propose(card.activity)
        if move in moves:
            return move
    if board.divided and due:
        return _chip_in(view, moves, within_reach)
    return _first(moves, m.CallForConsent) if board.basket else None


@lru_cache(maxsize=2048)
def _due(catalogue: Catalogue, shelf: Shelf, settings: Settings) -> tuple[Front, ...]:
    """The next cards that come first. Nothing else is bought until those are."""
    ranks: dict[tuple[int, bool], list[Front]] = {}
    # A card that only waits for an improvement under way keeps its place in the order.
    in_line = {card.activity for card in shelf.for_sale}.union(shelf.under_way)
    for row, level in zip(catalogue.rows, shelf.levels, strict=True):
        if level == TOP_LEVEL or row[level].activity not in in_line:
            continue
        now, card = row[level : level + 2]
        if settings.buys == "no-cadence" and card.activity in CADENCE_CARDS:
            continue
        if settings.buys == "no-manual-checks" and now.arrow != "none" and card.arrow == "none":
            continue
        later = settings.order != "any" and (card.activity in SPEED_CARDS) == (
            settings.order == "quality"
        )
        ranks.setdefault((card.level, later), []).append(card)
    return tuple(ranks[min(ranks)]) if ranks else ()


def _chip_in(view: View, moves: Sequence[Move], cards: list[Front]) -> Move | None:
    """With nothing of its own to buy, help the owner who is nearest to their next card."""
    board = view.board
    if not cards:
        return None
    lacking, activity = min(
        (card.price - board.purse(board.owners[ACTIVITIES[card.activity].stage]), card.activity)
        for card in cards
    )
    gifts = [
        move
        for move in moves
        if isinstance(move, m.Give) and move.stage == ACTIVITIES[activity].stage
    ]
    if lacking <= 0 or not gifts:
        return None
    return next((gift for gift in gifts if gift.amount >= lacking), gifts[-1])


def _organise(view: View, moves: Sequence[Move], settings: Settings) -> Move | None:
    """Schedule debt, and put every other player on improvements, where those are work."""
    board = view.board
    if not board.loose:
        return None
    repays, builds = settings.debt == "repay", (view.seat or 0) % 2 == 0
    for move in moves:
        if type(move) is m.Schedule and move.on and repays:
            return move
        if type(move) is m.Dedicate and move.on and builds:
            return move
    return None


def _work(view: View, moves: Sequence[Move], settings: Settings) -> Move:
    rush = view.board.rush
    if settings.corners == "always" or (settings.corners == "rush" and rush):
        # A pip at a time, so that no corner slips by.
        cut = _first(moves, m.CutCorner)
        return cut or _first(moves, m.SpendOne) or moves[0]
    return moves[0]


STRATEGY = Strategy(
    SETTINGS,
    EASY,
    _policy,
    left_to_people=(
        m.Assess,
        m.Trade,
        m.Propose,
        m.Withdraw,
        m.CallForConsent,
        m.Object,
        m.Refuse,
        m.Schedule,
    ),
)
