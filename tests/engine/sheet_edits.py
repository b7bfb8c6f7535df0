"""Changes an exported pack as a teacher's spreadsheet would."""

import csv
import io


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
