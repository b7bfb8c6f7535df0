"""Findings on how the team worked: its pace, its batches and its shortcuts."""

from collections import Counter
from collections.abc import Iterator

from shiproom.engine.teaching.findings import Point, Voice
from shiproom.engine.words import count
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat.teaching.history import History, credits_in
from shiproom.games.build_run_improve_repeat.teaching.measures import lead_time
from shiproom.games.build_run_improve_repeat.teaching.words import (
    features,
    money,
    span,
    when,
)

_CORNERS = "do-not-cut-corners"


def pace(history: History, voice: Voice) -> Iterator[Point]:
    if not (thirds := history.thirds()) or not history.bought():
        return
    before, after = map(history.features, thirds)
    rest = (
        f"delivered {features(before)} in {span(thirds[0])}, "
        f"and {after or 'none'} in {span(thirds[1])}."
    )
    # One more batch can double a small number by chance.
    batch = max((release.features for release in history.releases()), default=0)
    if after >= 2 * before and after - before > batch:
        yield voice.did(
            "tipping-point", 0.6, f"{rest} That climb is what a tipping point looks like."
        )
    else:
        yield voice.did("tipping-point", 0.2, f"{rest} That shows no clear tipping point yet.")


def batches(history: History, voice: Voice) -> Iterator[Point]:
    by_size: dict[int, list[e.Released]] = {}
    for release in history.releases():
        by_size.setdefault(release.features + release.debts, []).append(release)
    if not by_size:
        tokens = [token for batch in history.last.batches for token in batch.tokens]
        if begun := sum(token.role == "feature" for token in tokens):
            rest = (
                f"began {count(begun, 'feature')} and released none. "
                "A batch earns nothing until all of it has arrived."
            )
            yield voice.did("small-batches", 0.3, rest)
        return
    large, small = max(by_size), min(by_size)
    slow, quick = (f"{lead_time(by_size[size]):.1f}" for size in (large, small))
    if large == small:
        rest = (
            f"always released {count(large, 'token')} at a time, and a feature took {slow} rounds "
            "on average from start to release."
        )
        yield voice.did("small-batches", 0.15, rest)
    else:
        rest = (
            f"took {slow} rounds to deliver a feature in releases of {large} tokens, and {quick} "
            f"in releases of {small}. Other cards and incidents play a part in that too."
        )
        yield voice.did("small-batches", 0.38 if float(quick) < float(slow) else 0.1, rest)


def corners(history: History, voice: Voice) -> Iterator[Point]:
    cut = len(history.of(e.CornerCut))
    hits = [incident for _, incident in history.incidents if incident.debts]
    cost = credits_in(share.debt for share in history.shares)
    weight = cost / max(1, history.lost)
    paid = f"was still open at {count(len(hits), 'incident')}, and cost {money(cost)} more."
    from_corners, from_age = _sources_of_debt(history)
    did = f"cut {count(cut, 'corner')}"
    if from_corners:
        whose = "Debt, from that or from the system’s age," if from_age else "Debt from that"
        yield voice.did(_CORNERS, 0.3 + weight, f"{did}. {whose} {paid}")
        return
    if cut:
        rest = f"{did}, and got away with it: no incident met that debt."
        if pips := history.pips()["debt"]:
            rest += f" Work on debt took {count(pips, 'pip')}."
        if left := sum(t.role == "debt" and not t.refactoring for t in history.last.open_tokens()):
            rest += f" The game ended with {count(left, 'such debt')} still open."
        yield voice.did(_CORNERS, 0.4, rest)
    if hits:
        yield voice.did(
            _CORNERS, weight, f"had refactoring to do as the system aged. That debt {paid}"
        )
    elif not cut and history.incidents:
        yield voice.did(_CORNERS, 0.1, "never paid extra for technical debt, having cut no corner.")


def _sources_of_debt(history: History) -> tuple[bool, bool]:
    """Whether debt that met an incident can have come from a corner, and from refactoring.

    A release does not say which debts it repaid, so this goes by what arose since the last strike.
    """
    arisen: Counter[tuple[str, type]] = Counter()
    met = set()
    for _, event in history.events:
        if isinstance(event, (e.CornerCut, e.RefactoringDue)):
            arisen[event.kind, type(event)] += 1
        elif isinstance(event, e.IncidentStruck):
            for source in (e.CornerCut, e.RefactoringDue):
                if arisen.pop((event.kind, source), 0) and event.debts:
                    met.add(source)
    return e.CornerCut in met, e.RefactoringDue in met


def risks(history: History, voice: Voice) -> Iterator[Point]:
    if not (accepted := len(history.of(e.RiskAccepted))):
        return
    did = f"accepted {count(accepted, 'risk')}"
    if hits := sum(incident.accepted > 0 for _, incident in history.incidents):
        cost = credits_in(share.risk for share in history.shares)
        rest = f"{did}. That made {count(hits, 'later incident')} cost {money(cost)} more."
        yield voice.did(_CORNERS, 0.2 + cost / max(1, history.lost), rest)
    else:
        yield voice.did(
            _CORNERS, 0.2, f"{did}, and got away with it: no incident cost more for that."
        )


def rushes(history: History, voice: Voice) -> Iterator[Point]:
    offered, cut = 0, 0
    for round_, event in history.events:
        if isinstance(event, e.RushOffered):
            offered, cut = round_, 0
        cut += isinstance(event, e.CornerCut)
        bonus = event.bonus if isinstance(event, e.Released) else 0
        if bonus or isinstance(event, e.RushMissed):
            corners = count(cut, "corner") if cut else "no corner"
            outcome = f"met it, for {money(bonus)} extra" if bonus else "missed it"
            rest = f"cut {corners} during the rush offered {when(offered)}, and {outcome}."
            yield voice.did(_CORNERS, 0.3 if cut else 0.05, rest)
