"""What may move, and where to. Nothing here changes a state."""

from collections.abc import Sequence
from operator import attrgetter

from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, CADENCE, CASH, QUEUE
from shiproom.games.build_run_improve_repeat.cards import Fronts
from shiproom.games.build_run_improve_repeat.state import NEXT_BATCH, Batch, State, Token, Track

PLACE = attrgetter("at")


def lay_track(fronts: Fronts, levels: Sequence[int]) -> Track:
    cards = [fronts[activity][level] for activity, level in zip(ACTIVITIES, levels, strict=True)]
    gates = [card.queue if card.queue > 1 and card.activity != CADENCE else 0 for card in cards]
    stops = [card.arrow == "none" for card in cards]
    corners = [
        stop and bool(card.debt) and not gate
        for card, stop, gate in zip(cards, stops, gates, strict=True)
    ]
    return Track(
        stops=(True, *stops, True),
        gates=(0, *gates, 0),
        corners=(False, *corners, False),
        batch_size=cards[ACTIVITIES[CADENCE].space - 1].queue,
    )


def next_space(track: Track, at: int, batch: Batch | None = None) -> int:
    """Where one pip carries a token. Only a batch heeds gates and cuts corners."""
    at += 1
    if batch is None:
        while not track.stops[at]:
            at += 1
    else:
        while not (track.gates[at] or (track.stops[at] and at not in batch.cut)):
            at += 1
    return at


def pips_to(track: Track, at: int, goal: int = CASH, batch: Batch | None = None) -> int:
    pips = 0
    while at < goal:
        at, pips = next_space(track, at, batch), pips + 1
    return pips


def feature_pips(track: Track) -> int:
    """What one feature costs, from Queue to Cash."""
    return pips_to(track, QUEUE, CASH, Batch(NEXT_BATCH, ()))


def all_at(batch: Batch, space: int) -> bool:
    for token in batch.tokens:  # noqa: SIM110 - all() takes several times as long, at every move.
        if token.at != space:
            return False
    return True


def gate_of(track: Track, batch: Batch) -> int | None:
    """The space at which the whole batch stands waiting, if it does."""
    at = batch.tokens[0].at
    return at if track.gates[at] and batch.cleared != at and all_at(batch, at) else None


def next_batch(state: State) -> Batch:
    """The batch that would start now. Its features get their numbers when it does."""
    size = state.track.batch_size
    debts = [token for token in state.loose if token.scheduled][:size]
    return Batch(NEXT_BATCH, (*debts, *[Token(0, "feature", QUEUE, 0)] * (size - len(debts))))


def find_batch(state: State, work: int) -> Batch | None:
    if work == NEXT_BATCH:
        return next_batch(state)
    for batch in state.batches:
        if batch.id == work:
            return batch
    return None


def legal_work(state: State, seat: int) -> list[int]:
    """All that a pip may be spent on, with what this player would plainly pick first."""
    if not state.loose:
        return _free_batches(state)
    urgent, accepted, improvements = [], [], []
    for token in state.loose:
        if token.accepted:
            accepted.append(token.id)
        elif token.role == "improvement":
            improvements.append(token.id)
        elif token.is_fix:
            urgent.append(token)
    if urgent:
        urgent.sort(key=PLACE, reverse=True)
        return [token.id for token in urgent] + accepted
    batches = _free_batches(state)
    return (
        improvements + batches if seat in state.dedicated else batches + improvements
    ) + accepted


def _free_batches(state: State) -> list[int]:
    found = []
    for batch in state.batches:
        if gate_of(state.track, batch) is None:
            found.append(batch.id)
    return found or [NEXT_BATCH]


def corner_in_reach(track: Track, batch: Batch, pips: int) -> int | None:
    """The next activity with debt symbols that these pips could take the batch into."""
    size = len(batch.tokens)
    space = max(map(PLACE, batch.tokens))
    # Each stop on the way costs every token a pip, so there is no need to look further.
    for _ in range(0, pips, size):
        # Batches that a gate is yet to join would each pay for the same corner.
        if space == CASH or (size < track.gates[space] and batch.cleared != space):
            return None
        before, space = space, next_space(track, space, batch)
        if track.corners[space]:
            for token in batch.tokens:
                pips -= pips_to(track, token.at, before, batch)
            return space if pips > 0 else None
    return None
