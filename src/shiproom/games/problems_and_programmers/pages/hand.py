"""The reader's hand."""

from shiproom.engine.messages import _, commas
from shiproom.engine.pages import Region, ViewModel
from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.cards import Concept, MainCard, Problem, Programmer
from shiproom.games.problems_and_programmers.moves import PlayProblem
from shiproom.games.problems_and_programmers.pages.cards import CardFace, card_face
from shiproom.games.problems_and_programmers.pages.context import Table
from shiproom.games.problems_and_programmers.pages.risks import protection
from shiproom.games.problems_and_programmers.rules.problems import targets


class HandCard(ViewModel, frozen=True):
    face: CardFace
    remarks: tuple[str, ...]
    """The close-up says these."""
    buttons: tuple[tuple[str, Move | None], ...] = ()
    why: str = ""
    classes: str = ""
    note: str = ""
    discard: str = ""
    """The spoken label of the button that discards it, if it has one."""


class Hand(Region, frozen=True):
    cards: tuple[HandCard, ...]
    in_use: bool
    hidden: bool


def hand(table: Table) -> Hand:
    cards = tuple([_hand_card(table, table.cards.main[id]) for id in table.view.hand])
    hidden = table.view.seat is None or table.reader.result is not None
    return Hand("hand", cards, table.step in ("play", "problems"), hidden)


def can_hit(table: Table, card: str) -> list[int]:
    """Gives the rivals who are writing code and whom this card, if it is a problem, would hit."""
    problem = table.cards.problems.get(card)
    return [
        seat
        for seat, board in enumerate(table.view.boards)
        if seat != table.view.seat and board.stage == "implementation" and board.status == "racing"
        if problem and targets(table.cards.main, problem, board)
    ]


def _problem(table: Table, card: Problem) -> HandCard:
    face = card_face(card)
    if table.step != "problems":
        rivals = [table.names.name(seat) for seat in can_hit(table, card.id)]
        note = _("Can hit {names}", names=commas(rivals)) if rivals else ""
        remark = _(
            "Play this at the start of a coding rival’s turn, if they meet its condition. "
            "You will be asked."
        )
        return HandCard(face, (remark,), note=note, discard=_discard(table, card.name))
    attacks = [m for m in table.reader.moves if isinstance(m, PlayProblem) and m.card == card.id]
    if not attacks:
        why = protection(card, table.active, table.names.name(table.turn.seat))
        return HandCard(face, (why,), classes="useless")
    buttons = []
    for move in attacks:
        target = table.active.column(move.column).programmer if move.column else None
        name = target and table.cards.main[target].name
        buttons.append((_("Play on {programmer}", programmer=name) if name else _("Play"), move))
    return HandCard(face, (), tuple(buttons), classes="playable")


def _hand_card(table: Table, card: MainCard) -> HandCard:
    if isinstance(card, Problem):
        return _problem(table, card)
    move, label = table.reader.offer("play-concept", card.id), _("Play")
    about = note = ""
    if isinstance(card, Programmer):
        assert table.view.seat is not None
        move, label = table.reader.offer("hire", card.id), _("Hire")
        about = _("Skill is their points of work each turn. Low personality invites problems.")
        if card.skill < table.view.boards[table.view.seat].terms.complexity:
            note = _("Too slow for good code")
    why = "" if move else _cannot_play(table, card)
    buttons = ((label, move),) if table.step == "play" else ()
    classes = "playable" if move else "useless" if table.step == "problems" else ""
    discard = _discard(table, card.name)
    return HandCard(card_face(card), (about, why), buttons, why, classes, note, discard)


def _cannot_play(table: Table, card: Programmer | Concept) -> str:
    if table.step != "play":
        return _("You can play this at the end of your turn, after your team’s work.")
    if table.turn.discarding:
        return _(
            "You have fired someone or dropped a concept. The money is free from next turn on."
        )
    terms, cost = table.active.terms, card.salary if isinstance(card, Programmer) else card.cost
    if terms.affords(cost):
        return _("You have this concept in play already.")
    left = max(0, terms.budget - terms.payroll)
    return _("It costs {cost}k, and your budget has {left}k left.", cost=cost, left=left)


def _discard(table: Table, name: str) -> str:
    return _("Discard {card}", card=name) if table.step == "play" else ""
