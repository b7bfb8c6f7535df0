"""The names and lists that several parts of the page use."""

from collections import Counter
from collections.abc import Iterable

from shiproom.engine.messages import N_, _, commas, listed, ngettext, sentences
from shiproom.engine.pages.reader import Names
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, STAGE_NAMES
from shiproom.games.build_run_improve_repeat.cards import Cards, Need
from shiproom.games.build_run_improve_repeat.state import State


def side_of(stage: int) -> str:
    """Gives the class that colours the stage's cards."""
    return "dev" if stage < 4 else "ops"


def stage_name(stage: int) -> str:
    return _(STAGE_NAMES[stage])


def activity_title(activity: str) -> str:
    one = ACTIVITIES[activity]
    return _("{stage} · {activity}", stage=stage_name(one.stage), activity=_(one.name))


def credits(amount: int) -> str:
    return ngettext("{n} credit", "{n} credits", amount)


def features(number: int) -> str:
    return ngettext("{n} feature", "{n} features", number)


def improvements(number: int) -> str:
    return ngettext("{n} improvement", "{n} improvements", number)


def payers_totals(names: Names, paid: Counter[int]) -> str:
    said = N_("You paid {credits}."), N_("{name} paid {credits}.")
    return sentences(
        *[names.say(seat, *said, credits=credits(n)) for seat, n in paid.most_common()]
    )


def short_stages(board: State) -> str:
    short = [(stage_name(stage), -held) for stage, held in enumerate(board.wallets) if held < 0]
    said = N_("{stage} is {credits} short.")
    return sentences(*[_(said, stage=stage, credits=credits(n)) for stage, n in short])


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
