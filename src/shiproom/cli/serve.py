"""`serve`."""

import errno
import re
import signal
import socket
from contextlib import closing, suppress
from pathlib import Path

import click
import platformdirs

from shiproom.engine.errors import ShiproomError

_URL = re.compile(r"https?://([A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?(/[A-Za-z0-9._~-]+)*")


def _check_url(ctx: click.Context, param: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    found = _URL.fullmatch(url := url.rstrip("/"))
    if not found or int((found[2] or ":0")[1:]) > 65535:
        raise click.BadParameter("Give a whole address, as in https://example.org/games.")
    return url


def _check_key(ctx: click.Context, param: click.Parameter, key: str | None) -> str | None:
    # An unset shell variable must not open the server to everybody.
    if key is not None and not key.strip():
        raise click.BadParameter("The key is empty.")
    return key


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let phones on your network join.")
@click.option("--data", type=click.Path(path_type=Path), help="The folder for the database.")
@click.option("--database", metavar="URL", help="A SQLite file by URL, in place of --data.")
@click.option(
    "--public-url",
    metavar="URL",
    callback=_check_url,
    help="Where players reach this server through a proxy or tunnel.",
)
@click.option(
    "--host-key", metavar="KEY", callback=_check_key, help="Only those who know it can make rooms."
)
def serve(
    port: int,
    lan: bool,
    data: Path | None,
    database: str | None,
    public_url: str | None,
    host_key: str | None,
) -> None:
    """Run the games in the browser."""
    # Imported here, so that the other commands and the lab's workers start without them.
    import uvicorn

    from shiproom.rooms.service import Service
    from shiproom.store.database import FILE_NAME, Database, path_from_url
    from shiproom.web.addresses import lan_addresses
    from shiproom.web.app import create_app
    from shiproom.web.site import Settings

    folder = data or platformdirs.user_data_path("shiproom", appauthor=False)
    path = path_from_url(database) if database else folder / FILE_NAME
    # Uvicorn raises the signal again once it has stopped. As Ctrl-C, it lets the database close.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        _listen(port, lan) as listener,
        closing(Database(path)) as opened,
    ):
        settings = Settings(lan, public_url, host_key)
        config = uvicorn.Config(
            create_app(Service(opened), settings),
            log_level="warning",
            ws_max_size=4096,
            ws_ping_interval=10,
            ws_ping_timeout=10,
            timeout_graceful_shutdown=3,
        )
        port = listener.getsockname()[1]
        click.echo(f"Shiproom is running. Open http://127.0.0.1:{port}{settings.prefix}/")
        if public_url:
            click.echo(f"Players join at {public_url}/")
        elif not lan:
            click.echo("Only this computer can reach it. To let phones join, start it with --lan.")
        elif addresses := lan_addresses():
            click.echo("Phones on the same network join at one of these. A room has a QR code.")
            for address in addresses:
                click.echo(f"  http://{address.ip}:{port}/  ({address.interface})")
        else:
            click.echo("This computer is on no network yet, so phones cannot join.")
        click.echo(f"Games are kept in {path}. Press Ctrl-C to stop.")
        uvicorn.Server(config).run([listener])


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ShiproomError(
                f"Port {port} is in use, perhaps by another Shiproom. "
                "Stop that program, or pick another port with --port."
            ) from None
        raise ShiproomError(f"Cannot listen on port {port}: {error.strerror}.") from None
    # Accepted sockets inherit it. Without it, a small answer can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
