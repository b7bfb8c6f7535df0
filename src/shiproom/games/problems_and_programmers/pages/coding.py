"""The bar while the reader's team is at work, which has a question for each desk."""

from collections.abc import Iterator

from shiproom.engine.messages import N_, _, listed, ngettext
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import Hint, MoveButton
from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.moves import Help
from shiproom.games.problems_and_programmers.pages.context import Table
from shiproom.games.problems_and_programmers.pages.desk import Desk, in_front
from shiproom.games.problems_and_programmers.pages.words import counted, counts


class PlainButton(ViewModel, frozen=True):
    """Sends its move, or else picks another part of the page."""

    label: str
    move: Move | None = None
    pick: str = ""
    back: bool = False
    when: str = ""


class Steady(ViewModel, frozen=True):
    """Holds the buttons that every desk has, in the same places."""

    buttons: tuple[MoveButton, ...]


def write_code(table: Table) -> Iterator[ViewModel]:
    terms, odds = table.active.terms, table.cards.odds
    if table.active.written() >= terms.length:
        text = _(
            "You have enough code. Check it, then integrate one column a turn. Integrated code is "
            "safe from problems, but its bugs can no longer be fixed."
        )
        yield Hint("integrate", text)
    else:
        text = _(
            "Tap a programmer to spend their points. Face-down code may hide a bug: {good} of "
            "good code does, {rush} of rush code. Tap a card to inspect it.",
            good=f"{odds.good:.0%}",
            rush=f"{odds.rush:.0%}",
        )
        yield Hint("code", text)
    for id, desk in table.desks.items():
        column = desk.column
        name = column.programmer and table.cards.main[column.programmer].name
        if desk.open:
            yield table.ask(
                _title(desk, name), _text(table, desk), *_buttons(table, desk), desk=str(id)
            )
        if desk.helps:
            text = ngettext(
                "Learning other code costs {n} point, which leaves {left} to spend there.",
                "Learning other code costs {n} points, which leaves {left} to spend there.",
                terms.help_penalty,
                left=column.points - terms.help_penalty,
            )
            back = PlainButton(_("Back"), pick=f"desk:{id}", back=True)
            helps = [PlainButton(_help_with(table, move), move) for move in desk.helps]
            title = _("Whom should {name} help?", name=name)
            yield table.ask(title, text, back, *helps, desk=f"help-{id}")


def _title(desk: Desk, name: str | None) -> str:
    n = desk.pool
    if desk.column.helped and name:
        return ngettext(
            "{n} point left at {name}’s column", "{n} points left at {name}’s column", n, name=name
        )
    if desk.column.helped:
        return ngettext(
            "{n} point left at the orphaned code", "{n} points left at the orphaned code", n
        )
    if name:
        return ngettext("{name} has {n} point left", "{name} has {n} points left", n, name=name)
    return _("Orphaned code")


def _text(table: Table, desk: Desk) -> str:
    if (fixes := desk.fixes_needed) > 1:
        buried = N_("The normal bug lies under {cards}, so it takes {points} to remove.")
        return _(buried, cards=counted("cards", fixes - 1), points=counted("points", fixes))
    if desk.bugs:
        return _("A fix swaps the bug for a fresh card, which is face down again.")
    if desk.integrate:
        return _("You have enough code. Integrating a column takes the whole team’s turn.")
    if (missing := table.active.terms.length - table.active.written()) > 0:
        return ngettext(
            "{n} more card to write, as good or rush code. The buttons show their cost.",
            "{n} more cards to write, as good or rush code. The buttons show their cost.",
            missing,
        )
    return _("You have enough code. You can integrate at the start of your next turn’s work.")


def _buttons(table: Table, desk: Desk) -> Iterator[ViewModel]:
    id, terms = desk.column.id, table.active.terms

    def work(name: str, label: str, move: Move | None, cost: int, why: str = "") -> MoveButton:
        label = _("{action} · {cost}", action=label, cost=cost or _("free"))
        why = "" if move else why or desk.why_not(cost)
        return MoveButton(f"{name}-{id}", label, move, why, primary=move == desk.advice)

    if desk.helps:
        yield PlainButton(_("Help a teammate"), pick=f"desk:help-{id}")
    if isinstance(desk.advice, Help):
        yield MoveButton(f"help-{id}", _help_with(table, desk.advice), desk.advice, primary=True)
    if desk.bugs:
        label = _("Fix the bug") if desk.fix_removes else _("Lift the bug")
        yield work("fix", label, desk.fix, desk.fix_cost, desk.why_not(1))
    if move := desk.integrate:
        flaws = listed(counts(uninspected=len(desk.unseen), bugs=desk.bugs))
        warning = N_(
            "This column has {flaws}. Integrated code can no longer be inspected or fixed."
        )
        label = ngettext("Integrate {n} card", "Integrate {n} cards", len(desk.column.code))
        confirm = flaws and _(warning, flaws=flaws)
        yield MoveButton(f"integrate-{id}", label, move, "", confirm, move == desk.advice)
    n, cost = (desk.inspections, desk.inspect_cost) if desk.inspect else (1, 1)
    label = ngettext("Inspect {n} card", "Inspect {n} cards", n) if n > 1 else _("Inspect")
    why = "" if desk.unseen else _("This column has no face-down card to inspect.")
    done, end = (
        (in_front(table.desks.values()) or desk).advice is None,
        table.reader.offer("end-work"),
    )
    buttons = (
        work("rush", _("Rush"), desk.rush, terms.cost(True)),
        work("good", _("Good"), desk.good, terms.cost(False)),
        work("inspect", label, desk.inspect, cost, why),
        MoveButton(f"end-work-{id}", _("End work"), end, primary=done),
    )
    yield Steady(buttons)


def _help_with(table: Table, move: Help) -> str:
    if programmer := table.active.column(move.column).programmer:
        return _("Help with {name}’s column", name=table.cards.main[programmer].name)
    return _("Help with the orphaned code")
