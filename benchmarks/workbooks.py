"""Uploads awkward workbooks as rosters and as packs, to a server whose memory is capped.

Each case gets a fresh server on loopback. Linux only.
"""

import io
import resource
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

import httpx
from harness import LOOPBACK, Server, serving
from openpyxl.utils import get_column_letter

from shiproom.engine.packs import default_pack
from shiproom.files.packs import workbooks
from shiproom.files.spreadsheet_writing import Sheet, as_xlsx

GAME = "problems-and-programmers"
MOST_SECONDS, MOST_MEGABYTES = 2, 300
CAP = 300 * 2**20
"""A process that asks for more data than this gets a MemoryError."""
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_SPACE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


class Book:
    """Holds a good workbook's parts, so that a case can add to the sheet that will be read."""

    def __init__(self, data: bytes, sheet: int) -> None:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            self.parts = {name: archive.read(name).decode() for name in archive.namelist()}
        self.sheet = f"xl/worksheets/sheet{sheet}.xml"
        if "xl/sharedStrings.xml" not in self.parts:
            self._add("sharedStrings", "sharedStrings.xml", f"<sst {_SPACE}></sst>")
        self.strings = self.parts["xl/sharedStrings.xml"].count("<si>")

    def insert(self, part: str, before: str, text: str) -> None:
        assert before in self.parts[part]
        self.parts[part] = self.parts[part].replace(before, text + before, 1)

    def rows(self, count: int, cells: Callable[[int], str], first: int = 101) -> None:
        self.insert(self.sheet, "</sheetData>", _rows(range(first, first + count), cells))

    def share(self, texts: list[str]) -> None:
        self.insert(
            "xl/sharedStrings.xml", "</sst>", "".join(f"<si><t>{x}</t></si>" for x in texts)
        )

    def notes(self, sheets: int, rows: int, cells: Callable[[int], str]) -> None:
        body = f"<worksheet {_SPACE}><sheetData>{_rows(range(1, rows + 1), cells)}</sheetData>"
        for n in range(sheets):
            self._add("worksheet", f"notes{n}.xml", f"{body}</worksheet>")
            link = f'xmlns:r="{_OFFICE}" r:id="notes{n}.xml"'
            sheet = f'<sheet name="Notes {n}" sheetId="{n + 99}" {link}/>'
            self.insert("xl/workbook.xml", "</sheets>", sheet)

    def _add(self, kind: str, name: str, text: str) -> None:
        self.parts[f"xl/{name}"] = text
        link = f'<Relationship Id="{name}" Type="{_OFFICE}/{kind}" Target="{name}"/>'
        self.insert("xl/_rels/workbook.xml.rels", "</Relationships>", link)
        declared = f'<Override PartName="/xl/{name}" ContentType="{_TYPES}.{kind}+xml"/>'
        self.insert("[Content_Types].xml", "</Types>", declared)

    def packed(self) -> bytes:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in self.parts.items():
                archive.writestr(name, text)
        return file.getvalue()


def _rows(numbers: range, cells: Callable[[int], str]) -> str:
    return "".join(f'<row r="{number}">{cells(number)}</row>' for number in numbers)


def _text(place: str, text: str) -> str:
    return f'<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>'


def _note(row: int) -> str:
    return _text(f"A{row}", "A note") + (_text("XFD1", "stray") if row == 1 else "")


def _marks(row: int) -> str:
    marks = (f'<c r="{get_column_letter(n)}{row}"><v>{n * row % 97}</v></c>' for n in range(2, 201))
    return _text(f"A{row}", f"Student {row}") + "".join(marks)


def _texts(row: int) -> str:
    return "".join(_text(f"{get_column_letter(n)}{row}", f"Text {row} {n}") for n in range(1, 31))


def _many_strings(book: Book) -> None:
    book.share([f"{n}" for n in range(180_000)])
    book.rows(1, lambda row: f'<c t="s"><v>{book.strings + 179_999}</v></c>')


def _one_long_string(book: Book) -> None:
    book.share(["word " * 6500])
    book.rows(900, lambda row: f'<c t="s"><v>{book.strings}</v></c>' * 90)


def _many_styles(book: Book) -> None:
    style = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"><alignment wrapText="1"/></xf>'
    book.insert("xl/styles.xml", "</cellXfs>", style * 64_000)
    book.rows(1, lambda row: '<c s="63999"><v>7</v></c>')


def _merged(book: Book) -> None:
    ranges = "".join(f'<mergeCell ref="H{n}:XFD{n}"/>' for n in range(200, 250_000))
    book.insert(book.sheet, "<pageMargins", f"<mergeCells>{ranges}</mergeCells>")


CASES: dict[str, Callable[[Book], None]] = {
    "25 note sheets with a value in XFD1": lambda book: book.notes(25, 1000, _note),
    "a note sheet of 1,500 rows": lambda book: book.notes(1, 1500, lambda n: _text(f"A{n}", "x")),
    "40 note sheets of 200 columns": lambda book: book.notes(40, 30, _marks),
    "a value in XFD of each row": lambda book: book.rows(900, lambda n: _text(f"XFD{n}", "x")),
    "a value in column 1,000 of each row": lambda book: book.rows(
        1900, lambda n: _text(f"ALL{n}", "x")
    ),
    "a value in the last row": lambda book: book.rows(1, lambda n: _text(f"A{n}", "x"), 2**20),
    "450 rows of 200 marks": lambda book: book.rows(450, _marks),
    "1,300 rows of 200 marks": lambda book: book.rows(1300, _marks),
    "1,900 rows of 30 texts": lambda book: book.rows(1900, _texts),
    "2 million empty cells": lambda book: book.rows(125, lambda row: "<c/>" * 16_000),
    "500,000 empty rows": lambda book: book.insert(book.sheet, "</sheetData>", "<row/>" * 500_000),
    "250,000 merged ranges": _merged,
    "180,000 shared strings": _many_strings,
    "one long string in 81,000 cells": _one_long_string,
    "64,000 styles": _many_styles,
}


def _processes(server: Server) -> Iterator[int]:
    yield server.process.pid
    for children in Path(f"/proc/{server.process.pid}").glob("task/*/children"):
        yield from map(int, children.read_text("ascii").split())


def measure(kind: str, good: bytes, data: bytes) -> tuple[int, float, float]:
    """Gives the status, the seconds, and the most megabytes that the server and workers held."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(["--data", folder]) as server,
        httpx.Client(base_url=f"http://{LOOPBACK}:{server.port}", timeout=300) as client,
    ):
        room = client.post("/api/v1/rooms", json={"game": GAME, "table_size": 4}).json()
        client.headers["Cookie"] = f"shiproom={room['host_token']}"
        path = f"/rooms/{room['code']}/roster" if kind == "roster" else f"/packs/{GAME}"
        # The first upload starts the worker, which any workbook would have to wait for.
        assert client.post(path, files={"file": ("a.xlsx", good)}).status_code < 400
        for pid in _processes(server):
            resource.prlimit(pid, resource.RLIMIT_DATA, (CAP, CAP))
        began = time.perf_counter()
        status = client.post(path, files={"file": ("a.xlsx", data)}).status_code
        return status, time.perf_counter() - began, server.megabytes()


def main() -> int:
    people = [(f"Person {n}", f"Team {n % 6}") for n in range(24)]
    goods = {
        "roster": (as_xlsx([Sheet("Class", ("Name", "Team"), people)]), 1),
        "pack": (workbooks.write(default_pack(GAME)), 3),
    }
    missed = 0
    for name, change in CASES.items():
        for kind, (good, sheet) in goods.items():
            change(book := Book(good, sheet))
            status, seconds, megabytes = measure(kind, good, data := book.packed())
            missed += status >= 500 or seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES
            print(
                f"{kind:6} {name:37} {len(data) // 1000:5} KB  {status}  "
                f"{seconds:5.2f} s  {megabytes:4.0f} MB",
                flush=True,
            )
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
