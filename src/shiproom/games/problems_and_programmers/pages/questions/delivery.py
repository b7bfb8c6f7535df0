"""The bar for a delivery, and for the rework after one that failed."""

from collections.abc import Iterator

from shiproom.engine.messages import _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.pages import risks
from shiproom.games.problems_and_programmers.pages.bar import Choice, Choices
from shiproom.games.problems_and_programmers.pages.context import Table
from shiproom.games.problems_and_programmers.pages.words import counted, percent


def decide_delivery(table: Table) -> Iterator[ViewModel]:
    board = table.active
    chance, out = risks.chance_to_pass(table.cards, board), risks.chance_of_out(table.cards, board)
    cards = counted("cards", len(board.integrated))
    text = _(
        "The client turns over {n} of your {cards}. No bug: you win. A bug: all the code comes "
        "back. A nasty bug: you are out.",
        n=min(board.terms.quality, len(board.integrated)),
        cards=cards,
    )
    if any(code.buggy for code in board.integrated):
        way_back = _("<b>A failed delivery is the only way to get the bugs back and fix them.</b>")
        text = sentences(text, way_back)
    odds = sentences(
        _("{chance} chance to pass.", chance=percent(chance)),
        _("{chance} chance that you are out.", chance=percent(out)) if out else "",
    )
    warning = _("Some of this code was never inspected. A nasty bug in it could put you out.")
    confirm = sentences(warning, odds) if out else ""
    deliver = Choice("deliver", _("Deliver"), odds, m.Deliver(), "deliver", confirm=confirm)
    note = _("Takes this turn. Integrated cards stay as they are.")
    stay = Choice("stay", _("Keep working"), note, m.Stay(), "code")
    yield table.ask(_("Deliver your product?"), text, Choices("grid", (deliver, stay)))


def pick_reworker(table: Table) -> Iterator[ViewModel]:
    choices = [
        Choice(
            f"rework-{one.id}",
            table.owner(one),
            ngettext("{n} point a turn", "{n} points a turn", one.skill),
            m.Rework(one.id),
        )
        for one in table.active.team()
    ]
    text = _("The whole product goes on top of one programmer’s pile.")
    yield table.ask(_("Who gets the rework?"), text, Choices("grid", tuple(choices)))


def order_rework(table: Table) -> Iterator[ViewModel]:
    title = _("Put {name}’s rework in order", name=table.names.name(table.turn.seat))
    text = _(
        "The deeper a normal bug lies, the more it costs to fix. Tap the cards one by one, the "
        "lowest first, or lay them all at once."
    )
    bury = Choice("bury", _("Lay them all"), _("Normal bugs go lowest"), m.BuryBugs(), "bugs")
    yield table.ask(title, text, Choices("even", (bury,)))
