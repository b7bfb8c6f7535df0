"""The bar: what is asked, and what each answer costs. Each kind of question has a function."""

from shiproom.engine.messages import _
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import Bar
from shiproom.games.build_run_improve_repeat.events import IncidentStruck, Released
from shiproom.games.build_run_improve_repeat.pages.bar import choices, stops, turns, votes
from shiproom.games.build_run_improve_repeat.pages.buttons import PaneButton, question
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.result import ending

_QUESTIONS = {
    "assess": stops.assess,
    "setup": stops.set_up,
    "paused": stops.paused,
    "roll": turns.roll,
    "incident": turns.roll,
    "spend": choices.spend,
    "accept": choices.accept,
    "shortfall": choices.rescue,
}


def bar(table: Table, news: str) -> Bar:
    """Whoever is asked nothing reads the `news`, which is the log's last headline."""
    board = table.board
    if table.reader.result:
        parts = _over(table)
    elif board.vote and board.vote.trade:
        parts = votes.trade(table, *board.vote.trade)
    elif board.vote:
        parts = votes.purchase(table, board.vote.caller)
    elif table.step in ("assess", "setup", "paused"):
        parts = _QUESTIONS[table.step](table)
    else:
        asked = _QUESTIONS[table.step](table) if table.step else turns.meanwhile(table, news)
        parts = (*stops.basket_strip(table), *asked)
    scope = "over" if board.step == "over" else "play"
    if board.step == "assess":
        scope = f"assess-{board.assessed}"
    picks = f"pane:{_pane(table)}"
    return Bar(scope=scope, picks=picks, fleeting="pane", step=table.step, parts=parts)


def _pane(table: Table) -> str:
    """Gives the pane that shows what the table is deciding on."""
    board = table.board
    if board.step in ("assess", "over"):
        return "sheet"
    if board.vote and not board.vote.trade and (table.step or not table.alone):
        return "basket"
    if table.step != "paused" or stops.rush_has_begun(table):
        return "board"
    if table.reader.paused == "discussion":
        return "shop" if table.alone else "board"
    paid = table.just(Released) and not table.just(IncidentStruck)
    return "shop" if paid or board.basket else "board"


def _over(table: Table) -> tuple[ViewModel, ...]:
    to_board = PaneButton("", _("Board"), "board", "pane:sheet")
    to_result = PaneButton("", _("Result"), "sheet", "pane:board pane:log pane:backs")
    words = ending(table.board, table.reader.stopped)
    return (question(table, *words, to_board, to_result, *table.reader.after_game),)
