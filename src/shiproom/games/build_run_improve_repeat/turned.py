"""Keeps track of the backs that incidents have shown, in one number for each activity."""

from functools import lru_cache

from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, TOP_LEVEL
from shiproom.games.build_run_improve_repeat.events import Flipped

_HIGHER_LOSS = TOP_LEVEL + 1
"""The low bits stand for the four backs, and those from here on for their higher losses."""


@lru_cache(maxsize=1024)
def with_cards(turned: tuple[int, ...], cards: tuple[Flipped, ...]) -> tuple[int, ...]:
    marks = list(turned)
    for card in cards:
        seen = 1 | bool(card.lagging) << _HIGHER_LOSS
        marks[ACTIVITIES[card.activity].space - 1] |= seen << card.level
    return tuple(marks)


def back_seen(marks: int, level: int) -> bool:
    return bool(marks >> level & 1)


def higher_loss_seen(marks: int, level: int) -> bool:
    return back_seen(marks >> _HIGHER_LOSS, level)
