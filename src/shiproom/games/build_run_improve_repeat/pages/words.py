"""The names and lists that several parts of the page use."""

from collections.abc import Iterable

from shiproom.engine.messages import _, commas, listed
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, STAGE_NAMES
from shiproom.games.build_run_improve_repeat.cards import Cards, Need


def side_of(stage: int) -> str:
    """Gives the class that colours the stage's cards."""
    return "dev" if stage < 4 else "ops"


def stage_name(stage: int) -> str:
    return _(STAGE_NAMES[stage])


def activity_title(activity: str) -> str:
    one = ACTIVITIES[activity]
    return _("{stage} · {activity}", stage=stage_name(one.stage), activity=_(one.name))


def card_titles(cards: Cards, wanted: Iterable[Need]) -> str:
    return commas(cards.fronts[one.activity][one.level].title for one in wanted)


def at_levels(needs: Iterable[Need]) -> str:
    return listed(
        _("{activity} at level {level}", activity=activity_title(one.activity), level=one.level)
        for one in needs
    )


def either(*items: str) -> str:
    """Gives `a, b or c`."""
    if len(items) < 2:
        return commas(items)
    return _("{items} or {last}", items=commas(items[:-1]), last=items[-1])
