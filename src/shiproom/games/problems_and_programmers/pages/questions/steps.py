"""Picks the bar's question, or says what the reader is waiting for."""

from collections.abc import Iterator

from shiproom.engine.messages import N_, _
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import Bar
from shiproom.games.problems_and_programmers.pages.bar import ResultButton
from shiproom.games.problems_and_programmers.pages.context import Table
from shiproom.games.problems_and_programmers.pages.questions import (
    cards,
    coding,
    delivery,
    documents,
)
from shiproom.games.problems_and_programmers.pages.questions.desk import in_front
from shiproom.games.problems_and_programmers.pages.result import headline

_WAITING = {
    "problems": (
        N_("Your turn: rivals are choosing problems"),
        N_("{name}’s turn: problems are being chosen"),
    ),
    "resolve": (N_("Your problem is striking"), N_("{name}’s problem is striking")),
    "order": (N_("Your rework is being put in order"), N_("{name}’s rework is being put in order")),
}


def bar(table: Table, latest: str) -> Bar:
    """`latest` is the headline of the last thing that happened."""
    turn, me, codes = table.turn, table.view.seat, table.active.stage == "implementation"
    steps = {
        None: lambda table: _wait(table, latest),
        "decide": delivery.decide_delivery if codes else documents.decide_stage,
        "act": coding.write_code if codes else documents.write_one_document,
        "play": cards.play_cards,
        "problems": cards.choose_problem,
        "resolve": cards.pick_losses,
        "rework": delivery.pick_reworker,
        "order": delivery.order_rework,
    }
    elsewhere = table.step in ("problems", "resolve", "order")
    board = turn.seat if me is None or elsewhere or table.view.boards[me].status == "out" else me
    desk, result = in_front(table.desks.values()), table.reader.result
    in_sight = f"board:{'result' if result else board} desk:{desk.column.id if desk else ''}"
    return Bar(
        scope=f"{turn.round} {turn.seat} {table.step}" if table.step else "",
        picks=f"{in_sight} pane:board",
        fleeting="board pane",
        step=table.step or "",
        parts=tuple(_game_over(table) if result else steps[table.step](table)),
    )


def _game_over(table: Table) -> Iterator[ViewModel]:
    text = table.reader.stopped or _("Tap a player to see their code face up.")
    yield table.ask(headline(table), text, ResultButton(), *table.reader.after_game)


def _wait(table: Table, latest: str) -> Iterator[ViewModel]:
    turn, view = table.turn, table.view
    if turn.round == 1 and view.seat is not None:
        yield documents.goal(table)
    whose = turn.hit.attacker if turn.hit else turn.seat
    title = table.names.say(whose, *_WAITING.get(turn.step, (N_("Your turn"), N_("{name}’s turn"))))
    status = None if view.seat is None else view.boards[view.seat].status
    if status == "out":
        text = _("You are out, because the client found a nasty bug that you had not inspected.")
    elif status == "delivered":
        text = _("Your delivery passed. The round is being played out.")
    elif view.attack:
        text = _("You have chosen “{card}”.", card=table.cards.main[view.attack.card].name)
    elif turn.step == "play" and table.reader.plays_itself:
        text = _("You can play no card, so your turn ends by itself.")
    elif latest:
        text = _("{headline}.", headline=latest)
    else:
        text = _("The first player was drawn by lot.")
    yield table.ask(title, text)
