"""What the bot buys, and in which order. It goes by the fronts of the cards alone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random

from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from shiproom.games.build_run_improve_repeat.cards import Front
from shiproom.games.build_run_improve_repeat.practices import CADENCE_CARDS, SPEED_CARDS
from shiproom.games.build_run_improve_repeat.rules.catalogue import Catalogue, Shelf, catalogue_of
from shiproom.games.build_run_improve_repeat.strategy.settings import Settings
from shiproom.games.build_run_improve_repeat.view import View

Rank = tuple[int, int]

# Once the levels add up to this, most cards have reached level 2.
_GROWN = 35


def shop(view: View, moves: Sequence[Move], settings: Settings, rng: Random) -> Move | None:
    board = view.board
    catalogue = catalogue_of(view.fronts)
    shelf = catalogue.shelf(board, board.basket)
    due, enough = _due(catalogue, shelf, settings)
    spare = sum(board.wallets) - enough
    if due and spare >= 0 and board.round <= view.options.rounds - settings.stop_buying:
        cheapest = min(card.price for card in due)
        within_reach = [card for card in due if card.price - cheapest <= spare]
        if settings.order == "any":
            rng.shuffle(within_reach)
        for card in within_reach:
            move = m.Buy(card.activity) if board.divided else m.Propose(card.activity, card.level)
            if move in moves:
                return move
        if board.divided:
            return _chip_in(view, moves, within_reach)
    return m.CallForConsent() if board.basket and m.CallForConsent() in moves else None


def next_in_line(view: View, settings: Settings) -> tuple[tuple[Front, ...], int]:
    """Gives the cards that it would buy next, and the credits that it would want to have left."""
    catalogue = catalogue_of(view.fronts)
    shelf = catalogue.shelf(view.board, view.board.basket)
    return _due(catalogue, shelf, settings)[0], _reserve(shelf, settings)


def _reserve(shelf: Shelf, settings: Settings) -> int:
    return max(settings.reserve, settings.early_reserve if sum(shelf.levels) < _GROWN else 0)


@lru_cache(maxsize=2048)
def _due(catalogue: Catalogue, shelf: Shelf, settings: Settings) -> tuple[tuple[Front, ...], int]:
    """Gives the cards that come next, and the balance from which one of them can be bought."""
    ranks = _ranks(catalogue, settings)
    # A card that is being built keeps its place in the order.
    building = [
        row[level + 1]
        for row, level in zip(catalogue.rows, shelf.levels, strict=True)
        if row[0].activity in shelf.under_way and level + 1 < len(row)
    ]
    first = min((ranks[card] for card in (*shelf.for_sale, *building) if card in ranks), default=0)
    due = tuple(card for card in shelf.for_sale if ranks.get(card) == first)
    if not due or len(shelf.under_way) >= settings.at_a_time:
        return (), 0
    return due, shelf.price + min(card.price for card in due) + _reserve(shelf, settings)


@lru_cache(maxsize=256)
def _ranks(catalogue: Catalogue, settings: Settings) -> dict[Front, Rank]:
    """Has every card that the bot wants. It buys none while one of a lower rank is for sale."""
    cards = [card for row in catalogue.rows for card in row]
    needed = {(need.activity, need.level) for card in cards for need in card.needs}
    rows = [(row, _wanted(row, settings, needed)) for row in catalogue.rows]
    quality = [card for _, wanted in rows for card in wanted if card.activity not in SPEED_CARDS]

    def rank(card: Front, row: tuple[Front, ...]) -> Rank:
        speed = card.activity in SPEED_CARDS
        match settings.order:
            case "quality":
                before = [one.price for one in quality if speed and one.level <= card.level]
                return max([card.price, *before]), speed
            case "speed":
                return card.level, not (speed or (card.activity, card.level) in needed)
            case "levels":
                return card.level, speed
            case "cheapest":
                return card.price, 0
            case "stops":
                if card.level > (goal := _skipped_from(row)):
                    return 1, card.price
                return 0, sum(one.price for one in row[1 : goal + 1])
        return card.level, 0

    return {card: rank(card, row) for row, wanted in rows for card in wanted}


def _wanted(
    row: tuple[Front, ...], settings: Settings, needed: set[tuple[str, int]]
) -> tuple[Front, ...]:
    activity = row[0].activity
    if settings.buys == "nothing" or (settings.buys == "no-cadence" and activity in CADENCE_CARDS):
        return ()
    prerequisites = [level for name, level in needed if name == activity]
    top = min(settings.caps[activity], max(settings.extras, _skipped_from(row), *prerequisites))
    if settings.buys == "no-manual-checks":
        longer = [now.level for now, then in pairwise(row) if now.arrow != then.arrow == "none"]
        top = min([top, *longer])
    return row[1 : top + 1]


def _skipped_from(row: tuple[Front, ...]) -> int:
    """Gives the highest level whose card removes a stop, or 0 if none does."""
    levels = [then.level for now, then in pairwise(row) if then.arrow != now.arrow == "none"]
    return max(levels, default=0)


def _chip_in(view: View, moves: Sequence[Move], cards: list[Front]) -> Move | None:
    """With nothing of its own to buy, it helps the owner who is nearest to their next card."""
    board = view.board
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
