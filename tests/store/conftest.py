from contextlib import closing

import pytest

from shiproom.store.database import Database
from shiproom.store.engines import place_from_url


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def place(request, tmp_path):
    """Of an empty database of either kind."""
    if request.param == "sqlite":
        return tmp_path / "new folder" / "tëst 100%?.sqlite3"
    return place_from_url(request.getfixturevalue("postgres_url"))


@pytest.fixture
def database(place):
    with closing(Database(place)) as opened:
        yield opened
