import io
import zipfile

import pytest
from openpyxl import Workbook

from shiproom.files import xlsx
from shiproom.rooms.roster.drafts import Choices, read_draft
from shiproom.rooms.roster.entries import MOST_PEOPLE, Entry
from shiproom.rooms.roster.files import MOST_ROWS, from_pasted

CLEAN = "name,team,id\nZoë Müller,Red,00123\nSam Lee,Blue,12345\nSam Lee,Red,12346\n"
PEOPLE = [
    Entry("Zoë Müller", "Red", "00123"),
    Entry("Sam Lee", "Blue", "12345"),
    Entry("Sam Lee", "Red", "12346"),
]
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def read(data, **choices):
    return read_draft(data.encode() if isinstance(data, str) else data, Choices(**choices))


def people(data, **choices):
    draft = read(data, **choices)
    assert draft.faults == []
    return draft.people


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
    "a role in each row": CLEAN.replace("\n", ",Student\n").replace("Student", "Role", 1),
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


GUESSED = {
    "Who,name\nAda Quill,\nBo Marsh,\n": [("Ada Quill",), ("Bo Marsh",)],
    "Nr;Voornaam;Tussenvoegsel;Achternaam\n500101;Daan;van den;Berk\n500102;Noor;;Vlier": [
        ("Daan van den Berk", None, "500101"),
        ("Noor Vlier", None, "500102"),
    ],
    "Nombre,Apellido(s),Dirección,Grupos\nIago,Pino Real,i@example.org,G1": [
        ("Iago Pino Real", "G1", "i@example.org")
    ],
    "Imię;Nazwisko;Indeks;Poczta\nEwa;Bór;12001;e@example.org\nJan;Las;12002;j@example.org": [
        ("Ewa Bór", None, "e@example.org", "12001"),
        ("Jan Las", None, "j@example.org", "12002"),
    ],
    "Ada,Quill,Team 1\nBo,Marsh,Team 1": [("Ada Quill", "Team 1"), ("Bo Marsh", "Team 1")],
    "Ada Quill,Student\nBo Marsh,Student\nCy Fenn,Student": [
        ("Ada Quill",),
        ("Bo Marsh",),
        ("Cy Fenn",),
    ],
    '"Quill, Ada" <a@example.org>; Marsh, Bo <b@example.org>': [
        ("Ada Quill", None, "a@example.org"),
        ("Bo Marsh", None, "b@example.org"),
    ],
    "Ada Quill <a@example.org>\nBo Marsh": [("Ada Quill", None, "a@example.org"), ("Bo Marsh",)],
    f"Name\n{'W' * 120}": [("W" * 120,)],
}


@pytest.mark.parametrize("text", GUESSED)
def test_the_cells_tell_what_a_heading_does_not(text):
    assert people(text) == [Entry(*one) for one in GUESSED[text]]


def test_the_host_s_choices_replace_every_guess():
    text = (
        "Фамилия;Имя;Отряд;Статус\nЛесной;Иван;Альфа;да\nРечная;Ольга;Бета;нет\nПолев;Ян;Альфа;да"
    )
    found = people(text, roles={0: "last", 1: "first", 2: "team"}, ticked={2, 4})
    assert found == [Entry("Иван Лесной", "Альфа"), Entry("Ян Полев", "Альфа")]
    assert "No column is the name" in read(text, roles={2: "team"}).fault
    assert "Nobody is listed" in read(text, ticked=set()).fault


def test_a_second_table_is_named_and_can_be_picked():
    text = "Name,ID,Email\nAda,1001,\nBo,1002,\n\nStudent,Team\nAda,Red\nBo,Blue"
    assert (read(text).second_table, len(people(text))) == (5, 2)
    found = people(text, roles={0: "name", 1: "team"}, ticked={6, 7})
    assert found == [Entry("Ada", "Red"), Entry("Bo", "Blue")]


def test_only_the_groups_that_count_become_teams():
    def teams(**groups):
        text = 'Name,Groups\nAda,"Lab, Team1"\nBo,"team1, Lab"\nCy,Lab'
        return [one.team for one in people(text, groups=groups)]

    assert teams() == ["Team1", "Team1", None]
    assert teams(Lab=True, Team1=False) == ["Lab"] * 3
    assert teams(Team1=False) == [None] * 3
    assert teams(Lab=True) == ["Lab, Team1", "Lab, Team1", "Lab"]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1250", "Šťěpán Łoś"),
        ("cp1251", "Юлия Речная"),
        ("cp1253", "Νίκη Δάσου"),
        ("cp1254", "Işıl Doğan"),
        ("gb18030", "林小溪"),
        ("cp950", "許小溪"),
        ("cp932", "森 十子"),
        ("cp949", "김나래"),
        ("mac_roman", "Özge Müller"),
    ],
)
def test_an_older_encoding_is_offered_with_the_right_name_and_never_guessed(encoding, name):
    data = f"Name;Team\nAda;1\n{name};2".encode(encoding)
    draft = read(data)
    assert draft.encoding in ("cp1252", "latin-1") and draft.readings[encoding] == [name]
    assert people(data, encoding=encoding) == [Entry("Ada", "1"), Entry(name, "2")]
    assert read(f"Name\n{name}").readings == {}


@pytest.mark.parametrize("text", ["Ada Quill, Bo Marsh", "Ada Quill\r\nBo Marsh\r\n"])
def test_names_can_be_pasted(text):
    assert people(from_pasted(text)) == [Entry("Ada Quill"), Entry("Bo Marsh")]


def test_a_wide_file_shows_the_columns_that_matter():
    draft = read(f"{'Mark,' * 50}Name\n{'7,' * 50}Ada")
    assert (draft.people, len(draft.columns), draft.hidden_columns) == ([Entry("Ada")], 30, 21)


def test_every_fault_is_given_with_its_row():
    rows = [",Red,1", f"{'x' * 121},Red,2", "", "Ada,Red,3", "Ben,Red,3", "Cy,Red,1.23E+11"]
    rows += ["Lee, Sam,Red,5", "Di,#N/A,6", f"Ed,{'t' * 81},7", "\u200b,Red,8"]
    causes = {3: "missing", 4: "at most 120", 7: "row 6 too", 8: "rounded", 9: "more cells"}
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
    data = workbook(*rows, edit=edit)
    assert (people(data), read(data).sheets) == (PEOPLE[:1], ["Notes", "Sheet"])
    assert people(data, sheet="Notes") == [Entry("Bring pens")]


REFUSED = [
    ("is empty", lambda: b""),
    ("is empty", lambda: ",,\n \n"),
    ("is empty", workbook),
    ("Nobody is listed", lambda: "name,team\n"),
    ("No column is the name", lambda: "Email\na@example.org"),
    ("name is missing", lambda: "Name,Email\n,a@example.org\nBo,b@example.org"),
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
