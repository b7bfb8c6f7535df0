"""What the bar asks at each step of an activity, from picking a member up to the last choice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from shiproom.engine.messages import N_, _, commas, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import MoveButton
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.pages import words
from shiproom.games.find_the_bug.pages.activity import Activity
from shiproom.games.find_the_bug.pages.context import Table

_TITLES = {
    "second": N_("And which second project?"),
    "boxes": N_("How should these cubes score?"),
    "charge": N_("Which project pays the chits?"),
    "credit": N_("Which cube does your lead take?"),
    "lesson": N_("What should your {member} become?"),
    "manager": N_("Which chit should your manager take?"),
    "senior manager": N_("Take a chit of each kind?"),
    "recruiter": N_("Whom should your recruiter find?"),
    "recruiter again": N_("Whom else should your recruiter find?"),
    "trainer": N_("Whom should your trainer teach?"),
    "trainer again": N_("Whom else should your trainer teach?"),
    "coach": N_("Whom should your coach teach?"),
}
_TEXTS = {
    "second": N_("Tap an outlined project. An integration specialist takes cubes from two."),
    "boxes": N_("Tap a choice. A cube earns its project’s result in time, cost or quality."),
    "charge": N_("All of them go on one of the two."),
    "credit": N_("It then counts against the lead’s limit, and not the member’s."),
    "lesson": N_("The new card keeps the cubes."),
    "manager": N_(
        "Tap to take. It uses this turn, and you can spend one chit for free in each later turn."
    ),
    "recruiter": N_("Up to two juniors. Recruits arrive busy."),
    "senior recruiter": N_(
        "Up to two juniors, or one senior or specialist (“?” shows the senior side). "
        "Recruits arrive busy."
    ),
    "recruiter again": N_("One more junior. Recruits arrive busy."),
    "trainer": N_("Tap an outlined member, and then choose the new card. The pupil stays idle."),
    "coach": N_("Tap an outlined member, and then choose a partner and a team."),
}
# By the kind of lead, and whether her crew could already go to a project.
_JOINS = {
    ("development-lead", False): N_("Tap an outlined developer."),
    ("development-lead", True): N_("Tap an outlined developer, or a project."),
    ("test-lead", False): N_("Tap an outlined tester."),
    ("test-lead", True): N_("Tap an outlined tester, or a project."),
}
# By whether the member takes any development cubes, and any test cubes.
_TAKES = {
    (False, False): N_("Your {member} finds nothing left to do"),
    (False, True): N_("Your {member} tests {tested}"),
    (True, False): N_("Your {member} develops {developed}"),
    (True, True): N_("Your {member} develops {developed} and tests {tested}"),
}
_BY_PANE = Markup('<span class="shows-bench">{}</span><span data-when="pane:bench">{}</span>')


class Question(NamedTuple):
    title: str
    text: str
    actions: Sequence[ViewModel | None] = ()
    hint: str = ""


class PaneButton(ViewModel, frozen=True):
    pane: str
    label: str
    primary: bool = False


def about(table: Table, activity: Activity) -> Question:
    if table.step == "member":
        return _member(table, activity)
    if table.step == "cubes":
        return _cubes(table, activity)
    # The office's members ask in their own words, which may differ for a senior or a second go.
    face, cases = activity.member.face(table.cards), [str(table.step)]
    if table.step in ("manage", "recruit", "pupil"):
        cases = [f"{face.kind} again"] * activity.draft.begun
        cases += [f"senior {face.kind}"] * face.senior + [face.kind]
    title, text = (next(filter(None, map(one.get, cases))) for one in (_TITLES, _TEXTS))
    actions = [
        button(table, "single", _("Just one cube"), m.Also(None)),
        button(table, "done", _("Nobody else"), m.Done()),
    ]
    return Question(_(title, member=words.title(table.cards, activity.pupil)), _(text), actions)


def button(table: Table, id: str, label: str, move: m.Move) -> MoveButton | None:
    return MoveButton(id, label, move) if move in table.reader.moves else None


def _member(table: Table, activity: Activity) -> Question:
    face, member = activity.member.face(table.cards), words.title(table.cards, activity.member)
    joins, sites, lessons = (
        table.reader.moves_of(m.Join),
        table.reader.moves_of(m.At),
        table.reader.moves_of(m.Train, m.Coach),
    )
    train = _("Train your {member}?", member=member)
    if joins:
        title = _("Whom should your lead take along?")
        if activity.draft.jobs:
            title = _("Whom else should your lead take along?")
        text = _(_JOINS[face.kind, bool(sites)])
    elif sites:
        title = _("Where should your {member} work?", member=member)
        if face.credit:
            title = _("Where should your lead’s crew work?")
        leaves = _("<b>A full take makes this member leave, unless trained first.</b>")
        text = sentences(
            _("Tap an outlined project."),
            _("It gets {chits}, however few cubes are taken.", chits=_chits(activity)),
            leaves if lessons and activity.over_limit() else "",
        )
    elif lessons:
        title = train
        text = _(
            "No project has work for this member now. "
            "Training takes your turn, and makes the member busy."
        )
    else:
        worker = words.title(table.cards, activity.worker)
        title, text = _("Your {member} needs help to take a cube", member=worker), Markup()
    if lessons and table.pane() != "bench":
        cost = _("It takes your turn. The new card keeps the cubes, and is busy until you report.")
        title, text = _BY_PANE.format(title, train), _BY_PANE.format(text, cost)
    actions = [
        *_helpers(table, activity),
        PaneButton("projects", _("Choose a project")) if sites and (lessons or joins) else None,
        PaneButton("bench", _("Train…")) if lessons else None,
    ]
    return Question(title, text, actions, "project" if sites and not joins else "")


def _helpers(table: Table, activity: Activity) -> Iterator[MoveButton]:
    """Offers only those that open up projects. The others are offered with the cubes."""
    own = activity.worker.face(table.cards)
    for move in table.reader.moves_of(m.Help):
        face = table.player.member(move.helper).face(table.cards)
        if (face.develops and not own.develops) or (face.tests and not own.tests):
            yield MoveButton(f"help-{move.helper}", f"+ {face.title}", move)


def _cubes(table: Table, activity: Activity) -> Question:
    (developed, tested), (develops, tests) = activity.taking(), activity.boxes()
    member, boxes = words.title(table.cards, activity.worker), develops + tests
    title = _(_TAKES[developed > 0, tested > 0], member=member, developed=developed, tested=tested)
    gets = _(
        "You get {cubes}: {boxes}.",
        cubes=words.cubes(len(boxes)),
        boxes=commas(words.by_box(boxes)),
    )
    if developed + tested != len(boxes):
        possible = ngettext("{n} possible cube", "{n} possible cubes", len(boxes))
        gets = _("That is {n} of {cubes}.", n=developed + tested, cubes=possible)
    adds = N_("The whole crew adds {chits}.") if activity.draft.jobs[1:] else N_("It adds {chits}.")
    pays = _("You then choose which project pays.") if activity.payer_open() else ""
    tapped = len(activity.job.tasks) if activity.job else 0
    stop = ngettext("Only the {n} I tapped", "Only the {n} I tapped", tapped)
    confirm = _("Confirm") if activity.last else _("Next")
    actions = [
        button(table, "stop", stop if tapped else _("Take none"), m.Stop()),
        MoveButton("confirm-cubes", confirm, table.offer("confirm"), primary=True),
    ]
    return Question(title, sentences(gets, _(adds, chits=_chits(activity)), pays), actions, "cubes")


def _chits(activity: Activity) -> str:
    chits = activity.chits()
    return words.chits(chits.time, chits.cost)
