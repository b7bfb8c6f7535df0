"""Reads a pack's CSV sheets, and gathers every fault with its sheet, row and column."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from difflib import get_close_matches
from itertools import islice
from typing import TypeVar

from msgspec import Struct

from shiproom.engine.csv_text import UNCALCULATED, Line, find_header, text_rows
from shiproom.engine.errors import BadPack
from shiproom.engine.words import listed, quoted, unknown

T = TypeVar("T")

MOST_ROWS = 1000
MOST_COLUMNS = 100
MOST_TITLE_ROWS = 10
MOST_FAULTS = 500
LONGEST_TEXT = 400
MISSING = "The file is missing."
ID = "A name for this row that no other in the pack has. Use a-z, 0-9 and hyphens."
"""For a deck's `id` column."""
_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}([.,][0-9]{1,15})?([eE][+-]?[0-9]{1,2})?")
# One thousand to some spreadsheets, and one to others.
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
# What a spreadsheet would take for a formula, behind any apostrophes.
_FORMULA = re.compile(r"'*\s*(?!-[0-9]+$)[=+\-@＝＋－＠]")


class Deck(Struct, frozen=True):
    """One sheet of a pack, with the words of a workbook's guide."""

    name: str
    about: str
    columns: Mapping[str, str]
    """The meaning of each."""
    phrases: Mapping[str, Mapping[str, str]] = {}
    """For a column: the meaning of each word or phrase that it can hold."""

    @property
    def file(self) -> str:
        return f"{self.name}.csv"


class Row:
    """One row of a sheet. A faulty cell is noted and gives a stand-in, so that reading goes on."""

    def __init__(self, reader: "PackReader", place: str, cells: Mapping[str, str]) -> None:
        self._reader = reader
        self._place = place
        self._cells = cells

    def fault(self, column: str, message: str) -> None:
        self._reader.faults.append(f"{self._place}, column {column}: {message}")

    def has(self, column: str) -> bool:
        return bool(self._cells[column])

    def text(self, column: str) -> str:
        text = self._cells[column]
        if not text:
            self.fault(column, "It is empty.")
        elif len(text) > LONGEST_TEXT:
            self.fault(column, f"It is longer than {LONGEST_TEXT} characters.")
        elif text == UNCALCULATED:
            self.fault(column, "Its formula has no result. Open the file and save it again.")
        elif _CONTROL.search(text):
            self.fault(column, "It holds a control character.")
        return text

    def id(self) -> str:
        """The card's permanent id, which no other card of the pack may have."""
        text = self._cells["id"].lower()
        if not _ID.fullmatch(text):
            self.fault("id", f"{quoted(text)} is no id. Use 1 to 60 of a-z, 0-9 and hyphens.")
        elif (first := self._reader.ids.setdefault(text, self._place)) != self._place:
            self.fault("id", f"'{text}' is also the id in {first}.")
        return text

    def number(self, column: str, low: int, high: int) -> int:
        text = self._cells[column].replace("\N{MINUS SIGN}", "-")
        if _GROUPED.fullmatch(text):
            self.fault(column, f"{quoted(text)} can be read in two ways. Write digits only.")
            return low
        if _NUMBER.fullmatch(text):
            value = Decimal(text.replace(",", "."))
            if value == int(value) and low <= value <= high:
                return int(value)
        self.fault(column, f"It needs a whole number from {low} to {high}, not {quoted(text)}.")
        return low

    def word(self, column: str, known: Sequence[str]) -> str:
        text = self._cells[column].lower()
        if text in known:
            return text
        self.fault(column, unknown("word", text, known))
        return known[0]

    def flag(self, column: str) -> bool:
        # A spreadsheet may turn yes and no into TRUE and FALSE.
        text = self._cells[column].lower()
        if text in {"true", "false"}:
            return text == "true"
        return self.word(column, ("no", "yes")) == "yes"

    def phrases(self, column: str, parse: Callable[[str], T]) -> tuple[T, ...]:
        """Phrases joined by `and`. `parse` raises ValueError with the message for a bad one."""
        text = self.text(column).lower()
        found = []
        for phrase in text.split(" and ") if text else ():
            try:
                found.append(parse(phrase))
            except ValueError as error:
                self.fault(column, str(error))
        return tuple(found)


class PackReader:
    def __init__(self, files: Mapping[str, str]) -> None:
        self._files = files
        self.faults: list[str] = []
        self.ids: dict[str, str] = {}

    def rows(self, deck: Deck) -> Iterator[Row]:
        """The sheet's rows that are not empty, numbered as a spreadsheet numbers them."""
        if (name := deck.file) not in self._files:
            self.faults.append(f"{name}: {MISSING}")
            return
        try:
            header, rows = _table(self._files[name], deck)
        except ValueError as error:
            self.faults.append(f"{name}: {error}")
            return
        for number, cells in rows:
            if len(self.faults) > MOST_FAULTS:
                self.raise_faults()
            place = f"{name}, row {number}"
            if any(cells[len(header) :]):
                self.faults.append(
                    f"{place}: It has more cells than the header. Put text with commas in quotes."
                )
            else:
                padded = [*map(undefused, cells[:MOST_COLUMNS]), *[""] * MOST_COLUMNS]
                yield Row(self, place, dict(zip(header, padded, strict=False)))

    def raise_faults(self) -> None:
        if self.faults:
            more = ["There are more faults. Mend these first."] * (len(self.faults) > MOST_FAULTS)
            raise BadPack(*self.faults[:MOST_FAULTS], *more)


def defused(cell: str) -> str:
    """CSV has no types, so an apostrophe is the one way to say that a cell is no formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def undefused(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def header_of(text: str, deck: Deck) -> tuple[int, str]:
    """The number of the header row, which may follow a title, and the separator."""
    return find_header(
        text, lambda cells: len(deck.columns.keys() - _names(cells)), MOST_TITLE_ROWS
    )


def _table(text: str, deck: Deck) -> tuple[list[str], list[Line]]:
    if not text.strip():
        raise ValueError("The file is empty.")
    columns = deck.columns
    top, separator = header_of(text, deck)
    lines = dict(islice(text_rows(text, separator), MOST_TITLE_ROWS + MOST_ROWS + 1))
    header = _names(lines.get(top, []))
    rows = [(number, cells) for number, cells in lines.items() if number > top]
    if missing := [column for column in columns if column not in header]:
        spare = [name[:60] for name in header[:100] if name not in columns]
        hints = [
            f" Is {quoted(near)} meant to be {column}?"
            for column in missing
            for near in get_close_matches(column, spare, 1, 0.7)
        ]
        raise ValueError(
            f"The header row has no column named {listed(missing, 'or')}.{''.join(hints)}"
        )
    if doubled := [column for column in columns if header.count(column) > 1]:
        raise ValueError(f"The header row names {listed(doubled)} twice.")
    if any(header[MOST_COLUMNS:]):
        raise ValueError(f"It has more than {MOST_COLUMNS} columns.")
    if len(rows) > MOST_ROWS:
        raise ValueError(f"It has more than {MOST_ROWS} rows.")
    return header, rows


def _names(cells: list[str]) -> list[str]:
    return ["_".join(cell.lower().split()) for cell in cells]
