import pytest

from tests.postgres import cluster, postgres_url  # noqa: F401
from tests.rooms.classroom import open_service
from tests.store.remains import careless_sqlite  # noqa: F401


@pytest.fixture
def service(tmp_path):
    made = open_service(tmp_path / "test.sqlite3")
    yield made
    made.database.close()
