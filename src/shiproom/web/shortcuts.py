"""Plain routes for the calls that make up nearly all requests.

FastAPI takes as long to work out a call's arguments as the database does to answer it. Its own
routes for these calls still describe them in OpenAPI.
"""

from fastapi import Request, Response
from fastapi.security.utils import get_authorization_scheme_param
from starlette.routing import Route

from shiproom.web import api
from shiproom.web.pages import table


async def _api_table(request: Request) -> Response:
    site, table_id = request.app.state.site, request.path_params["table_id"]
    return await api.table(table_id, site, _bearer(request))


async def _api_move(request: Request) -> Response:
    site, table_id = request.app.state.site, request.path_params["table_id"]
    return await api.move(table_id, await api.NewMove.sent_in(request), site, _bearer(request))


def _bearer(request: Request) -> str | None:
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    return token if token and scheme.lower() == "bearer" else None


def routes() -> list[Route]:
    api_table = Route(f"{api.router.prefix}/tables/{{table_id}}", _api_table)
    api_table.methods = {"GET"}  # Starlette would add HEAD, which OpenAPI does not list.
    return [
        Route(f"{table.router.prefix}/moves", table.move, methods=["POST"]),
        Route(f"{api_table.path}/moves", _api_move, methods=["POST"]),
        api_table,
    ]
