"""The pieces from which the debrief's sentences are made."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from shiproom.engine.words import count, listed
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.state import Code
from shiproom.games.problems_and_programmers.teaching.story import Blow

_NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
_CHANGES = {
    "length": ("code card", "to write"),
    "quality": ("card", "for the client to check"),
    "complexity": ("point", "for each good card"),
    "help_penalty": ("point", "for helping"),
}


class Voice(Struct, frozen=True):
    """Sentences are in the past tense, so that only these words differ for "you"."""

    who: str
    whom: str
    their: str


YOU = Voice("You", "you", "your")


def named(name: str) -> Voice:
    return Voice(name, name, "their")


class Point(Struct, frozen=True):
    lesson: str
    weight: float
    """Roughly, the code cards that were at stake."""
    text: str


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


def costs(blows: Sequence[Blow]) -> list[str]:
    """What these problems did. Cards are counted as taken, which may be fewer than printed."""
    effects = [effect for blow in blows for effect in blow.problem.effects]
    total: Counter[str] = Counter()
    for effect in effects:
        total[effect.verb] += effect.number
    turns = len({blow.round for blow in blows if _holds_up(blow)})
    taken = (
        (sum(blow.code for blow in blows), "code card"),
        (sum(blow.documents for blow in blows), "document"),
        (sum(blow.quit for blow in blows), "programmer"),
        (-total["skill"], "skill point"),
        (-total["personality"], "personality point"),
    )
    found = [count(number, noun) for number, noun in taken if number > 0]
    if turns:
        found.append(f"working time in {count(turns, 'turn')}")
    if total["budget"] < 0:
        found.append(f"{-total['budget']}k of budget")
    for verb, (noun, purpose) in _CHANGES.items():
        if total[verb] > 0:
            found.append(f"{count(total[verb], f'more {noun}')} {purpose}")
    return found


def used(blows: Sequence[Blow], voice: Voice) -> str:
    """`Three problems used that, and cost you 7 code cards.`"""
    number = len(blows)
    start = f"{_NUMBERS[number] if number < len(_NUMBERS) else number} problem{'s' * (number > 1)}"
    if paid := costs(blows):
        return f"{start} used that, and cost {voice.whom} {listed(paid)}."
    return f"{start} used that, but found nothing to take."


def harm(blows: Sequence[Blow]) -> float:
    longer = sum(one.number for b in blows for one in b.problem.effects if one.verb == "length")
    return longer + sum(1 + blow.code + 2 * blow.quit for blow in blows)


def _holds_up(blow: Blow) -> bool:
    return any(effect.verb in ("slow", "idle") for effect in blow.problem.effects)
