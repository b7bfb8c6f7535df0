"""A browser holds one token, under which it can be host or player in any number of rooms."""

from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from shiproom.people import access

COOKIE = "shiproom"
_HALF_A_YEAR = 183 * 24 * 3600


async def _browser_token(connection: HTTPConnection) -> str:
    """The browser's token, or a new one that `remember` can give it."""
    token = connection.cookies.get(COOKIE, "")
    return token if access.is_token(token) else access.new_token()


BrowserToken = Annotated[str, Depends(_browser_token)]


def remember(request: Request, response: Response, token: str) -> Response:
    """Set with a form, before it is sent: a join whose answer is lost is then not made twice."""
    set_cookie(request, response, COOKIE, token)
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
