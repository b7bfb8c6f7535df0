"""The activity that is being put together: cubes up close, or the choices that are left."""

from collections.abc import Iterator
from typing import NamedTuple

from shiproom.engine.messages import N_, _, listed, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import COLUMNS, TASKS
from shiproom.games.find_the_bug.pages import meeting, members, pieces, words
from shiproom.games.find_the_bug.pages.activity import Activity, Preview
from shiproom.games.find_the_bug.pages.context import Table

_CHITS = {
    "time": N_("<b>A time chit</b> gives a project back 1 of the time that it has used."),
    "cost": N_("<b>A cost chit</b> gives a project back 1 of the cost that it has used."),
    "quality": N_("<b>A quality chit</b> adds 1 to a project’s quality."),
}
_IF_IT_PAYS = {"time": N_("Time, if it pays"), "cost": N_("Cost, if it pays")}


class Lesson(NamedTuple):
    id: str
    suit: str
    side: members.Side
    text: str
    close_up: members.CloseUp
    label: str
    move: Move


class Lessons(ViewModel, frozen=True):
    title: str
    lessons: tuple[Lesson, ...]


class Remark(ViewModel, frozen=True):
    text: str
    box: str = ""


class Credit(ViewModel, frozen=True):
    cube: pieces.Piles
    becomes: str


class Option(NamedTuple):
    move: Move
    face: str | ViewModel | tuple[Remark, ...]
    note: str = ""
    id: str = ""


class Options(ViewModel, frozen=True):
    options: tuple[Option, ...]
    classes: str = ""


class TaskCube(ViewModel, frozen=True):
    """Is a button if it has an id."""

    classes: str
    label: str = ""
    letter: str = ""
    id: str = ""
    move: Move | None = None
    why: str = ""


class Worksite(ViewModel, frozen=True):
    name: str
    hue: str
    risk: int
    cubes: tuple[TaskCube, ...]
    budget: pieces.Budget
    outlook: str


class Caution(ViewModel, frozen=True):
    text: str


def bench(table: Table, activity: Activity) -> Iterator[ViewModel]:
    if table.step in ("member", "lesson"):
        lessons = [
            _lesson(table, one) for one in table.reader.moves if isinstance(one, (m.Train, m.Coach))
        ]
        title = _("Train your {member} into", member=words.title(table.cards, activity.pupil))
        yield Lessons(title if lessons else _("Nothing to do without help"), tuple(lessons))
    elif table.step == "manage":
        yield Options(tuple(_options(table, activity)))
    elif table.step == "cubes":
        yield from (_worksite(table, activity, one) for one in activity.previews())
        yield from map(Caution, _cautions(table, activity))
        if helpers := tuple(_options(table, activity)):
            yield Options(helpers, "helpers")
    elif table.step in ("boxes", "charge", "credit"):
        yield Options(tuple(_options(table, activity)))
        yield from (_worksite(table, activity, one) for one in activity.previews())


def _lesson(table: Table, move: m.Train | m.Coach) -> Lesson:
    card = table.cards.members[move.into if isinstance(move, m.Train) else move.team]
    face, id, text, label = card.faces[-1], f"lesson-{card.id}-", card.text, _("Train")
    if isinstance(move, m.Coach):
        partner, id, label = table.player.member(move.partner), f"{id}{move.partner}", _("Coach")
        title, cubes = words.title(table.cards, partner), words.cubes(len(partner.cubes))
        text = _("With your {member} ({cubes}). The team replaces both.", member=title, cubes=cubes)
    side = members.side(face, _("Limit {n}", n=face.limit))
    close_up = members.close_up(card, len(card.faces) > 1, False)
    return Lesson(id, members.suit(face), side, text, close_up, label, move)


def _options(table: Table, activity: Activity) -> Iterator[Option]:
    layout = table.layout
    for move in table.reader.moves:
        match move:
            case m.TakeChits(boxes):
                yield Option(move, tuple(Remark(_(_CHITS[box]), box) for box in boxes))
            case m.Fill(cubes):
                note = sentences(*words.by_box([one.box for one in cubes]))
                yield Option(move, pieces.piles(layout, cubes), note)
            case m.Charge(place):
                pays = _("<b>{project}</b> pays", project=layout.name(place))
                yield Option(move, Remark(sentences(layout.cubes[place], pays)))
            case m.Credit():
                yield _credit(table, activity, move)
            case m.Help(helper):
                face = table.player.member(helper).face(table.cards)
                note = sentences(*[line[0] for line in members.abilities(face)])
                yield Option(move, words.bold(f"+ {face.title}"), note, f"add-{helper}")


def _credit(table: Table, activity: Activity, move: m.Credit) -> Option:
    giver, credit = table.player.member(move.member), activity.member.face(table.cards).credit
    gained = next(len(job.tasks) for job in activity.draft.jobs if job.member == giver.id)
    note = _(
        "from your {member}, who then holds {n} of {limit}",
        member=words.title(table.cards, giver),
        n=len(giver.cubes) + gained - 1,
        limit=giver.face(table.cards).limit,
    )
    becomes = credit[1] if credit and move.cube.box == credit[0] else ""
    return Option(move, Credit(pieces.piles(table.layout, [move.cube]), becomes), note)


def _worksite(table: Table, activity: Activity, preview: Preview) -> Worksite:
    place, after, found = preview.place, preview.after, preview.forecast
    budget, figures = table.cards.budgets[after.budget], []
    for box, if_it_pays in _IF_IT_PAYS.items():
        added, used, limit = (getattr(one, box) for one in (preview.chits, after, budget))
        label = _(if_it_pays if added and activity.payer_open() else words.BOX_LABELS[box])
        value, tone = f"{used - added} → {used}" if added else used, "bad" if used > limit else ""
        figures.append(pieces.Figure(label, value, " " + _("of {n}", n=limit), tone))
    worst, best = found.worst.quality, found.best.quality
    goal = " " + _("goal {n}", n=budget.quality)
    figures.append(pieces.quality_figure(_("Quality after"), worst, best, budget.quality, goal))
    outlook = ""
    if activity.job and activity.job.second is None:
        left = _("That leaves {cubes} of work.", cubes=words.cubes(after.tasks.bit_count()))
        bugs = meeting.bugs_shipped(found, if_left=True)
        outlook = sentences(left if after.tasks else "", bugs, meeting.shortfalls(found))
    cubes = tuple(_task_cube(table, preview, task) for task in range(TASKS))
    name, hue = table.layout.name(place), table.layout.hues[place]
    return Worksite(name, hue, after.risk, cubes, pieces.Budget(tuple(figures)), outlook)


def _task_cube(table: Table, preview: Preview, task: int) -> TaskCube:
    place, (row, column) = preview.place, divmod(task, COLUMNS)
    if not table.board.projects[place].tasks >> task & 1:
        return TaskCube("gap")
    where = N_("Test row {row}, column {n}") if row else N_("Development, column {n}")
    name = _(where, row=row, n=column + 1)
    if task in preview.picked:
        return TaskCube("cube marked picked", _("{cube}, picked", cube=name))
    id, move = f"task-{place}-{task}", table.offer("take", place, task)
    why = _("Develop its column first.")
    if task in preview.suggested:
        return TaskCube("cube marked", _("{cube}, suggested", cube=name), "", id, move, why)
    if not (row and preview.after.tasks >> column & 1):
        why = _("This member has no room for that cube. Undo takes back your last pick.")
    letter = table.layout.projects[place].letter
    return TaskCube("cube" if move else "cube locked", name, letter, id, move, why)


def _cautions(table: Table, activity: Activity) -> Iterator[str]:
    if held := activity.over_limit():
        limit = activity.worker.face(table.cards).limit
        leaves = N_(
            "Your {member} would hold {cubes} against a limit of {n}, "
            "and <b>leave at your next report</b>. You keep the cubes."
        )
        if activity.member.face(table.cards).credit and held - 1 == limit:
            leaves = N_(
                "Your {member} would hold {cubes} against a limit of {n}, and "
                "<b>leave at your next report</b>, unless your lead takes one. You keep the cubes."
            )
        member = words.title(table.cards, activity.worker)
        yield _(leaves, member=member, cubes=words.cubes(held), n=limit)
    if neglected := activity.neglected():
        yield _(
            "This is one more project for you. "
            "Your cubes from {projects} may score nothing until more is done there.",
            projects=listed(words.bold(table.layout.name(place)) for place in neglected),
        )
