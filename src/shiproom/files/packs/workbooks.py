"""A pack as one xlsx workbook: its name, a guide, and a sheet a deck."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from shiproom.engine.csv_text import UNCALCULATED, Unreadable
from shiproom.engine.errors import BadPack
from shiproom.engine.game import Game
from shiproom.engine.packs import FORMAT, LONGEST_TITLE, MANIFEST, Pack, read_game
from shiproom.engine.sheets import MISSING, MOST_COLUMNS, MOST_ROWS, MOST_TITLE_ROWS, NO_RESULT
from shiproom.engine.teaching.debrief import Cell
from shiproom.engine.words import quoted
from shiproom.files import spreadsheet_writing as writing
from shiproom.files.packs import renamed
from shiproom.files.packs.folders import LARGEST_FILE
from shiproom.files.packs.texts import as_text, playable, rows_of
from shiproom.files.spreadsheets import open_workbook
from shiproom.files.xlsx import Workbook

_PACK, _GUIDE = "pack", "guide"
_MOST_ROWS = MOST_ROWS + MOST_TITLE_ROWS
_LAST_ROW = 10_000
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,8}")
_FILE = re.compile(r"(^|(?<=also the id in ))([a-z0-9_-]+)\.(?:csv|toml)(?=[:,])")
_HOW = (
    "Change any cell, and add or delete rows. Keep the names of the sheets and their columns.",
    "Columns and sheets of your own are ignored, and so is this guide.",
    "Where a cell holds several things, join them with 'and', not with commas.",
    "Save the file as .xlsx, and upload it when you make a room. Every fault is then listed.",
    "Before the class, 'Check this pack' tells you whether it still teaches its lessons.",
)


def write(pack: Pack) -> bytes:
    about: list[list[Cell]] = [
        ["title", pack.own_title, "Give your pack a name of its own."],
        ["game", pack.game.id, "Leave this as it is."],
        ["format", FORMAT, "Leave this as it is."],
    ]
    sheets = [
        writing.Sheet(_PACK, ("setting", "value", "note"), about),
        writing.Sheet(_GUIDE, ("sheet", "column", "phrase", "meaning"), list(guide(pack.game))),
    ]
    for deck in pack.game.decks:
        header, *rows = rows_of(pack, deck)
        sheets.append(writing.Sheet(deck.name, header, [list(map(_cell, row)) for row in rows]))
    return writing.as_xlsx(sheets)


def guide(game: Game) -> Iterator[tuple[Cell, Cell, Cell, Cell]]:
    for line in _HOW:
        yield None, None, None, line
    for deck in game.decks:
        yield deck.name, None, None, deck.about
        for column, meaning in deck.columns.items():
            yield deck.name, column, None, meaning
            for phrase, effect in deck.phrases.get(column, {}).items():
                yield deck.name, column, phrase, effect


def read(data: bytes) -> Pack:
    """Only the pack's own sheets are read, so the others may hold anything."""
    book = open_workbook(data)
    sheets = {title.strip().lower(): title for title in book.titles}
    sheets.pop(_GUIDE, None)
    try:
        manifest, faults = _manifest(book, sheets)
        files, missing = {MANIFEST: manifest}, []
        for deck in read_game(files).decks:
            try:
                if deck.name in sheets and (rows := _rows(book, sheets.pop(deck.name), deck.file)):
                    files[deck.file] = _text(deck.file, rows)
                else:
                    missing.append(deck)
            except BadPack as error:
                faults += error.faults
        if missing:
            spare = {title: as_text(_glance(book, title).values()) for title in sheets.values()}
            titles, more = renamed.look_for(missing, spare)
            for file, title in titles.items():
                with suppress(BadPack, Unreadable):
                    files[file] = _text(file, _rows(book, title, file))
            faults += more
        pack = playable(files, faults)
    except BadPack as error:
        raise BadPack(*map(for_a_workbook, error.faults)) from None
    return replace(pack, warnings=tuple(map(for_a_workbook, pack.warnings)))


def _cell(text: str) -> Cell:
    return int(text) if _WHOLE.fullmatch(text) else text or None


def _rows(book: Workbook, title: str, name: str) -> dict[int, list[str]]:
    rows = dict(islice(book.rows(title, MOST_COLUMNS), _MOST_ROWS + 1))
    if len(rows) > _MOST_ROWS:
        raise BadPack(f"{name}: It has more than {_MOST_ROWS:,} rows.")
    if (last := max(rows, default=0)) > _LAST_ROW:
        raise BadPack(f"{name}: Row {last} holds something, far below the rest. Delete that row.")
    return rows


def _glance(book: Workbook, title: str) -> dict[int, list[str]]:
    """Gives the first rows of a spare sheet, or none if it cannot be read."""
    try:
        rows = dict(islice(book.rows(title, MOST_COLUMNS, glance=True), MOST_TITLE_ROWS))
    except Unreadable:
        return {}
    return {number: [cell[:LONGEST_TITLE] for cell in cells] for number, cells in rows.items()}


def _manifest(book: Workbook, sheets: dict[str, str]) -> tuple[str, list[str]]:
    """Takes its sheet out of `sheets`. Gives its text, and the faults that hide no others."""
    faults = []
    if _PACK in sheets:
        values = _settings(_rows(book, sheets.pop(_PACK), MANIFEST))
    else:
        for name, title in sheets.items():
            if {"game", "format"} <= (values := _settings(_glance(book, title))).keys():
                faults.append(f"{MANIFEST}: {MISSING} If it is {quoted(title)}, rename that.")
                del sheets[name]
                break
        else:
            raise BadPack(
                f"The workbook has no visible sheet named '{_PACK}', so it is no pack. "
                "Start from an exported one."
            )
    for name in ("format", "game", "title"):
        if name not in values:
            faults.append(f"{MANIFEST}: It has no row named '{name}'.")
        elif values[name] == UNCALCULATED:
            faults.append(f"{MANIFEST}, row '{name}': {NO_RESULT}")
            del values[name]
    if "game" not in values:
        raise BadPack(*faults)
    values = {"format": str(FORMAT), "title": _PACK} | values
    # A JSON string is a TOML string, but for the delete character.
    version, game, title = (
        json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
        for value in (_cell(values["format"]) or "", values["game"].lower(), values["title"])
    )
    return f"format = {version}\ngame = {game}\ntitle = {title}\n", faults


def _settings(rows: dict[int, list[str]]) -> dict[str, str]:
    values = {}
    for cells in rows.values():
        start = next(index for index, cell in enumerate(cells) if cell)
        name, value = [*cells[start:], ""][:2]
        values[name.lower()] = value
    return values


def _text(name: str, rows: dict[int, list[str]]) -> str:
    """Empty rows are kept, so that a fault names the row that the spreadsheet shows."""
    if sum(len(cell) + 1 for row in rows.values() for cell in row) + max(rows) > LARGEST_FILE:
        raise BadPack(f"{name}: It holds more than {LARGEST_FILE // 1_000_000} MB of text.")
    # A remark beside a row must not make it longer than the header.
    width = max(map(len, rows.values()))
    rows = {number: row + [""] * (width - len(row)) for number, row in rows.items()}
    return as_text(rows.get(number, []) for number in range(1, max(rows) + 1))


def for_a_workbook(fault: str) -> str:
    """Names sheets in place of files."""
    fault = fault.replace(MISSING, "The sheet is missing, hidden or empty.")
    return _FILE.sub(lambda found: f"{'sheet' if found.start() else 'Sheet'} '{found[2]}'", fault)
