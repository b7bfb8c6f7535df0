"""A pack: a game's cards and numbers, kept as the texts of its files."""

import hashlib
import json
import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files as package_files
from typing import Any

import msgspec
from msgspec import Struct

from shiproom.engine.encodings import decode
from shiproom.engine.errors import BadPack
from shiproom.engine.game import Game
from shiproom.engine.registry import find_game
from shiproom.engine.sheets import PackReader

FORMAT = 1
MANIFEST = "pack.toml"
LONGEST_TITLE = 400
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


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
    not_unicode: tuple[str, ...] = ()
    """These files were read as Windows-1252. Only a pack that was just read from them knows it."""


def parse_pack(files: Mapping[str, str]) -> Pack:
    return _parse(json.dumps(files, sort_keys=True))


@lru_cache(maxsize=64)
def _parse(text: str) -> Pack:
    files = json.loads(text)
    game, title = read_manifest(files)
    reader = PackReader(files)
    cards = game.read_pack(reader)
    reader.raise_faults()
    return Pack(game, title, files, hashlib.sha256(text.encode()).hexdigest(), cards)


def read_manifest(files: Mapping[str, str]) -> tuple[Game, str]:
    """The pack's game and title."""
    if MANIFEST not in files:
        raise BadPack(f"{MANIFEST}: The file is missing, so this is no pack.")
    try:
        data = tomllib.loads(files[MANIFEST])
        if isinstance(version := data.get("format"), int) and version != FORMAT:
            raise BadPack(
                f"{MANIFEST}: This release reads format {FORMAT} only. "
                "If a newer Shiproom wrote the pack, upgrade."
            )
        manifest = msgspec.convert(data, Manifest)
        game = find_game(manifest.game)
    except BadPack:
        raise
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise BadPack(f"{MANIFEST}: {error}") from None
    title = " ".join(_CONTROL.sub(" ", manifest.title).split())
    if not title:
        raise BadPack(f"{MANIFEST}: The title is empty.")
    if len(manifest.title) > LONGEST_TITLE:
        raise BadPack(f"{MANIFEST}: The title is longer than {LONGEST_TITLE} characters.")
    return game, title


@cache
def default_pack(game_id: str) -> Pack:
    game = find_game(game_id)
    folder = package_files(game.package) / "pack"
    names = sorted([MANIFEST, *(deck.file for deck in game.decks)])
    return parse_pack({name: decode((folder / name).read_bytes()).text for name in names})
