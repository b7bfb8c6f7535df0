"""Words a table's good news for the projector.

A problem is told without its victim, and without its card, whose condition is a lesson's answer.
"""

from collections.abc import Sequence

from shiproom.engine.messages import _, ngettext
from shiproom.engine.play import Event
from shiproom.engine.teaching import Highlight
from shiproom.games.problems_and_programmers import events as e
from shiproom.games.problems_and_programmers.cards import Cards


def highlight(cards: Cards, event: Event, names: Sequence[str]) -> Highlight | None:
    match event:
        case e.ProblemHit(attacker=seat):
            return Highlight(2, _("{name} played a problem card on a rival.", name=names[seat]))
        case e.GameEnded(reason="last-left", winners=(seat,)):
            return Highlight(3, _("{name} won the game.", name=names[seat]))
        case e.SeatEvent(seat=seat):
            return _own_work(cards, event, names[seat])
    return None


def _own_work(cards: Cards, event: e.SeatEvent, name: str) -> Highlight | None:
    match event:
        case e.Documented(pile="requirements"):
            return Highlight(1, _("{name} worked on the requirements.", name=name))
        case e.Documented():
            return Highlight(1, _("{name} worked on the design.", name=name))
        case e.Hired(card=card):
            hired = cards.programmers[card].name
            text = _("{name} hired the programmer {hired}.", name=name, hired=hired)
            return Highlight(1, text)
        case e.ConceptPlayed(card=card):
            concept = cards.concepts[card].name
            text = _("{name} played the concept “{concept}”.", name=name, concept=concept)
            return Highlight(1, text)
        case e.Fixed(gone=True):
            return Highlight(1, _("{name} fixed a bug.", name=name))
        case e.MovedOn(stage="design"):
            return Highlight(2, _("{name} moved on to design.", name=name))
        case e.MovedOn():
            return Highlight(2, _("{name} started coding.", name=name))
        case e.Integrated(code=code):
            text = ngettext(
                "{name} added {n} code card to the product.",
                "{name} added {n} code cards to the product.",
                len(code),
                name=name,
            )
            return Highlight(2, text)
        case e.Delivered(verdict="accepted"):
            return Highlight(3, _("{name} delivered, and the client accepted.", name=name))
    return None
