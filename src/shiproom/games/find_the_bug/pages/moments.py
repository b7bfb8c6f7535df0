"""What is turned over for the whole table: the votes, the bug cards and the payout."""

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.games.find_the_bug.events import VotesCounted
from shiproom.games.find_the_bug.pages import pieces, sums, words
from shiproom.games.find_the_bug.pages.context import Layout, Table

_CALLED = N_("You take {project} to {group}"), N_("{name} takes {project} to {group}")
_TIE = N_("You called the meeting, and so win the tie."), N_("{name} called it, and wins the tie.")
_ALONE = (
    N_("You hold half of the votes or more. The caller wins a tie, so nobody else is asked."),
    N_("{name} holds half of the votes or more. The caller wins a tie, so nobody else is asked."),
)
_DISC = (
    N_("You get one more seat in {group}, and 1 point for it."),
    N_("{name} gets one more seat in {group}, and 1 point for it."),
)


class Votes(ViewModel, frozen=True, cache_hash=True):
    title: str
    ballots: tuple[tuple[pieces.Disc, bool], ...]
    go: bool
    verdict: str
    text: str


class Closing(ViewModel, frozen=True, cache_hash=True):
    look: int
    title: str
    scoring: sums.Scoring
    aftermath: str
    bystander: str
    """It tells a reader with no cubes from the project that the sum is for others."""


class Moment(ViewModel, frozen=True):
    id: str
    content: ViewModel
    seconds: int = 0
    """Without these, it stays until the reader goes on."""


class Finale(ViewModel, frozen=True):
    projects: tuple[tuple[int, str, tuple[sums.BugCard, ...], str], ...]
    """Each that was still open has its look, its name, its bug cards and what it paid."""
    verdict: str


def verdict(layout: Layout, vote: VotesCounted) -> str:
    project, yes, no = layout.name(vote.project), len(vote.yes), len(vote.no)
    if vote.go:
        return _("Go for {project}, {yes} to {no}", project=project, yes=yes, no=no)
    return _("No-go for {project}, {yes} to {no}", project=project, yes=yes, no=no)


def votes(layout: Layout, names: Names, vote: VotesCounted) -> Votes:
    project, group = layout.name(vote.project), layout.groups[vote.group].title
    # The caller's vote is known, and the others' come by seat, so the order gives nothing away.
    seats = sorted((*vote.yes, *vote.no), key=lambda seat: (seat != vote.seat, seat))
    text = sentences(
        names.say(vote.seat, *_ALONE) if set(seats) == {vote.seat} else "",
        names.say(vote.seat, *_TIE) if len(vote.yes) == len(vote.no) else "",
        "" if vote.go else _("{project} stays open, and nobody scores yet.", project=project),
        names.say(vote.seat, *_DISC, group=group) if vote.disc else "",
    )
    return Votes(
        names.say(vote.seat, *_CALLED, project=project, group=group),
        tuple((pieces.disc(names, seat), seat in vote.yes) for seat in seats),
        vote.go,
        verdict(layout, vote),
        text,
    )


def finale(table: Table, verdict: str) -> Finale:
    shown = []
    for project in table.projects:
        if (found := project.state.evaluation) and found.group is None:
            rows = sums.scoring(table.layout, table.names, project.state).bug_rows
            kept = tuple(card for _label, cards in rows for card in cards if card.kept)
            paid = ngettext("{n} bug shipped.", "{n} bugs shipped.", found.bugs)
            if table.me is not None:
                points = words.points(found.points[table.me])
                paid = sentences(paid, _("You get <b>{points}</b>.", points=points))
            shown.append((table.layout.looks[project.place], project.name, kept, paid))
    return Finale(tuple(shown), verdict)
