"""The two dice, the loss on the backs of the cards, and accepting a risk."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, FIRST_CODE
from shiproom.games.build_run_improve_repeat.cards import KINDS, Cards, Kind
from shiproom.games.build_run_improve_repeat.events import (
    Flipped,
    IncidentStruck,
    RiskAccepted,
    Spared,
    Symbol,
    VulnerabilityReported,
)
from shiproom.games.build_run_improve_repeat.rules import money, stops
from shiproom.games.build_run_improve_repeat.rules.table import Table
from shiproom.games.build_run_improve_repeat.rules.work import put_loose
from shiproom.games.build_run_improve_repeat.state import Line, State, Token
from shiproom.games.build_run_improve_repeat.turned import with_cards

SYMBOLS: tuple[Symbol, ...] = ("vulnerability", *KINDS)
PERCENT = {2: 10, 4: 50, 6: 100}
LOW = 2


def roll(table: Table, *, at_release: bool) -> None:
    state = table.state
    stream = "release" if at_release else "incident"
    die, symbol = table.roll(stream, 6) + 1, SYMBOLS[table.roll(f"{stream}-symbol", 6)]
    known = next((token for token in state.loose if token.role == "vulnerability"), None)
    if die not in PERCENT or (at_release and symbol == "vulnerability"):
        table.tell(Spared(die, symbol, at_release))
        return
    table.play.linger = stops.READING
    if symbol != "vulnerability":
        token = Token(table.serial(), "incident", FIRST_CODE, state.rolls, symbol)
        state.loose += (token,)
        _strike(table, token, symbol, die, "release" if at_release else "round")
    elif known:
        token = replace(known, role="incident", kind="breach", since=state.rolls)
        put_loose(state, token)
        _strike(table, token, "breach", die, "vulnerability")
    else:
        state.loose += (Token(table.serial(), "vulnerability", FIRST_CODE, state.rolls),)
        stops.after_vulnerability(table)
        table.tell(VulnerabilityReported(die))


@lru_cache(maxsize=1024)
def flip(cards: Cards, installed: tuple[int, ...], kind: Kind) -> tuple[Flipped, ...]:
    found, levels = [], dict(zip(ACTIVITIES, installed, strict=True))
    for activity, level in levels.items():
        back = cards.backs[activity][level]
        if kind in back.kinds:
            lagging = tuple([n for n in back.worse_unless if levels[n.activity] < n.level])
            found.append(
                Flipped(activity, level, back.worse_loss if lagging else back.loss, lagging)
            )
    return tuple(found)


def accept(table: Table, token_id: int) -> None:
    state = table.state
    token = next(token for token in state.loose if token.id == token_id)
    put_loose(state, replace(token, accepted=True))
    state.undecided = tuple(other for other in state.undecided if other != token_id)
    table.play.settled = True
    table.tell(RiskAccepted(state.seat, token.kind))


def accept_no_more(table: Table) -> None:
    table.state.undecided = ()
    table.play.settled = True


def _strike(
    table: Table,
    token: Token,
    kind: Kind,
    die: int,
    cause: Literal["round", "release", "vulnerability"],
) -> None:
    state = table.state
    accepted = sum(other.accepted and other.kind == kind for other in state.loose)
    grown = _debt_turns_into_incidents(state, kind)
    cards = flip(table.cards, state.levels, kind)
    factor = PERCENT[die] * (1 + len(grown) + accepted)
    # The running total is rounded up, so that the stages' parts add up to the team's loss.
    bills, base, loss = [], 0, 0
    for card in cards:
        base += card.loss
        before, loss = loss, -(-base * factor // 100)
        bills.append((ACTIVITIES[card.activity].stage, loss - before))
    money.pay(state, Line(state.round, kind, -loss), bills)
    state.turned = with_cards(state.turned, cards)
    stops.after_incident(table)
    if die == LOW:
        state.undecided = (token.id, *grown)
    table.tell(
        IncidentStruck(
            kind, die, PERCENT[die], cause, cards, len(grown), accepted, loss, state.balance
        )
    )


def _debt_turns_into_incidents(state: State, kind: Kind) -> list[int]:
    debts = [token for token in state.open_tokens() if token.role == "debt" and token.kind == kind]
    if not debts:
        return []
    batches = [
        replace(batch, tokens=tuple(token for token in batch.tokens if token not in debts))
        for batch in state.batches
    ]
    state.batches = tuple(batch for batch in batches if batch.tokens)
    state.loose = tuple(token for token in state.loose if token not in debts) + tuple(
        Token(debt.id, "incident", max(debt.at, FIRST_CODE), state.rolls, kind, debt.refactoring)
        for debt in debts
    )
    return [debt.id for debt in debts]
