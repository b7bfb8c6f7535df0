"""The application with its chores, on a clock that moves only when a test moves it."""

from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal

from tests.web.test_outages import until
from tests.web.visitors import Server


@contextmanager
def running(service):
    with start_blocking_portal() as portal:
        server = Server(service, portal)
        with portal.wrap_async_context_manager(server.app.router.lifespan_context(server.app)):
            yield server


def tick_until(server, wanted):
    """Lets the server's time pass in steps that are too small to count as lost."""

    def step():
        server.service.clock.now += 0.2
        server.hub.publish("")
        return wanted()

    until(step)
