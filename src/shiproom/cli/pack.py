"""`pack export` and `pack check`."""

from pathlib import Path

import click

from shiproom.engine.packs import Pack
from shiproom.files.packs import choose_pack, read_pack, write_pack
from shiproom.files.packs.texts import encoding_warning


@click.group()
def pack() -> None:
    """Export a game's cards, or check a changed copy."""


@pack.command()
@click.argument("game")
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--pack", "source", type=click.Path(path_type=Path), help="A pack of your own, to convert."
)
def export(game: str, path: Path, source: Path | None) -> None:
    """Write GAME's pack to PATH: a workbook if it ends in .xlsx, and else a new folder."""
    chosen = choose_pack(game, source)
    write_pack(chosen, path)
    _warn(chosen)
    click.echo(f"Wrote the pack to {path}.")


@pack.command()
@click.argument("path", type=click.Path(path_type=Path))
def check(path: Path) -> None:
    """Report every fault of the pack at PATH, which is a workbook or a folder."""
    found = read_pack(path)
    _warn(found)
    click.echo(f"'{found.title}' is a playable pack for {found.game.about.title}.")


def _warn(found: Pack) -> None:
    for warning in filter(None, (encoding_warning(found, found.not_unicode), *found.warnings)):
        click.echo(f"Warning: {warning}", err=True)
