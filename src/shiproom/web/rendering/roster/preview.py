"""The preview of a roster, in which the host says what the file's rows and columns are.

Its parts are laid out by its one template and not by `show`, whose cache would keep the names.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.json import encode

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.rooms import roster
from shiproom.rooms.roster.drafts import Draft, Row
from shiproom.rooms.roster.entries import Entry, as_json, key
from shiproom.rooms.roster.files import ENCODINGS
from shiproom.store.records import Player
from shiproom.web.rendering.renderer import Page

_ROLES = {
    "ignore": N_("Ignore"),
    "name": N_("Name"),
    "first": N_("First name"),
    "middle": N_("Middle name or prefix"),
    "last": N_("Last name"),
    "team": N_("Team"),
    "email": N_("E-mail"),
    "id": N_("Id"),
}
_MOST_FAULTS = 10
_LONGEST_CELL = 50


class Note(Struct, frozen=True):
    id: str
    text: str
    names: tuple[str, ...] = ()
    caution: bool = False


class Option(Struct, frozen=True):
    value: str
    label: str
    chosen: bool
    sample: tuple[str, ...] = ()


class Column(Struct, frozen=True):
    place: int
    label: str
    options: tuple[Option, ...]
    used: bool


class Line(Struct, frozen=True):
    number: int
    label: str
    ticked: bool
    name: str
    remark: str
    faulty: bool
    cells: tuple[str, ...]


class TeamCard(Struct, frozen=True):
    name: str
    detail: str
    people: tuple[tuple[str, str], ...]
    """Each has a name, and an address or id."""
    whole: bool


class PreviewPage(Page, frozen=True):
    title: str
    path: str
    summary: str
    faults: tuple[str, ...]
    notes: tuple[Note, ...]
    people: str
    """Saving sends this JSON."""
    source: str
    """It is the file. Without it, the host can only accept our guesses."""
    sheet: str
    sheets: tuple[Option, ...]
    encodings: tuple[Option, ...]
    groups: tuple[Option, ...]
    offered_groups: str
    choose_groups: bool
    columns: tuple[Column, ...]
    lines: tuple[Line, ...]
    row_notes: str
    teams: tuple[TeamCard, ...]
    pasted: str


def preview_page(seen: roster.Preview, source: str, pasted: str, held_back: bool) -> PreviewPage:
    """`held_back` says that Save was tapped, and that the host must look at the result first."""
    draft, faults = seen.draft, seen.draft.faults
    if (more := len(faults) - _MOST_FAULTS) > 0:
        faults[_MOST_FAULTS:] = [
            ngettext("{n} more row has a fault.", "{n} more rows have a fault.", more)
        ]
    teams = [] if faults else roster.by_team(draft.people)
    notes = [*_about_the_file(draft, source, held_back)]
    if not faults:
        notes += [*_about_the_list(seen, teams), *_about_the_room(seen)]
    return PreviewPage(
        _("Check the roster") if draft.rows else _("This file cannot be used"),
        f"/rooms/{seen.room.code}/roster",
        _("This cannot be saved yet") if faults else _head_count(teams),
        tuple(faults),
        tuple(notes),
        "" if faults else as_json(draft.people),
        source if draft.rows or draft.sheets[1:] else "",
        draft.sheet or "",
        tuple(Option(one, one, one == draft.sheet) for one in draft.sheets if draft.sheets[1:]),
        tuple(
            Option(one, _(ENCODINGS[one]), one == draft.encoding, tuple(map(_short, sample)))
            for one, sample in draft.readings.items()
        ),
        tuple(Option(group, _short(group), counts) for group, counts in draft.groups.items()),
        encode(list(draft.groups)).decode(),
        not all(draft.groups.values())
        or any(one.id in ("several-groups", "large-teams") for one in notes),
        tuple(_column(place, role or "ignore") for place, role in draft.columns.items()),
        tuple(_line(draft, row) for row in draft.rows),
        _row_notes(draft),
        tuple(_card(seen, team, alone=not teams[1:]) for team in teams),
        pasted,
    )


def _head_count(teams: Sequence[roster.Team[Entry]]) -> str:
    people = ngettext("{n} person", "{n} people", sum(len(team.people) for team in teams))
    if not (named := sum(bool(team.name) for team in teams)):
        return people
    return ngettext("{people} in {n} team", "{people} in {n} teams", named, people=people)


def _about_the_file(draft: Draft, source: str, held_back: bool) -> Iterator[Note]:
    if held_back:
        yield Note(
            "held-back", _("<b>Nothing is saved yet.</b> Check what your changes do."), (), True
        )
    if draft.encoding:
        text = _("<b>This file is not Unicode, so letters may be wrong.</b> Check the names below.")
        yield Note("not-unicode", text, (), True)
    if draft.rows and not source:
        text = _(
            "This file is too large to change here. If we guessed wrong, paste the names instead."
        )
        yield Note("too-large", text, (), True)
    if draft.second_table:
        text = _(
            "<b>A second table begins in row {row}.</b> We ticked only the first.",
            row=draft.second_table,
        )
        yield Note("second-table", text, (), True)


def _about_the_list(seen: roster.Preview, teams: Sequence[roster.Team[Entry]]) -> Iterator[Note]:
    draft, size = seen.draft, seen.room.table_size
    # A wrong guess shows in these, without any scrolling.
    yield Note(
        "first-people",
        _("The roster begins with:"),
        tuple(_short(one.name) for one in draft.people[:3]),
    )
    if nameless := sum(row.ticked and not row.person and not row.repeats for row in draft.rows):
        text = ngettext(
            "<b>{n} ticked row has no name,</b> and is left out.",
            "<b>{n} ticked rows have no name,</b> and are left out.",
            nameless,
        )
        yield Note("nameless", text, (), True)
    counts = Counter(one.name for one in draft.people if not one.reference)
    if twice := tuple(name for name, times in counts.items() if times > 1):
        yield Note(
            "namesakes",
            _("<b>Listed more than once, and saved as different people:</b>"),
            twice,
            True,
        )
    if draft.in_several_groups:
        text = ngettext(
            "<b>{n} person is in several groups.</b> Tick only the groups that are teams.",
            "<b>{n} people are in several groups.</b> Tick only the groups that are teams.",
            draft.in_several_groups,
        )
        yield Note("several-groups", text, (), True)
    if large := tuple(f"{t.name} ({len(t.people)})" for t in teams if t.name and t.people[size:]):
        text = _(
            "Two people can share a seat, and any more go to other tables. "
            "<b>Larger than a table of {size}:</b>",
            size=size,
        )
        yield Note("large-teams", text, large, True)
    if teams[1:] and not teams[-1].name:
        text = sentences(
            ngettext(
                "<b>{n} person has no team.</b>",
                "<b>{n} people have no team.</b>",
                len(teams[-1].people),
            ),
            _("A merged cell counts for its first row only.") if draft.sheet else "",
        )
        yield Note("no-team", text, (), True)


def _about_the_room(seen: roster.Preview) -> Iterator[Note]:
    changes = seen.changes
    removed = [one for one in changes.known.values() if one.removed_at]
    known = [one for one in changes.known.values() if not one.removed_at]
    if kept := sum(one.on_roster for one in known):
        text = ngettext(
            "<b>{n} person is on the roster already,</b> and keeps their links.",
            "<b>{n} people are on the roster already,</b> and keep their links.",
            kept,
        )
        yield Note("kept", text)
    joined = [one for one in known if not one.on_roster]
    lists: tuple[tuple[str, str, Sequence[Player], bool], ...] = (
        ("joined", _("<b>Joined already, and found on this list:</b>"), joined, False),
        ("staying", _("<b>Not on this list, but here, so they stay:</b>"), changes.staying, False),
        (
            "removed",
            _("<b>You removed these from the room, and they stay removed:</b>"),
            removed,
            True,
        ),
        (
            "dropped",
            _("<b>Saving takes these off the roster, and ends their links:</b>"),
            changes.dropped,
            True,
        ),
    )
    for id, heading, people, caution in lists:
        if people:
            yield Note(id, heading, tuple(one.label for one in people), caution)
    if changes.tables and seen.room.started_at is not None:
        yield Note("begun", _("Play has begun. Saving moves nobody who has a seat."))


def _column(place: int, role: str) -> Column:
    options = tuple(Option(value, _(label), value == role) for value, label in _ROLES.items())
    return Column(place, _("What column {n} holds", n=place + 1), options, role != "ignore")


def _line(draft: Draft, row: Row) -> Line:
    if row.fault or row.person:
        remark: str = row.fault
    elif row.repeats:
        remark = _("Repeats row {row}", row=row.repeats)
    elif row.ticked:
        remark = _("No name")
    else:
        remark = _("Header") if row.number == draft.header else _("Left out")
    name = row.person.name if row.person else ""
    label = _("Row {row} is a person", row=row.number)
    return Line(
        row.number, label, row.ticked, name, remark, bool(row.fault), tuple(map(_short, row.cells))
    )


def _row_notes(draft: Draft) -> str:
    return sentences(
        "" if draft.header else _("We found no header. If the first row is one, untick it."),
        _("The file has surnames before a comma. We put the given names first.")
        if draft.turned
        else "",
        ngettext(
            "{n} more column is not shown. If you need it, delete others from the file.",
            "{n} more columns are not shown. If you need one, delete others from the file.",
            draft.hidden_columns,
        )
        if draft.hidden_columns
        else "",
    )


def _card(seen: roster.Preview, team: roster.Team[Entry], alone: bool) -> TeamCard:
    people = tuple(
        (one.name, " · ".join(filter(None, (one.email, one.student_id)))) for one in team.people
    )
    count = ngettext("{n} person", "{n} people", len(people))
    if not team.name:
        return TeamCard(_("Everybody") if alone else _("No team"), count, people, True)
    detail = _("Table {n} · {people}", n=seen.changes.tables[key(team.name)], people=count)
    return TeamCard(team.name, detail, people, False)


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else f"{text[: _LONGEST_CELL - 1]}…"
