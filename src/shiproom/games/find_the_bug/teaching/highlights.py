"""Words a table's good news for the projector. It never says who voted how, or who scored least."""

from collections.abc import Sequence

from shiproom.engine.messages import _, listed, ngettext
from shiproom.engine.play import Event
from shiproom.engine.teaching import Highlight
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.state import Evaluation


def highlight(cards: Cards, event: Event, names: Sequence[str]) -> Highlight | None:
    match event:
        case e.Drafted(seat=seat, member=member) | e.Recruited(seat=seat, member=member):
            title = member.face(cards).title
            text = _("{name} has a new team member: {title}.", name=names[seat], title=title)
            return Highlight(1, text)
        case e.Trained(seat=seat):
            return Highlight(1, _("{name} made the team stronger.", name=names[seat]))
        case e.Worked(seat=seat) if cubes := len(event.cubes()):
            text = ngettext(
                "{name} earned {n} cube with project work.",
                "{name} earned {n} cubes with project work.",
                cubes,
                name=names[seat],
            )
            return Highlight(1, text)
        case e.MeetingCalled(seat=seat):
            text = _("{name} called a meeting to close a project.", name=names[seat])
            return Highlight(2, text)
        case e.GoalMet(seat=seat, goal=goal):
            title = cards.goals[goal].title
            text = _("{name} was first to the goal “{title}”.", name=names[seat], title=title)
            return Highlight(3, text)
        case e.Evaluated(closed=closed) if closed.evaluation:
            return _closed(cards.projects[closed.card].name, closed.evaluation, names)
        case e.EndTriggered():
            return Highlight(2, _("This round is the last."))
        case e.GameEnded() if event.reason != "ended" and max(event.scores):
            return _won([names[seat] for seat in event.winners], max(event.scores))
    return None


def _closed(project: str, evaluation: Evaluation, names: Sequence[str]) -> Highlight | None:
    if evaluation.group is None:
        return None
    if not (most := max(evaluation.points)):
        return Highlight(2, _("Project {project} closed.", project=project))
    best = [name for name, points in zip(names, evaluation.points, strict=True) if points == most]
    if len(best) == 1:
        text = ngettext(
            "Project {project} closed, and paid {name} {n} point.",
            "Project {project} closed, and paid {name} {n} points.",
            most,
            project=project,
            name=best[0],
        )
    else:
        text = ngettext(
            "Project {project} closed, and paid {names} {n} point each.",
            "Project {project} closed, and paid {names} {n} points each.",
            most,
            project=project,
            names=listed(best),
        )
    return Highlight(3, text)


def _won(winners: list[str], points: int) -> Highlight:
    if len(winners) > 1:
        return Highlight(3, _("{names} shared the win.", names=listed(winners)))
    text = ngettext(
        "{name} won with {n} point.", "{name} won with {n} points.", points, name=winners[0]
    )
    return Highlight(3, text)
