import io
import zipfile

import pytest
from openpyxl import Workbook

from shiproom.files import xlsx
from shiproom.rooms.roster.entries import MOST_PEOPLE, Entry
from shiproom.rooms.roster.files import MOST_ROWS, read_roster

CLEAN = "name,team,id\nZoë Müller,Red,00123\nSam Lee,Blue,12345\nSam Lee,Red,12346\n"
PEOPLE = [
    Entry("Zoë Müller", "Red", "00123"),
    Entry("Sam Lee", "Blue", "12345"),
    Entry("Sam Lee", "Red", "12346"),
]
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def read(data):
    return read_roster(data.encode() if isinstance(data, str) else data)


def people(data):
    parsed = read(data)
    assert parsed.faults == []
    return parsed.people


def workbook(*rows, edit=lambda book: None):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    edit(book)
    book.save(file)
    return file.getvalue()


def archive(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as made:
        for name, data in parts.items():
            made.writestr(name, data)
    return file.getvalue()


def rewritten(data, *changes):
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    for old, new in changes:
        assert old in parts["xl/worksheets/sheet1.xml"]
        parts["xl/worksheets/sheet1.xml"] = parts["xl/worksheets/sheet1.xml"].replace(old, new)
    return archive(parts)


SAME = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Windows-1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons": CLEAN.replace(",", ";"),
    "stated separator": "sep=;\n" + CLEAN.replace(",", ";"),
    "titles": "Students,,\nAutumn; week 3,,\n,,\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,\n\n"),
    "other headings": CLEAN.replace("name,team,id", " Full  NAME ,Group_Name,Student-ID"),
    "other spacing": CLEAN.replace("Lee,Red", "  Lee\xa0, RED "),
    "dressed numbers": CLEAN.replace("00123", '="00123"').replace("12345", "12345.0"),
    "a total": CLEAN + "Total,,3\n",
    "twice over": CLEAN + CLEAN,
    "two name columns": "Mark,Surname,First name,ID number,Email address,Groups\n"
    "1,Müller,Zoë,00123,,Red\n2,Lee,Sam,12345,,Blue\n3,Lee,Sam,12346,,Red\n",
    "Name as the surname": "Name;Vorname;Matrikelnummer;Gruppe\n"
    "Müller;Zoë;00123;Red\nLee;Sam;12345;Blue\nLee;Sam;12346;Red\n",
    "Name as the whole": "Name,First name,id,team\n"
    "Zoë Müller,Zoë,00123,Red\nSam Lee,Sam,12345,Blue\nSam Lee,Sam,12346,Red\n",
    "gradebook": 'Student,ID,SIS User ID,Group\n  Points Possible,,,\n"Müller, Zoë",1,00123,Red\n'
    '"Lee, Sam",2,12345,Blue\n"Lee, Sam",3,12346,Red\n"Student, Test",4,,\n',
}


@pytest.mark.parametrize("form", SAME)
def test_a_file_is_read_like_a_clean_one(form):
    assert people(SAME[form]) == PEOPLE


@pytest.mark.parametrize("top", ["", "Name\n", "Class list\n\n", "Week 3\n", "\n\n"])
def test_a_plain_list_needs_no_header(top):
    names = ["李小龙", "King, Jr.", "Sam", "Sam"]
    assert people(top + '李小龙\n"King, Jr."\n\nSam\nSam') == [Entry(name) for name in names]


def test_addresses_beside_a_plain_list_are_recognised():
    found = people("1\ta@example.org\tAda\n2\tb@example.org\tBen\n")
    assert found == [Entry("Ada", None, "a@example.org"), Entry("Ben", None, "b@example.org")]


def test_it_says_how_the_columns_were_read():
    assert read("Mark,Last name,First name,ID,E-mail\n1,Lee,Sam,7,s@example.org").columns == {
        "Name": ["First name", "Last name"],
        "Team": [],
        "E-mail or id": ["E-mail"],
        "Ignored": ["Mark", "ID"],
    }


def test_every_fault_is_given_with_its_row():
    rows = [",Red,1", f"{'x' * 41},Red,2", "", "Ada,Red,3", "Ben,Red,3", "Cy,Red,1.23E+11"]
    rows += ["Lee, Sam,Red,5", "Di,#N/A,6", f"Ed,{'t' * 81},7", "\u200b,Red,8"]
    causes = {3: "missing", 4: "at most 40", 7: "row 6 too", 8: "rounded", 9: "more cells"}
    causes |= {10: "#N/A", 11: "at most 80", 12: "invisible"}
    faults = read("\n".join(["Title", "name,team,id", *rows])).faults
    for fault, (row, cause) in zip(faults, causes.items(), strict=True):
        assert fault.startswith(f"Row {row}: ") and cause in fault


def test_a_workbook_is_read_as_it_is_shown():
    def edit(book):
        book.active["C4"].number_format = "00000"
        book.create_sheet("Notes", 0).append(["Bring pens"])
        hidden = book.create_sheet("Last year", 0)
        hidden.append(["name", "team", "id"])
        hidden.sheet_state = "hidden"

    rows = [["Title"], [], ["Name", "Team", "ID"], ["Zoë Müller", "Red", 123, "a remark"]]
    data = workbook(*rows, ["Sam\nLee", "Blue", 12345], ["Sam Lee", "Red", "=C5+1"], edit=edit)
    assert read(data).faults == [
        "Row 6: A formula has no result yet. Open the workbook and save it again."
    ]
    data = workbook(*rows[:3], [*rows[3][:2], "00123"], ["Sam Lee", "Blue", 12345])
    assert people(rewritten(data, (b"<v>12345<", b"<f>1+12344</f><v>12345.0<"))) == PEOPLE[:2]
    assert people(rewritten(data, (b'ref="A1:C5"', b'ref="A1"'))) == PEOPLE[:2]
    parsed = read(workbook(*rows, edit=edit))
    assert parsed.people == PEOPLE[:1] and "not 'Notes'" in parsed.notes[0]


REFUSED = [
    ("is empty", lambda: b""),
    ("is empty", lambda: ",,\n \n"),
    ("is empty", workbook),
    ("Nobody is listed", lambda: "name,team\n"),
    ("No heading says Name", lambda: "Who,Email\nAda,a@example.org"),
    ("name is missing", lambda: "Name,Email\n,a@example.org"),
    ("no header row", lambda: "Lee,Sam\nByron,Ada"),
    ("Two columns are headed", lambda: "Name,Name\nAda,Ben"),
    ("Row 2 is not valid CSV", lambda: 'name\n"Ada\nBen'),
    ("not text", lambda: bytes(range(256))),
    (".xls", lambda: OLD_OFFICE),
    ("password", lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le")),
    ("PDF", lambda: b"%PDF-1.7\n"),
    ("web page", lambda: "<html><table><tr><td>Ada"),
    ("OpenDocument", lambda: archive({"content.xml": ""})),
    ("zip archive", lambda: archive({"list.csv": CLEAN})),
    ("damaged", lambda: workbook(["Ada"])[:900]),
    (
        "damaged",
        lambda: rewritten(
            workbook(["Ada"]), (b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet')
        ),
    ),
    (
        "unpacks to more",
        lambda: archive({"[Content_Types].xml": bytes(xlsx.LARGEST_UNPACKED + 1)}),
    ),
    ("2,000 rows", lambda: workbook(*[["Ada"]] * (MOST_ROWS + 1))),
    ("2,000 rows", lambda: "Ada\n" * (MOST_ROWS + 1)),
    ("The most is 500", lambda: "Ada\n" * (MOST_PEOPLE + 1)),
]


@pytest.mark.parametrize(("cause", "make"), REFUSED, ids=[cause for cause, _ in REFUSED])
def test_a_refusal_names_its_cause(cause, make):
    [fault] = read(make()).faults
    assert cause in fault
