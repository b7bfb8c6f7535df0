"""An entry is one person of a roster. Files and what a browser sends back get the same checks."""

import unicodedata

import msgspec
from msgspec import Struct

from shiproom.engine.errors import ShiproomError
from shiproom.engine.words import quoted
from shiproom.people.names import check_name, has_controls
from shiproom.service.errors import BadName

MOST_PEOPLE = 500
LONGEST = {"team": 80, "reference": 120}


class BadRoster(ShiproomError):
    pass


class Entry(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    name: str
    team: str | None = None
    reference: str | None = None


def key(text: str | None) -> str:
    """Is equal for two texts that differ only in case or spacing."""
    return "".join(unicodedata.normalize("NFKC", text or "").casefold().split())


def faults_of(entry: Entry) -> list[str]:
    faults = []
    try:
        check_name(entry.name)
    except BadName as error:
        faults.append(f"{quoted(entry.name)}: {error}" if entry.name else "The name is missing.")
    for kind, text in (("team", entry.team or ""), ("reference", entry.reference or "")):
        if len(text) > LONGEST[kind]:
            faults.append(f"The {kind} has {len(text)} characters. Use at most {LONGEST[kind]}.")
        elif has_controls(text):
            faults.append(f"The {kind} holds a control character.")
    return faults


def from_preview(sent: str) -> list[Entry]:
    """The server keeps nothing of a preview, so the people come back with the form."""
    try:
        entries = msgspec.json.decode(sent, type=list[Entry])
    except (msgspec.DecodeError, UnicodeError):
        entries = []
    if not 0 < len(entries) <= MOST_PEOPLE or any(map(faults_of, entries)):
        raise BadRoster("That is not the list that was previewed. Upload the file again.")
    return entries
