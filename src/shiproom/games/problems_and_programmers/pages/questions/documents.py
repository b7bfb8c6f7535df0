"""The bar in the requirements and design stages."""

from collections.abc import Iterator

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import Hint, MoveButton
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.pages import risks
from shiproom.games.problems_and_programmers.pages.bar import Choice, Choices
from shiproom.games.problems_and_programmers.pages.context import Table
from shiproom.games.problems_and_programmers.pages.words import counted, percent
from shiproom.games.problems_and_programmers.state import unclear_in


def goal(table: Table) -> Hint:
    text = _(
        "Be the first to deliver. The others score for code without bugs. Once you code, rivals "
        "hit you with <b>problems</b>. Documents keep some out, but cost time."
    )
    return Hint("goal", text)


def decide_stage(table: Table) -> Iterator[ViewModel]:
    board, pile = table.active, table.active.pile(table.active.stage)
    title = _("Write design, or start coding?")
    if board.stage == "requirements":
        title = _("Write requirements, or move on?")
    have = (
        N_("You have {cards}, {n} of them unclear.")
        if unclear_in(pile)
        else N_("You have {cards}.")
    )
    text = _(have, cards=counted(board.stage, len(pile)), n=unclear_in(pile))
    turns = [_turn_of_documents(table, move) for move in table.reader.moves_of(m.WriteDocuments)]
    slowly = MoveButton("stay", _("Write one card at a time"), m.Stay())
    yield goal(table)
    choices = Choices("grid", (*turns, _start_coding(table)))
    yield table.ask(title, text, choices, Choices("minor", (slowly,)))


def _turn_of_documents(table: Table, move: m.WriteDocuments) -> Choice:
    cards, board = table.cards, table.active
    added = board.terms.documents - move.replace
    if move.pile != board.stage:
        n = risks.code_at_risk(cards, board, table.attacks, "requirements", "unclear")
        risk = ngettext(
            "Gaps in requirements may cost {n} code card in 10 turns.",
            "Gaps in requirements may cost {n} code cards in 10 turns.",
            n,
        )
        note = sentences(_("No way back."), risk if n else "")
        label = _("Move on: write {cards}", cards=counted("design", added))
        return Choice("to-design", label, note, move, "design")
    if not move.replace:
        label = _("Write {cards}", cards=counted(move.pile, added))
        return Choice("write-documents", label, _new_cards(table), move, move.pile)
    label = _(
        N_("Replace {cards}, write {n} more") if added else N_("Replace {cards}"),
        cards=counted("unclear_cards", move.replace),
        n=added,
    )
    note = sentences(_("Takes this turn."), _unclear_risk(table))
    return Choice(f"replace-{move.replace}", label, note, move, "unclear")


def _new_cards(table: Table) -> str:
    share = percent(risks.unclear_share(table.cards))
    return _("Takes this turn. {share} come out unclear.", share=share)


def _unclear_risk(table: Table) -> str:
    n = risks.code_at_risk(table.cards, table.active, table.attacks, "unclear")
    risk = ngettext(
        "Unclear cards may cost you {n} code card in 10 turns.",
        "Unclear cards may cost you {n} code cards in 10 turns.",
        n,
    )
    return risk if n else ""


def _start_coding(table: Table) -> Choice:
    board = table.active
    n = risks.code_at_risk(table.cards, board, table.attacks)
    risk = risks.forecast(n)
    if not table.attacks.most:
        risk = _("This game is played without problems.")
    staff = "" if board.team() else _("You have no programmer yet.")
    label = _("Start coding") if board.stage == "design" else _("Skip design: start coding")
    stakes = _("The whole project needs {code}.", code=counted("code", board.terms.length))
    warning = sentences(
        _("Once you code, you can write no more documents."), risk, stakes if n else "", staff
    )
    note = sentences(_("No way back."), risk, staff)
    move = m.MoveOn("implementation")
    return Choice("to-implementation", label, note, move, "code", confirm=warning)


def write_one_document(table: Table) -> Iterator[ViewModel]:
    board, n = table.active, table.turn.document_actions
    if board.stage == "design":
        title = ngettext("Write design: {n} action left", "Write design: {n} actions left", n)
    else:
        title = ngettext(
            "Write requirements: {n} action left", "Write requirements: {n} actions left", n
        )
    share = percent(risks.unclear_share(table.cards))
    note = _("1 action. {share} come out unclear.", share=share)
    add = Choice("add", _("Write a card"), note, m.AddDocument(), board.stage)
    replace = None
    if unclear := table.reader.moves_of(m.ReplaceDocument):
        note = sentences(_("1 action."), _unclear_risk(table))
        replace = Choice("replace", _("Replace an unclear card"), note, unclear[0], "unclear")
    unused = ngettext("{n} action unused", "{n} actions unused", n)
    done = Choice("end-work", _("Stop for this turn"), unused, m.EndWork())
    text = _("Unclear cards count as documents, but they cause other problems.")
    yield table.ask(title, text, Choices("grid", (add, replace, done)))
