"""Puts the page together: the rail of managers and tabs, and the panes of the table."""

from shiproom.engine.messages import N_, _, cached, sentences
from shiproom.engine.pages import GamePage, Region, ViewModel
from shiproom.engine.pages.controls import Styles
from shiproom.engine.pages.log import LogPanel, Spots
from shiproom.engine.pages.reader import Names, Reader
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.moves import Coach, Train
from shiproom.games.find_the_bug.pages import bar, bench, meeting, start, steering, supply, words
from shiproom.games.find_the_bug.pages.context import Table
from shiproom.games.find_the_bug.pages.log import Item, ProgramLog
from shiproom.games.find_the_bug.pages.members import Team, team
from shiproom.games.find_the_bug.pages.pieces import Disc, disc
from shiproom.games.find_the_bug.pages.projects import Goals, ProjectTile, goals, tiles
from shiproom.games.find_the_bug.pages.result import result_sheet
from shiproom.games.find_the_bug.rules import program
from shiproom.games.find_the_bug.view import View

_STYLES = Styles("find-the-bug", ("layout.css", "cards.css", "steering.css"))
_RECENT_EVENTS = 24
_FIRST_TABS = {"bench": N_("Choice"), "meeting": N_("Meeting"), "result": N_("Result")}


class Progress(ViewModel, frozen=True):
    round: str
    closed: str
    watching: bool


class Manager(ViewModel, frozen=True, cache_hash=True):
    disc: Disc
    name: str
    score: int
    active: bool
    is_program_manager: bool
    about: str
    text: str


class Managers(Region, frozen=True):
    managers: tuple[Manager, ...]


class Tabs(Region, frozen=True):
    """Has a first tab for a pane that is not always there."""

    pane: str = ""
    label: str = ""


class Pane(Region, frozen=True):
    classes: str
    label: str
    content: ViewModel | tuple[ViewModel, ...] | None
    focusable: bool = False


class Rival(Region, frozen=True):
    """Every seat has one, since a spectator's or a replay's own team changes."""

    team: Team | None


class PlayArea(ViewModel, frozen=True):
    rail: tuple[Managers, Tabs]
    projects: tuple[ProjectTile, ...]
    goals: Goals
    panes: tuple[Pane, ...]
    rivals: tuple[Rival, ...]
    log: LogPanel
    spots: Spots


def table_page(reader: Reader[Cards, View]) -> GamePage:
    table, board = Table(reader), reader.view.board
    log, scores = ProgramLog(reader.names, table.layout), program.scores(board)
    recent = log.entries(reader.told[-_RECENT_EVENTS:])
    latest = [one.headline for one in log.lines(recent[-2:]) if isinstance(one, Item)]
    if reader.result:
        recent = [one for one in recent if not isinstance(one.event, (e.GoalMet, e.EndTriggered))]
    own = board.seat if table.me is None else table.me
    shown = [team(table, seat, score) for seat, score in enumerate(scores)]
    play = PlayArea(
        (_managers(table, scores), _tabs(table)),
        tiles(table),
        goals(table),
        (*_panes(table), Pane("own", "own-team", "", shown[own])),
        tuple(Rival(f"team-{n}", None if n == own else one) for n, one in enumerate(shown)),
        log.panel(reader.told),
        log.spots(recent),
    )
    question = bar.bar(table, latest[-1] if latest else "")
    return GamePage(styles=_STYLES, progress=_progress(table), play=play, bar=question)


def _panes(table: Table) -> tuple[Pane, ...]:
    choice = tuple(bench.bench(table, table.activity)) if table.activity else ()
    if table.board.step == "team":
        choice = (start.candidates(table),)
    result = result_sheet(table, table.reader.result.winners) if table.reader.result else None
    return (
        Pane("steering", "steering", _("Steering groups"), steering.steering(table)),
        Pane("bench", "bench", _("Your choice"), choice),
        Pane("meeting", "meeting", _("The meeting"), meeting.meeting(table), focusable=True),
        Pane("supply", "supply", _("Recruits"), supply.supply(table)),
        Pane("result", "result sheet", _("The result"), result),
    )


def _progress(table: Table) -> Progress:
    board, rounds = table.board, table.reader.view.options.rounds
    if board.step == "team":
        return Progress(_("Picking teams"), "", table.me is None)
    round = N_("Round {number} of {last}") if rounds - board.round < 20 else N_("Round {number}")
    if board.reason and not table.reader.result:
        round = N_("Last round")
    closed = _closed(board.closed(), len(board.players) + 1)
    return Progress(_(round, number=board.round, last=rounds), closed, table.me is None)


@cached(100)
def _closed(number: int, needed: int) -> str:
    closed = _("{n} of {all} <b>projects </b>closed", n=number, all=needed)
    return words.bold_as(closed, "span", "wide-only")


def _tabs(table: Table) -> Tabs:
    if (pane := table.pane()) in _FIRST_TABS:
        return Tabs("tabs", pane, _(_FIRST_TABS[pane]))
    return (
        Tabs("tabs", "bench", _("Train")) if table.reader.moves_of(Train, Coach) else Tabs("tabs")
    )


def _managers(table: Table, scores: list[int]) -> Managers:
    last, away, shown = table.board.program_manager, table.reader.away, []
    for seat in (*range(last + 1, len(scores)), *range(last + 1)):
        active = seat == table.board.seat and not table.reader.result
        shown.append(_manager(table.names, seat, scores[seat], active, seat == last, seat in away))
    return Managers("managers", tuple(shown))


@cached(6000)
def _manager(names: Names, seat: int, score: int, active: bool, last: bool, away: bool) -> Manager:
    name = "" if seat == names.you else names.name(seat)
    name = _("{name} (away)", name=name) if away else name
    flag = _("The flag marks the program manager, who ends this round and opens the next.")
    points = _("{name}: {points}.", name=names.labels[seat], points=words.points(score))
    about = names.say(seat, N_("About you"), N_("About {name}"))
    text = sentences(points, flag if last else "")
    return Manager(disc(names, seat), name, score, active, last, about, text)
