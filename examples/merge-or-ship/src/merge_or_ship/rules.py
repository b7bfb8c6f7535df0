"""The rules, and the types that are stored."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct

from shiproom.kit import Event, Move, Play, Question, Result, Rules, Value

from .cards import Cards


class Merge(Move, frozen=True, tag="merge"):
    pass


class Ship(Move, frozen=True, tag="ship"):
    pass


class TurnEnded(Event, frozen=True, tag="turn-ended"):
    seat: int
    round: int
    points: int
    bug: str | None
    """The card that lost the points. Without one, they were shipped."""


class State(Struct, forbid_unknown_fields=True):
    deck: list[str]
    """Its order is the game's one secret."""
    branches: list[list[str]]
    scores: list[int]
    round: int = 1
    active: int = 0
    reason: str | None = None


class View(Struct, frozen=True):
    seat: int | None
    options: dict[str, Value]
    branches: list[list[str]]
    scores: list[int]
    round: int
    active: int
    reason: str | None
    unshipped: int
    cards_left: int
    bugs_left: int


class MergeOrShip(Rules[State, View]):
    def __init__(self, cards: Cards, options: Mapping[str, Value]) -> None:
        self.cards = cards
        self.options = options

    def setup(self, players: int, play: Play) -> State:
        state = State(list(self.cards), [[] for _ in range(players)], [0] * players)
        self._begin_turn(state, play)
        return state

    def waiting(self, state: State) -> list[int]:
        return [] if state.reason else [state.active]

    def moves(self, state: State, seat: int) -> list[Move]:
        return [Merge(), Ship()] if seat in self.waiting(state) else []

    def question(self, state: State, seat: int) -> Question:
        return Question(f"turn-{state.round}")

    def play(self, state: State, seat: int, move: Move, play: Play) -> None:
        if isinstance(move, Ship):
            state.scores[seat] += self._unshipped(state)
            self._end_turn(state, None, play)
            return
        card = play.draw(state.deck)
        state.branches[seat].append(card)
        if self.cards[card].bug:
            self._end_turn(state, card, play)

    def end(self, state: State, play: Play) -> None:
        state.reason = "ended"

    def result(self, state: State) -> Result | None:
        if not state.reason:
            return None
        winners = [seat for seat, score in enumerate(state.scores) if score == max(state.scores)]
        return Result([*state.scores], winners, state.round, state.reason)

    def turn_order(self, state: State) -> list[int]:
        return list(range(len(state.scores)))

    def view(self, state: State, seat: int | None) -> View:
        return View(
            seat=seat,
            options=dict(self.options),
            branches=[branch.copy() for branch in state.branches],
            scores=state.scores.copy(),
            round=state.round,
            active=state.active,
            reason=state.reason,
            unshipped=self._unshipped(state),
            cards_left=len(state.deck),
            bugs_left=sum(self.cards[card].bug for card in state.deck),
        )

    def imagine(self, view: View, rng: Random) -> State:
        branches = [branch.copy() for branch in view.branches]
        deck = [card for card in self.cards if not any(card in branch for branch in branches)]
        rng.shuffle(deck)
        return State(deck, branches, view.scores.copy(), view.round, view.active, view.reason)

    def miscounts(self, state: State) -> list[str]:
        found = state.deck + [card for branch in state.branches for card in branch]
        return [] if sorted(found) == sorted(self.cards) else ["A card is missing or doubled."]

    def _unshipped(self, state: State) -> int:
        return sum(self.cards[card].points for card in state.branches[state.active])

    def _begin_turn(self, state: State, play: Play) -> None:
        state.deck += state.branches[state.active]
        state.branches[state.active] = []
        play.shuffle("deck", state.deck)

    def _end_turn(self, state: State, bug: str | None, play: Play) -> None:
        play.events.append(TurnEnded(state.active, state.round, self._unshipped(state), bug))
        if state.active + 1 < len(state.scores):
            state.active += 1
        elif state.round != self.options["rounds"]:
            state.active, state.round = 0, state.round + 1
        else:
            state.reason = "last-round"
            return
        self._begin_turn(state, play)
