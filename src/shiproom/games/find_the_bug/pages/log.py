"""Events as sentences. A meeting's vote, evaluation and spread of risk are one entry."""

from markupsafe import Markup

from shiproom.engine.messages import N_, _, commas, listed, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.log import Entry, Heading, Log, Toast
from shiproom.engine.play import Event
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug.board import SPACES
from shiproom.games.find_the_bug.pages import words
from shiproom.games.find_the_bug.pages.context import Layout
from shiproom.games.find_the_bug.pages.pieces import Disc, disc
from shiproom.games.find_the_bug.pages.result import Scoring, ending, scoring
from shiproom.games.find_the_bug.state import Member

_DEEDS = {
    "drafted": (N_("You picked {member}"), N_("{name} picked {member}")),
    "recruited": (N_("You recruited {member}"), N_("{name} recruited {member}")),
    "acquired": (N_("You acquired {member}"), N_("{name} acquired {member}")),
    "trained": (N_("You trained {member}"), N_("{name} trained {member}")),
    "coached": (N_("You coached {member}"), N_("{name} coached {member}")),
    "through": (N_("Through your {member}"), N_("Through their {member}")),
    "took time": (N_("You took a time chit"), N_("{name} took a time chit")),
    "took cost": (N_("You took a cost chit"), N_("{name} took a cost chit")),
    "took quality": (N_("You took a quality chit"), N_("{name} took a quality chit")),
    "took each": (N_("You took a chit of each kind"), N_("{name} took a chit of each kind")),
    "spent time": (
        N_("You took 1 time chit off {project}"),
        N_("{name} took 1 time chit off {project}"),
    ),
    "spent cost": (
        N_("You took 1 cost chit off {project}"),
        N_("{name} took 1 cost chit off {project}"),
    ),
    "spent quality": (
        N_("You added 1 quality to {project}"),
        N_("{name} added 1 quality to {project}"),
    ),
    "worked": (N_("You worked on {projects}"), N_("{name} worked on {projects}")),
    "reported": (N_("You reported status"), N_("{name} reported status")),
    "left": (
        N_("Your {member} left, with {cubes} against a limit of {n}. The manager keeps the cubes."),
        N_(
            "Their {member} left, with {cubes} against a limit of {n}. The manager keeps the cubes."
        ),
    ),
    "met": (
        N_("You met the goal “{goal}”, for {points}"),
        N_("{name} met the goal “{goal}”, for {points}"),
    ),
    "sat": (N_("You took a seat by {groups}"), N_("{name} took a seat by {groups}")),
    "called": (N_("You took {project} to {group}"), N_("{name} took {project} to {group}")),
    "presented": (N_("You took it to {group}."), N_("{name} took it to {group}.")),
    "broke a tie": (
        N_("You took it to {group}, and had the casting vote."),
        N_("{name} took it to {group}, and had the casting vote."),
    ),
    "added a disc": (
        N_("You put another disc on {group}: one more vote there next time."),
        N_("{name} put another disc on {group}: one more vote there next time."),
    ),
}
# By whether there was a lead, and whether there was help.
_CREWS = {
    (False, False): N_("{members}: {chits}"),
    (False, True): N_("{members}, with help: {chits}"),
    (True, False): N_("{members} with a lead: {chits}"),
    (True, True): N_("{members} with a lead, with help: {chits}"),
}


class Minutes(ViewModel, frozen=True, cache_hash=True):
    verdict: str
    called: str
    ballot: tuple[tuple[str, tuple[Disc, ...]], ...]
    scoring: Scoring | None
    aftermath: str


class Item(ViewModel, frozen=True, cache_hash=True):
    id: str
    headline: str
    details: str
    minutes: Minutes | None


class Spotlight(ViewModel, frozen=True):
    id: str
    minutes: Minutes


class ProgramLog(Log, frozen=True):
    layout: Layout

    def round_begun(self, event: Event) -> int | None:
        return event.round if isinstance(event, e.RoundBegan) else None

    def joins(self, entry: Entry, event: Event) -> bool:
        return isinstance(entry.event, e.VotesCounted) and not self.opens(event)

    def opens(self, event: Event) -> bool:
        return not isinstance(event, (e.Evaluated, e.RiskSpread))

    def line(self, entry: Entry) -> ViewModel:
        event = entry.event
        if isinstance(event, e.RoundBegan):
            return Heading(f"log-{entry.id}", _("Round {n} began", n=event.round))
        minutes = self._minutes(entry, event) if isinstance(event, e.VotesCounted) else None
        return Item(entry.id, self._headline(event), self._details(entry), minutes)

    def spot(self, entry: Entry) -> tuple[ViewModel, ...]:
        match event := entry.event:
            case e.VotesCounted():
                return (Spotlight(entry.id, self._minutes(entry, event)),)
            case e.GoalMet() | e.EndTriggered():
                return (Toast(entry.id, self._headline(event)),)
            case e.Reported(seat, left) if left and seat == self.names.you:
                return (Toast(entry.id, self._details(entry)),)
        return ()

    def _headline(self, event: Event) -> str:
        layout, cards, say = self.layout, self.layout.cards, self._say
        match event:
            case e.Drafted(seat, member):
                return say(seat, "drafted", member=words.title(cards, member, "indefinite"))
            case e.Recruited(seat, member):
                title = words.title(cards, member, "indefinite")
                return say(seat, "recruited" if member.busy else "acquired", member=title)
            case e.Trained(seat, before, after):
                title = words.title(cards, after, "indefinite")
                return say(seat, "coached" if before[1:] else "trained", member=title)
            case e.ChitsTaken(seat, boxes):
                return say(seat, "took each" if boxes[1:] else f"took {boxes[0]}")
            case e.ChitSpent(seat, box, place):
                return say(seat, f"spent {box}", project=layout.name(place))
            case e.Worked(seat):
                places = [one.project for one in event.tasks]
                projects = words.chained(map(layout.name, dict.fromkeys(places)))
                cubes = Markup().join(layout.cubes[place] for place in places)
                return sentences(say(seat, "worked", projects=projects), cubes)
            case e.Reported(seat):
                return say(seat, "reported")
            case e.GoalMet(seat, goal, points):
                return say(seat, "met", goal=cards.goals[goal].title, points=words.points(points))
            case e.Seated(seat, space):
                groups = listed(layout.groups[one].title for one in SPACES[space])
                return say(seat, "sat", groups=groups)
            case e.MeetingCalled(seat, group, place):
                title = layout.groups[group].title
                return say(seat, "called", project=layout.name(place), group=title)
            case e.VotesCounted():
                return words.bold(self._verdict(event))
            case e.EndTriggered(reason):
                players = len(self.names.labels)
                return sentences(ending(reason, players), _("This is the last round."))
        return _("The program has ended")

    def _details(self, entry: Entry) -> str:
        cards = self.layout.cards
        match event := entry.event:
            case e.Recruited() | e.Trained() if event.by:
                title = words.english_title(event.by.face(cards).title, "lower")
                return self._say(event.seat, "through", member=title)
            case e.Worked(members=(first, *others), chits=chits):
                titles = [words.title(cards, one) for one in others]
                members = listed([words.title(cards, first, "opening"), *titles])
                added = words.chits(sum(one.time for one in chits), sum(one.cost for one in chits))
                crew = _CREWS[bool(event.lead), bool(event.helpers)]
                return _(crew, members=members, chits=added)
            case e.Reported(seat, left):
                return sentences(*[self._left(seat, one) for one in left])
            case e.VotesCounted(go=True) if found := entry.of(e.Evaluated)[0].closed.evaluation:
                gains = commas(
                    _("{name} +{points}", name=self.names.who(seat), points=points)
                    for seat, points in enumerate(found.points)
                    if points
                )
                scored = _("{gains}.", gains=gains) if gains else _("Nobody scored.")
                return sentences(scored, self._spread(entry))
        return ""

    def _left(self, seat: int, member: Member) -> str:
        title, cubes = words.title(self.layout.cards, member), words.cubes(len(member.cubes))
        limit = member.face(self.layout.cards).limit
        return self._say(seat, "left", member=title, cubes=cubes, n=limit)

    def _minutes(self, entry: Entry, vote: e.VotesCounted) -> Minutes:
        group, tied = self.layout.groups[vote.group].title, len(vote.yes) == len(vote.no)
        called = self._say(vote.seat, "broke a tie" if tied else "presented", group=group)
        ballot = tuple(
            (word, tuple(disc(self.names, seat) for seat in seats))
            for word, seats in ((_("Go"), vote.yes), (_("No-go"), vote.no))
            if seats
        )
        if vote.go:
            scored = scoring(self.layout, self.names, entry.of(e.Evaluated)[0].closed)
            return Minutes(self._verdict(vote), called, ballot, scored, self._spread(entry))
        project = self.layout.name(vote.project)
        stays = _("{project} stays open, and nobody scores yet.", project=project)
        added = self._say(vote.seat, "added a disc", group=group) if vote.disc else ""
        return Minutes(self._verdict(vote), called, ballot, None, sentences(stays, added))

    def _verdict(self, vote: e.VotesCounted) -> str:
        project, yes, no = self.layout.name(vote.project), len(vote.yes), len(vote.no)
        if vote.go:
            return _("{project} got a go, {yes} to {no}", project=project, yes=yes, no=no)
        return _("{project} got a no-go, {yes} to {no}", project=project, yes=yes, no=no)

    def _spread(self, entry: Entry) -> str:
        if not (spread := entry.of(e.RiskSpread)):
            return ""
        risks = commas(
            _("{project} to {risk}", project=self.layout.name(one.project), risk=one.after)
            for one in spread
        )
        if spread[0].after > spread[0].before:
            return _(
                "It missed its quality goal, so the risk rises next door: {risks}.", risks=risks
            )
        return _("It beat its quality goal, so the risk falls next door: {risks}.", risks=risks)

    def _say(self, seat: int, deed: str, **values: object) -> str:
        return self.names.say(seat, *_DEEDS[deed], **values)
