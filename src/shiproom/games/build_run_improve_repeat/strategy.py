"""One sensible way to play, with named settings. It knows no card's back."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal

import msgspec
from msgspec import Struct

from shiproom.engine.game import Policy, Strategy
from shiproom.engine.options import Option, Value
from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, STAGES, TOP_LEVEL
from shiproom.games.build_run_improve_repeat.rules.shop import Plan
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
    return next((move for move in moves if type(move) is kind), None)


def _shop(view: View, moves: Sequence[Move], settings: Settings, rng: Random) -> Move | None:
    board = view.board
    if settings.buys == "nothing" or view.seat is None:
        return None
    plan = Plan(view.fronts, board, board.basket)
    spare = board.balance - plan.price - settings.reserve
    due = _due(view, plan, settings) if spare > 0 else []
    if settings.order == "any":
        rng.shuffle(due)
    for activity in due:
        if not plan.obstacle(activity) and plan.next_price(activity) <= spare:
            move = m.Buy(activity) if board.divided else m.Propose(activity)
            if move in moves:
                return move
    if board.divided and due:
        return _chip_in(view, moves, plan, due, spare)
    return _first(moves, m.CallForConsent) if board.basket else None


def _due(view: View, plan: Plan, settings: Settings) -> list[str]:
    """The activities whose next cards come first. Nothing else is bought until those are."""
    ranks = {}
    for activity, level in plan.levels.items():
        if level == TOP_LEVEL or plan.obstacle(activity) == "needs":
            continue
        now, then = view.fronts[activity][level : level + 2]
        if settings.buys == "no-cadence" and activity in CADENCE_CARDS:
            continue
        if settings.buys == "no-manual-checks" and now.arrow != "none" and then.arrow == "none":
            continue
        later = settings.order != "any" and (activity in SPEED_CARDS) == (
            settings.order == "quality"
        )
        ranks[activity] = (level, later)
    first = min(ranks.values(), default=None)
    return [activity for activity, rank in ranks.items() if rank == first]


def _chip_in(
    view: View, moves: Sequence[Move], plan: Plan, due: list[str], spare: int
) -> Move | None:
    """With nothing of its own to buy, help the owner who is nearest to their next card."""
    board = view.board
    owners = {activity: board.owners[ACTIVITIES[activity].stage] for activity in due}
    open_ones = [one for one in due if not plan.obstacle(one) and plan.next_price(one) <= spare]
    if not open_ones:
        return None
    lacking, activity = min(
        (plan.next_price(one) - board.purse(owners[one]), one) for one in open_ones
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
    for move in moves:
        if isinstance(move, m.Schedule) and move.on and settings.debt == "repay":
            return move
        if isinstance(move, m.Dedicate) and move.on and (view.seat or 0) % 2 == 0:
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
