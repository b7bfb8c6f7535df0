"""How a vote stands before it is called, and what follows if it is lost."""

from typing import Literal

from shiproom.engine.messages import N_, _
from shiproom.games.find_the_bug.pages import words
from shiproom.games.find_the_bug.pages.context import PlacedProject, Table
from shiproom.games.find_the_bug.rules import report

Backing = Literal["alone", "shared", "against"]
_HELD = {
    "alone": N_("You hold {n} of {votes}, which is enough."),
    "shared": N_("You hold {n} of {votes}, and need {needed}."),
    "against": N_("You hold {n} of {votes}. <b>Managers who get nothing can outvote you.</b>"),
}
_HALF = N_("You hold {n} of {votes}. The caller wins a tie, so that is enough.")
_CONSOLED = (
    N_("<b>No-go:</b> it stays open, and you get 1 more seat and vote in {group}."),
    N_("<b>No-go:</b> it stays open, and {name} gets 1 more seat and vote in {group}."),
)


def _discs(table: Table, group: int, joining: bool) -> list[int]:
    return table.board.discs_at(group) + [table.seat] * joining


def backing(table: Table, project: PlacedProject, group: int, joining: bool = False) -> Backing:
    """With `joining`, it counts a seat that the reader has still to take."""
    discs = _discs(table, group, joining)
    if report.decides_alone(discs, table.seat):
        return "alone"
    unpaid = [one for one in discs if one != table.seat and not project.now(one, group).most]
    return "against" if 2 * len(unpaid) > len(discs) else "shared"


def held(table: Table, group: int, project: PlacedProject | None, joining: bool = False) -> str:
    discs = _discs(table, group, joining)
    found: Backing = "alone" if report.decides_alone(discs, table.seat) else "shared"
    text = _HELD[backing(table, project, group, joining) if project else found]
    return _(
        _HALF if 2 * discs.count(table.seat) == len(discs) else text,
        n=discs.count(table.seat),
        votes=words.votes(len(discs)),
        needed=(len(discs) + 1) // 2,
    )


def if_lost(table: Table, group: int) -> str:
    """Says what a no-go does for the manager whose turn it is."""
    caller = table.board.seat
    if report.decides_alone(table.board.discs_at(group), caller):
        return ""
    if not report.may_add_disc(table.board.players[caller]):
        return _("<b>No-go:</b> it stays open.")
    return table.names.say(caller, *_CONSOLED, group=table.layout.groups[group].title)
