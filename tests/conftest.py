import logging

import pytest

from shiproom.web import table_render
from tests.postgres import cluster, postgres_url  # noqa: F401


@pytest.fixture(autouse=True)
def left_to_jinja(caplog):
    """Such a page is right, and several times slower. No test would notice otherwise."""
    caplog.set_level(logging.DEBUG, table_render.__name__)
    yield
    records = caplog.get_records("call")
    assert not [one.getMessage() for one in records if one.name == table_render.__name__]


@pytest.fixture
def afresh(monkeypatch):
    """Calls a function whose table pages are rendered by plain Jinja, with no kept parts."""

    def call(function, *arguments):
        with monkeypatch.context() as patch:
            patch.setattr(table_render, "link", lambda *names: None)
            return function(*arguments)

    return call
