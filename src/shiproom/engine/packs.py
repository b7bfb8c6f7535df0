"""A pack: a game's cards and numbers, kept as the texts of its files."""

import hashlib
import json
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files as package_files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from shiproom.engine.errors import BadPack, BadSetup
from shiproom.engine.game import Game
from shiproom.engine.registry import find_game
from shiproom.engine.sheets import PackReader
from shiproom.engine.spreadsheets import Unreadable, decode

FORMAT = 1
MANIFEST = "pack.toml"
LARGEST_FILE = 1_000_000


class Manifest(Struct, forbid_unknown_fields=True):
    format: int
    game: str
    title: str


class Pack(Struct, frozen=True, eq=False):
    game: Game
    title: str
    files: dict[str, str]
    digest: str
    cards: Any
    """The game's own reading of the files."""


def parse_pack(files: Mapping[str, str]) -> Pack:
    return _parse(json.dumps(files, sort_keys=True))


@lru_cache(maxsize=64)
def _parse(text: str) -> Pack:
    files = json.loads(text)
    manifest = _manifest(files)
    try:
        game = find_game(manifest.game)
    except BadSetup as error:
        raise BadPack(f"{MANIFEST}: {error}") from None
    reader = PackReader(files)
    cards = game.read_pack(reader)
    reader.raise_faults()
    return Pack(game, manifest.title, files, hashlib.sha256(text.encode()).hexdigest(), cards)


def _manifest(files: Mapping[str, str]) -> Manifest:
    if MANIFEST not in files:
        raise BadPack(f"{MANIFEST}: The file is missing, so this folder is no pack.")
    try:
        data = tomllib.loads(files[MANIFEST])
        if isinstance(version := data.get("format"), int) and version != FORMAT:
            raise BadPack(
                f"{MANIFEST}: This release reads format {FORMAT} only. "
                "If a newer Shiproom wrote the pack, upgrade."
            )
        manifest = msgspec.convert(data, Manifest)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
        raise BadPack(f"{MANIFEST}: {error}") from None
    if not manifest.title.strip():
        raise BadPack(f"{MANIFEST}: The title is empty.")
    return manifest


@cache
def default_pack(game_id: str) -> Pack:
    return parse_pack(_read_folder(package_files(find_game(game_id).package) / "pack"))


def read_pack(path: Path) -> Pack:
    """Read a user's pack, and refuse one that cannot be played."""
    if path.suffix.lower() == ".xlsx":
        raise BadPack(f"{path}: Workbooks cannot be read. Save each sheet as CSV in one folder.")
    try:
        if path.is_file():
            raise BadPack(f"{path}: This is a file. Name the folder that holds {MANIFEST}.")
        if not path.is_dir():
            raise BadPack(f"{path}: There is no such folder.")
        pack = parse_pack(_read_folder(path))
    except OSError as error:
        raise BadPack(f"{error.filename or path}: {error.strerror}.") from None
    if reasons := pack.game.unplayable(pack.cards):
        raise BadPack(*reasons)
    return pack


def choose_pack(game_id: str, path: Path | None) -> Pack:
    """The pack at `path`, which must be for this game, or else the game's own."""
    game = find_game(game_id)
    pack = default_pack(game.id) if path is None else read_pack(path)
    if pack.game is not game:
        raise BadPack(f"{path}: This is a pack for {pack.game.id}, not for {game.id}.")
    return pack


def write_pack(pack: Pack, path: Path) -> None:
    """Write the pack's files into a new or empty folder."""
    if path.suffix.lower() == ".xlsx":
        raise BadPack(f"{path}: Workbooks cannot be written. Name a folder.")
    try:
        if path.exists() and (not path.is_dir() or any(path.iterdir())):
            raise BadPack(f"{path}: It exists and is not an empty folder. Name a new one.")
        path.mkdir(parents=True, exist_ok=True)
        for name, text in pack.files.items():
            # Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
            encoding = "utf-8-sig" if name.endswith(".csv") else "utf-8"
            (path / name).write_text(text, encoding=encoding, newline="\n")
    except OSError as error:
        raise BadPack(f"{error.filename or path}: {error.strerror}.") from None


def _read_folder(folder: Traversable) -> dict[str, str]:
    files = {}
    faults: list[str] = []
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        name = entry.name.lower()
        ours = name == MANIFEST or (name.endswith(".csv") and not name.startswith((".", "~")))
        if ours and entry.is_file():
            if name in files:
                faults.append(f"{name}: Two files have this name, apart from capitals. Keep one.")
            try:
                with entry.open("rb") as file:
                    files[name] = _decode(name, file.read(LARGEST_FILE + 1))
            except BadPack as error:
                faults += error.faults
    if faults:
        raise BadPack(*faults)
    return files


def _decode(name: str, data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise BadPack(f"{name}: The file is larger than {LARGEST_FILE // 1_000_000} MB.")
    try:
        return decode(data)
    except Unreadable as error:
        raise BadPack(f"{name}: {error}") from None
