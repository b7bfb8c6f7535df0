"""The project manager's chits: which to take, and where to spend one."""

from collections.abc import Iterator

from msgspec.structs import replace

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.games.find_the_bug import likely
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import BOXES, Box
from shiproom.games.find_the_bug.pages import pieces, projects, stakes
from shiproom.games.find_the_bug.pages.context import PlacedProject, Table
from shiproom.games.find_the_bug.pages.members import Card
from shiproom.games.find_the_bug.pages.pieces import Choice
from shiproom.games.find_the_bug.pages.screens import Question, Screen, back, button, only
from shiproom.games.find_the_bug.pages.screens.parts import shelf, sites
from shiproom.games.find_the_bug.rules import chits

NAMES = {"time": N_("Time bonus"), "cost": N_("Cost bonus"), "quality": N_("Quality bonus")}
_EFFECTS = {
    "time": N_("It gives a project back 1 of the time that it has used."),
    "cost": N_("It gives a project back 1 of the cost that it has used."),
    "quality": N_("It adds 1 to a project’s quality."),
}
_UNUSED = {"time": N_("It has used no time yet."), "cost": N_("It has used no cost yet.")}


def gain(table: Table, project: PlacedProject, box: Box) -> float:
    cubes, after = project.held[table.seat], chits.with_chit(project.state, box)
    before = likely.points(table.cards, project.state, cubes, table.ahead)
    # A chit never lowers a payout, though it can move where the forecast expects work to stop.
    return max(0.0, likely.points(table.cards, after, cubes, table.ahead) - before)


def best(table: Table, box: Box) -> tuple[float, PlacedProject | None]:
    """Gives the most that such a chit is likely to add to the reader's points, and where."""
    targets = [one for one in table.unscored if chits.is_target(one.state, box)]
    gains = [(gain(table, one, box), one) for one in targets]
    return max(gains, key=lambda one: one[0], default=(0.0, None))


def held(table: Table) -> Iterator[Card]:
    for box in BOXES:
        if number := getattr(table.player.chits, box):
            why = _("No open project can use it yet.")
            if table.board.chit:
                why = _("You can spend only one bonus in a turn.")
            move, name = table.offer("pick-chit", box), _(NAMES[box])
            yield Card(
                f"held-{box}",
                f"{box}-chit",
                "deed",
                name,
                (sentences(_(_EFFECTS[box]), _("This does not use up your turn.")),),
                ngettext("You have {n}", "You have {n}", number),
                tag=pieces.gain(best(table, box)[0], True) if move else None,
                choice=Choice(f"chit-{box}", name, move, why),
            )


def take(table: Table) -> Screen:
    cards = []
    for move in table.reader.moves_of(m.TakeChits):
        box, several = move.boxes[0], len(move.boxes) > 1
        name = _("A bonus of each kind") if several else _(NAMES[box])
        cards.append(
            Card(
                f"chits-{box}",
                "manager" if several else f"{box}-chit",
                "deed",
                name,
                tuple(_(_EFFECTS[one]) for one in move.boxes),
                warning="" if table.rounds_left else _("You have no turn left to spend it in."),
                tag=pieces.gain(sum(best(table, one)[0] for one in move.boxes), True),
                choice=Choice(f"take-{box}", name, move),
            )
        )
    text = _("This uses your turn. In each later turn you can spend one bonus for free.")
    question = Question(_("What should your manager get?"), text, [back(table)])
    if each := button(table, "take-each", _("Take them"), m.TakeChits(BOXES)):
        question = Question(_("Take these 3 bonuses?"), text, [back(table), each])
    return only(question, shelf(_("Bonuses"), cards))


def spend(table: Table, box: Box) -> Screen:
    tiles = [_target(table, one, box) for one in table.projects]
    text = sentences(_(_EFFECTS[box]), _("That helps rivals with cubes from there too."))
    question = Question(_("Which project gets your bonus?"), text, [back(table)])
    return only(question, sites(tiles), classes="wide")


def _target(table: Table, project: PlacedProject, box: Box) -> projects.ProjectTile:
    id, label = f"site-{project.place}", _("Spend it on {project}", project=project.name)
    if not (move := table.offer("spend", project.place)):
        why = _("This project is closed.") if project.state.evaluation else _(_UNUSED[box])
        choice = Choice(f"choose-{id}", label, why=why)
        return replace(projects.tile(id, project, table.me), choice=choice)
    after = chits.with_chit(project.state, box)
    shown = projects.tile(id, project, table.me, after)
    rivals = stakes.rivals(table, {project.place: after}, losses=False)
    tag = pieces.gain(gain(table, project, box))
    return replace(shown, rivals=rivals, tag=tag, choice=Choice(f"choose-{id}", label, move))
