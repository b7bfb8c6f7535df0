"""The shop's shelf: each activity's next card, what it changes on the track, and what bars it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from shiproom.engine.words import count, listed
from shiproom.games.build_run_improve_repeat.activities import (
    ACTIVITIES,
    CADENCE,
    STAGES,
    TOP_LEVEL,
    Activity,
    title,
)
from shiproom.games.build_run_improve_repeat.cards import Front
from shiproom.games.build_run_improve_repeat.moves import Buy, Propose
from shiproom.games.build_run_improve_repeat.rules.catalogue import Shelf
from shiproom.games.build_run_improve_repeat.view import View

Obstacle = Literal["top", "needs", "under-way", "watching", "closed", "not-owner", "price"]

_WHY_NOT = {
    "under-way": "An activity is improved one level at a time, and one is under way here.",
    "watching": "You are watching.",
    "closed": "Nothing can be bought just now.",
    "not-owner": "Only the owner of a stage can buy for it. You can give them money.",
}


class Stock(Struct, frozen=True, cache_hash=True):
    """All that the twenty upgrades depend on. With a shared budget, all seats have the same."""

    installed: tuple[int, ...]
    planned: tuple[int, ...]
    """The levels once the basket has been bought."""
    bought: tuple[str, ...]
    """The activities whose green token is on the track."""
    under_way: tuple[str, ...]
    for_sale: tuple[str, ...]
    offered: tuple[Propose | Buy, ...]
    shut: Obstacle | None
    own_stages: tuple[int, ...] | None
    """None with a shared budget."""
    credits_left: int | None
    """None while no card could say that it costs too much, so that cards outlast a balance."""


class Upgrade(Struct, frozen=True, cache_hash=True):
    """All that the picture of an activity's next card depends on."""

    activity: str
    planned: int
    in_basket: bool
    bought: bool
    divided: bool
    move: Propose | Buy | None
    obstacle: Obstacle | None
    credits_left: int | None


def stock(view: View, shelf: Shelf, offered: Sequence[Propose | Buy], credits_left: int) -> Stock:
    board, seat = view.board, view.seat
    closed = board.vote or board.step in ("assess", "shortfall", "over")
    return Stock(
        installed=board.levels,
        planned=shelf.levels,
        bought=tuple([token.activity for token in board.loose if token.activity]),
        under_way=shelf.under_way,
        for_sale=tuple([card.activity for card in shelf.for_sale]),
        offered=tuple(offered),
        shut="watching" if seat is None else "closed" if closed else None,
        own_stages=tuple(() if seat is None else board.stages_of(seat)) if board.divided else None,
        credits_left=None if closed or len(offered) == len(shelf.for_sale) else credits_left,
    )


@lru_cache(maxsize=256)
def by_stage(stock: Stock) -> tuple[tuple[Upgrade, ...], ...]:
    offered = {move.activity: move for move in stock.offered}
    found: list[list[Upgrade]] = [[] for _ in STAGES]
    for one, now, planned in zip(ACTIVITIES.values(), stock.installed, stock.planned, strict=True):
        move, divided = offered.get(one.id), stock.own_stages is not None
        obstacle = None if move else _obstacle(stock, one, planned)
        left, bought = stock.credits_left if obstacle == "price" else None, one.id in stock.bought
        found[one.stage].append(
            Upgrade(one.id, planned, planned > now, bought, divided, move, obstacle, left)
        )
    return tuple(map(tuple, found))


def _obstacle(stock: Stock, activity: Activity, planned: int) -> Obstacle:
    if planned == TOP_LEVEL:
        return "top"
    if activity.id in stock.under_way:
        return "under-way"
    if activity.id not in stock.for_sale:
        return "needs"
    if stock.shut:
        return stock.shut
    if stock.own_stages is not None and activity.stage not in stock.own_stages:
        return "not-owner"
    return "price"


def why_not(upgrade: Upgrade, card: Front) -> str:
    obstacle = upgrade.obstacle
    if obstacle == "needs":
        needs = listed(f"{title(need.activity)} at level {need.level}" for need in card.needs)
        return f"It needs {needs} first."
    if obstacle == "price":
        return f"It costs {card.price}, and there are {upgrade.credits_left} credits to spend."
    return _WHY_NOT[obstacle] if obstacle else ""


def change(now: Front, then: Front) -> str:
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
