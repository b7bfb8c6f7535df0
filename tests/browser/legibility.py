"""Looks for text that cannot be read, in a wide font and with long German names on the cards."""

import csv
import io
from itertools import cycle
from pathlib import Path

from shiproom.engine.packs import default_pack, parse_pack
from tests.browser.people import LAPTOP, LOW_WINDOW, PHONE, SMALL_PHONE

SIZES = (SMALL_PHONE, PHONE, LOW_WINDOW, LAPTOP)
PLAYERS = ("Maximiliane Weißenberger", "Jo", "Hans-Joachim Oberhuber", "Konstantinos P.")
_LONG = (
    "Klassendiagramm",
    "Versionskontrolle",
    "Abnahmekriterien",
    "Datensicherung",
    "Geschäftsführung",
    "Kundenportal",
    "Schnittstellen",
    "Überwachung",
    "Qualitätsprüfung",
)
_SHORT = ("Fehlende", "Gemeinsame", "Tägliche", "Unklare", "Neue", "Geprüfte", "Eigene")
_NAMED = {"name", "title", "senior_title", "requirements", "design"}
_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").replace("export ", "")
_WIDE_FONT = """document.body.style.fontFamily = '"DejaVu Sans", Verdana';"""


def german_pack(game):
    """A name of several words becomes two long ones. A name of one word stays one."""
    files = dict(default_pack(game).files)
    for name in [one for one in files if one.endswith(".csv")]:
        rows = list(csv.DictReader(io.StringIO(files[name])))
        for column in sorted(_NAMED & set(rows[0])):
            for row, long, short in zip(rows, cycle(_LONG), cycle(_SHORT)):
                if words := row[column].split():
                    row[column] = f"{short} {long}" if words[1:] else long
        writer = csv.DictWriter(text := io.StringIO(), list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
        files[name] = text.getvalue()
    return parse_pack(files)


def equip(page):
    """Sets the wide font. Call it after each page has loaded, and before `text_faults`."""
    page.evaluate(f"() => {{ {_WIDE_FONT} {_SCRIPT} window.textFaults = faults; }}")


def text_faults(page):
    return page.evaluate("textFaults()")
