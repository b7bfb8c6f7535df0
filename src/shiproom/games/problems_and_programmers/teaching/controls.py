"""Edits of the standard pack. Each takes out what one lesson rests on."""

import re
from collections.abc import Callable

from shiproom.engine.teaching.lessons import Control, Files, with_cells

_TOO_FEW = re.compile(r"(requirements|design) < (\d+)")


def _criteria(change: Callable[[str], str]) -> Callable[[Files], Files]:
    return lambda files: with_cells(
        files, "problems.csv", lambda row: {"criteria": change(row["criteria"])}
    )


def _cells(sheet: str, change: Callable[[dict[str, str]], Files]) -> Callable[[Files], Files]:
    return lambda files: with_cells(files, sheet, change)


def _simple_bugs(row: dict[str, str]) -> Files:
    return {kind: "simple" for kind in ("good", "rush") if row[kind] != "clean"}


# A problem that can hit nobody stays in the deck, so that the other cards come up as often.
NO_NEED_OF_DOCUMENTS = Control(
    "when no problem hits a player with too few documents",
    _criteria(lambda text: _TOO_FEW.sub(r"\1 > 99", text)),
)
NEED_OF_TEN_DOCUMENTS = Control(
    "when problems ask for up to ten of each document",
    _criteria(lambda text: _TOO_FEW.sub(lambda one: f"{one[1]} < {int(one[2]) + 4}", text)),
)
HARMLESS_UNCLEAR_DOCUMENTS = Control(
    "when no problem hits a player with unclear documents",
    _criteria(lambda text: "unclear > 99" if text.startswith("unclear") else text),
)
NO_BUGS = Control(
    "when no code card has a bug",
    _cells("code.csv", lambda row: {"good": "clean", "rush": "clean"}),
)
FREE_BURYING = Control(
    "when every bug is simple, so that burying one costs nothing", _cells("code.csv", _simple_bugs)
)
SOUND_RUSH_CODE = Control(
    "when rush code has no more bugs than good code",
    _cells("code.csv", lambda row: {"rush": row["good"]}),
)
EQUAL_PROGRAMMERS = Control(
    "when cheap programmers are as good as dear ones",
    _cells("programmers.csv", lambda row: {"skill": "4", "personality": "4"}),
)
