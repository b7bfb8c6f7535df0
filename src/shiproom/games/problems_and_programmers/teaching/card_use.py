"""Who played which card of the main deck. Copies count as one card."""

from collections.abc import Iterator, Sequence

from shiproom.engine.play import Event
from shiproom.engine.teaching.card_use import CardUse, Played
from shiproom.games.problems_and_programmers.cards import Cards, original
from shiproom.games.problems_and_programmers.events import ConceptPlayed, Hired, ProblemHit


def _names(cards: Cards) -> dict[str, str]:
    return {
        original(card.id): f"{card.name} ({type(card).__name__.lower()})"
        for card in cards.main.values()
    }


def _played(events: Sequence[Event]) -> Iterator[Played]:
    for event in events:
        if isinstance(event, (Hired, ConceptPlayed)):
            yield Played(original(event.card), event.seat)
        elif isinstance(event, ProblemHit):
            yield Played(original(event.card), event.attacker)


CARD_USE = CardUse(_names, _played)
