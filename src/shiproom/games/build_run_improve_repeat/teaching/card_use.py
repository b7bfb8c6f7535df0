"""Which cards a team had, and what the back of each cost it."""

from collections.abc import Iterator, Sequence

from shiproom.engine.play import Event
from shiproom.engine.teaching.card_use import CardUse, Played
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, STAGES
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.events import Bought, IncidentStruck


def _names(cards: Cards) -> dict[str, str]:
    return {
        f"{one.id} {card.level}": f"{card.title} "
        f"({STAGES[one.stage].capitalize()} · {one.name}, level {card.level})"
        for one in ACTIVITIES.values()
        for card in cards.fronts[one.id]
    }


def _played(events: Sequence[Event]) -> Iterator[Played]:
    yield from (Played(f"{activity} 0", None) for activity in ACTIVITIES)
    for event in events:
        if isinstance(event, Bought):
            yield from (Played(f"{one.activity} {one.level}", None) for one in event.cards)
        elif isinstance(event, IncidentStruck) and event.loss:
            factor = event.loss / sum(one.loss for one in event.cards)
            for one in event.cards:
                yield Played(f"{one.activity} {one.level}", None, one.loss * factor)


CARD_USE = CardUse(_names, _played, "credits lost to its back")
