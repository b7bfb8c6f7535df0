"""The recruits, sorted onto shelves."""

from shiproom.engine.messages import N_, _, cached, ngettext
from shiproom.engine.pages import ViewModel
from shiproom.games.find_the_bug import cards as c
from shiproom.games.find_the_bug.moves import Recruit
from shiproom.games.find_the_bug.pages import members
from shiproom.games.find_the_bug.pages.context import Table

_SHELVES = {
    N_("Developers"): {"developer"},
    N_("Testers"): {"tester"},
    N_("For a short while"): {"trainee", "consultant"},
    N_("Tools and offshore"): c.HELPERS,
    N_("Leads"): c.LEADS,
    N_("Staff"): {"recruiter", "trainer", "coach"},
    N_("Specialists, by training"): c.SPECIALISTS,
    N_("Teams, by coaching"): c.TEAMS,
}


class Offer(ViewModel, frozen=True, cache_hash=True):
    suit: str
    side: members.Side
    limit: str
    close_up: members.CloseUp
    left: int
    label: str
    move: Recruit | None
    senior: Recruit | None
    why: str
    """It has a reason whenever it has buttons, even if those send a move."""


class Supply(ViewModel, frozen=True, cache_hash=True):
    sample_chit: str
    shelves: tuple[tuple[str, tuple[Offer, ...]], ...]


def supply(table: Table) -> Supply:
    step = table.step if table.step in (None, "turn", "recruit") else "other"
    return _supply(
        table.cards, tuple(table.board.supply.items()), step, table.reader.moves_of(Recruit)
    )


@cached(1000)
def _supply(
    cards: c.Cards, left: tuple[tuple[str, int], ...], step: str | None, moves: tuple[Recruit, ...]
) -> Supply:
    copies, legal = dict(left), {(one.card, one.flipped): one for one in moves}.get
    shelves = {
        _(title): tuple(
            _offer(card, copies[id], step, legal((id, False)), legal((id, True)))
            for id, card in cards.members.items()
            if card.kind in kinds
        )
        for title, kinds in _SHELVES.items()
    }
    return Supply(members.chit_tokens(1, 0), tuple(one for one in shelves.items() if one[1]))


@cached(1000)
def _offer(
    card: c.MemberCard, left: int, step: str | None, move: Recruit | None, senior: Recruit | None
) -> Offer:
    face, close_up = card.faces[0], members.close_up(card, False, False)
    side = members.side(face, ngettext("{n} left", "{n} left", left))
    label = _("Acquire") if card.kind in c.HELPERS else _("Junior") if senior else _("Recruit")
    why = _why_not(card.kind, left, step) if step else ""
    return Offer(
        members.suit(face), side, members.limit(face), close_up, left, label, move, senior, why
    )


def _why_not(kind: c.Kind, left: int, step: str) -> str:
    if kind in c.TEAMS:
        return _("A team is coached from an idle developer and tester, with 2 cubes each.")
    if not left:
        return _("All of these are taken.")
    if kind in c.SPECIALISTS:
        return _("Train a junior who has a cube into one, or send a senior recruiter.")
    if step == "recruit":
        return _("A recruiter finds people. Tools and offshore members take a turn of their own.")
    if step == "turn":
        return _("Everybody is busy, so you have to report status.")
    return _("First finish what you have begun.")
