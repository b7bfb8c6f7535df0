"""How this server was started, and what a request needs from it."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, WebSocketException
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from shiproom.rooms import access, links
from shiproom.rooms.errors import TooManyGuesses
from shiproom.rooms.service import Service
from shiproom.web.cookies import COOKIE
from shiproom.web.guesses import Guesses
from shiproom.web.hub import Hub


@dataclass(frozen=True)
class Settings:
    lan: bool = False
    public_url: str | None = None
    """Without a slash at its end."""
    host_key: str | None = None

    @property
    def prefix(self) -> str:
        """The sub-path under which a proxy shows this server, or nothing."""
        return urlsplit(self.public_url or "").path


@dataclass(frozen=True)
class Site:
    settings: Settings
    service: Service
    hub: Hub
    guesses: Guesses


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


CurrentSite = Annotated[Site, Depends(_site)]


async def refuse_guessers(connection: HTTPConnection, site: CurrentSite) -> None:
    """Right codes are refused too, or a guess would still be told from a hit. Members get in."""
    named = {**connection.query_params, **connection.path_params}
    if not {"code", "secret"} & named.keys() or not site.guesses.must_wait(connection):
        return
    if len(connection.path_params.get("secret", "")) > links.HAND_OVER_LENGTH:
        return  # A lasting link is too long to guess.
    bearer = connection.headers.get("authorization", "").partition(" ")[2]
    token, code = bearer or connection.cookies.get(COOKIE), connection.path_params.get("code", "")
    if not await run_in_threadpool(_is_member, site.service, token, access.plain_code(code)):
        if connection.scope["type"] == "websocket":
            raise WebSocketException(1008)
        raise TooManyGuesses(
            "Too many wrong codes have come from here. Wait a moment, and try again."
        )


def _is_member(service: Service, token: str | None, code: str) -> bool:
    with service.database.read() as db:
        return access.role_in(access.credentials(db, token), code) is not None
