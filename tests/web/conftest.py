from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal

from shiproom.debriefs.jobs import Jobs
from tests.web.visitors import Server


@pytest.fixture
def serve(service):
    with start_blocking_portal() as portal:
        yield partial(Server, service, portal)


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def no_drawing_or_reruns(monkeypatch):
    """Spares the time of a debrief's pictures and its reference bot, if a test reads neither."""
    monkeypatch.setattr("shiproom.debriefs.charts.draw", lambda chart: "<svg/>")
    monkeypatch.setattr("shiproom.debriefs.charts._drawn", Jobs(most=64))
    monkeypatch.setattr("shiproom.lab.reruns.RUNS", 0)
