"""The rules, a file a chapter. This one hands each step and each move to its chapter."""

from collections.abc import Mapping
from random import Random

import msgspec

from shiproom.engine.game import Question, Result, Rules
from shiproom.engine.options import Value
from shiproom.engine.play import Move, Play
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.events import ImplementingRequired
from shiproom.games.build_run_improve_repeat.options import Options
from shiproom.games.build_run_improve_repeat.rules import (
    audit,
    incidents,
    money,
    releases,
    rounds,
    shop,
    work,
)
from shiproom.games.build_run_improve_repeat.rules.table import Table
from shiproom.games.build_run_improve_repeat.state import State
from shiproom.games.build_run_improve_repeat.view import View

CONSENT_SECONDS = 15


class Loop(Rules[State, View]):
    def __init__(self, cards: Cards, options: Mapping[str, Value]) -> None:
        self.cards = cards
        self.options = msgspec.convert(options, Options)

    def setup(self, players: int, play: Play) -> State:
        return rounds.set_up(self.cards, self.options, players, play)

    def waiting(self, state: State) -> list[int]:
        if state.vote:
            return [seat for seat in range(state.players) if seat not in state.vote.consented]
        match state.step:
            case "assess" | "setup":
                return [seat for seat in range(state.players) if seat not in state.ready]
            case "shortfall":
                return money.able_to_give(state)
            case "over":
                return []
        return [state.seat]

    def moves(self, state: State, seat: int) -> list[Move]:
        asked = self._asked(state, seat) if seat in self.waiting(state) else []
        if state.vote or state.step in ("assess", "shortfall", "over"):
            return asked
        # These are open to everybody, whoever's turn it is.
        asked += shop.moves(self.cards.fronts, state, seat)
        asked += work.debt_moves(state)
        if state.step == "setup":
            asked += rounds.trades(state, seat)
        if state.implementing:
            asked.append(m.Dedicate(seat not in state.dedicated))
        return asked

    def _asked(self, state: State, seat: int) -> list[Move]:
        if state.vote:
            return [m.Consent(), m.Object()]
        match state.step:
            case "roll":
                return [m.Roll()]
            case "spend":
                return work.moves(state)
            case "incident":
                return [m.RollIncident()]
            case "accept":
                return [m.FixIt(), *map(m.AcceptRisk, state.undecided)]
            case "shortfall":
                return money.rescue_moves(state, seat)
            case "assess":
                return rounds.assessments(self.cards.fronts, state)
        return [m.Ready()]

    def question(self, state: State, seat: int) -> Question:
        if state.vote:
            return Question(f"consent:{state.vote.id}", countdown=CONSENT_SECONDS)
        if seat not in self.waiting(state):
            return Question("shop")
        key = f"{state.step}:{state.assessed}:{state.round}:{state.rolls}"
        return Question(key, people_first=state.step == "shortfall")

    def play(self, state: State, seat: int, move: Move, play: Play) -> None:
        table = Table(self.cards, self.options, state, play)
        _carry_out(table, seat, move)
        rounds.go_on(table)

    def host_moves(self, state: State) -> list[Move]:
        if state.vote or state.step == "over":
            return []
        found: list[Move] = [] if state.implementing else [m.RequireImplementing()]
        if state.rush is None:
            found += map(m.OfferRush, range(1, releases.LONGEST_RUSH + 1))
        return found

    def play_host(self, state: State, move: Move, play: Play) -> None:
        table = Table(self.cards, self.options, state, play)
        if isinstance(move, m.OfferRush):
            releases.offer_rush(table, move.rounds)
        else:
            state.implementing = True
            shop.tidy_basket(table)
            table.tell(ImplementingRequired())

    def end(self, state: State, play: Play) -> None:
        rounds.finish(Table(self.cards, self.options, state, play), "ended")

    def result(self, state: State) -> Result | None:
        if state.reason is None:
            return None
        winners = [] if state.reason == "bankrupt" else list(range(state.players))
        return Result([float(state.features)] * state.players, winners, state.round, state.reason)

    def turn_order(self, state: State) -> list[int]:
        return [(state.first + step) % state.players for step in range(state.players)]

    def view(self, state: State, seat: int | None) -> View:
        return View(seat, self.options, self.cards.fronts.copy(), state.clone())

    def imagine(self, view: View, rng: Random) -> State:
        return view.board.clone()

    def clone(self, state: State) -> State:
        return state.clone()

    def miscounts(self, state: State) -> list[str]:
        return audit.miscounts(state)


def _carry_out(table: Table, seat: int, move: Move) -> None:
    state = table.state
    match move:
        case m.Roll():
            rounds.roll(table)
        case m.Spend():
            work.spend(table, move.work, state.pips)
        case m.SpendOne():
            work.spend(table, move.work, 1)
        case m.Propose():
            shop.propose(table, move.activity)
        case m.Withdraw():
            shop.withdraw(table, move.activity)
        case m.CallForConsent():
            shop.call_for_consent(table, seat)
        case m.Consent():
            shop.consent(table, seat)
        case m.Object():
            shop.object_to(table, seat)
        case m.Buy():
            shop.buy(table, seat, move.activity)
        case m.RollIncident():
            rounds.roll_incident(table)
        case m.AcceptRisk():
            incidents.accept(table, move.token)
        case m.FixIt():
            state.undecided = ()
        case m.CutCorner():
            work.cut_corner(table, move.work, move.space)
        case m.Schedule():
            work.schedule(table, seat, move)
        case m.Dedicate():
            state.dedicated = tuple(sorted(set(state.dedicated) ^ {seat}))
        case m.Give():
            money.give(table, seat, move.stage, move.amount)
        case m.Cover():
            money.cover(table, seat)
        case m.Refuse():
            state.refused = tuple(sorted((*state.refused, seat)))
        case m.Assess():
            rounds.assess(table, move.level)
        case m.Trade():
            rounds.trade(table, move.mine, move.theirs)
        case m.Ready():
            rounds.ready(table, seat)
