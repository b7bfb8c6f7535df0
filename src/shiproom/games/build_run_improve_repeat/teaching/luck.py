"""The team's dice, beside what the same rolls give on average."""

from collections.abc import Sequence
from math import sqrt

from shiproom.engine.teaching.debrief import Luck
from shiproom.engine.words import count
from shiproom.games.build_run_improve_repeat.cards import KINDS, Cards, Kind
from shiproom.games.build_run_improve_repeat.events import Rolled
from shiproom.games.build_run_improve_repeat.rules.incidents import PERCENT, SYMBOLS
from shiproom.games.build_run_improve_repeat.teaching.history import History, Levels, Roll

_FACES = range(1, 7)
_THROWS = len(_FACES) * len(SYMBOLS)
_HIGH = max(PERCENT)

Odds = tuple[float, float]
"""A mean and a variance."""


def luck(history: History, spoilers_open: bool) -> list[Luck]:
    found = []
    if dice := [rolled.die for rolled in history.of(Rolled)]:
        each = [_odds(_FACES, len(_FACES))] * len(dice)
        found.append(_luck(f"Pips in {count(len(dice), 'work roll')}", sum(dice), each, True))
    for at_release, noun in ((False, "incident roll"), (True, "release roll")):
        if rolls := [roll for roll in history.rolls if roll.at_release == at_release]:
            struck = sum(roll.struck is not None for roll in rolls)
            each = [_odds([1] * len(PERCENT) * len(_threats(roll))) for roll in rolls]
            found.append(_luck(f"Incidents in {count(len(rolls), noun)}", struck, each))
    if rolls := history.rolls:
        high = sum(incident.die == _HIGH for _, incident in history.incidents)
        each = [_odds([1] * len(_threats(roll))) for roll in rolls]
        found.append(_luck("High-severity incidents", high, each))
        # The average takes in every installed card, so it would give away backs not yet shown.
        if spoilers_open:
            found.append(_losses(history))
    return found


def _threats(roll: Roll) -> tuple[Kind, ...]:
    """The incident that each symbol would have brought with an even die."""
    return (*KINDS, "breach") if roll.vulnerable and not roll.at_release else KINDS


def _losses(history: History) -> Luck:
    got = sum(card.loss * one.percent for _, one in history.incidents for card in one.cards) / 100
    each = []
    for roll in history.rolls:
        stakes = [_at_stake(history.cards, roll.levels, kind) for kind in _threats(roll)]
        each.append(_odds([stake * part / 100 for stake in stakes for part in PERCENT.values()]))
    return _luck("Credits lost, before debt and accepted risks", got, each)


def _at_stake(cards: Cards, levels: Levels, kind: Kind) -> int:
    backs = [cards.backs[activity][level] for activity, level in levels.items()]
    return sum(
        back.worse_loss
        if any(levels[need.activity] < need.level for need in back.worse_unless)
        else back.loss
        for back in backs
        if kind in back.kinds
    )


def _odds(values: Sequence[float], throws: int = _THROWS) -> Odds:
    """Each value comes of one throw, and all other throws give 0."""
    mean = sum(values) / throws
    return mean, sum(value * value for value in values) / throws - mean * mean


def _luck(what: str, got: float, each: Sequence[Odds], more_is_better: bool = False) -> Luck:
    mean, variance = map(sum, zip(*each, strict=True))
    return Luck(None, what, got, mean, sqrt(variance), more_is_better)
