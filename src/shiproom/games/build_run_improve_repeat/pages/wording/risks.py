"""Says what debt, accepted risks and a rush stand to cost, with this position's numbers."""

from collections.abc import Iterable

from shiproom.engine.messages import _, ngettext, sentences
from shiproom.games.build_run_improve_repeat.activities import CASH
from shiproom.games.build_run_improve_repeat.pages.wording import kinds
from shiproom.games.build_run_improve_repeat.pages.wording.words import either
from shiproom.games.build_run_improve_repeat.rules.releases import MEAN_DIE
from shiproom.games.build_run_improve_repeat.rules.track import pips_to
from shiproom.games.build_run_improve_repeat.state import State


def times_paid(board: State, kind: str) -> int:
    """Gives how often the next incident of this kind would be paid."""
    tokens = [token for token in board.open_tokens() if token.kind == kind]
    return 1 + sum(token.role == "debt" or token.accepted for token in tokens)


def next_costs(board: State, kind: str, more: int = 0) -> str:
    """Takes the number of debts or accepted risks that a choice would add."""
    return _(kinds.NEXT_COSTS[kind], times=times_paid(board, kind) + more)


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
    """Sets the moves that the rushed batch needs against those that average dice would give."""
    rushed = [batch for batch in board.batches if any(one.rushed for one in batch.tokens)]
    if not (board.rush and board.rush.last_roll is not None and rushed):
        return ""
    batch, rolls = rushed[0], board.rush.last_roll - board.rolls
    needed = sum(pips_to(board.track, token.at, CASH, batch) for token in batch.tokens)
    gates = [(at, size) for at, size in enumerate(board.track.gates) if at > batch.cleared]
    waits = any(size > len(batch.tokens) for _at, size in gates)
    fixes = any(token.blocks for token in board.loose)
    return sentences(
        _(
            "The batch needs {moves}, and average dice would give {expected} in time.",
            moves=ngettext("{n} move", "{n} moves", needed),
            expected=round(board.pips + MEAN_DIE * rolls),
        ),
        _("It must also wait at the gate for more work.") if waits else "",
        _("A fix comes first.") if fixes else "",
    )
