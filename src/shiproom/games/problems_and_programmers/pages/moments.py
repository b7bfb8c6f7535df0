"""What is held up over the table: a problem that strikes, a nasty bug and a delivery."""

from msgspec import Struct

from shiproom.engine.messages import N_, _
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.games.problems_and_programmers import events as e
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.pages import reports
from shiproom.games.problems_and_programmers.pages.cards import CardFace, CodeFace, code_face
from shiproom.games.problems_and_programmers.pages.words import counted

_STAMPS = {
    "accepted": (N_("Accepted"), "win"),
    "rework": (N_("Sent back"), "bad"),
    "out": (N_("Cancelled"), "bad"),
}


class Strike(Struct, frozen=True):
    title: str
    card: CardFace
    damage: str
    cause: str


class Strikes(ViewModel, frozen=True):
    """Holds all the problems that have hit one player in one turn."""

    id: str
    title: str
    total: str
    """It is empty for a single problem, and if no card was lost."""
    strikes: tuple[Strike, ...]
    code: tuple[CodeFace, ...]
    documents: tuple[str, ...]
    seconds: int


class NastyBug(ViewModel, frozen=True):
    id: str
    bug: CodeFace
    ruined: tuple[CodeFace, ...]
    text: str


class Delivery(ViewModel, frozen=True):
    id: str
    title: str
    check: str
    sample: tuple[CodeFace, ...]
    verdict: str
    stamp: str
    sound: str
    text: str
    seconds: int
    """With none, it stays until the reader goes on."""


def nasty_bug(cards: Cards, event: e.Inspected) -> NastyBug:
    ruined = tuple([code_face(one.rush, one.face) for one in event.ruined])
    bug = code_face(event.code.rush, "nasty")
    return NastyBug(f"nasty-{event.code.id}", bug, ruined, reports.nasty_bug(cards, event))


def delivery(id: str, names: Names, event: e.Delivered) -> Delivery:
    stamp, sound = _STAMPS[event.verdict]
    cards = counted("cards", event.total)
    failed = event.seat == names.you and event.verdict != "accepted"
    return Delivery(
        id,
        names.say(event.seat, N_("You deliver"), N_("{name} delivers")),
        _("The client checks {n} of the {cards}.", n=len(event.sample), cards=cards),
        tuple([code_face(code.rush, code.face) for code in event.sample]),
        event.verdict,
        _(stamp),
        sound,
        reports.findings(names, event),
        0 if failed else 4,
    )
