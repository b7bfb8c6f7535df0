"""Puts the application together, and runs the sweep beside it."""

import asyncio
import logging
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version

from fastapi import Depends, FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.concurrency import run_in_threadpool

from shiproom.debriefs import what_if
from shiproom.engine.registry import find_game, game_ids
from shiproom.rooms.service import Service
from shiproom.rooms.sweep import sweep
from shiproom.store.database import Unavailable
from shiproom.web import api, refusals
from shiproom.web.guard import Guard
from shiproom.web.guesses import Guesses
from shiproom.web.hub import EVERYTHING, Hub, changed_within
from shiproom.web.pages import (
    console,
    debrief,
    downloads,
    home,
    joining,
    lab,
    packs,
    players,
    replay,
    room,
    room_debrief,
    roster,
    setup,
    table,
)
from shiproom.web.site import Settings, Site, refuse_guessers

_log = logging.getLogger(__name__)
_LONGEST_NAP = 1.0


def create_app(service: Service, settings: Settings) -> FastAPI:
    site = Site(settings, service, Hub(), Guesses(service.clock))
    service.publish = site.hub.publish

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        site.hub.loop = asyncio.get_running_loop()
        service.finished = partial(what_if.request, service)
        sweeping = asyncio.create_task(_keep_sweeping(site))
        yield
        sweeping.cancel()
        await asyncio.wait([sweeping])
        service.workers.close()

    app = FastAPI(
        title="Shiproom",
        version=version("shiproom"),
        lifespan=lifespan,
        dependencies=[Depends(refuse_guessers)],
        openapi_url="/api/v1/openapi.json",
        # FastAPI's documentation pages load their scripts from another origin.
        docs_url=None,
        redoc_url=None,
        # Its redirects name the Host header, which a proxy may have rewritten.
        redirect_slashes=False,
    )
    app.state.site = site
    refusals.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard, settings=settings)
    app.include_router(api.router)
    for pages in (
        home,
        setup,
        packs,
        lab,
        joining,
        room,
        console,
        players,
        roster,
        room_debrief,
        downloads,
        table,
        debrief,
        replay,
    ):
        app.include_router(pages.router, include_in_schema=False)

    @app.get("/healthz")
    def healthz() -> dict[str, str]:
        with service.database.read():
            return {"status": "ok"}

    # Windows takes these from its registry, where they are often wrong.
    for kind, suffix in (
        ("text/javascript", ".js"),
        ("text/css", ".css"),
        ("image/svg+xml", ".svg"),
    ):
        mimetypes.add_type(kind, suffix)
    for game_id in game_ids():
        app.mount(
            f"/static/{game_id}", StaticFiles(packages=[(find_game(game_id).package, "static")])
        )
    app.mount("/static", StaticFiles(packages=[("shiproom.web", "static")]))
    return app


async def _keep_sweeping(site: Site) -> None:
    with site.hub.watch(EVERYTHING) as changed:
        while True:
            changed.clear()
            try:
                due = await run_in_threadpool(sweep, site.service)
            except Unavailable as error:
                _log.warning("Bots are waiting for the database. %s", error)
                due = None
            except Exception:
                # If this task ended, every bot would stop until a restart.
                _log.exception("The sweep failed, and will be tried again.")
                due = None
            nap = _LONGEST_NAP if due is None else min(_LONGEST_NAP, due - site.service.clock())
            await changed_within(changed, max(0.0, nap))
