"""For each lesson, an edit of the standard pack that takes its mechanism out."""

import csv
import io
from collections.abc import Callable

from shiproom.engine.teaching.lessons import Control, Files, with_cells
from shiproom.games.build_run_improve_repeat.activities import TOP_LEVEL
from shiproom.games.build_run_improve_repeat.decks import CARDS

Row = dict[str, str]

_NO_HIGHER_LOSS = {"worse_loss": "", "worse_unless": "", "worse_why": ""}


def _on_every_card(cells: Files) -> Callable[[Files], Files]:
    return lambda files: with_cells(files, CARDS.file, lambda row: cells)


def _at_level(files: Files, level: int) -> dict[str, Row]:
    rows = csv.DictReader(io.StringIO(files[CARDS.file]))
    return {row["activity"]: row for row in rows if row["level"] == str(level)}


def _as_at_the_start(*columns: str) -> Callable[[Files], Files]:
    def edit(files: Files) -> Files:
        first = _at_level(files, 0)
        return with_cells(
            files, CARDS.file, lambda row: {name: first[row["activity"]][name] for name in columns}
        )

    return edit


def _checks_prevent_nothing(files: Files) -> Files:
    top = _at_level(files, TOP_LEVEL)
    checks = {name for name, row in _at_level(files, 0).items() if row["arrow"] == "missing"}

    def change(row: Row) -> Files:
        if row["activity"] in checks:
            return {"loss": top[row["activity"]]["loss"]}
        return _NO_HIGHER_LOSS if any(name in row["worse_unless"] for name in checks) else {}

    return with_cells(files, CARDS.file, change)


NO_SAFEGUARDS = Control("when no card relies on a safeguard", _on_every_card(_NO_HIGHER_LOSS))
NO_BETTER_CARDS = Control(
    "when no upgrade is better than the card that it replaces",
    _as_at_the_start("arrow", "queue", "incidents", "loss"),
)
NO_SHORTER_TRACK = Control("when no upgrade changes the track", _as_at_the_start("arrow"))
NO_LOSSES = Control("when incidents cost nothing", _on_every_card({"loss": "0", **_NO_HIGHER_LOSS}))
NO_USE_IN_CHECKS = Control("when a missing check costs nothing extra", _checks_prevent_nothing)
NO_DEBT = Control("when no card has debt symbols", _on_every_card({"debt": ""}))
NO_SMALLER_BATCHES = Control("when batches and gates never shrink", _as_at_the_start("queue"))
