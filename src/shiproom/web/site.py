"""How this server was started, and what a request needs from it."""

import hmac
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends
from starlette.requests import HTTPConnection

from shiproom.rooms.errors import NotAllowed
from shiproom.rooms.service import Service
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

    def require_host_key(self, given: str | None) -> None:
        key = self.settings.host_key
        if key and not hmac.compare_digest(_bytes(key), _bytes(given or "")):
            raise NotAllowed(
                "That is not this server's host key."
                if given
                else "Making a room on this server takes its host key."
            )


def _bytes(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


CurrentSite = Annotated[Site, Depends(_site)]
