"""A browser holds one token, under which it can be host or player in any number of rooms."""

import hmac
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from shiproom.people.callers import Caller, KeyStatus
from shiproom.people.tokens import is_token, new_token

COOKIE = "shiproom"
KEY_COOKIE = "shiproom-host"
_HALF_A_YEAR = 183 * 24 * 3600


def browser_token(connection: HTTPConnection) -> str:
    """A browser that has none gets a new one, which stays the same for this request."""
    if not hasattr(connection.state, "token"):
        sent = connection.cookies.get(COOKIE, "")
        connection.state.token = sent if is_token(sent) else new_token()
    return str(connection.state.token)


def key_proof(key: str, connection: HTTPConnection) -> str:
    """The proof is of no use in another browser, or once the host key has changed."""
    return hmac.new(_bytes(key), _bytes(browser_token(connection)), "sha256").hexdigest()


def same_secret(one: str, other: str) -> bool:
    return hmac.compare_digest(_bytes(one), _bytes(other))


def _bytes(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _key_status(connection: HTTPConnection) -> KeyStatus:
    key = connection.app.state.site.settings.host_key
    if not key:
        return "unset"
    sent = connection.cookies.get(KEY_COOKIE, "")
    return "shown" if same_secret(sent, key_proof(key, connection)) else "missing"


async def _caller(connection: HTTPConnection) -> Caller:
    return Caller.of(browser_token(connection), _key_status(connection))


BrowserCaller = Annotated[Caller, Depends(_caller)]


def remember(request: Request, response: Response) -> Response:
    """A form's page sets the cookie, so that a join whose answer is lost is not made twice."""
    set_cookie(request, response, COOKIE, browser_token(request))
    return response


def set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=_HALF_A_YEAR,
        path=request.scope["root_path"] or "/",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="lax",
    )
