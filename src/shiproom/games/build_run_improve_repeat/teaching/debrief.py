"""Puts a table's debrief together."""

from shiproom.engine.teaching.debrief import Debrief, Record
from shiproom.games.build_run_improve_repeat.teaching import charts, measures
from shiproom.games.build_run_improve_repeat.teaching.findings import findings
from shiproom.games.build_run_improve_repeat.teaching.history import History
from shiproom.games.build_run_improve_repeat.teaching.luck import luck


def debrief(record: Record) -> Debrief:
    history = History(record)
    return Debrief(
        findings=findings(history),
        parts=charts.parts(history),
        luck=luck(history, record.spoilers_open),
        figures=[measures.figures(history)] * len(record.names),
    )
