import csv

import pytest
from msgspec.structs import asdict

from shiproom.engine.errors import BadPack
from shiproom.engine.packs import default_pack
from shiproom.files.packs import read_pack, write_pack
from shiproom.files.packs.folders import LARGEST_FILE
from tests.files.sheet_edits import read_rows, set_cell, write_rows

GAME = "problems-and-programmers"


@pytest.fixture
def folder(tmp_path):
    write_pack(default_pack(GAME), tmp_path / "pack")
    return tmp_path / "pack"


@pytest.fixture
def projects(folder):
    return folder / "projects.csv"


def faults(folder):
    with pytest.raises(BadPack) as caught:
        read_pack(folder)
    return list(caught.value.faults)


def first_project(folder):
    return next(iter(read_pack(folder).cards.projects.values()))


def test_an_exported_pack_reads_back_the_same(folder, projects):
    assert read_pack(folder).digest == default_pack(GAME).digest
    assert projects.read_bytes().startswith(b"\xef\xbb\xbf")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("lineterminator", ["\r\n", "\n", "\r"])
def test_a_sheet_reads_as_excel_saves_it(folder, projects, encoding, delimiter, lineterminator):
    name = 'Café "Müller"; 5 €, it’s open'
    set_cell(projects, 2, "name", name)
    expected = read_pack(folder).cards
    rows = read_rows(projects)
    write_rows(projects, rows, encoding, delimiter=delimiter, lineterminator=lineterminator)
    assert first_project(folder).name == name
    assert asdict(read_pack(folder).cards) == asdict(expected)


LAYOUTS = {
    "a title row": lambda rows: [["Our cards, spring; term"], [], *rows],
    "a title of two lines": lambda rows: [["Our cards\nSpring term"], *rows],
    "a separator hint": lambda rows: [["sep=;"], *rows],
    "empty rows": lambda rows: [rows[0], [], [""] * 8, *rows[1:], [" "] * 8, []],
    "capitals in the header": lambda rows: [[name.upper() for name in rows[0]], *rows[1:]],
    "spaces in the header": lambda rows: [
        [name.replace("_", " ").title() for name in rows[0]],
        *rows[1:],
    ],
    "columns in another order": lambda rows: [row[::-1] for row in rows],
    "a column of notes": lambda rows: [[*row, "notes"] for row in rows],
    "empty columns": lambda rows: [["", *row, "", ""] for row in rows],
    "padded cells": lambda rows: [[f" {cell}\xa0" for cell in row] for row in rows],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dialect", [{}, {"delimiter": ";", "quoting": csv.QUOTE_ALL}])
def test_layout_does_not_change_the_cards(folder, layout, dialect):
    for sheet in folder.glob("*.csv"):
        write_rows(sheet, LAYOUTS[layout](read_rows(sheet)), **dialect)
    assert asdict(read_pack(folder).cards) == asdict(default_pack(GAME).cards)


def test_lock_files_and_capitals_in_file_names_do_no_harm(folder, projects):
    for name in ("~$projects.csv", "._projects.csv", "notes.docx"):
        (folder / name).write_bytes(b"\0\x81")
    projects.rename(folder / "Projects.CSV")
    assert read_pack(folder).digest == default_pack(GAME).digest


@pytest.mark.parametrize("text", ["150", "+150", "150.0", "150,00", "1.5E+02", "1,50E+02"])
def test_a_whole_number_reads_in_any_format(folder, projects, text):
    set_cell(projects, 2, "budget", text)
    assert first_project(folder).budget == 150


@pytest.mark.parametrize("text", ["1,000", "1.000", "2,500"])
def test_a_thousands_separator_is_not_guessed_at(folder, projects, text):
    set_cell(projects, 2, "budget", text)
    assert faults(folder) == [
        f"projects.csv, row 2, column budget: '{text}' can be read in two ways. Write digits only."
    ]


@pytest.mark.parametrize("text", ["", "150.5", "-1", "10000", "1E+99", "NaN", "#DIV/0!", "150k"])
def test_what_is_no_whole_number_in_range_is_refused(folder, projects, text):
    set_cell(projects, 2, "budget", text)
    [fault] = faults(folder)
    assert fault.endswith(f"It needs a whole number from 0 to 9999, not '{text}'.")


@pytest.mark.parametrize(("text", "flag"), [("TRUE", True), ("Yes", True), ("FALSE", False)])
def test_a_flag_reads_as_a_spreadsheet_writes_it(folder, text, flag):
    set_cell(folder / "documents.csv", 2, "unclear", text)
    assert next(iter(read_pack(folder).cards.documents.values())).unclear is flag


def test_every_fault_is_reported_at_once(folder, projects):
    set_cell(projects, 2, "length", "long")
    set_cell(projects, 2, "name", "")
    set_cell(projects, 4, "id", read_rows(projects)[2][0])
    set_cell(folder / "problems.csv", 3, "criteria", "desing < 3")
    set_cell(folder / "code.csv", 2, "rush", "nastey")
    (folder / "concepts.csv").unlink()
    assert faults(folder) == [
        "projects.csv, row 2, column name: It is empty.",
        "projects.csv, row 2, column length: It needs a whole number from 1 to 40, not 'long'.",
        f"projects.csv, row 4, column id: '{read_rows(projects)[2][0]}' is also the id in "
        "projects.csv, row 3.",
        "problems.csv, row 3, column criteria: Unknown fact 'desing'. Did you mean 'design'?",
        "concepts.csv: The file is missing.",
        "code.csv, row 2, column rush: Unknown word 'nastey'. Did you mean 'nasty'?",
    ]


def test_every_unreadable_file_is_reported_at_once(folder, projects):
    (folder / "code.csv").write_bytes(b"PK\x03\x04\0\0")
    projects.write_bytes(b"x" * (LARGEST_FILE + 1))
    set_cell(folder / "programmers.csv", 2, "name", "")
    assert faults(folder) == [
        "projects.csv: The file is larger than 1 MB.",
        "programmers.csv, row 2, column name: It is empty.",
        "code.csv: The file is not text that can be read. Save it as CSV UTF-8.",
    ]


def test_rows_are_numbered_as_in_the_spreadsheet(folder, projects):
    set_cell(projects, 2, "text", "Two\nlines")
    set_cell(projects, 3, "name", "")
    header, *rows = read_rows(projects)
    write_rows(projects, [["Title"], header, [], *rows])
    assert faults(folder) == ["projects.csv, row 5, column name: It is empty."]


HEADER = "id,name,complexity,length,short_length,quality,budget,text\n"
ROW = "shop,Shop,2,9,6,4,150,"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The file is empty"),
        (HEADER, "It has no cards"),
        (HEADER.replace("budget", "money") + ROW, "no column named budget"),
        ("name," + HEADER + "Shop," + ROW, "names name twice"),
        (HEADER + ROW + "Fast, cheap", "more cells than the header"),
        (HEADER + ROW + '"Open\n' + ROW, "Row 2 is not valid CSV"),
        (HEADER + ROW + "x" * 200_000, "Row 2 is not valid CSV"),
        (HEADER + ROW + "x" * 401, "longer than 400"),
        (HEADER + ROW + "\x1b[31mRed", "control character"),
        (HEADER + (ROW + "Text\n") * 1001, "more than 1000 rows"),
        (HEADER.strip() + "," * 100 + "notes", "more than 100 columns"),
        (HEADER + "shop,Shop,2,9,6,4,0,Text", "pays for no programmer"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_broken_sheet_names_its_fault(folder, projects, text, message):
    projects.write_text(text, encoding="utf-8")
    [fault] = faults(folder)
    assert fault.startswith("projects.csv")
    assert message in fault


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2\nnovelty = 1", "newer Shiproom"),
        ("format = 1", 'format = "1"', "Expected `int`"),
        ("format = 1", "format = = 1", "line 1"),
        ("title", "titel", "titel"),
        ("Standard pack", "", "title is empty"),
        (GAME, "chess", "Unknown game 'chess'"),
    ],
)
def test_a_broken_manifest_names_its_fault(folder, old, new, message):
    manifest = folder / "pack.toml"
    manifest.write_text(manifest.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    [fault] = faults(folder)
    assert fault.startswith("pack.toml: ")
    assert message in fault


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (".", "is no pack"),
        ("absent", "no such folder"),
        ("pack/code.csv", "Name the folder"),
        ("cards.xlsx", "no such folder or workbook"),
    ],
)
def test_what_is_no_pack_is_refused(folder, name, message):
    [fault] = faults(folder.parent / name)
    assert message in fault
