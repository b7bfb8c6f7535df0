"""The two options that say where the database is."""

from pathlib import Path
from typing import TYPE_CHECKING

import click
import platformdirs

if TYPE_CHECKING:
    from sqlalchemy import URL

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    envvar="SHIPROOM_DATA",
    show_envvar=True,
    help="The folder for the database.",
)
database_option = click.option(
    "--database",
    metavar="URL",
    envvar="SHIPROOM_DATABASE",
    show_envvar=True,
    help="A SQLite file or a PostgreSQL database, in place of --data.",
)


def place_of(data: Path | None, database: str | None) -> "Path | URL":
    # Imported here, so that the other commands and the lab's workers start without them.
    from shiproom.store.database import FILE_NAME
    from shiproom.store.engines import place_from_url

    source = click.get_current_context().get_parameter_source
    # A folder that was typed beats a database that only the environment names.
    typed = [
        source(name) is click.core.ParameterSource.COMMANDLINE for name in ("data", "database")
    ]
    if database and typed != [True, False]:
        return place_from_url(database)
    return (data or platformdirs.user_data_path("shiproom", appauthor=False)) / FILE_NAME
