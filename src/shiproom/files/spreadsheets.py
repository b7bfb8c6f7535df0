"""Tells an xlsx workbook from other files, and reads its sheets as rows of text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from typing import Any

from msgspec import Struct

from shiproom.engine.csv_text import UNCALCULATED, Line, Unreadable

LARGEST_UNPACKED = 10_000_000
MOST_SHEETS = 50
MOST_CELLS = 1_200_000
"""Empty ones count, and so does an empty row: a sheet can have a million of those."""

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


class Sheet(Struct):
    title: str
    rows: list[Line]
    """Those that are not empty, all of one length."""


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
