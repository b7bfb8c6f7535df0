"""The nine projects, and the program goals."""

from msgspec.structs import replace

from shiproom.engine.messages import N_, _, cached, commas, listed, ngettext, sentences
from shiproom.engine.pages import Region, ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import COLUMNS, ROW, TASKS, testable
from shiproom.games.find_the_bug.cards import BOXES, Cards, ProjectCard
from shiproom.games.find_the_bug.forecast import forecast
from shiproom.games.find_the_bug.pages import meeting, pieces, words
from shiproom.games.find_the_bug.pages.context import NO_CUBES, Layout, PlacedProject, Table
from shiproom.games.find_the_bug.pages.result import Scoring, scoring
from shiproom.games.find_the_bug.state import Project, State

# By whether a go would pay the reader, and whether it would pay anybody else.
_PAYS = {
    (False, False): N_("{group} would pay you nothing for {project}."),
    (False, True): N_("{group} would pay you nothing for {project}, {others}."),
    (True, False): N_("{group} would pay you about {points} for {project}."),
    (True, True): N_("{group} would pay you about {points} for {project}, {others}."),
}
_NO_CHIT = {
    "time": N_("It has no time chit to remove."),
    "cost": N_("It has no cost chit to remove."),
}


class Tasks(ViewModel, frozen=True, cache_hash=True):
    label: str
    letter: str
    cubes: tuple[str, ...]
    """The classes of each."""


class Prospects(ViewModel, frozen=True, cache_hash=True):
    outlook: meeting.Outlook
    stakes: pieces.Sums | None
    bonus: str


class ProjectTile(Region, frozen=True, cache_hash=True):
    place: int
    card: ProjectCard
    hue: str
    risk: int
    closed: bool
    tasks: Tasks
    budget: pieces.Budget
    stake: str
    report: Prospects | Scoring
    move: Move | None = None
    why: str = ""
    warning: str = ""
    confirms: str = ""


class Goal(ViewModel, frozen=True):
    id: str
    text: str
    pattern: tuple[str, ...]
    points: int
    progress: str
    owner: pieces.Disc | None


class Goals(Region, frozen=True, cache_hash=True):
    goals: tuple[Goal, ...]


def tiles(table: Table) -> tuple[ProjectTile, ...]:
    shown = _tiles(table.projects, table.names)
    if not table.reader.moves_of(m.At, m.Also, m.Spend, m.Call):
        return shown
    return tuple(_offered(table, tile) for tile in shown)


@cached(2000)
def _tiles(projects: tuple[PlacedProject, ...], names: Names) -> tuple[ProjectTile, ...]:
    return tuple(_tile(one, names) for one in projects)


@cached(4000)
def _tile(project: PlacedProject, names: Names) -> ProjectTile:
    layout, place, state = project.layout, project.place, project.state
    card = layout.projects[place]
    return ProjectTile(
        f"project-{place}",
        place,
        card,
        layout.hues[place],
        state.risk,
        layout.closed[place],
        _tasks(card.letter, state.tasks, ()),
        _budget(layout.cards, state),
        _stake(project, names.you, None),
        scoring(layout, names, state) if state.evaluation else _prospects(project, names),
    )


def _offered(table: Table, tile: ProjectTile) -> ProjectTile:
    board, project = table.board, table.projects[tile.place]
    offers = (table.offer(tag, tile.place) for tag in ("at", "also", "spend", "call"))
    move = next(filter(None, offers), None)
    tile = replace(tile, move=move, why="" if move else _why_not(board, tile.place))
    if isinstance(move, m.At) and table.activity:
        marked = table.activity.would_take(tile.place)
        return replace(tile, tasks=_tasks(tile.card.letter, project.state.tasks, marked))
    if not board.meeting:
        return tile
    warning = _warning(table, project, board.meeting.group) if move else ""
    stake = _stake(project, table.me, board.meeting.group)
    return replace(tile, stake=stake, warning=warning, confirms=_("Call the meeting"))


@cached(2000)
def _tasks(letter: str, left: int, marked: tuple[int, ...]) -> Tasks:
    label = _(
        "{undeveloped} to develop, {untested} to test, {ready} of them ready",
        undeveloped=(left & ROW).bit_count(),
        untested=(left >> COLUMNS).bit_count(),
        ready=testable(left).bit_count(),
    )
    ready, cubes = ROW | testable(left), []
    for task in range(TASKS):
        cube = "cube marked" if task in marked else "cube" if ready >> task & 1 else "cube locked"
        cubes.append(cube if left >> task & 1 else "gap")
    return Tasks(label, letter, tuple(cubes))


@cached(3000)
def _budget(cards: Cards, project: Project) -> pieces.Budget:
    budget, figures, found = cards.budgets[project.budget], [], forecast(cards, project)
    for box in BOXES[:2]:
        used, limit = getattr(project, box), getattr(budget, box)
        tone = "bad" if used > limit else ""
        figures.append(pieces.Figure(_(words.BOX_LABELS[box]), used, f"/{limit}", tone))
    worst, best, goal = found.worst.quality, found.best.quality, budget.quality
    if project.evaluation:
        worst = best = project.evaluation.results.quality
    quality = pieces.quality_figure(_("Quality"), worst, best, goal, f"/{goal}")
    return pieces.Budget((*figures, quality))


def _stake(project: PlacedProject, seat: int | None, group: int | None) -> str:
    if seat is None or (cubes := project.held[seat]) == NO_CUBES:
        return ""
    if found := project.state.evaluation:
        return _("You scored {points}", points=found.points[seat])
    held, worth = cubes.time + cubes.cost + cubes.quality, project.worth(seat, group)
    return ngettext("{cubes} yours · ≈{n} pt", "{cubes} yours · ≈{n} pts", worth, cubes=held)


def _prospects(project: PlacedProject, names: Names) -> Prospects:
    cards, risk = project.layout.cards, project.state.risk
    stakes = meeting.stakes(project, names) if set(project.held) != {NO_CUBES} else None
    bonus = cards.risks[risk - 1].bonus
    note = _("Risk {risk} also adds {n} to each cube that scores.", risk=risk, n=bonus)
    return Prospects(meeting.outlook(cards, project.state), stakes, note if bonus else "")


def _warning(table: Table, project: PlacedProject, group: int) -> str:
    discs, me = table.board.discs_at(group), table.board.seat
    others = commas(
        _("{name} about {points}", name=name, points=points)
        for seat, name in enumerate(table.names.labels)
        if seat != me and (points := project.worth(seat, group))
    )
    unfinished, worth = "", project.worth(me, group)
    if (left := project.state.tasks.bit_count()) and not project.is_ripe():
        cubes = words.cubes(left)
        unfinished = _(
            "{project} still has {cubes} of work left.", project=project.name, cubes=cubes
        )
    pays, title = _PAYS[bool(worth), bool(others)], table.layout.groups[group].title
    return sentences(
        unfinished,
        meeting.bugs_shipped(project.forecast),
        meeting.shortfalls(project.forecast),
        _(pays, group=title, points=words.points(worth), project=project.name, others=others),
        _("A go closes the project for good."),
        _(
            "You hold {n} of {votes}, and win a tie.",
            n=discs.count(me),
            votes=words.votes(len(discs)),
        ),
    )


def _why_not(board: State, place: int) -> str:
    found = board.projects[place]
    if found.evaluation:
        return _("This project is closed.")
    if board.step == "chit" and board.chit:
        return _(_NO_CHIT[board.chit])
    if board.step == "agenda":
        return _("You can only present a project from which you hold a cube.")
    if board.draft and board.draft.project == place:
        return _("This is the first project. Pick another.")
    if not found.tasks:
        return _("All of its work is done.")
    if board.draft and found.tasks & ROW:
        return _("Nothing here is ready to test: a column has to be developed first.")
    return _("It is fully developed. Only testing is left.")


def goals(table: Table) -> Goals:
    owners = tuple(table.board.goals.items())
    cubes = table.player.cubes() if owners and table.me is not None else []
    return _goals(table.layout, table.names, owners, tuple([one.project for one in cubes]))


@cached(2000)
def _goals(
    layout: Layout, names: Names, owners: tuple[tuple[str, int | None], ...], own: tuple[int, ...]
) -> Goals:
    return Goals("goals", tuple(_goal(layout, names, id, owner, own) for id, owner in owners))


def _goal(layout: Layout, names: Names, id: str, owner: int | None, own: tuple[int, ...]) -> Goal:
    goal = layout.cards.goals[id]
    held = [place for place in own if place in goal.projects]
    missing = [layout.name(place) for place in goal.projects if place not in held]
    terms = _(
        "{title}: {points} at a report, for {cubes} from {projects}, with at least one from each.",
        title=goal.title,
        points=words.points(goal.points),
        cubes=words.cubes(goal.cubes),
        projects=listed(map(layout.name, goal.projects)),
    )
    status = "" if names.you is None else _("You have {n}.", n=len(held))
    if owner is not None:
        claimed = N_("Claimed by you.") if owner == names.you else N_("Claimed by {name}.")
        status = _(claimed, name=names.labels[owner])
    elif held and missing:
        projects = words.chained(missing, N_("{items} or {last}"))
        status = _("You have {n}, but none from {projects}.", n=len(held), projects=projects)
    places = range(len(layout.projects))
    pattern = tuple(
        "met" if one in held else "on" if one in goal.projects else "" for one in places
    )
    progress = f"{min(len(held), goal.cubes - len(missing))}/{goal.cubes}"
    disc = None if owner is None else pieces.disc(names, owner)
    return Goal(id, sentences(terms, status), pattern, goal.points, progress, disc)
