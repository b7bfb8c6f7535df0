"""Findings on what the team bought, in which order, and what it kept back."""

from collections import Counter
from collections.abc import Iterator
from math import inf

from shiproom.engine.teaching.findings import Point, Voice
from shiproom.engine.words import count
from shiproom.games.build_run_improve_repeat.activities import TOP_LEVEL, title
from shiproom.games.build_run_improve_repeat.cards import Fronts
from shiproom.games.build_run_improve_repeat.events import IncidentStruck
from shiproom.games.build_run_improve_repeat.losses import by_safeguard
from shiproom.games.build_run_improve_repeat.practices import SPEED_CARDS
from shiproom.games.build_run_improve_repeat.teaching.history import (
    History,
    credits_in,
    quality_level,
    speed_level,
)
from shiproom.games.build_run_improve_repeat.teaching.words import (
    KINDS,
    features,
    money,
    named,
    when,
)


def investing(history: History, voice: Voice) -> Iterator[Point]:
    """Always finds something, so that no debrief is empty."""
    cards = history.bought()
    put = f"put {money(history.invested())} into {count(len(cards), 'improvement')}"
    if not history.last.rolls:
        rest = f"had {put if cards else 'bought nothing'} when the game ended, before any roll."
        yield voice.did("invest", 1, rest)
    elif not cards:
        rest = (
            f"bought no improvement in {count(history.played, 'round')}, delivered "
            f"{features(history.features())} and lost {money(history.lost)} to incidents."
        )
        yield voice.did("invest", 0.9, rest)
    else:
        rest = f"{put}, and delivered {features(history.features())}."
        if waiting := sum(token.role == "improvement" for token in history.last.loose):
            rest += f" {count(waiting, 'improvement')} had been paid for but not yet built."
        yield voice.did("invest", 0.4, rest + _cheaper(history))


def _cheaper(history: History) -> str:
    """The type of incident whose loss changed most between its first strike and its last."""
    pairs = []
    for kind, name in KINDS.items():
        if seen := [(n, _stake(one)) for n, one in history.incidents if one.kind == kind]:
            pairs.append((abs(seen[0][1] - seen[-1][1]), name, seen[0], seen[-1]))
    if not pairs or not max(pairs)[0]:
        return ""
    _, name, (early, before), (late, after) = max(pairs)
    return (
        f" A high-severity {name} stood to cost {money(before)} {when(early)}, "
        f"and {after} {when(late)}."
    )


def _stake(incident: IncidentStruck) -> int:
    return sum(card.loss for card in incident.cards)


def order(history: History, voice: Voice) -> Iterator[Point]:
    whole_rounds = history.levels[1 : history.last.incident_rolls + 1]
    leads = [speed_level(levels) - quality_level(levels) for levels in whole_rounds]
    gaps = by_safeguard(history.shares)
    if extra := credits_in(gaps.values()):
        need, most = gaps.most_common(1)[0]
        hits = sum(any(one.lagging for one in hit.cards) for _, hit in history.incidents)
        rest = (
            f"met {count(hits, 'incident')} without a safeguard that faster work needs, and that "
            f"cost {money(extra)} of the {history.lost} lost. Going without "
            f"“{history.cards.fronts[need.activity][need.level].title}” ({title(need.activity)} "
            f"at level {need.level}) cost the most: {money(most // 100)}."
        )
        fatal = _last_straw(history)
        if fatal:
            rest += " With those safeguards, the last incident could have been paid for."
        yield voice.did("quality-first", 0.3 + extra / history.lost + fatal, rest)
    elif gaps:
        return  # Less than a credit, but too much for either claim below.
    elif ahead := sum(lead > 0 for lead in leads):
        rest = (
            f"ended {count(ahead, 'round')} with the speed cards at a higher average level than "
            "the others, and got away with it: no incident cost more for that."
        )
        yield voice.did("quality-first", 0.35, rest)
    elif tried := sum(
        any(card.level and card.activity in SPEED_CARDS for card in incident.cards)
        for _, incident in history.incidents
    ):
        rest = (
            f"met {count(tried, 'incident')} with improved speed cards, and never without the "
            "safeguards that those rely on. That care paid off: nothing cost extra."
        )
        yield voice.did("quality-first", 0.35, rest)


def _last_straw(history: History) -> bool:
    """Whether the higher losses in the last incident made up all that the team was short of."""
    if not history.incidents or (last := history.incidents[-1][1]).balance >= 0:
        return False
    return credits_in(share.order for share in history.shares_of(last)) >= -last.balance


def reserve(history: History, voice: Voice) -> Iterator[Point]:
    if history.last.reason == "bankrupt":
        yield voice.did("keep-a-reserve", inf, _ruin(history))
        return
    if not history.incidents or not history.reserves:
        return
    bought, left = min(history.reserves, key=lambda one: one[1])
    struck, worst = max(history.incidents, key=lambda one: one[1].loss)
    largest = (
        f"largest loss, a {named(worst)} {when(struck)}, took {worst.loss} of the "
        f"{money(worst.balance + worst.loss)} then in hand."
    )
    if left < worst.loss:
        rest = f"spent down to {money(left)} {when(bought)}, and got away with it. The {largest}"
        yield voice.did("keep-a-reserve", 0.45, rest)
    else:
        rest = f"kept at least {money(left)} back at every purchase, which was enough. The "
        yield voice.did("keep-a-reserve", 0.3 * worst.loss / max(1, left), rest + largest)


def _ruin(history: History) -> str:
    round_, last = history.incidents[-1]
    rest = (
        f"went bankrupt {when(round_)}, when a {named(last)} cost {money(last.loss)} with "
        f"{last.balance + last.loss} in hand."
    )
    if last.balance >= 0:
        return f"{rest} The wallets held enough between them, but too little of it was given."
    if history.reserves:
        bought, left = history.reserves[-1]
        rest += f" The last purchase, {when(bought)}, had left {left}."
    return rest


def checks(history: History, voice: Voice) -> Iterator[Point]:
    fronts = history.cards.fronts
    lacking: Counter[str] = Counter()
    for share in history.shares:
        if _lacks_a_check(fronts, share.card.activity, share.card.level):
            lacking[share.card.activity] += share.of_the_card
    if cost := credits_in(lacking.values()):
        dearest, amount = lacking.most_common(1)[0]
        rest = (
            f"lost {money(cost)}, of {history.lost} in all, where a manual check could have been "
            f"bought and there was none. Having none at {title(dearest)} cost the most: "
            f"{money(amount // 100)}."
        )
        yield voice.did(
            "manual-checks-pay", cost / history.lost, rest + _once_bought(history, dearest)
        )
        return
    added = [one for one in history.bought() if _lacks_a_check(fronts, one.activity, one.level - 1)]
    if added and history.incidents and not lacking:
        rest = (
            f"bought {count(len(added), 'manual check')}, although each makes the track longer. "
            "No incident found a check missing."
        )
        yield voice.did("manual-checks-pay", 0.25, rest)


def _lacks_a_check(fronts: Fronts, activity: str, level: int) -> bool:
    """Whether the practice is missing, and its next card would add a stop to the track."""
    cards = fronts[activity]
    return level < TOP_LEVEL and (cards[level].arrow, cards[level + 1].arrow) == ("missing", "none")


def _once_bought(history: History, activity: str) -> str:
    seen = [share.card for share in history.shares if share.card.activity == activity]
    better = next((card for card in seen if card.loss < seen[0].loss), None)
    if better is None:
        return ""
    return f" Level {better.level} later cut that card’s loss from {seen[0].loss} to {better.loss}."
