"""What `simulate` and `lessons` share: their options, their progress bar and their output."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import msgspec

from shiproom.engine.errors import ShiproomError
from shiproom.lab.runs import Progress

GAMES = click.IntRange(1, 1_000_000)
game_argument = click.argument("game")
seed_option = click.option("--seed", default="0", show_default=True, help="Any text.")
pack_option = click.option(
    "--pack", type=click.Path(path_type=Path), help="A workbook or folder to play with."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
workers_option = click.option(
    "--workers", type=click.IntRange(1, 61), help="Processes to use. They change no result."
)


class OutputFile(click.Path):
    """Refused before any match is played, so that a typing slip wastes no time."""

    def __init__(self, *suffixes: str) -> None:
        super().__init__(dir_okay=False, writable=True, path_type=Path)
        self._suffixes = suffixes

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> Path:
        path = Path(str(super().convert(str(value), param, ctx)))
        if path.suffix.lower() not in self._suffixes:
            self.fail(f"Its name has to end in {' or '.join(self._suffixes)}.", param, ctx)
        if not path.parent.is_dir():
            self.fail(f"There is no folder {path.parent}.", param, ctx)
        return path


def write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise ShiproomError(f"{path}: {error.strerror}.") from None
    click.echo(f"Wrote {path}.", err=True)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=1, label="Playing", file=sys.stderr, hidden=hidden) as bar:
        total = 0

        def hear(done: int, planned: int) -> None:
            nonlocal total
            total += planned
            bar.length, bar.finished = max(1, total), False
            bar.update(done)

        yield hear


def print_json(value: object) -> None:
    click.echo(json.dumps(msgspec.to_builtins(value), indent=2))
