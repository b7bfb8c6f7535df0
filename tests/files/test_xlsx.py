import io
import zipfile
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from shiproom.engine.csv_text import UNCALCULATED, Unreadable
from shiproom.files import xlsx

LINKS = """<Relationships>
<Relationship Id="a" Type="x/worksheet" Target="/xl/A.xml"/>
<Relationship Id="b" Type="x/worksheet" Target="b.xml"/>
<Relationship Id="c" Type="x/chartsheet" Target="b.xml"/>
<Relationship Id="s" Type="x/sharedStrings" Target="strings.xml"/></Relationships>"""
SHEETS = """<x:workbook><x:sheets><x:sheet name="A" r:id="a"/><x:sheet name="B" r:id="b"/>
<x:sheet name="Chart" r:id="c"/><x:sheet name="Old" state="hidden" r:id="a"/>
</x:sheets></x:workbook>"""


def book(rows, strings="", after="", method=zipfile.ZIP_DEFLATED):
    """Its sheet B is damaged, which must not matter until it is read."""
    parts = {
        "_rels/.rels": '<a><Relationship Id="1" Type="x/officeDocument" Target="xl/w.xml"/></a>',
        "xl/_rels/w.xml.rels": LINKS,
        "xl/w.xml": SHEETS,
        "xl/a.xml": f"<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>",
        "xl/b.xml": '<!DOCTYPE x [<!ENTITY a "b">]><worksheet/>',
        "xl/strings.xml": f"<sst>{strings}</sst>",
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return xlsx.Workbook(file.getvalue())


def test_cells_read_as_they_are_shown():
    made, file = Workbook(), io.BytesIO()
    shown = {
        "00123": 123,
        "12345": 12345.0,
        "-1.5": -1.5,
        "TRUE": True,
        "2024-02-29": date(2024, 2, 29),
        "2024-02-29 09:30:00": datetime(2024, 2, 29, 9, 30),
        "Zoë <&> Z": " Zoë\n<&>  Z",
        "#N/A": "#N/A",
        UNCALCULATED: "=1+1",
    }
    made.active.append(list(shown.values()))
    made.active["A1"].number_format = "00000"
    made.save(file)
    assert list(xlsx.Workbook(file.getvalue()).rows("Sheet", 100)) == [(1, list(shown))]


def test_other_programs_ways_of_writing_a_cell_are_read():
    strings = """<si><t/></si><si> <r><rPr><b/></rPr><t>Ad</t></r>
        <r><t>a</t></r></si><si><t>山田</t><rPh><t>ヤマダ</t></rPh></si>"""
    rows = """<row><c t="s"><v>2</v></c><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>
        <row r="7"><c r="B7" t="str"><f>A1</f><v>Bo</v></c><c t="str"><f>""</f><v/></c></row>
        <row><c t="inlineStr"><is><t>Cy</t></is></c><c><f>1+1</f><v>2.0</v></c></row>"""
    found = book(rows, strings)
    assert found.titles == ["A", "B"]
    assert list(found.rows("A", 9)) == [(1, ["山田", "", "Ada"]), (7, ["", "Bo"]), (8, ["Cy", "2"])]
    with pytest.raises(Unreadable, match="damaged"):
        list(found.rows("B", 9))


def test_a_text_is_whole_wherever_the_file_is_cut_into_chunks():
    texts = [f"{number}{'é' * number}" for number in range(300)]
    rows = "".join(f'<row><c t="str"><v>{text}</v></c></row>' for text in texts)
    assert [cells for _, cells in book(rows).rows("A", 1)] == [[text] for text in texts]


def test_only_what_is_needed_is_read(monkeypatch):
    monkeypatch.setattr(xlsx, "MOST_TAGS", 2000)
    rows = '<row r="1048576"><c t="s"><v>0</v></c><c r="XFD1048576"><v>1</v></c></row>'
    found = book(rows, "<si><t>Ada</t></si>" * 9000, '<mergeCell ref="A1:XFD9"/>' * 9000)
    assert list(found.rows("A", 100)) == [(1048576, ["Ada"])]
    monkeypatch.setattr(xlsx, "MOST_TAGS", 3000)
    wide = f"<row><c><v>1</v></c>{'<c/>' * 3000}</row>"
    assert list(book(wide).rows("A", 100, glance=True)) == [(1, ["1"])]
    with pytest.raises(Unreadable, match="too many cells"):
        list(book(wide).rows("A", 100))


def test_a_small_file_cannot_spell_out_a_huge_one():
    found = book('<row><c t="s"><v>0</v></c></row>' * 200, f"<si><t>{'x' * 32_000}</t></si>")
    with pytest.raises(Unreadable, match="too much text in the sheet 'A'"):
        list(found.rows("A", 1))
    with pytest.raises(Unreadable, match="damaged"):
        book("", method=zipfile.ZIP_BZIP2)
