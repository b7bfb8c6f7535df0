"""Changes an exported pack as a teacher's spreadsheet would."""

import csv
import io
from contextlib import contextmanager

from openpyxl import load_workbook


def read_rows(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def write_rows(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)


def set_cell(path, row, column, text):
    """Rows count from 1, which is the header."""
    rows = read_rows(path)
    rows[row - 1][rows[0].index(column)] = text
    write_rows(path, rows)


@contextmanager
def editing(path):
    """The workbook, which is saved again afterwards."""
    book = load_workbook(path)
    yield book
    book.save(path)


def column(sheet, name):
    """The cells below this heading."""
    return next(cells for cells in sheet.columns if cells[0].value == name)[1:]


def make_rush_code_safe(book):
    """A change that must break the lesson `do-not-rush` of Problems and Programmers."""
    for good, rush in zip(column(book["code"], "good"), column(book["code"], "rush"), strict=True):
        rush.value = good.value
    problems = book["problems"]
    for copies, *phrases in zip(
        *(column(problems, name) for name in ("copies", "criteria", "effects")), strict=True
    ):
        if any("rush" in cell.value for cell in phrases):
            copies.value = 0
