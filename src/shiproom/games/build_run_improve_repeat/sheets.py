"""Reads this game's one sheet into cards."""

import re
from typing import cast

from shiproom.engine.sheets import PackReader, Row
from shiproom.engine.words import quoted, unknown
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, TOP_LEVEL
from shiproom.games.build_run_improve_repeat.cards import (
    ARROWS,
    KINDS,
    Arrow,
    Back,
    Cards,
    Front,
    Kind,
    Need,
)
from shiproom.games.build_run_improve_repeat.decks import CARDS

_SHEET = CARDS.file
_NEED = re.compile(r"([a-z-]+) ([1-3])")
_LEVELS = range(TOP_LEVEL + 1)


def read_pack(reader: PackReader) -> Cards:
    rows: dict[tuple[str, int], tuple[Front, str, Back]] = {}
    for row in reader.rows(CARDS):
        faults = len(reader.faults)
        key = row.word("activity", list(ACTIVITIES)), row.number("level", 0, TOP_LEVEL)
        if key in rows and len(reader.faults) == faults:
            row.fault("level", f"An earlier row is also level {key[1]} of {key[0]}.")
        rows[key] = _front(row, *key), row.text("text"), _back(row)
    if not reader.faults:
        reader.faults += [
            f"{_SHEET}: There is no row for level {level} of {activity}."
            for activity in ACTIVITIES
            for level in _LEVELS
            if (activity, level) not in rows
        ]
    reader.raise_faults()
    return Cards(
        fronts={one: tuple(rows[one, level][0] for level in _LEVELS) for one in ACTIVITIES},
        texts={one: tuple(rows[one, level][1] for level in _LEVELS) for one in ACTIVITIES},
        backs={one: tuple(rows[one, level][2] for level in _LEVELS) for one in ACTIVITIES},
    )


def unplayable(cards: Cards) -> list[str]:
    """Buy all that can be bought. Whatever is left waits on a circle of prerequisites."""
    levels = dict.fromkeys(ACTIVITIES, 0)
    for _ in range(len(ACTIVITIES) * TOP_LEVEL):
        for activity, level in levels.items():
            if level < TOP_LEVEL:
                needs = cards.fronts[activity][level + 1].needs
                levels[activity] += all(levels[need.activity] >= need.level for need in needs)
    return [
        f"{_SHEET}: Level {level + 1} of {activity} can never be bought: its needs go in a circle."
        for activity, level in levels.items()
        if level < TOP_LEVEL
    ]


def _front(row: Row, activity: str, level: int) -> Front:
    if level == 0 and row.has("needs"):
        row.fault("needs", "A card of level 0 is there from the start, and can need nothing.")
    return Front(
        activity=activity,
        level=level,
        title=row.text("title"),
        price=row.number("price", 0, 9999),
        arrow=cast(Arrow, row.word("arrow", ARROWS)) if row.has("arrow") else "none",
        queue=row.number("queue", 1, 8),
        debt=row.phrases("debt", _kind) if row.has("debt") else (),
        needs=row.phrases("needs", _need) if row.has("needs") else (),
    )


def _back(row: Row) -> Back:
    kinds = row.phrases("incidents", _kind) if row.has("incidents") else ()
    loss, why = row.number("loss", 0, 9999), row.text("why")
    if not (row.has("worse_loss") or row.has("worse_unless")):
        return Back(kinds, loss, why, loss, (), "")
    worse_loss = row.number("worse_loss", loss, 9999)
    return Back(
        kinds, loss, why, worse_loss, row.phrases("worse_unless", _need), row.text("worse_why")
    )


def _kind(phrase: str) -> Kind:
    for kind in KINDS:
        if kind == phrase:
            return kind
    raise ValueError(unknown("incident type", phrase, KINDS))


def _need(phrase: str) -> Need:
    if not (found := _NEED.fullmatch(phrase)):
        raise ValueError(f"{quoted(phrase)} names no card. Write one like 'code-versioning 3'.")
    if found[1] not in ACTIVITIES:
        raise ValueError(unknown("activity", found[1], ACTIVITIES))
    return Need(found[1], int(found[2]))
