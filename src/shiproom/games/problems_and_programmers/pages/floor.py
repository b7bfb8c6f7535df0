"""What lies on a board: documents, columns of code, and the cards that have been played."""

from msgspec import Struct

from shiproom.engine.messages import N_, _, cached, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.pages.cards import (
    CardFace,
    CodeFace,
    card_face,
    code_face,
)
from shiproom.games.problems_and_programmers.pages.context import Player
from shiproom.games.problems_and_programmers.pages.desk import Desk, Moves, desks_of, legal
from shiproom.games.problems_and_programmers.pages.words import counted
from shiproom.games.problems_and_programmers.state import Code, Column, Document, Pile

_VERBS: dict[object, str] = {
    m.Inspect: N_("Inspect:"),
    m.Fix: N_("Fix:"),
    m.Take: N_("Take:"),
    m.Place: N_("Lay:"),
}
_CLEAR = {
    "requirements": N_("A clear requirements card. Each one keeps some problems out."),
    "design": N_("A clear design card. Each one keeps some problems out."),
}
_UNCLEAR = N_(
    "Unclear. It counts, but lets some problems in. It can be replaced only during its own stage."
)
_FACE_DOWN = N_("Nobody knows whether this card has a bug until it is inspected.")
_BUG = N_(
    "A known bug. A simple one takes 1 point to fix. "
    "A normal one takes 1 more for each card on top of it."
)


class DocumentCard(Struct, frozen=True):
    document: Document
    title: str
    spoken: str
    move: Move | None
    why: str


class DocumentPile(ViewModel, frozen=True, cache_hash=True):
    name: Pile
    label: str
    cards: tuple[DocumentCard, ...]
    add: Move | None


class CodeCard(ViewModel, frozen=True):
    code: Code
    face: CodeFace
    move: Move | None
    verb: str
    why: str


class CodePile(ViewModel, frozen=True):
    id: str
    classes: str
    label: str
    count: str
    cards: tuple[CodeCard, ...]


class Dismissal(ViewModel, frozen=True):
    """Is the close-up from which a programmer is fired or a concept is dropped."""

    warning: str
    label: str
    move: Move


class Tag(ViewModel, frozen=True):
    """Is a concept or a lasting problem, which opens into its card."""

    face: CardFace
    drop: Dismissal | None


class Hired(ViewModel, frozen=True):
    face: CardFace
    points: str
    spent: bool
    desk: int | None
    """The desk that a tap on the card picks."""
    rework: Move | None
    fire: Dismissal | None


class Orphan(ViewModel, frozen=True):
    points: str
    desk: int | None


class WorkColumn(ViewModel, frozen=True):
    id: int
    cards: tuple[CodeCard, ...]
    write: Move | None
    tags: tuple[Tag, ...]
    foot: Hired | Orphan


class Vacancy(ViewModel, frozen=True):
    own: bool


def floor(player: Player) -> tuple[ViewModel | None, ...]:
    cards, board, moves = player.cards, player.board, player.moves
    add, desks = {board.stage: legal(moves, m.AddDocument())}, desks_of(board, player.turn, moves)
    return (
        _documents(cards, "requirements", board.requirements, moves, add.get("requirements")),
        _documents(cards, "design", board.design, moves, add.get("design")),
        _returned(player.shown(board.returned), moves) if board.returned else None,
        *[_column(player, column, desks.get(column.id)) for column in board.columns],
        None if board.team() else Vacancy(player.own),
        _integrated(player.shown(board.integrated), board.terms.length),
    )


def tags(player: Player, ids: tuple[str, ...]) -> tuple[Tag, ...]:
    return tuple([Tag(card_face(player.cards.main[id]), _drop(player, id)) for id in ids])


def _drop(player: Player, id: str) -> Dismissal | None:
    if not (move := legal(player.moves, m.DropConcept(id))):
        return None
    warning = _("Once you drop it, you can play no more cards this turn.")
    return Dismissal(warning, _("Drop this concept"), move)


@cached(2000)
def _documents(
    cards: Cards, name: Pile, documents: tuple[Document, ...], moves: Moves, add: Move | None
) -> DocumentPile:
    shown = []
    for one in documents:
        move = legal(moves, m.ReplaceDocument(one.id), m.Take(one.id))
        if isinstance(move, m.Take):
            spoken = _("Take unclear:") if one.unclear else _("Take clear:")
        else:
            spoken = (
                _("Replace unclear:") if move else _("unclear:") if one.unclear else _("clear:")
            )
        title, why = (
            getattr(cards.documents[one.card], name),
            _UNCLEAR if one.unclear else _CLEAR[name],
        )
        shown.append(DocumentCard(one, title, spoken, move, _(why)))
    label = _("requirements") if name == "requirements" else _("design")
    return DocumentPile(name, label, tuple(shown), add)


def _returned(code: tuple[Code, ...], moves: Moves) -> CodePile:
    cards = tuple([_code_card(one, moves, _("The client sent this back.")) for one in code])
    return CodePile("returned", "returned", _("Sent back"), str(len(code)), cards)


def _integrated(code: tuple[Code, ...], length: int) -> CodePile:
    why = _("Integrated code is frozen. It cannot be inspected, fixed or lost.")
    cards = tuple([_code_card(one, frozenset(), why) for one in code])
    classes = "integrated" if code else "integrated empty"
    return CodePile("", classes, _("Integrated"), f"{len(code)}/{length}", cards)


def _code_card(code: Code, moves: Moves, why: str) -> CodeCard:
    move = legal(moves, m.Inspect(code.id), m.Fix(code.id), m.Take(code.id), m.Place(code.id))
    verb = _(_VERBS[type(move)]) if move else ""
    return CodeCard(code, code_face(code.rush, code.face), move, verb, "" if move else why)


def _column(player: Player, column: Column, desk: Desk | None) -> WorkColumn:
    cards = []
    for code, shown in zip(column.code, player.shown(column.code), strict=True):
        if code.face == "clean":
            why: str = _("This card has been inspected, and is clean.")
        else:
            why = desk.why_not(1) if desk else _(_BUG if code.face else _FACE_DOWN)
        cards.append(_code_card(shown, player.moves, why))
    write, foot = desk.good if desk else None, _foot(player, column, desk)
    return WorkColumn(column.id, tuple(cards), write, tags(player, column.problems), foot)


def _foot(player: Player, column: Column, desk: Desk | None) -> Hired | Orphan:
    pick = column.id if desk and desk.open else None
    if not column.programmer:
        return Orphan(counted("points", column.help) if column.help else _("needs a helper"), pick)
    card = player.cards.programmers[column.programmer]
    points, spent = (counted("points", desk.pool), not desk.pool) if desk else ("", False)
    if column.helping is not None or column.idle:
        points, spent = _("no work") if column.helping is None else _("helping"), True
    fire = None
    if move := legal(player.moves, m.Fire(column.id)):
        warning = sentences(
            _("Once you fire someone, you can play no more cards this turn."),
            _("Their code stays, and only helpers can work on it.") if column.code else "",
        )
        fire = Dismissal(warning, _("Fire {programmer}", programmer=card.name), move)
    face = card_face(card, (column.skill, column.personality))
    return Hired(face, points, spent, pick, legal(player.moves, m.Rework(column.id)), fire)
