"""Says what debt, accepted risks and a rush stand to cost, with this position's numbers."""

from collections.abc import Iterable
from math import comb

from shiproom.engine.messages import _, sentences
from shiproom.games.build_run_improve_repeat.activities import CASH
from shiproom.games.build_run_improve_repeat.pages.wording import kinds
from shiproom.games.build_run_improve_repeat.pages.wording.words import either
from shiproom.games.build_run_improve_repeat.rules.track import pips_to
from shiproom.games.build_run_improve_repeat.state import State


def times_paid(board: State, kind: str) -> int:
    """Gives how often the next incident of this kind would be paid."""
    tokens = [token for token in board.open_tokens() if token.kind == kind]
    return 1 + sum(token.role == "debt" or token.accepted for token in tokens)


def next_costs(board: State, kind: str, more: int = 0) -> str:
    """Takes the number of debts or accepted risks that a choice would add."""
    return _(kinds.NEXT_COSTS[kind], times=times_paid(board, kind) + more)


def every_costs(board: State, kind: str, more: int = 0) -> str:
    """An incident uses up a debt, but an accepted risk stays."""
    accepted = sum(token.accepted and token.kind == kind for token in board.loose)
    return _(kinds.EVERY_COSTS[kind], times=1 + accepted + more)


def corner_risk(board: State, debts: Iterable[str]) -> str:
    first, *others = debts
    if not others:
        return next_costs(board, first, 1)
    risks = [
        _("{incident} ×{times}", incident=_(kinds.NOUN[kind]), times=times_paid(board, kind) + 1)
        for kind in (first, *others)
    ]
    return _("A die picks what costs more next time: {risks}.", risks=either(*risks))


def rush_outlook(board: State) -> str:
    """Gives the chance that the dice alone bring the rushed batch in on time."""
    rushed = [batch for batch in board.batches if any(one.rushed for one in batch.tokens)]
    if not (board.rush and board.rush.last_roll is not None and rushed):
        return ""
    batch, rolls = rushed[0], board.rush.last_roll - board.rolls
    needed = sum(pips_to(board.track, token.at, CASH, batch) for token in batch.tokens)
    gates = [(at, size) for at, size in enumerate(board.track.gates) if at > batch.cleared]
    waits = any(size > len(batch.tokens) for _at, size in gates)
    needed += sum(pips_to(board.track, token.at) for token in board.loose if token.blocks)
    chance = percent_to_roll(needed - board.pips, rolls)
    if not chance:
        return _("With careful work, it will be late.")
    if chance == 100 and not waits:
        return _("With careful work, it is almost sure to be on time if no incident comes.")
    return sentences(
        _("With careful work, the chance to be on time is {percent}% at best.", percent=chance),
        _("Waiting for other features lowers it.") if waits else _("An incident lowers it."),
    )


def percent_to_roll(total: int, dice: int) -> int:
    """Gives the chance that these dice add up to the total or more, rounded up."""
    if total <= dice:
        return 100
    # This counts the throws that fall short, by inclusion and exclusion.
    tops = range(total - 1, dice - 1, -6)
    short = sum((-1) ** n * comb(dice, n) * comb(top, dice) for n, top in enumerate(tops))
    throws: int = 6**dice
    return 100 - int(100 * short // throws)
