"""Words the `normal` bot's moves while its team is at work."""

from collections.abc import Callable
from typing import Any

from shiproom.engine.messages import N_, _, ngettext
from shiproom.engine.pages.controls import Advice
from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.pages.context import Table
from shiproom.games.problems_and_programmers.pages.words import counted, percent
from shiproom.games.problems_and_programmers.rules.code import fix_cost
from shiproom.games.problems_and_programmers.rules.standings import pass_chance
from shiproom.games.problems_and_programmers.state import Column
from shiproom.games.problems_and_programmers.strategy.settings import NORMAL


def _at(table: Table, column: Column, move: Move, owned: str, orphaned: str, why: str) -> Advice:
    """Takes two messages marked with `N_`. The first has the placeholder `{name}`."""
    name = table.owner(column)
    return Advice(move, _(owned if name else orphaned, name=name), why, (f"desk:{column.id}",))


def _missing(table: Table) -> int:
    return table.active.terms.length - table.active.written()


def _write(table: Table, move: m.Write) -> Advice:
    column, odds = table.active.column(move.column), table.cards.odds
    if move.rush:
        why = _(
            "Good code costs {points}, which is more than there is here even at the start of a "
            "turn, and rush code is better than none.",
            points=counted("points", table.active.terms.complexity),
        )
        what = N_("Have {name} write rush code."), N_("Write rush code on the orphaned pile.")
        return _at(table, column, move, *what, why)
    why = ngettext(
        "You need {n} more card, and {good} of good code has a bug against {rush} of rush code.",
        "You need {n} more cards, and {good} of good code has a bug against {rush} of rush code.",
        _missing(table),
        good=percent(odds.good),
        rush=percent(odds.rush),
    )
    what = N_("Have {name} write good code."), N_("Write good code on the orphaned pile.")
    return _at(table, column, move, *what, why)


def _inspect(table: Table, move: m.Inspect) -> Advice:
    column, place = table.active.holder(move.code)
    odds = table.cards.odds
    why = N_("It has a bug {share} of the time, and a bug can cost more once code lies on top.")
    if _missing(table) <= 0:
        why = N_("You have enough code, and this card has a bug {share} of the time.")
    share = percent(odds.rush if column.code[place].rush else odds.good)
    what = N_("Inspect {name}’s oldest face-down card."), N_("Inspect the orphaned code.")
    return _at(table, column, move, *what, _(why, share=share))


def _fix(table: Table, move: m.Fix | m.FixFully) -> Advice:
    column, place = table.active.holder(move.code)
    why = ngettext(
        "It takes {n} fix, and the client sends everything back if they find it.",
        "It takes {n} fixes, and the client sends everything back if they find it.",
        fix_cost(column, place),
    )
    what = N_("Work on the newest bug in {name}’s pile."), N_("Work on the orphaned code’s bug.")
    return _at(table, column, move, *what, why)


def _help(table: Table, move: m.Help) -> Advice:
    board = table.active
    helper, name = board.column(move.helper), table.owner(board.column(move.column))
    what = (
        N_("Have {helper} help {name}.") if name else N_("Have {helper} help with orphaned code.")
    )
    if _missing(table) <= 0:
        why = N_("You have enough code, and that pile needs more checking than it has points for.")
    elif helper.points < board.terms.complexity:
        why = N_("{helper} cannot pay {points} for good code alone, but together they can.")
    else:
        why = N_("{helper} has no code yet, and each further pile takes a turn to integrate.")
    values = {"helper": table.owner(helper), "points": counted("points", board.terms.complexity)}
    desk = f"help-{helper.id}" if table.desks[helper.id].helps[1:] else helper.id
    return Advice(move, _(what, name=name, **values), _(why, **values), (f"desk:{desk}",))


def _integrate(table: Table, move: m.Integrate) -> Advice:
    board = table.active
    chance = pass_chance(board.all_code(), board.terms.quality, table.cards.odds)
    why = N_("Your code’s chance to pass is {chance}, and your team can do nothing for it now.")
    if 100 * chance >= NORMAL.confidence:
        why = N_("Your code’s chance to pass is {chance}, and the bot stops checking at {enough}.")
    what = N_("Integrate {name}’s pile."), N_("Integrate the orphaned code.")
    values = {"chance": percent(chance), "enough": percent(NORMAL.confidence / 100)}
    return _at(table, board.column(move.column), move, *what, _(why, **values))


def end_work(table: Table, move: m.EndWork) -> Advice:
    why = _("You have enough code, and the points that are left can check none of it.")
    if _missing(table) > 0:
        why = _(
            "Nobody has {points} left for good code, and {share} of rush code has a bug.",
            points=counted("points", table.active.terms.complexity),
            share=percent(table.cards.odds.rush),
        )
    return Advice(move, _("End the work for this turn."), why)


ADVISERS: dict[type[Move], Callable[[Table, Any], Advice]] = {
    m.Write: _write,
    m.Inspect: _inspect,
    m.Fix: _fix,
    m.FixFully: _fix,
    m.Help: _help,
    m.Integrate: _integrate,
}
