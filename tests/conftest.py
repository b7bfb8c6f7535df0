import logging

import pytest

from shiproom.web.rendering import table
from tests.postgres import cluster, postgres_url  # noqa: F401
from tests.rooms.classroom import open_service


@pytest.fixture
def service(tmp_path):
    made = open_service(tmp_path / "test.sqlite3")
    yield made
    made.database.close()


@pytest.fixture(autouse=True)
def left_to_jinja(caplog):
    """Such a page is right, and several times slower. No test would notice otherwise."""
    caplog.set_level(logging.DEBUG, table.__name__)
    yield
    records = caplog.get_records("call")
    assert not [one.getMessage() for one in records if one.name == table.__name__]


@pytest.fixture
def afresh(monkeypatch):
    """Calls a function whose table pages are rendered by plain Jinja, with no kept parts."""

    def call(function, *arguments):
        with monkeypatch.context() as patch:
            patch.setattr(table, "link", lambda *names: None)
            return function(*arguments)

    return call
