"""What both forms of a pack share: its sheets as rows, and the check of what was read."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches

from shiproom.engine.csv_text import text_rows
from shiproom.engine.errors import BadPack
from shiproom.engine.packs import Pack, parse_pack
from shiproom.engine.sheets import MISSING, Deck, defused, header_of, undefused
from shiproom.engine.words import listed, quoted


def playable(files: Mapping[str, str], others: Collection[str]) -> Pack:
    """`others` are the names that came with it, among which a missing sheet may be."""
    try:
        pack = parse_pack(files)
    except BadPack as error:
        raise BadPack(*(_with_hint(fault, others) for fault in error.faults)) from None
    if reasons := pack.game.unplayable(pack.cards):
        raise BadPack(*reasons)
    return pack


def encoding_warning(pack: Pack, names: Collection[str]) -> str:
    """Is empty unless one of these is a file of the pack. Its sample shows if letters are wrong."""
    if not (files := [name for name in pack.files if name in names]):
        return ""
    words = (word for name in files for word in re.split(r'[\s,;"]+', pack.files[name]))
    sample = [quoted(word) for word in dict.fromkeys(words) if not word.isascii()][:3]
    return (
        f"Not saved as Unicode, and so read as Western European (Windows-1252): {listed(files)}. "
        + (f"That gives {listed(sample)}. " if sample else "")
        + "If any letters are wrong, save as CSV UTF-8 or use a workbook, and try again."
    )


def rows_of(pack: Pack, deck: Deck) -> list[list[str]]:
    """From the header down, all of one length. A column of the user's notes is kept."""
    text = pack.files[deck.file]
    top, separator = header_of(text, deck)
    rows = [cells for number, cells in text_rows(text, separator) if number >= top]
    width = max(at for at, name in enumerate(rows[0], 1) if name)
    return [[undefused(cell) for cell in (row[:width] + [""] * width)[:width]] for row in rows]


def as_text(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(defused, row) for row in rows)
    return text.getvalue()


def _with_hint(fault: str, others: Collection[str]) -> str:
    if not (found := re.fullmatch(rf"(.+)\.csv: {re.escape(MISSING)}", fault)):
        return fault
    stems = {name.lower().removesuffix(".csv"): name for name in others}
    near = [stem for stem in stems if found[1] in stem] or get_close_matches(found[1], stems, 1)
    return f"{fault} If it is {quoted(stems[near[0]])}, rename that." if near else fault
