"""The shop's shelf: each activity's next card, what it changes on the track, and what bars it."""

from collections.abc import Sequence

from msgspec import Struct

from shiproom.engine.play import Move
from shiproom.engine.words import count, listed
from shiproom.games.build_run_improve_repeat.activities import (
    ACTIVITIES,
    CADENCE,
    STAGES,
    TOP_LEVEL,
)
from shiproom.games.build_run_improve_repeat.cards import Front
from shiproom.games.build_run_improve_repeat.moves import Buy, Propose
from shiproom.games.build_run_improve_repeat.rules.shop import Plan
from shiproom.games.build_run_improve_repeat.view import View


class Upgrade(Struct):
    card: Front | None
    """None at the top level."""
    move: Move | None
    why_not: str
    change: str


def title(activity: str) -> str:
    found = ACTIVITIES[activity]
    return f"{STAGES[found.stage].capitalize()} · {found.name}"


def upgrades(view: View, moves: Sequence[Move]) -> dict[str, Upgrade]:
    plan = Plan(view.fronts, view.board, view.board.basket)
    offered = {move.activity: move for move in moves if isinstance(move, (Propose, Buy))}
    found = {}
    for activity, level in plan.levels.items():
        if level == TOP_LEVEL:
            found[activity] = Upgrade(None, None, "", "")
            continue
        now, then = view.fronts[activity][level : level + 2]
        move = offered.get(activity)
        why_not = "" if move else _why_not(view, plan, then)
        found[activity] = Upgrade(then, move, why_not, _change(now, then))
    return found


def _change(now: Front, then: Front) -> str:
    def stops(card: Front) -> bool:
        return card.arrow == "none" or (card.queue > 1 and card.activity != CADENCE)

    changes = []
    if stops(now) != stops(then):
        changes.append("adds a stop to the track" if stops(then) else "removes a stop")
    if now.queue != then.queue and then.activity == CADENCE:
        changes.append(f"batches of {then.queue}, not {now.queue}")
    elif now.queue != then.queue:
        gate = f"the gate waits for {count(then.queue, 'token')}, not {now.queue}"
        changes.append(gate if then.queue > 1 else "no more waiting at the gate")
    return (listed(changes) or "the track stays the same").capitalize()


def _why_not(view: View, plan: Plan, card: Front) -> str:
    board = view.board
    obstacle = plan.obstacle(card.activity)
    if obstacle == "needs":
        needs = listed(f"{title(need.activity)} at level {need.level}" for need in card.needs)
        return f"It needs {needs} first."
    if obstacle == "under-way":
        return "An activity is improved one level at a time, and one is under way here."
    if view.seat is None:
        return "You are watching."
    if board.vote or board.step in ("assess", "shortfall", "over"):
        return "Nothing can be bought just now."
    if board.divided and board.owners[ACTIVITIES[card.activity].stage] != view.seat:
        return "Only the owner of a stage can buy for it. You can give them money."
    left = max(0, board.purse(view.seat) - plan.price)
    return f"It costs {card.price}, and there are {left} credits to spend."
