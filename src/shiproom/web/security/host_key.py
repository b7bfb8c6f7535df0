"""The host key decides who may make rooms, upload packs and use the lab."""

import hmac

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from shiproom.rooms.uploads import PackView
from shiproom.service.errors import NotAllowed, TooMany
from shiproom.web.security.cookies import browser_token, set_cookie
from shiproom.web.site import Site

_COOKIE = "shiproom-host"


def is_known(connection: HTTPConnection, site: Site) -> bool:
    """Says whether this browser has given the key before, or the server has none."""
    key = site.settings.host_key
    return not key or _same(connection.cookies.get(_COOKIE, ""), _proof(key, connection))


def require(connection: HTTPConnection, site: Site, given: str | None) -> None:
    key = site.settings.host_key
    if not key:
        return
    if not given:
        raise NotAllowed("Making a room on this server takes its host key.")
    if site.guesses.must_wait(connection):
        raise TooMany("Too many wrong keys have come from here. Wait a moment.")
    if not _same(given, key):
        site.guesses.missed(connection, given)
        raise NotAllowed("That is not this server's host key.")


def remember(request: Request, site: Site, response: Response) -> Response:
    if key := site.settings.host_key:
        set_cookie(request, response, _COOKIE, _proof(key, request))
    return response


def obstacle(connection: HTTPConnection, site: Site, view: PackView) -> str | None:
    """Says why this browser counts as no host, if it does not."""
    if view.playing_in and not view.hosts_a_room:
        return f"This part is for hosts, and you are a player in room {view.playing_in}."
    if not is_known(connection, site):
        return "This part is for hosts, and takes this server's host key."
    return None


def _proof(key: str, connection: HTTPConnection) -> str:
    """The proof is of no use in another browser, or once the key has changed."""
    return hmac.new(_bytes(key), _bytes(browser_token(connection)), "sha256").hexdigest()


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(_bytes(one), _bytes(other))


def _bytes(text: str) -> bytes:
    return text.encode(errors="backslashreplace")
