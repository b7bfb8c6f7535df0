"""The shop: the basket, and every activity's next card by stage, with its owner and wallet."""

from collections import defaultdict
from collections.abc import Iterator

from shiproom.engine.messages import N_, _, cached, ngettext
from shiproom.engine.pages import Region, ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.engine.play import Move, Offers
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from shiproom.games.build_run_improve_repeat.moves import Give, Trade
from shiproom.games.build_run_improve_repeat.pages.cards import Stock, prospects, upgrade
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.words import side_of, stage_name
from shiproom.games.build_run_improve_repeat.rules.catalogue import instant
from shiproom.games.build_run_improve_repeat.rules.money import GIFTS

ByStage = tuple[int, ...]

_OWNED = N_("{stage}, owned by you · {price}"), N_("{stage}, owned by {name} · {price}")


class BasketItem(ViewModel, frozen=True):
    side: str
    title: str
    note: str
    withdraw: Move | None
    withdraw_label: str


class Deal(ViewModel, frozen=True):
    """Is a button that gives money to a stage, or swaps it."""

    label: str
    move: Move | None
    spoken: str = ""


class Shelf(ViewModel, frozen=True, cache_hash=True):
    stage: int
    side: str
    name: str
    owner: str
    gifts: tuple[Deal, ...]
    trades: tuple[Deal, ...]
    upgrades: tuple[ViewModel, ...]


class Shop(Region, frozen=True):
    credits: str
    instant: bool
    basket: tuple[BasketItem, ...]
    shelves: tuple[Shelf, ...]


def shop(table: Table, stock: Stock, basket: tuple[BasketItem, ...]) -> Shop:
    board, deals = table.board, (*table.reader.moves_of(Give), *table.reader.moves_of(Trade))
    shelves = _shelves(stock, table.names, board.owners, board.wallets, deals)
    credits = ngettext("{n} credit", "{n} credits", table.credits)
    return Shop("shop", credits, instant(board), basket, shelves)


def basket_items(table: Table) -> Iterator[BasketItem]:
    # Only an activity's highest card can be taken out.
    highest = {one.activity: one for one in table.board.basket}
    for one in table.board.basket:
        card, stage = table.cards.fronts[one.activity][one.level], ACTIVITIES[one.activity].stage
        owner = table.board.owners[stage]
        note = table.names.say(owner, *_OWNED, stage=stage_name(stage), price=card.price)
        move = table.offer("withdraw", one.activity) if one == highest[one.activity] else None
        label = _("Take {card} out of the basket", card=card.title)
        yield BasketItem(side_of(stage), card.title, note, move, label)


@cached(2000)
def _shelves(
    stock: Stock, names: Names, owners: ByStage, wallets: ByStage, deals: tuple[Move, ...]
) -> tuple[Shelf, ...]:
    """Puts the reader's own stages first, if the budget is divided."""
    offer, found = Offers(deals), []
    upgrades = defaultdict(list)
    for one in prospects(stock):
        upgrades[ACTIVITIES[one.activity].stage].append(upgrade(stock.cards, one, True))
    for stage in sorted(upgrades, key=lambda stage: stage in stock.others_stages):
        name, cards = stage_name(stage), tuple(upgrades[stage])
        owner = _("Yours") if owners[stage] == names.you else names.name(owners[stage])
        if stock.divided:
            held = wallets[stage]
            owner = ngettext("{owner} · {n} credit", "{owner} · {n} credits", held, owner=owner)
        gifts = tuple(
            Deal(str(n), offer("give", stage, n), _("Give {n} to {stage}", n=n, stage=name))
            for n in GIFTS
            if names.you is not None and stage in stock.others_stages
        )
        trades = tuple(
            Deal(_("For my {stage}", stage=stage_name(own)), move)
            for own in upgrades
            if (move := offer("trade", own, stage))
        )
        found.append(Shelf(stage, side_of(stage), name, owner, gifts, trades, cards))
    return tuple(found)
