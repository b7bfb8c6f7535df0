"""Words a team's good news for the projector.

Tables may share their dice, and all share their card backs. So nothing here tells of an incident,
a fix, a sum of money or the rush offer. Which cards to buy is the lesson, so none is named.
"""

from collections.abc import Sequence

from shiproom.engine.messages import _, ngettext
from shiproom.engine.play import Event
from shiproom.engine.teaching import Highlight
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat.cards import Cards

_MILESTONE = 10


def highlight(cards: Cards, event: Event, names: Sequence[str]) -> Highlight | None:
    match event:
        case e.RoundBegan(round=1):
            return Highlight(1, _("The team started work on its product."))
        case e.RoundBegan(round=number) if number % 5 == 0:
            return Highlight(1, _("The team reached round {number}.", number=number))
        case e.Bought(cards=bought):
            text = ngettext(
                "The team bought {n} improvement.", "The team bought {n} improvements.", len(bought)
            )
            return Highlight(1, text)
        case e.Implemented():
            return Highlight(1, _("The team finished building an improvement."))
        case e.Released() if event.features:
            return _release(event)
        case e.GameEnded(reason="round-limit"):
            return Highlight(3, _("The team stayed in business to the last round."))
        case e.GameEnded(reason="top-level"):
            return Highlight(3, _("The team reached the top level everywhere."))
    return None


def _release(event: e.Released) -> Highlight:
    if event.total == event.features:
        return Highlight(2, _("The team made its first release."))
    if event.total % _MILESTONE < event.features:
        return Highlight(3, _("The team has now released {total} features.", total=event.total))
    text = ngettext(
        "The team released {n} feature, and now has {total}.",
        "The team released {n} features, and now has {total}.",
        event.features,
        total=event.total,
    )
    return Highlight(2, text)
