"""What is held up over the table: an incident, a release that pays out, and other news."""

from collections.abc import Iterator

from shiproom.engine.messages import cached
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.log import Entry, Spots, Toast
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat.autopilots import PLAIN_TURNS
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.incidents import Report
from shiproom.games.build_run_improve_repeat.pages.log import TeamLog
from shiproom.games.build_run_improve_repeat.rules.stops import all_rolled

_ARTS = {
    e.VulnerabilityReported: "vulnerability",
    e.RushOffered: "rush",
    e.RefactoringDue: "debt",
    e.ImplementingRequired: "building",
}
_TOASTED = {
    e.Objected, e.RushMissed, e.Implemented, e.Spared, e.Gave, e.Traded, e.TradeDeclined,
    e.CornerCut, e.Released,
}  # fmt: skip
_MOST_TOKENS = 6


class Strike(ViewModel, frozen=True):
    report: Report


class Payout(ViewModel, frozen=True):
    features: int
    revenue: int
    headline: str


class News(ViewModel, frozen=True):
    art: str
    headline: str
    details: str


class Moment(ViewModel, frozen=True):
    id: str
    shown: ViewModel
    seconds: float
    """It leaves by itself after these, unless they are 0."""
    until_play_goes_on: bool


def spots(table: Table, log: TeamLog, entries: list[Entry]) -> Spots:
    return Spots("spots", tuple(_spots(table, log, entries)))


def _spots(table: Table, log: TeamLog, entries: list[Entry]) -> Iterator[ViewModel]:
    board, reader, current = table.board, table.reader, {one.id for one in table.recent}
    stopped = board.step in ("accept", "shortfall") or reader.paused == "event"
    # A table that plays itself waits for its moments, so none need hide the moving tokens.
    paced = PLAIN_TURNS.id in reader.autopilots
    # Once the team has turned to the shop, a report would only be in its way.
    shopping = board.vote or table.just(e.Bought) or (board.basket and table.step == "paused")
    # The bar tells of a failed release and of new debt, so nothing need hide the report.
    failed = paced and table.just(e.IncidentStruck)
    for entry in entries:
        event, latest = entry.event, entry.id in current
        if isinstance(event, e.IncidentStruck):
            # The game's last incident is shown with the result, which follows at once.
            early = paced and board.step == "accept" and all_rolled(table.options, board)
            if latest and not early and (reader.result or not shopping or not paced):
                waits = bool(reader.result) or stopped
                lasts = not reader.result and (stopped or paced)
                yield Moment(entry.id, Strike(log.report(event)), 0 if waits else 5, lasts)
        elif reader.result:
            continue
        elif shown := _passing(log, entry):
            in_the_bar = latest and failed and isinstance(event, (e.Released, e.RefactoringDue))
            if (latest or not paced) and not in_the_bar:
                yield Moment(entry.id, shown, 1.2 if isinstance(shown, Payout) else 5, paced)
        # A toast outlasts a safe roll, and would lie over the next incident.
        elif type(event) in _TOASTED and not (paced and isinstance(event, e.Spared)):
            yield Toast(entry.id, log.words(entry)[0])


@cached(4000)
def _passing(log: TeamLog, entry: Entry) -> ViewModel | None:
    event = entry.event
    if isinstance(event, e.Released) and event.features:
        return Payout(min(event.features, _MOST_TOKENS), event.revenue, log.words(entry)[0])
    return News(_ARTS[type(event)], *log.words(entry)) if type(event) in _ARTS else None
