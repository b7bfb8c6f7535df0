"""A release: revenue, the pawn, aging, refactoring and change failure. And the rush offer."""

from msgspec.structs import replace

from shiproom.games.build_run_improve_repeat.cards import KINDS
from shiproom.games.build_run_improve_repeat.events import (
    RefactoringDue,
    Released,
    RushMissed,
    RushOffered,
)
from shiproom.games.build_run_improve_repeat.options import Options
from shiproom.games.build_run_improve_repeat.rules import incidents, money, stops, work
from shiproom.games.build_run_improve_repeat.rules.table import Table
from shiproom.games.build_run_improve_repeat.rules.track import feature_pips
from shiproom.games.build_run_improve_repeat.state import Batch, Rush, State

REVENUE = 100
RUSH_BONUS = 50
AGING_FROM = 13
REFACTOR_EVERY = 20
LONGEST_RUSH = 8
MEAN_DIE = 3.5
# A rush allows this much of the time that careful work takes if no incident holds it up.
_RUSH_SHARE = 1.1


def release(table: Table, batch: Batch) -> None:
    state = table.state
    state.batches = tuple(other for other in state.batches if other is not batch)
    features = [token for token in batch.tokens if token.role == "feature"]
    bonus = RUSH_BONUS * sum(token.rushed for token in features)
    if bonus:
        state.rush = None
    revenue = REVENUE * len(features) + bonus
    if revenue:
        money.earn(state, revenue)
    before, state.features = state.features, state.features + len(features)
    lead_time = sum(table.rounds_since(token.since) for token in features)
    debts = len(batch.tokens) - len(features)
    table.tell(
        Released(state.round, len(features), debts, revenue, bonus, state.features, lead_time)
    )
    if not features:
        table.play.linger = stops.GLANCE
        return

    for _ in range(state.features // REFACTOR_EVERY - before // REFACTOR_EVERY):
        kind = KINDS[table.roll("refactoring", len(KINDS))]
        work.add_debt(table, kind, refactoring=True)
        table.tell(RefactoringDue(kind))
    stops.after_release(table)
    if can_fail(table.options, state, state.features):
        incidents.roll(table, at_release=True)
    if table.options.rush == "game" and not state.rush_offered and state.balance >= 0:
        offer_rush(table, tempting_deadline(table.options, state))


def can_fail(options: Options, state: State, total: int) -> bool:
    """Whether a release that brings the features to this total is rolled for."""
    return (
        options.change_failure == "always"
        or total % REFACTOR_EVERY >= AGING_FROM
        or any(token.refactoring for token in state.open_tokens())
    )


def tempting_deadline(options: Options, state: State) -> int:
    """Careful work meets it about half the time, so a corner or two can make the difference."""
    track = state.track
    pips = feature_pips(track) * max(track.batch_size, *track.gates)
    rounds = round(_RUSH_SHARE * pips / (MEAN_DIE * options.rolls(state.players)))
    return min(LONGEST_RUSH, max(1, rounds))


def offer_rush(table: Table, rounds: int) -> None:
    table.state.rush, table.state.rush_offered = Rush(rounds), True
    table.play.linger = stops.READING
    table.tell(RushOffered(rounds))


def drop_late_rush(table: Table) -> None:
    """Call when a work roll has been spent."""
    state = table.state
    if state.rush and state.rush.last_roll is not None and state.rolls >= state.rush.last_roll:
        state.rush = None
        state.batches = tuple(
            replace(batch, tokens=tuple(replace(token, rushed=False) for token in batch.tokens))
            for batch in state.batches
        )
        table.tell(RushMissed())
