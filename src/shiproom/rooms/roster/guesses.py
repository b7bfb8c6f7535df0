"""Guesses which rows are people and what each column holds. The host can change every guess."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from statistics import median_low
from typing import Literal

from shiproom.engine.csv_text import Line
from shiproom.rooms.roster.entries import key

Role = Literal["name", "first", "middle", "last", "team", "email", "id"]
NAME_PARTS: tuple[Role, ...] = ("first", "middle", "name", "last")
"""A name is joined from its columns in this order."""
MOST_TITLE_ROWS = 30
ADDRESS = re.compile(r"(?<![^\s<>(),;@])[^\s<>(),;@]+@[^\s<>(),;@]+")
NOTHING = {"", "-", "–", "—", "n/a", "nogroup", "nogroups", "noteam", "notinagroup"}

# Add no language here. The cells tell most, and the host says the rest. Earlier lines win.
_HEADINGS: tuple[tuple[Role, str], ...] = (
    (
        "name",
        "(full|student|participant|player|display)?names?|nom|nombre|nome|naam|namn|navn|姓名",
    ),
    ("name", "(student|participant|player|(team)?member|learner|attendee|person)(s|name)?"),
    ("first", "(student)?(first|given|fore)(names?)?|vorname|prenom|voornaam|forna(mn|vn)"),
    ("last", "(student)?(last|sur|family)(name)?|(nach|familien)name|nomdefamille|apellidos?"),
    ("last", "cognome|achternaam|efternamn|etternavn"),
    ("team", "(project)?(team|equip[eo])(s|name|number|no|id)?"),
    ("team", "(project)?(gro?upp?[eo]?|groep|table)([ns]|name|number|no|id|code)?"),
    ("email", "(student)?e?mail(address)?"),
    ("id", "student(id|number|no)|idnumber|(sis)?userid|reference"),
    ("id", "(sis)?login(id)?|username|id"),
)
_HEADING = re.compile("|".join(f"(?P<_{n}>{words})" for n, (_, words) in enumerate(_HEADINGS)))
_MARK = re.compile(r"[0-9@]")
_ID = re.compile(r"[A-Za-z#]{0,3}[0-9]{4,}([A-Za-z]|[.,]0+)?")
_TITLE = re.compile(r"[0-9:#]|\b(class|list|roster|register|report|course)\b", re.IGNORECASE)
# Canvas puts the first three among the students. The others are sums, and a pasted list's fence.
_NOT_A_PERSON = re.compile(r"pointspossible|student,test|teststudent|(grand)?totals?:?|```.*")


def likeness(cells: Sequence[str]) -> int:
    """Says how much a row is like a header: 0 if not at all."""
    roles = {_HEADINGS[rank][0] for rank in map(_rank, filter(None, cells)) if rank is not None}
    return 1 + len(roles) if roles & set(NAME_PARTS) else int(bool(roles))


def header(rows: Sequence[Line]) -> Line | None:
    top = rows[:MOST_TITLE_ROWS]
    # A column may say Student in every row.
    counts = Counter(cell for _, cells in top for cell in set(cells))
    often = {cell for cell, times in counts.items() if times > max(1, (len(top) - 1) // 2)}
    fits = [
        (likeness([one for one in cells if one not in often]), _filled(cells)) for _, cells in top
    ]
    if max(fits)[0]:
        return top[fits.index(max(fits))]
    # In any language, a heading is a word above numbers or addresses.
    usual = median_low(filled for _, filled in fits)
    at = next(at for at, (_, filled) in enumerate(fits) if filled >= usual)
    for place, heading in enumerate(top[at][1] if usual > 1 else ()):
        below = [one for one in _column(top[at + 1 :], place) if one]
        marked = below and _most([_MARK.search(one) for one in below])
        if marked and key(heading) not in NOTHING and not _MARK.search(heading):
            return top[at]
    return None


def second_table(rows: Sequence[Line], head: Line | None) -> int | None:
    """Gives the row at which another header begins. Some reports list everybody several times."""
    if not head:
        return None
    later = (row for row in rows if row[0] > head[0] and _is_header(row[1]))
    return next((number for number, cells in later if _words(cells) != _words(head[1])), None)


def people(rows: Sequence[Line], head: Line | None) -> list[Line]:
    if head:
        end = second_table(rows, head) or rows[-1][0] + 1
        same = _words(head[1])
        rows = [row for row in rows if head[0] < row[0] < end and _words(row[1]) != same]
    else:
        # This errs towards few titles, since losing a person is worse.
        titled = [bool(_TITLE.search(ADDRESS.sub("", cells[0]))) for _, cells in rows]
        rows = rows[0 if titled[-1] else titled.index(False) :]
    rows = [row for row in rows if likeness(row[1][:1]) < 2 or _filled(row[1]) > 1]
    return [row for row in rows if not _NOT_A_PERSON.fullmatch(key(next(filter(None, row[1]))))]


def roles(rows: Sequence[Line], head: Line | None, places: Sequence[int]) -> dict[int, Role]:
    """Gives the roles of those of the columns that seem to have one."""
    columns = {place: cells for place in places if any(cells := _column(rows, place))}
    headings = head[1] if head else []
    ranks = {place: _rank(cell(headings, place)) for place in columns}
    headed: dict[Role, int] = {}
    for rank, place in sorted((rank, place) for place, rank in ranks.items() if rank is not None):
        headed.setdefault(_HEADINGS[rank][0], place)

    free = {place: cells for place, cells in columns.items() if ranks[place] is None}
    found = {role: place for role, place in headed.items() if role not in NAME_PARTS}
    for place, cells in free.items():
        if _most([ADDRESS.fullmatch(one) for one in cells if one]):
            found.setdefault("email", place)
        elif _most([_ID.fullmatch(one) for one in cells]) and _one_each(cells):
            found.setdefault("id", place)
        elif _most([_is_team(one) for one in [*filter(None, cells)][:20]]):
            found.setdefault("team", place)
    free = {place: cells for place, cells in free.items() if place not in found.values()}
    found |= _name(columns, free, {role: headed[role] for role in NAME_PARTS if role in headed})
    return {place: role for role, place in found.items()}


def teams_among(groups: Sequence[str]) -> list[str]:
    """Of `Lab A` and `Team 1`, to which one person may both belong, it picks the team."""
    return [one for one in groups if re.search("team|[eé]quip", one, re.IGNORECASE)] or list(groups)


def cell(cells: Sequence[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _name(
    columns: dict[int, list[str]], free: dict[int, list[str]], headed: dict[Role, int]
) -> dict[Role, int]:
    wordy = [place for place, cells in free.items() if _like_names(cells)]
    parts = {role: at for role, at in headed.items() if 2 * _filled(columns[at]) > len(columns[at])}
    if not parts and wordy:
        parts = {"name": wordy[0]}
    elif not parts:
        lettered = [at for at, cells in free.items() if any(map(str.isalpha, "".join(cells)))]
        return headed or ({"name": lettered[0]} if lettered else {})

    if len(parts) == 1:
        # Single words are half of a name, and the other half stands beside them.
        [(role, at)] = parts.items()
        beside = [place for place in (at + 1, at - 1) if place in wordy]
        if not beside or (role == "name" and not _most([" " not in one for one in columns[at]])):
            return parts
        return (
            {"last": at, "first": beside[0]} if role == "last" else {"first": at, "last": beside[0]}
        )

    whole = parts.pop("name", None)
    if whole is not None and len(parts) == 1:
        # Beside one half of the name, Name is the whole in some lists and the other half in others.
        [(role, at)] = parts.items()
        if _most([part in name for part, name in zip(columns[at], columns[whole], strict=True)]):
            return {"name": whole}
        parts["last" if role == "first" else "first"] = whole
    for place in range(min(parts.values()) + 1, max(parts.values())):
        # A prefix such as `van der` is in lower case, and most people have none.
        prefixes = [one for one in free.get(place, ()) if one]
        lower = all(one.islower() and not _MARK.search(one) for one in prefixes)
        if prefixes and lower and "" in free[place]:
            parts["middle"] = place
    return parts


def _like_names(cells: Sequence[str]) -> bool:
    texts = [ADDRESS.sub("", one).strip() for one in cells]
    return _varied(cells) and _most(
        [one and not one.islower() and not _MARK.search(one) for one in texts]
    )


def _is_team(text: str) -> bool:
    """It is one like `Team 3`, which is a team's heading and a number."""
    rank = _rank(text.rstrip("0123456789"))
    return rank is not None and _HEADINGS[rank][0] == "team"


def _is_header(cells: Sequence[str]) -> bool:
    return likeness(cells[:10]) > 2 and not any(map(ADDRESS.search, cells[:10]))


def _rank(heading: str) -> int | None:
    """`E-Mail`, `first_name` and `Surname(s)` are known too."""
    letters = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", heading[:80])).casefold()
    found = _HEADING.fullmatch("".join(filter(str.isalnum, letters)))
    return int(str(found.lastgroup)[1:]) if found else None


def _column(rows: Sequence[Line], place: int) -> list[str]:
    return [cell(cells, place) for _, cells in rows]


def _words(cells: Sequence[str]) -> list[str]:
    return [one.casefold() for one in cells if one]


def _filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def _most(tests: Sequence[object]) -> bool:
    return 2 * sum(map(bool, tests)) > len(tests)


def _one_each(cells: Sequence[str]) -> bool:
    return len({*filter(None, cells)}) >= 0.8 * len(cells)


def _varied(cells: Sequence[str]) -> bool:
    return len(set(cells)) > 0.6 * len(cells)
