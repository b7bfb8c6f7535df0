from tests.rooms.conftest import service  # noqa: F401
