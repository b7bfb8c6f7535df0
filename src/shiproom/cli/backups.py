"""`backup` and `restore`."""

import signal
from pathlib import Path

import click

from shiproom.cli.places import data_option, database_option, place_of

_file = click.argument("file", type=click.Path(path_type=Path))


def _clean_up_when_stopped() -> None:
    """These signals then act as Ctrl-C does, so that no unfinished file is left."""
    for name in ("SIGTERM", "SIGHUP"):
        # nohup has asked for the second to be ignored.
        if (stop := getattr(signal, name, None)) and signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)


@click.command()
@_file
@data_option
@database_option
def backup(file: Path, data: Path | None, database: str | None) -> None:
    """Copy everything into the new FILE. The server may be running."""
    from shiproom.store import backups, engines

    place = place_of(data, database)
    _clean_up_when_stopped()
    backups.back_up(place, file)
    click.echo(f"Copied {engines.described(place)} to {file}. It holds names: keep it private.")


@click.command()
@_file
@data_option
@database_option
@click.option("--overwrite", is_flag=True, help="Replace what the database holds.")
def restore(file: Path, data: Path | None, database: str | None, overwrite: bool) -> None:
    """Fill the database from the backup FILE. Stop the server first."""
    from shiproom.store import backups, engines

    place = place_of(data, database)
    _clean_up_when_stopped()
    kept = backups.restore(file, place, overwrite)
    click.echo(f"Restored {file} to {engines.described(place)}.")
    if kept:
        click.echo(f"What was there before is in {kept}.")
        click.echo("If that file is whole, whatever hosts delete from now on is deleted there too.")
