"""A PostgreSQL server of the tests' own, on loopback, and a new database for each test."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest

PASSWORD = "sesame-of-the-database"


class Cluster:
    def __init__(self, programs):
        self.programs = Path(programs)
        self.folder = Path(tempfile.mkdtemp(prefix="shiproom-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (self.folder / "password").write_text(PASSWORD, encoding="ascii")
        options = "--no-sync -U shiproom -A scram-sha-256 --pwfile password -E UTF8 --locale C"
        assert self._run("initdb", *options.split()).wait() == 0
        self.start()

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", "data", *arguments]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=self.folder, user=self.user, **quiet)

    def url(self, name):
        return f"postgresql://shiproom:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def start(self):
        self.process = self._run(
            "postgres", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"
        )
        while True:
            try:
                return self.sql("postgres", "SELECT 1")
            except psycopg.OperationalError:
                assert self.process.poll() is None, "PostgreSQL did not start."
                time.sleep(0.05)

    def stop(self):
        """As a crash does."""
        self._run("pg_ctl", "stop", "--mode", "immediate").wait()
        self.process.wait()

    def sql(self, name, statement):
        with psycopg.connect(self.url(name), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        name = f"test_{secrets.token_hex(6)}"
        self.sql("postgres", f"CREATE DATABASE {name}")
        return self.url(name)


@pytest.fixture(scope="session")
def cluster():
    if not (programs := os.environ.get("SHIPROOM_POSTGRES")):
        pytest.skip("needs PostgreSQL, which scripts/test finds or installs")
    started = Cluster(programs)
    yield started
    started.stop()
    shutil.rmtree(started.folder)


@pytest.fixture
def postgres_url(cluster):
    return cluster.new_database()
