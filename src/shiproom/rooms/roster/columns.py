"""Which column of a roster holds what, by its heading or, without one, by its cells."""

import re
import unicodedata
from collections.abc import Sequence

from msgspec import Struct

from shiproom.engine.csv_text import Line, Unreadable
from shiproom.engine.words import listed, quoted

# In each line the better headings come first, for a file that has several.
_HEADINGS = {
    "name": "full name, student name, name, names, participant name, player name, display name, "
    "name of student, student, students, participant, participants, player, players, learner, "
    "attendee, attendee name, member, members, member name, team member, team members, person, "
    "sortable name, preferred name, nom, nombre, nome, naam, namn, navn, 姓名",
    "first": "first name, first names, given name, given names, forename, forenames, first, "
    "student first name, vorname, prenom, voornaam, fornamn, fornavn",
    "last": "last name, surname, family name, last, student last name, nachname, familienname, "
    "nom de famille, apellido, apellidos, cognome, achternaam, efternamn, etternavn",
    "team": "team, team name, teams, team number, team no, project team, project group, group, "
    "group name, groups, group number, group no, table, table number, team id, group id, "
    "group code, gruppe, gruppen, groupe, groupes, equipe, grupo, equipo, gruppo, groep, grupp",
    "reference": "email, email address, student email, mail, email adresse, adresse email, "
    "courriel, adresse de courriel, correo, correo electronico, reference, student id, "
    "student number, student no, id number, matriculation number, matrikelnummer, sis user id, "
    "org defined id, user id, sis login id, login id, username, login, id",
}
_REFERENCE = re.compile(r"\S+@\S+|[A-Za-z#]{0,3}[0-9]{4,}\S*")
_ADD_A_HEADER = "Put Name above the names, and Team or Email above any such column."


def _plain(heading: str) -> str:
    """`E-Mail`, `first_name` and `Surname(s)` are known too."""
    letters = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", heading[:80])).casefold()
    return "".join(filter(str.isalnum, letters))


_MEANINGS = {
    _plain(heading): (rank, kind)
    for kind, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}


class Columns(Struct):
    """Places in a row, counted from 0."""

    name: list[int]
    """The parts of a name, in the order in which they are joined."""
    team: int | None = None
    reference: int | None = None


def likeness(cells: Sequence[str]) -> int:
    """How much a row is like a header: 0 if not at all."""
    kinds = {_MEANINGS[plain][1] for plain in map(_plain, cells) if plain in _MEANINGS}
    if kinds & {"name", "first", "last"}:
        return 1 + len(kinds)
    return 1 if kinds else 0


def by_headings(header: Line, rows: Sequence[Line]) -> Columns:
    number, headings = header
    known = sorted(
        (not any(_column(rows, place)), *_MEANINGS[plain], place)
        for place, plain in enumerate(map(_plain, headings))
        if plain in _MEANINGS
    )
    best: dict[str, int] = {}
    for _, _, kind, place in known:
        first = best.setdefault(kind, place)
        alike = headings[first].casefold() == headings[place].casefold()
        if alike and any(cells := _column(rows, place)) and cells != _column(rows, first):
            raise Unreadable(
                f"Row {number}: Two columns are headed {quoted(headings[place])}. Keep one."
            )
    if not (name := _name_parts(best, rows)):
        found = listed([quoted(heading) for heading in headings if heading][:8])
        raise Unreadable(f"Row {number}: No heading says Name, only {found}. {_ADD_A_HEADER}")
    return Columns(name, best.get("team"), best.get("reference"))


def _name_parts(best: dict[str, int], rows: Sequence[Line]) -> list[int]:
    filled = {kind: place for kind, place in best.items() if any(_column(rows, place))}
    if not filled.keys() & {"name", "first", "last"}:
        filled = best
    parts = [filled[kind] for kind in ("first", "last") if kind in filled]
    if len(parts) == 2 or "name" not in filled:
        return parts
    # Beside a column of first names, Name is the surname in some lists and the whole in others.
    if parts:
        pairs = zip(_column(rows, parts[0]), _column(rows, filled["name"]), strict=True)
        if 2 * sum(part in name for part, name in pairs) <= len(rows):
            return [filled[kind] for kind in ("first", "name", "last") if kind in filled]
    return [filled["name"]]


def by_cells(rows: Sequence[Line]) -> Columns:
    """A plain list: one column of names, and perhaps one of addresses or student numbers."""
    texts, references = [], []
    for place in range(max(len(cells) for _, cells in rows)):
        cells = [cell for cell in _column(rows, place) if cell]
        if cells and all(map(_REFERENCE.fullmatch, cells)):
            references.append(place)
        elif cells and [cell.rstrip(".") for cell in cells] != _counting(len(rows)):
            texts.append(place)
    if not texts:
        raise Unreadable(f"No column seems to hold names. {_ADD_A_HEADER}")
    if len(texts) > 1:
        number = next(number for number, cells in rows if any(cells[texts[1] :]))
        raise Unreadable(
            f"Row {number}: It has several columns, and no header row says which is which. "
            f"{_ADD_A_HEADER}"
        )
    return Columns(texts, None, references[0] if references else None)


def cell(cells: Sequence[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""


def _column(rows: Sequence[Line], place: int) -> list[str]:
    return [cell(cells, place) for _, cells in rows]


def _counting(length: int) -> list[str]:
    return [str(number + 1) for number in range(length)]
