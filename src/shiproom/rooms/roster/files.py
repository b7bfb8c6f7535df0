"""Reads a roster as spreadsheets and learning platforms save it, and gathers every fault."""

import re
from collections.abc import Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from shiproom.engine import csv_text
from shiproom.engine.csv_text import Line, Unreadable
from shiproom.engine.encodings import decode
from shiproom.engine.words import count, listed, quoted
from shiproom.files import spreadsheets
from shiproom.rooms.roster.columns import Columns, by_cells, by_headings, cell, likeness
from shiproom.rooms.roster.entries import MOST_PEOPLE, Entry, faults_of, key

MOST_ROWS = 2000
MOST_COLUMNS = 1000
_MOST_TITLE_ROWS = 30
_SEPARATOR_LINE = re.compile(r'"?sep=([^"\n])"?[,;\t ]*\n', re.IGNORECASE)
_NOTHING = {"", "-", "–", "—", "n/a", "nogroup", "nogroups", "noteam", "notinagroup"}
# What Canvas puts among the students, sums, and the fence around a pasted list.
_NOT_A_PERSON = re.compile(r"pointspossible|student,test|teststudent|(grand)?totals?:?|```.*")
_TITLE = re.compile(r"[0-9:#]|\b(class|list|roster|register|report|course)\b", re.IGNORECASE)
_FORMULA_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)")
_ROUNDED = re.compile(r"[0-9][.,][0-9]+E\+[0-9]+", re.IGNORECASE)
# 12345.0, and the two ways to make a spreadsheet keep leading zeros.
_DRESSED_NUMBER = re.compile(r"""([0-9]+)[.,]0{1,2}|="([0-9]+)"|'([0-9]+)""")


class ParsedRoster(Struct):
    people: list[Entry] = []
    columns: dict[str, list[str]] = {}
    """For each field that was read, such as Name, it lists the headings of its columns."""
    notes: list[str] = []
    faults: list[str] = []
    """With any of these, the file is refused."""


def read_roster(data: bytes) -> ParsedRoster:
    parsed = ParsedRoster()
    try:
        rows = _sheet(data, parsed) if spreadsheets.is_workbook(data) else _text(data)
        if not rows:
            raise Unreadable("The file is empty.")
        if any(len(cells) > MOST_COLUMNS for _, cells in rows):
            raise Unreadable(f"The file has more than {MOST_COLUMNS:,} columns.")
        _read_people(rows, parsed)
    except Unreadable as error:
        parsed.faults.append(str(error))
    return parsed


def _sheet(data: bytes, parsed: ParsedRoster) -> list[Line]:
    book = spreadsheets.open_workbook(data)
    tops = {
        one: list(islice(book.rows(one, MOST_COLUMNS), _MOST_TITLE_ROWS)) for one in book.titles
    }
    if not (titles := [title for title in tops if tops[title]]):
        return []
    title = max(titles, key=lambda one: likeness(_likeliest_header(tops[one])[1]))
    if others := [quoted(other) for other in titles if other != title]:
        parsed.notes.append(f"The sheet {quoted(title)} was read, not {listed(others, 'or')}.")
    rows = list(islice(book.rows(title, MOST_COLUMNS), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise Unreadable(f"The sheet has more than {MOST_ROWS:,} rows.")
    width = max(len(cells) for _, cells in rows)
    return [(number, cells + [""] * (width - len(cells))) for number, cells in rows]


def _text(data: bytes) -> list[Line]:
    # Files that were joined or saved twice have a byte-order mark further in.
    text = decode(data).text.replace("\ufeff", "")
    if "\0" in text:
        raise Unreadable(csv_text.NOT_TEXT)
    if stated := _SEPARATOR_LINE.match(text):
        text, separator = text[stated.end() :], stated[1]
    else:
        separator = _separator(text)
    rows = list(islice(csv_text.text_rows(text, separator), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise Unreadable(f"The file has more than {MOST_ROWS:,} rows.")
    return rows


def _separator(text: str) -> str:
    def fit(cells: list[str]) -> int:
        return likeness(cells[:MOST_COLUMNS])

    top, separator = csv_text.find_header(text, lambda cells: -fit(cells), _MOST_TITLE_ROWS)
    if fit(csv_text.first_rows(text, separator, top)[-1][1]):
        return separator
    lines = len(re.findall(r".+", text))
    return next((one for one in "\t;" if 2 * text.count(one) >= lines), ",")


def _likeliest_header(rows: list[Line]) -> Line:
    # Of two equals the later, since a title may well be Students.
    return max(reversed(rows[:_MOST_TITLE_ROWS]), key=lambda row: likeness(row[1][:MOST_COLUMNS]))


def _read_people(rows: list[Line], parsed: ParsedRoster) -> None:
    rows, header, columns = _lay_out(rows, parsed)
    first_seen: dict[str, tuple[int, Entry]] = {}
    teams: dict[str, str] = {}
    for number, cells in rows:
        name = " ".join(filter(None, (cell(cells, place) for place in columns.name)))
        team, reference = (_value(cell(cells, at)) for at in (columns.team, columns.reference))
        if cells == header or _NOT_A_PERSON.fullmatch(key(name)) or not (name or team or reference):
            parsed.notes.append(f"Row {number} is not a person, and was left out.")
            continue
        entry = Entry(name, team and teams.setdefault(key(team), team), reference)
        faults = _cell_faults(cells, header, columns) or faults_of(entry)
        if reference and not faults:
            earlier, twin = first_seen.setdefault(key(reference), (number, entry))
            if earlier != number and twin == entry:
                parsed.notes.append(f"Row {number} repeats row {earlier}, and was left out.")
                continue
            if earlier != number:
                faults = [f"{quoted(reference)} is in row {earlier} too. List each person once."]
        parsed.faults += [f"Row {number}: {fault}" for fault in faults]
        if not faults:
            parsed.people.append(entry)
    if len(parsed.people) > MOST_PEOPLE:
        raise Unreadable(f"It lists {len(parsed.people)} people. The most is {MOST_PEOPLE}.")
    if not parsed.people and not parsed.faults:
        raise Unreadable("Nobody is listed below the header row.")
    _put_given_names_first(parsed)


def _lay_out(rows: list[Line], parsed: ParsedRoster) -> tuple[list[Line], list[str], Columns]:
    """Gives the rows of people, the header's cells if there is one, and what the columns hold."""
    top, header = _likeliest_header(rows)
    if likeness(header):
        # A header that is repeated on each page counts from its first time.
        top = next(number for number, cells in rows if cells == header)
        if titles := sum(number < top for number, _ in rows):
            parsed.notes.append(
                f"Row {top} is the header. Left out above it: {count(titles, 'row')}."
            )
        rows = [row for row in rows if row[0] > top]
        columns = by_headings((top, header), rows)
    else:
        rows = rows[_title_rows(rows) :]
        header, columns = [], by_cells(rows)
        parsed.notes.append(
            f"There is no header row, so the names are taken to begin in row {rows[0][0]}. "
            "If they do not, put Name above the first."
        )
    used: dict[str, Sequence[int | None]] = {
        "Name": columns.name,
        "Team": [columns.team],
        "E-mail or id": [columns.reference],
    }
    for purpose, places in used.items():
        parsed.columns[purpose] = [
            cell(header, place) or f"Column {place + 1}" for place in places if place is not None
        ]
    taken = {*columns.name, columns.team, columns.reference}
    if ignored := [text for place, text in enumerate(header) if text and place not in taken]:
        parsed.columns["Ignored"] = ignored
    return rows, header, columns


def _title_rows(rows: list[Line]) -> int:
    """Counts titles above a plain list. It errs towards few, since losing a person is worse."""
    titled = [bool(_TITLE.search(cells[0])) for _, cells in rows]
    return 0 if titled[-1] else titled.index(False)


def _value(text: str) -> str | None:
    if dressed := _DRESSED_NUMBER.fullmatch(text):
        return "".join(dressed.groups(""))
    return None if key(text) in _NOTHING else text


def _cell_faults(cells: list[str], header: list[str], columns: Columns) -> list[str]:
    if header and any(cells[len(header) :]):
        return ["It has more cells than the header. Put text with commas in quotes."]
    faults = []
    for text in (cell(cells, place) for place in (*columns.name, columns.team, columns.reference)):
        if text == csv_text.UNCALCULATED:
            faults.append("A formula has no result yet. Open the workbook and save it again.")
        elif _FORMULA_ERROR.fullmatch(text):
            faults.append(f"A formula gives {text}. Mend it, or type the value.")
        elif _ROUNDED.fullmatch(text):
            faults.append(
                f"A long number was rounded to {quoted(text)}. Format its column as text."
            )
    return faults


def _put_given_names_first(parsed: ParsedRoster) -> None:
    """Platforms list `Surname, Given`, which is not what anybody types in order to join."""
    parts = [one.name.rpartition(", ") for one in parsed.people]
    turned = sum(bool(surname) for surname, _, _ in parts)
    if turned > 1 and turned >= 0.8 * len(parts):
        parsed.notes.append("The file has surnames before a comma. Given names were put first.")
        parsed.people = [
            replace(one, name=f"{given} {surname}".strip())
            for one, (surname, _, given) in zip(parsed.people, parts, strict=True)
        ]
