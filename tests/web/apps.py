"""Makes applications that share their routers, which FastAPI takes a fifth of a second to ready."""

from starlette.routing import Mount, Route

from shiproom.web.app import create_app
from shiproom.web.site import Settings

_routers = {}


def new_app(service, **settings):
    """A router holds no state: its routes find their site through the request."""
    app = create_app(service, Settings(**settings))
    for place, route in enumerate(app.routes):
        if not isinstance(route, (Route, Mount)):
            app.routes[place] = _routers.setdefault(place, route)
    return app
