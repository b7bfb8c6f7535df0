"""The lab's report on a pack, for its page and as a file that stands alone."""

from typing import Any

from shiproom.engine.registry import find_game
from shiproom.lab.assessment import Report
from shiproom.lab.verdicts import Verdict, figure_text, interval_text
from shiproom.web.rendering import render, styles

_MARGIN = 4
_SPAN = 100 - 2 * _MARGIN


def context(report: Report) -> dict[str, Any]:
    return {
        "report": report,
        "game": find_game(report.game),
        "pairs": _pairs(report),
        "figure": figure_text,
        "interval": interval_text,
        "scale": _Scale,
        "close": _is_close,
    }


def report_file(report: Report) -> str:
    sheets = styles("debrief.css", "packs.css")
    return render("", "packs/report_file.html", styles=sheets, **context(report)).html


def _pairs(report: Report) -> list[tuple[Verdict, Verdict | None]]:
    """Each claim, further conditions too, with the standard pack's verdict on it."""
    usual = _lines(report.standard.verdicts) if report.standard else {}
    return [(one, usual.get(key)) for key, one in _lines(report.own.verdicts).items()]


def _lines(verdicts: list[Verdict]) -> dict[tuple[str, str], Verdict]:
    return {(one.id, one.claim): one for lesson in verdicts for one in (lesson, *lesson.also)}


def _is_close(verdict: Verdict) -> bool:
    """Whether other luck could have given the other verdict."""
    return verdict.interval[0] < verdict.threshold < verdict.interval[1]


class _Scale:
    """Places along the bar on which a lesson's intervals are drawn, in percent."""

    def __init__(self, own: Verdict, usual: Verdict | None) -> None:
        ends = [own.threshold, *own.interval, *(usual.interval if usual else ())]
        self._low = min(0, *ends)
        self._high = max(1, *ends) * (1 if own.unit == "share" else 1.1)

    def __call__(self, value: float) -> str:
        return f"{_MARGIN + _SPAN * (value - self._low) / (self._high - self._low):.1f}%"
