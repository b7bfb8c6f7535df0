"""The pieces from which the debrief's sentences are made."""

from collections import Counter
from collections.abc import Iterable, Sequence

from shiproom.engine.teaching.findings import Voice
from shiproom.engine.words import count, listed
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.state import Code
from shiproom.games.problems_and_programmers.teaching.history import Blow

_NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
_CHANGES = {
    "length": ("card", "a project {} longer"),
    "quality": ("card", "a client who checked {} more"),
    "complexity": ("point", "good code that cost {} more"),
    "help_penalty": ("point", "help that cost {} more"),
}


def some(number: int, noun: str) -> str:
    return count(number, noun) if number else f"no {noun}s"


def limits(cards: Cards, fact: str, *, under: bool) -> list[int]:
    """The numbers against which the pack's problems test a fact."""
    return [
        one.number
        for problem in cards.problems.values()
        for one in problem.criteria
        if (one.fact, one.under) == (fact, under)
    ]


def faces(code: Iterable[Code]) -> str:
    """`3 clean and 1 nasty bug`."""
    found = Counter(one.face for one in code)
    parts = [f"{found['clean']} clean"] if found["clean"] else []
    parts += [count(found[f], f"{f} bug") for f in ("simple", "normal", "nasty") if found[f]]
    return listed(parts)


def costs(cards: Cards, blows: Sequence[Blow]) -> list[str]:
    """What these problems took, which may be less than their cards say."""
    taken = (
        (sum(blow.code for blow in blows), "code card"),
        (sum(blow.documents for blow in blows), "document"),
        (sum(blow.quit for blow in blows), "programmer"),
        (_lowered(cards, blows, "skill"), "skill point"),
        (_lowered(cards, blows, "personality"), "personality point"),
    )
    found = [count(number, noun) for number, noun in taken if number > 0]
    if turns := len({blow.shift.round for blow in blows if _held_up(blow)}):
        found.append(f"working time in {count(turns, 'turn')}")
    if (cut := -_total(blows, "budget")) > 0:
        found.append(f"{cut}k of budget")
    return found


def changes(blows: Sequence[Blow]) -> list[str]:
    """What these problems did to the project for good."""
    return [
        phrase.format(count(number, noun))
        for verb, (noun, phrase) in _CHANGES.items()
        if (number := _total(blows, verb)) > 0
    ]


def used(cards: Cards, blows: Sequence[Blow], voice: Voice, what: str = "that") -> str:
    """`Three problems used that, and cost you 7 code cards.`"""
    number = len(blows)
    start = f"{_NUMBERS[number] if number < len(_NUMBERS) else number} problem{'s' * (number > 1)}"
    start += f" used {what}"
    paid, left = listed(costs(cards, blows)), listed(changes(blows))
    if paid and left:
        more = f"{'They' if number > 1 else 'It'} also left {voice.whom} with {left}."
        return f"{start}, and cost {voice.whom} {paid}. {more}"
    if left:
        return f"{start}, and left {voice.whom} with {left}."
    return f"{start}, and cost {voice.whom} {paid}." if paid else f"{start}, but took nothing."


def harm(blows: Sequence[Blow]) -> float:
    lasting = _total(blows, "length") + 2 * _total(blows, "complexity") - _total(blows, "skill")
    return lasting + sum(0.7 + blow.code + 2 * blow.quit for blow in blows)


def _total(blows: Iterable[Blow], verb: str) -> int:
    effects = [effect for blow in blows if blow.settled for effect in blow.problem.effects]
    return sum(effect.number for effect in effects if effect.verb == verb)


def _lowered(cards: Cards, blows: Sequence[Blow], trait: str) -> int:
    """A programmer cannot lose more than they had."""
    return sum(
        min(
            int(getattr(cards.programmers[card], trait)),
            -_total([blow for blow in blows if blow.hit.programmer == card], trait),
        )
        for card in {blow.hit.programmer for blow in blows}
        if card
    )


def _held_up(blow: Blow) -> bool:
    at_work = blow.shift.team > 0 and blow.shift.spent_points
    return at_work and any(effect.verb in ("slow", "idle") for effect in blow.problem.effects)
