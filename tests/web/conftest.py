from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal

from tests.rooms.conftest import service  # noqa: F401
from tests.web.visitors import Server


@pytest.fixture
def serve(service):  # noqa: F811
    with start_blocking_portal() as portal:
        yield partial(Server, service, portal)


@pytest.fixture
def server(serve):
    return serve()
