"""Which members each manager drafted, recruited, trained or coached."""

from collections.abc import Iterator, Sequence

from shiproom.engine.play import Event
from shiproom.engine.teaching.card_use import CardUse, Played
from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.events import Drafted, Recruited, Trained


def _names(cards: Cards) -> dict[str, str]:
    return {card.id: card.faces[0].title for card in cards.members.values() if card.copies}


def _played(events: Sequence[Event]) -> Iterator[Played]:
    for event in events:
        if isinstance(event, (Drafted, Recruited)):
            yield Played(event.member.card, event.seat)
        elif isinstance(event, Trained):
            yield Played(event.after.card, event.seat)


CARD_USE = CardUse(_names, _played)
