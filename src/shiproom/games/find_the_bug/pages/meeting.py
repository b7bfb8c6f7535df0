"""What an open project would come to if it were evaluated now, and the meeting that decides it."""

from collections.abc import Sequence

from shiproom.engine.messages import N_, _, cached, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.games.find_the_bug.cards import BOXES, Cards
from shiproom.games.find_the_bug.forecast import Forecast, forecast
from shiproom.games.find_the_bug.pages import words
from shiproom.games.find_the_bug.pages.context import NO_CUBES, PlacedProject, Table
from shiproom.games.find_the_bug.pages.pieces import Counts, Priorities, Row, Sums, tone
from shiproom.games.find_the_bug.rules.evaluation import quality_gain
from shiproom.games.find_the_bug.state import Project

_SHORTFALLS = {
    "time": N_("It would be late, which cuts the worth of every cube."),
    "cost": N_("It would be over its cost budget, which cuts the worth of every cube."),
    "quality": N_("It would be below its quality goal, which cuts the worth of every cube."),
    "time cost": N_(
        "It would be late and over its cost budget, which cuts the worth of every cube."
    ),
    "time quality": N_(
        "It would be late and below its quality goal, which cuts the worth of every cube."
    ),
    "cost quality": N_(
        "It would be over its cost budget and below its quality goal, "
        "which cuts the worth of every cube."
    ),
    "time cost quality": N_(
        "It would be late and over its cost budget and below its quality goal, "
        "which cuts the worth of every cube."
    ),
}


class Outlook(ViewModel, frozen=True, cache_hash=True):
    sums: Sums
    note: str


class Meeting(ViewModel, frozen=True):
    hue: str
    title: str
    called: str
    priorities: Priorities
    stakes: Sums
    outlook: Outlook


def meeting(table: Table) -> Meeting | None:
    board, names = table.board, table.names
    if not board.meeting or board.meeting.project is None or board.step != "vote":
        return None
    project, group = table.projects[board.meeting.project], board.meeting.group
    card = table.layout.groups[group]
    called = N_("Called by you, voting go."), N_("Called by {name}, voting go.")
    return Meeting(
        table.layout.hues[project.place],
        _("{project} goes before {group}", project=project.name, group=card.title),
        sentences(names.say(board.seat, *called), _("A tie is a go.")),
        Priorities(card.priorities),
        stakes(project, names, group, board.discs_at(group)),
        outlook(table.cards, project.state),
    )


def stakes(
    project: PlacedProject, names: Names, group: int | None = None, discs: Sequence[int] = ()
) -> Sums:
    """Has a row for everybody with cubes from the project, or a vote in the group."""
    rows, unsure = [], project.forecast.most_bugs > project.forecast.fewest_bugs
    for seat, cubes in enumerate(project.held):
        if cubes != NO_CUBES or seat in discs:
            points = project.worth(seat, group)
            cells = (Counts(cubes),) if group is None else (discs.count(seat), Counts(cubes))
            result = f"≈{points}" if points and unsure else points
            rows.append(Row(names.who(seat), cells, result, own=seat == names.you))
    if group is None:
        return Sums(tuple(rows), (_("Manager"), _("Cubes"), _("Points")))
    return Sums(tuple(rows), (_("Manager"), _("Votes"), _("Cubes"), _("On a go")))


@cached(3000)
def outlook(cards: Cards, project: Project) -> Outlook:
    found, budget, rows = forecast(cards, project), cards.budgets[project.budget], []
    least, most = quality_gain(found.worst.quality), quality_gain(found.best.quality)
    for box in BOXES:
        limit, worst, best = (getattr(one, box) for one in (budget, found.worst, found.best))
        if box == "quality":
            cells = _("over {n}", n=limit), _range(str(limit + worst), str(limit + best)), ""
        else:
            bonus = _range(words.signed(least), words.signed(most))
            cells = _("under {n}", n=limit), getattr(project, box), bonus
        label, result = _(words.BOX_LABELS[box]), _range(words.signed(worst), words.signed(best))
        rows.append(Row(label, cells if most else cells[:2], result, box, tone(worst, best)))
    headings = "", _("Target"), _("So far"), *([_("Bonus")] if most else []), _("Result")
    note = sentences(
        bugs_shipped(found),
        _("The bonus is half the quality result, rounded up.") if most else "",
        _(
            "A cube scores only if its result is above 0, "
            "and a result below 0 counts double against the others."
        ),
    )
    return Outlook(Sums(tuple(rows), headings), note)


def bugs_shipped(found: Forecast, if_left: bool = False) -> str:
    fewest, most = found.fewest_bugs, found.most_bugs
    if not most:
        return _("It is fully tested, so it has no bugs.")
    bugs = words.bugs(most)
    if fewest < most:
        bugs = ngettext("{fewest} to {n} bug", "{fewest} to {n} bugs", most, fewest=fewest)
    if if_left:
        return _("If nobody does more, it would ship {bugs}.", bugs=bugs)
    return _("It would ship {bugs}.", bugs=bugs)


def shortfalls(found: Forecast) -> str:
    """Says what is short even with the best of luck, or else that quality may be."""
    if short := " ".join(box for box in BOXES if getattr(found.best, box) < 0):
        return _(_SHORTFALLS[short])
    return _("It may miss its quality goal.") if found.worst.quality < 0 else ""


def _range(low: str, high: str) -> str:
    return low if low == high else _("{low} to {high}", low=low, high=high)
