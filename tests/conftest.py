from tests.postgres import cluster, postgres_url  # noqa: F401
