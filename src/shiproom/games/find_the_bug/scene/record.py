"""Events as the log shows them: a meeting's vote, evaluation and spread of risk are one entry."""

from collections.abc import Sequence

from msgspec import Struct

from shiproom.engine.game import Told
from shiproom.engine.play import Event, tag_of
from shiproom.games.find_the_bug.events import Evaluated, RiskSpread


class Entry(Struct):
    id: str
    kind: str
    event: Event
    spread: list[RiskSpread] = []


def entries(told: Sequence[Told]) -> list[Entry]:
    """An evaluation needs none of its own, since the closed project shows it."""
    found: list[Entry] = []
    for one in told:
        if isinstance(one.event, RiskSpread):
            for meeting in found[-1:]:
                meeting.spread.append(one.event)
        elif not isinstance(one.event, Evaluated):
            found.append(Entry(one.id, tag_of(one.event), one.event))
    return found
