"""Member cards: what is printed on a side of one, and how they lie in a manager's team."""

from markupsafe import Markup
from msgspec.structs import replace

from shiproom.engine.messages import N_, _, cached, commas, listed, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.engine.play import Move
from shiproom.games.find_the_bug import cards as c
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.pages import pieces, words
from shiproom.games.find_the_bug.pages.context import NO_CUBES, Layout, Table
from shiproom.games.find_the_bug.rules import report, staff
from shiproom.games.find_the_bug.state import Member

_RANKS = {
    **dict.fromkeys(c.TEAMS, N_("Team")),
    **dict.fromkeys(c.SPECIALISTS, N_("Specialist")),
    "trainee": N_("Trainee"),
    "consultant": N_("Consultant"),
    "tool": N_("Tool"),
    "offshore": N_("Offshore"),
}
# Each pair has the junior side's message, and then the senior side's.
_OFFICE = {
    "manager": (
        N_("Takes a chit that helps a project’s time, cost or quality."),
        N_("Takes a time, a cost and a quality chit."),
    ),
    "recruiter": (
        N_("Recruits up to 2 juniors in one turn."),
        N_("Recruits up to 2 juniors, or 1 senior."),
    ),
    "trainer": (
        N_("Trains a junior with no cubes needed, who stays idle."),
        N_("Trains up to 2 juniors with no cubes needed, who stay idle."),
    ),
    "coach": (
        N_("Forms a team from a developer and a tester with 1 cube each."),
        N_("Forms a team from any developer and tester."),
    ),
}
_LEADS = {
    "development-lead": (
        N_("Leads 2 junior developers, takes {kind} as {box}"),
        N_("Leads 2 developers, takes {kind} as {box}"),
    ),
    "test-lead": (
        N_("Leads 2 junior testers, takes {kind} as {box}"),
        N_("Leads 2 testers, takes {kind} as {box}"),
    ),
}
_SENDS = {
    "development-lead": (
        N_("Sends one or two idle junior developers to one project in a single turn."),
        N_("Sends one or two idle developers to one project in a single turn."),
    ),
    "test-lead": (
        N_("Sends one or two idle junior testers to one project in a single turn."),
        N_("Sends one or two idle testers to one project in a single turn."),
    ),
}
_CREDITS = {
    "time": N_("Takes one of their time cubes as {box}, and changes their chits: {chits}"),
    "cost": N_("Takes one of their cost cubes as {box}, and changes their chits: {chits}"),
    "quality": N_("Takes one of their quality cubes as {box}, and changes their chits: {chits}"),
}
_NEEDS = {
    ("development-lead", False): N_("This lead needs an idle junior developer with work to do."),
    ("development-lead", True): N_("This lead needs an idle developer with work to do."),
    ("test-lead", False): N_("This lead needs an idle junior tester with work to do."),
    ("test-lead", True): N_("This lead needs an idle tester with work to do."),
}
_TALLY = (
    N_("Your team · {points} · {cubes} · {seats}"),
    N_("{name}’s team · {points} · {cubes} · {seats}"),
)


class Side(ViewModel, frozen=True, cache_hash=True):
    face: c.Face
    rank: str
    note: str
    leads: str
    """A lead's message, into which the template puts the icons of two boxes."""
    lines: tuple[tuple[str, tuple[c.Box, ...]], ...]


class CloseUp(ViewModel, frozen=True, cache_hash=True):
    text: str
    as_senior: str
    scored: bool
    real: str


class TeamMember(ViewModel, frozen=True, cache_hash=True):
    member: Member
    title: str
    suit: str
    side: Side
    cubes: pieces.Piles
    load: str
    leaving: bool
    close_up: CloseUp
    move: Move | None = None
    why: str = ""
    """It has a reason whenever it has a button, even if that sends a move."""
    chosen: bool = False
    follow: bool = False


class Team(ViewModel, frozen=True, cache_hash=True):
    heading: str
    chits: pieces.Counts | None
    members: tuple[TeamMember, ...]


def suit(face: c.Face) -> str:
    other = "squad" if face.kind in c.TEAMS else "helper" if face.kind in c.HELPERS else "office"
    return face.family or other


@cached(1000)
def side(face: c.Face, note: str) -> Side:
    rank = _RANKS.get(face.kind) or (N_("Senior") if face.senior else N_("Junior"))
    leads = _LEADS[face.kind][face.senior] if face.credit else ""
    return Side(face, _(rank), note, leads, tuple(abilities(face)))


def abilities(face: c.Face) -> list[tuple[str, tuple[c.Box, ...]]]:
    """Says in short what the member does, with the boxes that its cubes go to."""
    if face.kind in c.OFFICE:
        return [(_(_OFFICE[face.kind][face.senior]), ())]
    verbs = N_("Develops {n}"), N_("Tests {n}")
    if face.kind in c.HELPERS:
        verbs = N_("Develops +{n}"), N_("Tests +{n}")
    elif face.kind in c.INTEGRATORS:
        verbs = N_("Develops {n} in two projects"), N_("Tests {n} in two projects")
    work = zip(verbs, (face.develops, face.tests), strict=True)
    lines = [(_(verb, n=len(boxes)), boxes) for verb, boxes in work if boxes]
    return [*lines, (chit_tokens(face.time, face.cost), ())]


def chit_tokens(time: int, cost: int) -> Markup:
    """Is HTML, because chits may stand in a sentence."""
    token = Markup('<span class="chit {}">{}</span>').format
    return sentences(
        token("time", _("{n} time", n=words.signed(time))) if time else "",
        token("cost", _("{n} cost", n=words.signed(cost))) if cost else "",
    ) or token("", _("no chits"))


def limit(face: c.Face) -> str:
    if face.limit is None:
        return ""
    return _("Leaves with over {cubes}", cubes=words.cubes(face.limit))


@cached(1000)
def close_up(card: c.MemberCard, flipped: bool, scored: bool) -> CloseUp:
    face, *senior = map(_in_full, card.faces[flipped:])
    return CloseUp(face, sentences(*senior), scored, card.text)


def _in_full(face: c.Face) -> str:
    if face.limit is None:
        return _task(face)
    cubes = words.cubes(face.limit)
    leaves = _("Leaves at a report with more than {cubes}. You keep the cubes.", cubes=cubes)
    return Markup("{}<br>{}").format(_task(face), leaves)


def _task(face: c.Face) -> str:
    chits = chit_tokens(face.time, face.cost)
    if face.credit:
        takes = _(_CREDITS[face.credit[0]], box=_(words.BOX_NAMES[face.credit[1]]), chits=chits)
        return sentences(_(_SENDS[face.kind][face.senior]), takes)
    if face.kind in c.OFFICE:
        turns = "" if face.senior else _("Turns senior by doing so once.")
        return sentences(_(_OFFICE[face.kind][face.senior]), turns)
    if face.kind not in c.HELPERS:
        takes = _("Takes {cubes}.", cubes=_cubes(face))
        if face.kind in c.INTEGRATORS:
            takes = _("Takes {cubes}, from two different projects.", cubes=_cubes(face))
        adds = _("Adds {chits} to the project.", chits=words.chits(face.time, face.cost))
        return sentences(takes, adds)
    helps = N_(
        "Once a turn, it can help any member who takes cubes, and changes the chits: {chits}"
    )
    if face.develops or face.tests:
        helps = N_(
            "Once a turn, it can help any member who takes cubes to {cubes}, "
            "and changes the chits: {chits}"
        )
    return sentences(_("Never busy."), _(helps, cubes=_cubes(face), chits=chits))


def _cubes(face: c.Face) -> str:
    develops, tests = len(face.develops), len(face.tests)
    if face.kind in c.HELPERS:
        first = ngettext("{n} more development cube", "{n} more development cubes", develops)
        second = ngettext("{n} more test cube", "{n} more test cubes", tests)
    else:
        first = ngettext("up to {n} development cube", "up to {n} development cubes", develops)
        second = ngettext("up to {n} test cube", "up to {n} test cubes", tests)
    return listed(
        _("{cubes} ({boxes})", cubes=cubes, boxes=commas(words.by_box(boxes)))
        for cubes, boxes in ((first, face.develops), (second, face.tests))
        if boxes
    )


def team(table: Table, seat: int, score: int) -> Team:
    player = table.board.players[seat]
    shown = _team(
        table.layout, table.names, seat, tuple(player.team), player.chits, player.discs, score
    )
    if not table.step or seat != table.me:
        return shown
    return replace(shown, members=tuple(_offered(table, one) for one in shown.members))


@cached(6000)
def _team(
    layout: Layout,
    names: Names,
    seat: int,
    team: tuple[Member, ...],
    chits: c.Triple,
    discs: int,
    score: int,
) -> Team:
    cubes = words.cubes(sum(len(one.cubes) for one in team))
    seats = ngettext("{n} seat", "{n} seats", discs)
    heading = names.say(seat, *_TALLY, points=words.points(score), cubes=cubes, seats=seats)
    spare = None if chits == NO_CUBES else pieces.Counts(chits)
    return Team(heading, spare, tuple(_member(layout, one) for one in team))


@cached(4000)
def _member(layout: Layout, member: Member) -> TeamMember:
    cards, held = layout.cards, member.cubes
    face, leaving = member.face(cards), report.is_leaving(cards, member)
    idle = "" if face.kind in c.HELPERS else _("Idle")
    note = _("Leaving") if leaving else _("Busy") if member.busy else idle
    load = ""
    if face.limit is not None:
        load = _("{n} of {cubes}", n=len(held), cubes=words.cubes(face.limit))
    scored = any(layout.closed[one.project] for one in held)
    details = close_up(cards.members[member.card], member.flipped, scored)
    title, piles = words.title(cards, member), pieces.piles(layout, held)
    return TeamMember(member, title, suit(face), side(face, note), piles, load, leaving, details)


def _offered(table: Table, card: TeamMember) -> TeamMember:
    id = card.member.id
    move = table.offer("pick", id) or table.offer("join", id) or table.offer("help", id)
    chosen = table.activity is not None and id in table.activity.chosen
    follow = table.step != "turn" and move in table.reader.moves_of(m.Pick, m.Join)[:1]
    why = "" if chosen else _why_not(table, card.member, card.side.face)
    return replace(card, move=move, why=why, chosen=chosen, follow=follow)


def _why_not(table: Table, member: Member, face: c.Face) -> str:
    if member.busy:
        return _("Busy until you report status.")
    if face.kind in c.HELPERS:
        return _("It helps with an assignment. First tap the member who is to work.")
    if table.step == "pupil" and table.activity:
        face = table.activity.member.face(table.cards)
    elif table.step != "turn":
        return _("First finish what you have begun.")
    if face.credit:
        return _(_NEEDS[face.kind, face.senior])
    if face.kind == "trainer":
        return _("A trainer needs an idle junior developer, tester or lead.")
    if face.kind == "coach" and staff.cubes_to_coach(face):
        return _("A coach needs an idle developer and an idle tester, with a cube each.")
    if face.kind == "coach":
        return _("A coach needs an idle developer and an idle tester.")
    if face.kind == "recruiter":
        return _("There is nobody left to recruit.")
    if face.develops:
        return _("No open project has a cube left for this member.")
    return _("Nothing can be tested until a column has been developed, by you or anybody else.")
