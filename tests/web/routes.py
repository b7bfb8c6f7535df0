"""Every route that the application has, so that a test of them all cannot miss a new one."""

from fastapi.routing import iter_route_contexts
from starlette.routing import Mount


def routes_of(app):
    """As methods and paths. A socket's method is WS."""
    return {
        (method, route.path)
        for route in iter_route_contexts(app.routes)
        for method in getattr(route, "methods", None)
        or ["GET" if isinstance(route.original_route, Mount) else "WS"]
    }
