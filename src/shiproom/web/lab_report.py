"""The lab's report on a pack, for its page and as a file that stands alone."""

from typing import Any

from shiproom.engine.registry import find_game
from shiproom.lab.assessment import Report
from shiproom.web.rendering import render, styles
from shiproom.web.rendering.verdicts import verdicts


def context(report: Report) -> dict[str, Any]:
    return {"report": report, "game": find_game(report.game), "verdicts": verdicts(report)}


def report_file(report: Report) -> str:
    sheets = styles("debrief.css", "packs.css")
    return render("", "packs/report_file.html", styles=sheets, **context(report)).html
