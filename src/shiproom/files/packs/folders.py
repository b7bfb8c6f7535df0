"""A pack as pack.toml and a CSV file a deck, loose or in a zip."""

import io
import zipfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePosixPath

from msgspec.structs import replace

from shiproom.engine.csv_text import NOT_TEXT, Unreadable
from shiproom.engine.encodings import ANY_BYTES, Decoded, decode
from shiproom.engine.errors import BadPack
from shiproom.engine.packs import MANIFEST, Pack, read_manifest
from shiproom.files.packs.texts import as_text, playable, rows_of

LARGEST_FILE = 1_000_000

Entry = tuple[str, Callable[[int], bytes]]
"""A file's name, and a way to read at most so many bytes of it."""


def read(entries: Sequence[Entry]) -> Pack:
    found = _texts(entries, [MANIFEST])
    game, _ = read_manifest({name: one.text for name, one in found.items()})
    found |= _texts(entries, [deck.file for deck in game.decks])
    files = {name: one.text for name, one in found.items()}
    visible = [name for name, _ in entries if not name.startswith((".", "~"))]
    pack = playable(files, [name for name in visible[:100] if name.lower() not in files])
    older = tuple(name for name, one in found.items() if not one.is_unicode)
    return replace(pack, not_unicode=older) if older else pack


def contents(pack: Pack) -> dict[str, bytes]:
    # Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
    return {MANIFEST: pack.files[MANIFEST].encode()} | {
        deck.file: as_text(rows_of(pack, deck)).encode("utf-8-sig") for deck in pack.game.decks
    }


def zipped(pack: Pack) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents(pack).items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(data: bytes) -> Pack | None:
    """None if the archive holds no pack.toml, as a workbook does not."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:
        return None
    parts = [(PurePosixPath(one.filename.replace("\\", "/")), one) for one in archive.infolist()]
    places = {path.parent for path, _ in parts if path.name.lower() == MANIFEST}
    if len(places) > 1:
        raise Unreadable("The archive holds more than one pack.")
    inside = [(path.name, part) for path, part in parts if path.parent in places]
    entries = [(name, partial(_unpacked, archive, part)) for name, part in inside]
    return read(entries) if places else None


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo, size: int) -> bytes:
    # zipfile unpacks the other methods without regard to how much is asked for.
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable("The archive is packed in an unusual way. Choose its files instead.")
    try:
        with archive.open(part) as file:
            return file.read(size)
    except Exception as error:
        # A damaged archive brings errors of many kinds out of zipfile.
        raise Unreadable("The archive is damaged, or has a password.") from error


def _texts(entries: Sequence[Entry], wanted: Sequence[str]) -> dict[str, Decoded]:
    files, faults = {}, []
    for name in sorted(wanted):
        found = [start_of for called, start_of in entries if called.lower() == name]
        try:
            if found[1:]:
                raise Unreadable("Two files have this name, apart from capitals. Keep one.")
            if found:
                if len(data := found[0](LARGEST_FILE + 1)) > LARGEST_FILE:
                    raise Unreadable(f"The file is larger than {LARGEST_FILE // 1_000_000} MB.")
                files[name] = decode(data)
                if "\0" in files[name].text or files[name].encoding == ANY_BYTES:
                    raise Unreadable(NOT_TEXT)
        except Unreadable as error:
            faults.append(f"{name}: {error}")
    if faults:
        raise BadPack(*faults)
    return files
