"""DORA's four measures in rounds, and the figures by which a room's teams are compared."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat.teaching.history import (
    History,
    credits_in,
    running_ahead,
)

_EARLY = 5

LABELS = {
    "score": "Features delivered",
    "survived": "Still in business (1 is yes)",
    "rounds": "Rounds played",
    "level": "Average level at the end",
    "balance": "Credits at the end",
    "invested": "Credits invested",
    "invested_early": f"Credits invested by round {_EARLY}",
    "speed_ahead": "Speed cards above the lowest quality card",
    "reserve": "Fewest credits left by a purchase",
    "corners": "Corners cut",
    "release_size": "Features in a release",
    "lost": "Credits lost to incidents",
    "lost_a_round": "Credits lost a round",
    "lost_to_order": "Credits lost to missing safeguards",
    "release_frequency": "Releases a round",
    "lead_time": "Lead time, in rounds",
    "failure_rate": "Releases that failed, in %",
    "loss_a_release": "Credits lost to failures, a release",
    "time_to_restore": "Time to restore, in rounds",
}


class Dora(Struct, frozen=True):
    """None where there was nothing to measure."""

    release_frequency: float | None
    lead_time: float | None
    failure_rate: float | None
    loss_a_release: float | None
    time_to_restore: float | None


def dora(history: History, rounds: range) -> Dora:
    releases = history.releases(rounds)
    failures = [one for one in history.of(e.IncidentStruck, rounds) if one.cause == "release"]
    # Neither a vulnerability nor an accepted risk takes the service down.
    restored = [
        fix.rounds
        for fix in history.of(e.FixDelivered, rounds)
        if fix.token.role == "incident" and not fix.token.accepted
    ]
    return Dora(
        release_frequency=_ratio(len(releases), len(rounds)),
        lead_time=lead_time(releases),
        failure_rate=_ratio(100 * len(failures), len(releases)),
        loss_a_release=_ratio(sum(one.loss for one in failures), len(releases)),
        time_to_restore=_ratio(sum(restored), len(restored)),
    )


def lead_time(releases: Sequence[e.Released]) -> float | None:
    return _ratio(sum(one.lead_time for one in releases), sum(one.features for one in releases))


def figures(history: History) -> dict[str, float | None]:
    whole = dora(history, history.rounds[1:])
    return {
        "score": history.features(),
        "survived": int(history.last.reason != "bankrupt"),
        "rounds": history.played,
        "level": round(fmean(history.levels[-1].values()), 2),
        "balance": history.balances[-1],
        "invested": history.invested(),
        "invested_early": history.invested(range(_EARLY + 1)),
        "speed_ahead": _ratio(sum(map(running_ahead, history.levels[1:])), history.played),
        "reserve": min((left for _, left in history.reserves), default=None),
        "corners": len(history.of(e.CornerCut)),
        "release_size": _ratio(history.features(), len(history.releases())),
        "lost": history.lost,
        "lost_a_round": _ratio(history.lost, history.played),
        "lost_to_order": credits_in(share.order for share in history.shares),
        "release_frequency": whole.release_frequency,
        "lead_time": whole.lead_time,
        "failure_rate": whole.failure_rate,
        "loss_a_release": whole.loss_a_release,
        "time_to_restore": whole.time_to_restore,
    }


def _ratio(amount: float, among: int) -> float | None:
    return round(amount / among, 2) if among else None
