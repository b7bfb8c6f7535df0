"""`pack export` and `pack check`."""

from pathlib import Path

import click

from shiproom.engine.packs import choose_pack, read_pack, write_pack


@click.group()
def pack() -> None:
    """Export a game's cards, or check a changed copy."""


@pack.command()
@click.argument("game")
@click.argument("path", type=click.Path(path_type=Path))
def export(game: str, path: Path) -> None:
    """Write GAME's own pack into the new folder PATH."""
    write_pack(choose_pack(game, None), path)
    click.echo(f"Wrote the pack to {path}.")


@pack.command()
@click.argument("path", type=click.Path(path_type=Path))
def check(path: Path) -> None:
    """Report every fault of the pack in the folder PATH."""
    found = read_pack(path)
    click.echo(f"'{found.title}' is a playable pack for {found.game.about.title}.")
