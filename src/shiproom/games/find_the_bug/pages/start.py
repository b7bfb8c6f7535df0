"""The drafted start. Its cards say in plain words what they do, since nobody has played yet."""

from typing import NamedTuple

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.games.find_the_bug.cards import BOXES, FAMILIES, Box, Face, Family, MemberCard
from shiproom.games.find_the_bug.moves import Recruit
from shiproom.games.find_the_bug.pages import members, words
from shiproom.games.find_the_bug.pages.context import Table
from shiproom.games.find_the_bug.pages.questions import Question

_SHELVES = {"developer": N_("Developers build a project"), "tester": N_("Testers find its bugs")}
_TAKEN = {
    "developer": N_("You have picked your developer."),
    "tester": N_("You have picked your tester."),
}
_EARNS = {
    "time": N_("<b>{cubes}</b> for ending early"),
    "cost": N_("<b>{cubes}</b> for saving money"),
    "quality": N_("<b>{cubes}</b> for having few bugs"),
}
# By whether the reader can still pick a developer, and a tester.
_TITLES = {
    (True, True): N_("Pick one developer and one tester"),
    (True, False): N_("Now pick your developer"),
    (False, True): N_("Now pick your tester"),
}


class Candidate(NamedTuple):
    card: str
    kind: str
    title: str
    note: str
    earns: tuple[tuple[Box, str], ...]
    uses: str
    later: str
    close_up: members.CloseUp
    yours: bool
    move: Recruit | None
    why: str


class Candidates(ViewModel, frozen=True):
    shelves: tuple[tuple[str, tuple[Candidate, ...]], ...]


def candidates(table: Table) -> Candidates:
    shelves = [(_(_SHELVES[family]), tuple(_shelf(table, family))) for family in FAMILIES]
    return Candidates(tuple(one for one in shelves if one[1]))


def question(table: Table) -> Question:
    stakes = _(
        "Their work earns you cubes. A cube gives points if its project ends early, saves money or "
        "has few bugs."
    )
    if not table.step:
        seat = table.board.seat
        picks = N_("{name} is picking a team")
        if seat in table.reader.away:
            picks = N_("{name} (away) is picking a team")
        order = _("Each manager picks a developer and a tester. Who plays last picks first.")
        title = table.names.say(seat, N_("You are picking a team"), picks)
        return Question(title, order, [table.reader.hurry(seat)])
    kinds = {table.cards.members[move.card].kind for move in table.reader.moves_of(Recruit)}
    title = _(_TITLES["developer" in kinds, "tester" in kinds])
    return Question(title, sentences(stakes, _("You can recruit more people later.")))


def _shelf(table: Table, family: Family) -> list[Candidate]:
    cards = [card for card in table.cards.members.values() if card.kind == family and card.copies]
    own = {one.card for one in table.player.team} if table.me is not None else set()
    picked = any(card.id in own for card in cards)
    return [_candidate(table, card, card.id in own, picked) for card in cards]


def _candidate(table: Table, card: MemberCard, yours: bool, picked: bool) -> Candidate:
    (junior, senior), left = card.faces, table.board.supply[card.id]
    why = _("Wait for your turn to pick.") if left else _("All of these are taken.")
    cubes = words.cubes(len(senior.develops + senior.tests))
    return Candidate(
        card.id,
        card.kind,
        junior.title,
        _("Yours") if yours else ngettext("{n} left", "{n} left", left),
        _earns(junior),
        _("Uses {chits} of the project’s budget.", chits=_budget(junior)),
        _("Once trained: {cubes}, uses {chits}.", cubes=cubes, chits=_budget(senior)),
        members.close_up(card, False, False),
        yours,
        next((one for one in table.reader.moves_of(Recruit) if one.card == card.id), None),
        "" if table.me is None else _(_TAKEN[card.kind]) if picked else why,
    )


def _earns(face: Face) -> tuple[tuple[Box, str], ...]:
    boxes = face.develops + face.tests
    return tuple(
        (box, _(_EARNS[box], cubes=words.cubes(boxes.count(box)))) for box in BOXES if box in boxes
    )


def _budget(face: Face) -> str:
    if face.time and face.cost:
        return _("{time} time and {cost} cost", time=face.time, cost=face.cost)
    if face.time or face.cost:
        return _("{n} time", n=face.time) if face.time else _("{n} cost", n=face.cost)
    return _("none")
