"""Every card of a pack."""

from collections import Counter
from collections.abc import Callable, Collection

from msgspec import Struct

from shiproom.engine.messages import N_, _, ngettext
from shiproom.engine.pages import ViewModel
from shiproom.games.problems_and_programmers.cards import Cards, DocumentCard, Project, original
from shiproom.games.problems_and_programmers.pages.cards import (
    CardFace,
    CodeFace,
    card_face,
    code_face,
    money,
)
from shiproom.games.problems_and_programmers.pages.words import counted


class Deck(Struct, frozen=True):
    title: str
    note: str
    samples: tuple[ViewModel, ...]


class Gallery(ViewModel, frozen=True):
    decks: tuple[Deck, ...]


class ProjectSample(ViewModel, frozen=True):
    project: Project
    budget: str
    stats: tuple[tuple[str, object], ...]


class CardSample(ViewModel, frozen=True):
    face: CardFace
    copies: str


class DocumentPair(ViewModel, frozen=True):
    card: DocumentCard
    copies: str


class CodePair(ViewModel, frozen=True):
    faces: tuple[CodeFace, ...]
    copies: str


def gallery(cards: Cards) -> Gallery:
    def card(id: str, n: int) -> CardSample:
        return CardSample(card_face(cards.main[id]), _copies(n) if n > 1 else "")

    def document(id: str, n: int) -> DocumentPair:
        unclear = ngettext("{n} copy, unclear", "{n} copies, unclear", n)
        one = cards.documents[id]
        return DocumentPair(one, unclear if one.unclear else _copies(n))

    def code(id: str, n: int) -> CodePair:
        one = cards.code[id]
        return CodePair((code_face(False, one.good), code_face(True, one.rush)), _copies(n))

    documents_note = N_("{cards}, each as a requirement and as design")
    decks = (
        _deck(_("Projects"), cards.projects, lambda id, n: _project(cards.projects[id])),
        _deck(_("Programmers"), cards.programmers, card),
        _deck(_("Problems"), cards.problems, card),
        _deck(_("Concepts"), cards.concepts, card),
        _deck(_("Documents"), cards.document_deck, document, documents_note),
        _deck(_("Code"), cards.code_deck, code, N_("{cards}, each as good and as rush code")),
    )
    return Gallery(tuple(deck for deck in decks if deck.samples))


def _deck(
    title: str, ids: Collection[str], sample: Callable[[str, int], ViewModel], note: str = ""
) -> Deck:
    size = counted("cards", len(ids))
    samples = tuple(sample(id, copies) for id, copies in Counter(map(original, ids)).items())
    return Deck(title, _(note, cards=size) if note else size, samples)


def _project(project: Project) -> ProjectSample:
    stats = (
        (_("Code cards"), _("{n}, or {short}", n=project.length, short=project.short_length)),
        (_("Points a card"), project.complexity),
        (_("Client checks"), project.quality),
    )
    return ProjectSample(project, money(project.budget), stats)


def _copies(n: int) -> str:
    return ngettext("{n} copy", "{n} copies", n)
