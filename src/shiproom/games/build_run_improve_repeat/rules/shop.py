"""Buying upgrades: by consent from the team's basket, or alone from an owner's wallets."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, QUEUE, TOP_LEVEL
from shiproom.games.build_run_improve_repeat.cards import Fronts, Need
from shiproom.games.build_run_improve_repeat.events import Bought, Objected
from shiproom.games.build_run_improve_repeat.moves import Buy, CallForConsent, Propose, Withdraw
from shiproom.games.build_run_improve_repeat.rules import money
from shiproom.games.build_run_improve_repeat.rules.table import Table
from shiproom.games.build_run_improve_repeat.rules.track import lay_track
from shiproom.games.build_run_improve_repeat.state import Line, State, Token, Vote

Obstacle = Literal["top", "under-way", "needs"]
_PROPOSE = {activity: Propose(activity) for activity in ACTIVITIES}
_BUY = {activity: Buy(activity) for activity in ACTIVITIES}


class Plan:
    """The levels as they will be once some cards have been bought, and what may follow those."""

    __slots__ = ("_counted", "_fronts", "_instant", "_under_way", "cards", "levels", "price")

    def __init__(self, fronts: Fronts, state: State, cards: Sequence[Need] = ()) -> None:
        self._fronts = fronts
        self._instant = instant(state)
        self._under_way = {token.activity for token in state.loose}
        self.levels = dict(zip(ACTIVITIES, state.levels, strict=True))
        # A card that has yet to be implemented meets no prerequisite.
        self._counted = self.levels if self._instant else self.levels.copy()
        self.cards: list[Need] = []
        self.price = 0
        for card in cards:
            if card.level == self.levels[card.activity] + 1 and not self.obstacle(card.activity):
                self.add(card.activity)

    def obstacle(self, activity: str) -> Obstacle | None:
        """What, apart from money, stands in the way of the activity's next card."""
        level = self.levels[activity]
        if activity in self._under_way:
            return "under-way"
        if level == TOP_LEVEL:
            return "top"
        for need in self._fronts[activity][level + 1].needs:
            if self._counted[need.activity] < need.level:
                return "needs"
        return None

    def next_price(self, activity: str) -> int:
        return self._fronts[activity][self.levels[activity] + 1].price

    def add(self, activity: str) -> None:
        self.price += self.next_price(activity)
        self.levels[activity] += 1
        self.cards.append(Need(activity, self.levels[activity]))
        if not self._instant:
            self._under_way.add(activity)


def instant(state: State) -> bool:
    return not state.implementing or state.step == "setup"


def all_at_the_top(state: State) -> bool:
    return min(state.levels) == TOP_LEVEL


def moves(fronts: Fronts, state: State, seat: int) -> list[Move]:
    plan = Plan(fronts, state, state.basket)
    left = state.purse(seat) - plan.price
    within_reach = [
        activity
        for activity in ACTIVITIES
        if not plan.obstacle(activity) and plan.next_price(activity) <= left
    ]
    if state.divided:
        own = [_BUY[one] for one in within_reach if state.owners[ACTIVITIES[one].stage] == seat]
        return [*own, *money.gifts(state, seat)]
    found: list[Move] = [_PROPOSE[activity] for activity in within_reach]
    if state.basket:
        found += map(Withdraw, {card.activity: None for card in state.basket})
        if left >= 0:
            found.append(CallForConsent())
    return found


def propose(table: Table, activity: str) -> None:
    plan = Plan(table.cards.fronts, table.state, table.state.basket)
    plan.add(activity)
    table.state.basket = tuple(plan.cards)


def withdraw(table: Table, activity: str) -> None:
    """Takes out the activity's highest card, and whatever needed that one."""
    state = table.state
    last = [card for card in state.basket if card.activity == activity][-1]
    state.basket = tuple(card for card in state.basket if card != last)
    tidy_basket(table)


def tidy_basket(table: Table) -> None:
    table.state.basket = tuple(Plan(table.cards.fronts, table.state, table.state.basket).cards)


def call_for_consent(table: Table, seat: int) -> None:
    table.state.vote = Vote(table.serial(), seat, ())
    consent(table, seat)


def consent(table: Table, seat: int) -> None:
    state, vote = table.state, table.state.vote
    assert vote
    state.vote = replace(vote, consented=tuple(sorted((*vote.consented, seat))))
    if len(state.vote.consented) == state.players:
        cards, state.basket, state.vote = state.basket, (), None
        _purchase(table, vote.caller, cards)


def object_to(table: Table, seat: int) -> None:
    """The basket stays as it is, to be talked over."""
    table.state.vote = None
    table.play.notable = True
    table.tell(Objected(seat))


def buy(table: Table, seat: int, activity: str) -> None:
    _purchase(table, seat, (Need(activity, table.state.level(activity) + 1),))


def install(table: Table, cards: Sequence[Need]) -> None:
    state = table.state
    levels = list(state.levels)
    for card in cards:
        levels[ACTIVITIES[card.activity].space - 1] = card.level
    state.levels = tuple(levels)
    state.track = lay_track(table.cards.fronts, levels)


def _purchase(table: Table, seat: int, cards: tuple[Need, ...]) -> None:
    state, fronts = table.state, table.cards.fronts
    bills = [
        (ACTIVITIES[one.activity].stage, fronts[one.activity][one.level].price) for one in cards
    ]
    price = sum(amount for _, amount in bills)
    money.pay(state, Line(state.round, "upgrades", -price), bills)
    if instant(state):
        install(table, cards)
    else:
        state.loose += tuple(
            Token(table.serial(), "improvement", QUEUE, state.rolls, activity=card.activity)
            for card in cards
        )
    table.tell(Bought(seat, cards, price, instant(state)))
