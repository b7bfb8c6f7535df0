"""How a closed project was scored, step by step, and the standings at the end."""

from markupsafe import Markup

from shiproom.engine.messages import N_, _, cached, commas, listed, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.games.find_the_bug.board import COLUMNS, ROW
from shiproom.games.find_the_bug.cards import BOXES, Box, Cards, Triple
from shiproom.games.find_the_bug.pages import words
from shiproom.games.find_the_bug.pages.context import NO_CUBES, Layout, PlacedProject, Table
from shiproom.games.find_the_bug.pages.pieces import Row, Sums, tone
from shiproom.games.find_the_bug.rules import evaluation
from shiproom.games.find_the_bug.standings import standings
from shiproom.games.find_the_bug.state import Evaluation, Project, Reason

_DRAWS = {
    "one": N_("Row {n}"),
    "fewest of two": N_("Row {n}: better of two cards"),
    "most of two": N_("Row {n}: worse of two cards"),
}
_ENDINGS = {
    "seats-filled": N_("Every steering seat is taken."),
    "round-limit": N_("The last round has been played."),
}
_MARKS = {
    "": N_("clean"),
    "bug": N_("bug"),
    "caught": N_("caught"),
    "shipped": N_("shipped"),
    "undeveloped": N_("undeveloped"),
}


class BugCard(ViewModel, frozen=True):
    kept: bool
    label: str
    marks: tuple[str, ...]
    """For each box, what became of its bug. It is empty if the box shows none."""


class Products(ViewModel, frozen=True):
    cubes: Triple
    worths: Triple


class Arithmetic(ViewModel, frozen=True, cache_hash=True):
    risk: int
    bug_rows: tuple[tuple[str, tuple[BugCard, ...]], ...]
    bugs: str
    results: Sums
    gained: bool
    worths_title: str
    worths: Sums
    penalty: str


class Scoring(ViewModel, frozen=True, cache_hash=True):
    """The arithmetic is the same for every reader."""

    arithmetic: Arithmetic
    points: Sums


class Scored(ViewModel, frozen=True):
    place: int
    title: str
    summary: str
    scoring: Scoring


class ResultSheet(ViewModel, frozen=True):
    title: str
    text: str
    standings: Sums
    projects: tuple[Scored, ...]


def scoring(layout: Layout, names: Names, project: Project) -> Scoring:
    found = project.evaluation
    assert found
    rows = tuple(
        Row(names.who(seat), (Products(cubes, found.worths),), points, own=seat == names.you)
        for seat, (cubes, points) in enumerate(zip(found.cubes, found.points, strict=True))
        if cubes != NO_CUBES
    )
    group = "" if found.group is None else layout.groups[found.group].title
    return Scoring(_arithmetic(layout.cards, project, found, group), Sums(rows))


@cached(2000)
def _arithmetic(cards: Cards, project: Project, found: Evaluation, group: str) -> Arithmetic:
    bug_rows = []
    for number, row in enumerate(found.rows):
        drawn = (_bug_card(project, number, one, n == row.kept) for n, one in enumerate(row.drawn))
        draw = cards.risks[project.risk - 1].draws[number]
        bug_rows.append((_(_DRAWS[draw], n=number + 1), tuple(drawn)))
    budget = cards.budgets[project.budget]
    results = Sums(tuple(_result(project, found, budget, box) for box in ("quality", *BOXES[:2])))
    title = _("3. What one cube is worth at the end")
    if group:
        title = _("3. What one cube is worth to {group}", group=group)
    note = ""
    if short := [_(words.BOX_NAMES[box]) for box in BOXES if getattr(found.results, box) < 0]:
        note = _(
            "The {penalty} is double the shortfall in {boxes}. No cube is worth less than 0.",
            penalty=evaluation.penalty(found.results),
            boxes=words.chained(short),
        )
    worths, gained = Sums(tuple(_worth(found, box) for box in BOXES)), found.results.quality > 0
    bugs = _bugs(project, found)
    return Arithmetic(project.risk, tuple(bug_rows), bugs, results, gained, title, worths, note)


def _bug_card(project: Project, row: int, card: int, kept: bool) -> BugCard:
    untested, marks = project.tasks >> COLUMNS * (row + 1), []
    for column in range(COLUMNS):
        if kept and project.tasks >> column & 1:
            marks.append("undeveloped")
        elif card >> column & 1:
            marks.append("bug" if not kept else "shipped" if untested >> column & 1 else "caught")
        else:
            marks.append("")
    label = N_("Kept: {boxes}") if kept else N_("Not kept: {boxes}")
    return BugCard(kept, _(label, boxes=commas(_(_MARKS[one]) for one in marks)), tuple(marks))


def _bugs(project: Project, found: Evaluation) -> str:
    shipped = ngettext("<b>{n} bug shipped</b>.", "<b>{n} bugs shipped</b>.", found.bugs)
    if columns := (project.tasks & ROW).bit_count():
        shipped = ngettext(
            "<b>{bugs} shipped</b>, {some} of them for {n} undeveloped column.",
            "<b>{bugs} shipped</b>, {some} of them for {n} undeveloped columns.",
            columns,
            bugs=words.bugs(found.bugs),
            some=2 * columns,
        )
    caught = Markup('<span class="good">{}</span>').format(found.caught)
    shipped = words.bold_as(shipped, "b", "bad" if found.bugs else "")
    return sentences(_("Tests caught {n} (crossed out).", n=caught), shipped)


def _result(project: Project, found: Evaluation, budget: Triple, box: Box) -> Row:
    limit, placed, result = (getattr(one, box) for one in (budget, project, found.results))
    if box == "quality":
        chits = ngettext("{n} chit", "{n} chits", placed)
        terms = N_("10 − {bugs} + {chits} − goal {n}") if placed else N_("10 − {bugs} − goal {n}")
        how = _(terms, bugs=words.bugs(found.bugs), chits=chits, n=limit)
    elif gain := evaluation.quality_gain(found.results.quality):
        how = _("{limit} − {n} used + {gain} for quality", limit=limit, n=placed, gain=gain)
    else:
        how = _("{limit} − {n} used", limit=limit, n=placed)
    return Row(_(words.BOX_LABELS[box]), (how,), words.signed(result), box, tone(result, result))


def _worth(found: Evaluation, box: Box) -> Row:
    result, times = getattr(found.results, box), getattr(found.priorities, box)
    penalty = evaluation.penalty(found.results)
    net = f"{result} − {penalty}" if penalty else result
    how = f"({net}) × {times}" if penalty else f"{net} × {times}"
    if result <= 0:
        how = _("its result is not above 0")
    elif found.bonus:
        how = _("({result} + {bonus} for risk) × {n}", result=net, bonus=found.bonus, n=times)
    return Row(_(words.BOX_LABELS[box]), (how,), getattr(found.worths, box), box)


def ending(reason: Reason | None, players: int) -> str:
    if reason in _ENDINGS:
        return _(_ENDINGS[reason])
    return ngettext("{n} project has closed.", "{n} projects have closed.", players + 1)


def why_over(table: Table) -> str:
    board = table.board
    if board.reason == "ended":
        return table.reader.stopped
    return ending(board.reason, len(board.players))


def outcome(names: Names, winners: list[int]) -> str:
    first, *rest = winners
    if not rest:
        return names.say(first, N_("You win"), N_("{name} wins"))
    others = [_("you") if seat == names.you else names.name(seat) for seat in rest]
    return _("{winners} share the award", winners=listed([names.who(first), *others]))


def result_sheet(table: Table, winners: list[int]) -> ResultSheet:
    board, names, rows = table.board, table.names, []
    ranked = sorted(standings(table.cards, board), key=lambda one: (-one.total, -one.cubes))
    for one in ranked:
        cells = one.meetings, one.final, *([one.goals] if board.goals else []), one.discs
        rows.append(Row(names.who(one.seat), cells, one.total, own=one.seat == table.me))
    goals = [_("Goals")] if board.goals else []
    headings = _("Manager"), _("Meetings"), _("At the end"), *goals, _("Seats"), _("Total")
    tied = sum(one.total == ranked[0].total for one in ranked) > len(winners)
    text = sentences(
        why_over(table),
        _("Open projects were evaluated without a steering group’s multipliers."),
        _("The tie went to the most cubes.") if tied else "",
    )
    scored = [
        _scored(one, names, found) for one in table.projects if (found := one.state.evaluation)
    ]
    sums = Sums(tuple(rows), headings, "standings")
    return ResultSheet(outcome(names, winners), text, sums, tuple(scored))


def _scored(project: PlacedProject, names: Names, found: Evaluation) -> Scored:
    layout, when, points = project.layout, _("at the end"), words.points(sum(found.points))
    if found.group is not None:
        when = _("before {group}", group=layout.groups[found.group].title)
    if names.you is not None:
        points = _("{points} ({n} yours)", points=points, n=found.points[names.you])
    title = sentences(layout.cubes[project.place], project.name)
    summary = commas([when, words.bugs(found.bugs), points])
    return Scored(project.place, title, summary, scoring(layout, names, project.state))
