"""The debrief's phrases."""

from shiproom.engine.words import count
from shiproom.games.build_run_improve_repeat.cards import Kind
from shiproom.games.build_run_improve_repeat.events import IncidentStruck

KINDS: dict[Kind, str] = {
    "bug": "bug",
    "breach": "security breach",
    "outage": "outage",
    "load": "load spike",
    "performance": "slowdown",
}
_SEVERITIES = {2: "low", 4: "medium", 6: "high"}


def money(amount: int) -> str:
    return count(amount, "credit")


def features(number: int) -> str:
    return count(number, "feature") if number else "no feature"


def named(incident: IncidentStruck) -> str:
    return f"{_SEVERITIES[incident.die]}-severity {KINDS[incident.kind]}"


def when(round_: int) -> str:
    return f"in round {round_}" if round_ else "at the set-up"


def span(rounds: range) -> str:
    return f"rounds {rounds[0]}–{rounds[-1]}" if rounds[1:] else f"round {rounds[0]}"
