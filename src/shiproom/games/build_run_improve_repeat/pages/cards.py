"""The front of a card, and each activity's next card: what it changes, and what bars it."""

from collections.abc import Iterator

from msgspec import Struct

from shiproom.engine.messages import N_, _, cached, ngettext
from shiproom.engine.pages import ViewModel
from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, CADENCE, TOP_LEVEL
from shiproom.games.build_run_improve_repeat.cards import Cards, Front
from shiproom.games.build_run_improve_repeat.moves import Buy, Propose
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.words import at_levels, side_of
from shiproom.games.build_run_improve_repeat.rules.catalogue import Shelf

# By the change in the number of stops, and then by the change to the queue.
_CHANGES = {
    (0, ""): N_("The track stays the same"),
    (0, "batch"): N_("Batches of {size}, not {before}"),
    (0, "gate"): N_("The gate waits for {tokens}, not {before}"),
    (0, "no gate"): N_("No more waiting at the gate"),
    (1, ""): N_("Adds a stop to the track"),
    (1, "batch"): N_("Adds a stop to the track and batches of {size}, not {before}"),
    (1, "gate"): N_("Adds a stop to the track and the gate waits for {tokens}, not {before}"),
    (-1, ""): N_("Removes a stop"),
    (-1, "batch"): N_("Removes a stop and batches of {size}, not {before}"),
    (-1, "no gate"): N_("Removes a stop and no more waiting at the gate"),
}


class Face(ViewModel, frozen=True):
    heading: str
    level: str
    title: str
    text: str


class Stock(Struct, frozen=True, cache_hash=True):
    """Holds all that the next cards depend on. With a shared budget, every seat has the same."""

    cards: Cards
    installed: tuple[int, ...]
    shelf: Shelf
    bought: tuple[str, ...]
    offered: tuple[Propose | Buy, ...]
    shut: str
    """Why the reader can buy nothing at all, if that is so."""
    divided: bool
    others_stages: tuple[int, ...]
    credits_left: int


class Prospect(Struct, frozen=True, cache_hash=True):
    """Says where an activity stands in the shop, for one reader."""

    activity: str
    planned: int
    """Its level once the basket has been bought."""
    in_basket: bool
    bought: bool
    divided: bool
    move: Move | None
    why_not: str


class Upgrade(ViewModel, frozen=True, cache_hash=True):
    prospect: Prospect
    side: str
    face: Face
    now: str
    change: str
    label: str
    primary: bool


class TopLevel(ViewModel, frozen=True):
    text: str


def face(cards: Cards, card: Front, heading: str) -> Face:
    text = cards.texts[card.activity][card.level]
    return Face(heading, _("Level {level}", level=card.level), card.title, text)


def stock_of(table: Table) -> Stock:
    board, seat = table.board, table.seat
    closed = board.vote or board.step in ("assess", "shortfall", "over")
    shut = _("Nothing can be bought just now.") if closed else ""
    others = [stage for stage, owner in enumerate(board.owners) if board.divided and owner != seat]
    return Stock(
        table.cards,
        installed=board.levels,
        shelf=table.shelf,
        bought=tuple([token.activity for token in board.loose if token.activity]),
        offered=(*table.reader.moves_of(Propose), *table.reader.moves_of(Buy)),
        shut=_("You are watching.") if seat is None else shut,
        divided=board.divided,
        others_stages=tuple(others),
        credits_left=max(0, table.credits - table.shelf.price),
    )


def prospects(stock: Stock) -> Iterator[Prospect]:
    """Gives one for each activity, in the order of the track."""
    offered = {move.activity: move for move in stock.offered}
    for id, installed, planned in zip(ACTIVITIES, stock.installed, stock.shelf.levels, strict=True):
        move, in_basket = offered.get(id), planned > installed
        why = "" if move or planned == TOP_LEVEL else _why_not(stock, id, planned + 1)
        yield Prospect(id, planned, in_basket, id in stock.bought, stock.divided, move, why)


@cached(4000)
def upgrade(cards: Cards, prospect: Prospect, in_shop: bool) -> Upgrade | TopLevel:
    """Outside the shop, it is shown beside the installed card."""
    activity = ACTIVITIES[prospect.activity]
    if prospect.planned == TOP_LEVEL:
        name = _(activity.name) if in_shop else _("This activity")
        if prospect.in_basket:
            return TopLevel(_("{activity}: the top level is in the basket.", activity=name))
        return TopLevel(_("{activity}: the top level is reached.", activity=name))
    before, card = cards.fronts[activity.id][prospect.planned : prospect.planned + 2]
    now = _("Now: {card}", card=before.title) if in_shop else ""
    label = N_("Buy · {price}") if prospect.divided else N_("Add to basket · {price}")
    return Upgrade(
        prospect,
        side_of(activity.stage),
        face(cards, card, _(activity.name) if in_shop else _("Next")),
        now=_("In the basket: {card}", card=before.title) if prospect.in_basket else now,
        change=_change(before, card),
        label=_("Bought, and on its way") if prospect.bought else _(label, price=card.price),
        primary=bool(prospect.move) and not in_shop,
    )


def _why_not(stock: Stock, activity: str, level: int) -> str:
    card = stock.cards.fronts[activity][level]
    if activity in stock.shelf.under_way:
        return _("An activity is improved one level at a time, and one is under way here.")
    if card not in stock.shelf.for_sale:
        return _("It needs {cards} first.", cards=at_levels(card.needs))
    if stock.shut:
        return stock.shut
    if ACTIVITIES[activity].stage in stock.others_stages:
        return _("Only the owner of a stage can buy for it. You can give them money.")
    return ngettext(
        "It costs {price}, and there is {n} credit to spend.",
        "It costs {price}, and there are {n} credits to spend.",
        stock.credits_left,
        price=card.price,
    )


def _change(now: Front, then: Front) -> str:
    def stops(card: Front) -> bool:
        return card.arrow == "none" or (card.queue > 1 and card.activity != CADENCE)

    queue = "batch" if then.activity == CADENCE else "gate" if then.queue > 1 else "no gate"
    message = _CHANGES[stops(then) - stops(now), "" if now.queue == then.queue else queue]
    tokens = ngettext("{n} token", "{n} tokens", then.queue)
    return _(message, size=then.queue, tokens=tokens, before=now.queue)
