"""Rows of text from what spreadsheets save: CSV in its many forms, and xlsx workbooks."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import datetime, time
from itertools import islice
from typing import Any

from msgspec import Struct

from shiproom.engine.errors import ShiproomError

SEPARATORS = ",;\t"
LARGEST_UNPACKED = 10_000_000
MOST_SHEETS = 50
MOST_CELLS = 1_200_000
"""Empty ones count, and so does an empty row: a sheet can have a million of those."""
UNCALCULATED = "#UNCALCULATED!"
"""Stands for a formula whose result the workbook does not hold."""

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Save it as .xlsx or CSV UTF-8."
_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "a word processor's document",
}
_OTHER_ARCHIVES = {
    "content.xml": "an OpenDocument file",
    "word/document.xml": "a Word document",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
    "Index/Document.iwa": "a Numbers or Pages document",
}
_MARKUP = re.compile(rb"(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|meta|head)", re.IGNORECASE)

Line = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells."""


class Unreadable(ShiproomError, ValueError):
    """A file that gives no rows. The message has the cause, and what to do."""


class Sheet(Struct):
    title: str
    rows: list[Line]
    """Those that are not empty, all of one length."""


def decode(data: bytes) -> str:
    """Text as spreadsheets save it: UTF-8, UTF-16 with its mark, or Windows-1252."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise Unreadable("The file is not text that can be read. Save it as CSV UTF-8.")


def find_header(text: str, misfit: Callable[[list[str]], int], within: int) -> tuple[int, str]:
    """The number of the early row that is most like the header, and the separator that fits it."""
    _, top, separator = min(
        (misfit(cells), number, separator)
        for separator in SEPARATORS
        for number, cells in first_rows(text, separator, within)
    )
    return top, separator


def first_rows(text: str, separator: str, most: int) -> list[Line]:
    rows: list[Line] = [(1, [])]
    # Rows and not lines, since a title's cell may hold line breaks. Errors are reported later.
    with suppress(csv.Error):
        for row in enumerate(islice(_split(text, separator, strict=False), most), 1):
            rows.append(row)
    return rows


def text_rows(text: str, separator: str) -> Iterator[Line]:
    """The rows that are not empty, with single spaces between the words of a cell."""
    number = 0
    try:
        for number, cells in enumerate(_split(text, separator, strict=True), start=1):
            if any(cell.strip() for cell in cells):
                yield number, [" ".join(cell.split()) for cell in cells]
    except csv.Error as error:
        raise Unreadable(
            f"Row {number + 1} is not valid CSV ({error}). Look for a stray quotation mark."
        ) from None


def _split(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=True)


def is_workbook(data: bytes) -> bool:
    """By its contents, since names mislead. Refuses what is plainly neither xlsx nor CSV."""
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable("The workbook has a password. Save a copy without one.")
        raise Unreadable(f"This is an old Office file, such as .xls. {_SAVE_AS}")
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise Unreadable(f"This is {kind}. {_SAVE_AS}")
    if _MARKUP.match(data):
        raise Unreadable(f"This is a web page or XML. Open it in a spreadsheet. {_SAVE_AS}")
    return data.startswith(_ZIP)


def read_workbook(data: bytes, most_rows: int) -> list[Sheet]:
    """The visible sheets that hold anything. It can take seconds, so a server needs a worker."""
    try:
        _check_archive(data)
        # openpyxl warns of features that it would drop in saving.
        with warnings.catch_warnings(action="ignore"):
            return [sheet for sheet in _sheets(data, most_rows) if sheet.rows]
    except Unreadable:
        raise
    except Exception as error:
        # A damaged file brings errors of a dozen kinds out of zipfile and openpyxl.
        raise Unreadable("The workbook is damaged. Open it and save it again as .xlsx.") from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {part.filename: part.file_size for part in archive.infolist()}
    for name, kind in _OTHER_ARCHIVES.items():
        if name in parts:
            raise Unreadable(f"This is {kind}. {_SAVE_AS}")
    if "[Content_Types].xml" not in parts:
        raise Unreadable("This is a zip archive. Unpack it, and choose the file inside.")
    # zipfile never unpacks more than the size that is declared.
    if sum(parts.values()) > LARGEST_UNPACKED:
        raise _too_large(f"unpacks to more than {LARGEST_UNPACKED // 1_000_000} MB")


def _sheets(data: bytes, most_rows: int) -> Iterator[Sheet]:
    # Imported late, because it is slow to import and every use of the engine would wait.
    from openpyxl import load_workbook

    def opened(results: bool) -> Any:
        return load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)

    seen = 0
    # Only the second reading tells an empty cell from a formula that was never calculated.
    with closing(opened(True)) as results, closing(opened(False)) as formulas:
        if len(results.worksheets) > MOST_SHEETS:
            raise _too_large(f"has more than {MOST_SHEETS} sheets")
        for sheet, typed in zip(results.worksheets, formulas.worksheets, strict=True):
            if sheet.sheet_state != "visible":
                continue
            # Some programs state a sheet's size wrongly.
            sheet.reset_dimensions()
            typed.reset_dimensions()
            rows: list[Line] = []
            for number, (row, as_typed) in enumerate(zip(sheet.rows, typed.rows, strict=True), 1):
                if (seen := seen + (len(row) or 1)) > MOST_CELLS:
                    raise _too_large(f"spreads over more than {MOST_CELLS:,} cells")
                if row and any(cells := list(map(_cell_text, row, as_typed))):
                    rows.append((number, cells))
                    if len(rows) > most_rows:
                        raise _too_large(f"has a sheet of more than {most_rows:,} rows")
            width = max((len(cells) for _, cells in rows), default=0)
            yield Sheet(sheet.title, [(n, row + [""] * (width - len(row))) for n, row in rows])


def _cell_text(cell: Any, typed: Any) -> str:
    """Close to what the spreadsheet shows: 12345 and not 12345.0, and any leading zeros."""
    value = cell.value
    if value is None:
        return UNCALCULATED if typed.data_type == "f" and cell.data_type == "n" else ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, int | float) and value == int(value):
        shape = cell.number_format or ""
        return str(int(value)).zfill(len(shape) if set(shape) == {"0"} else 0)
    # A carriage return, and an underscore before such a name, are stored under these names.
    return " ".join(re.sub("_x000D_|_x005F(_)", lambda one: one[1] or " ", str(value)).split())


def _too_large(how: str) -> Unreadable:
    return Unreadable(f"The workbook {how}. Copy what is needed into a new one.")
