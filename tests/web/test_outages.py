"""Real processes whose disk is full, whose database is away, or whose peer is killed."""

import json
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from random import Random

import httpx
import pytest
from websockets.sync.client import connect

from shiproom.people.callers import Caller
from shiproom.store.database import FILE_NAME
from shiproom.store.engines import place_from_url
from shiproom.store.queries import tables
from shiproom.tables import playing
from shiproom.web.security.cookies import COOKIE
from tests.cli.commands import SHIPROOM, serving
from tests.postgres import PASSWORD
from tests.rooms.classroom import open_service, seated

pytestmark = pytest.mark.slow
# Only so that a hang ends the test.
PATIENCE = 90


def until(wanted):
    deadline = time.monotonic() + PATIENCE
    while not (found := wanted()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


@contextmanager
def stored_table(place, **plan):
    service = open_service(place)
    # Long ago, so that whatever this leaves due is due by the real clock.
    service.clock.now = 1000.0
    with closing(service.database):
        table = seated(service, **plan)
        playing.set_pace(service, table.id, Caller.of(table.host), "instant")
        yield table


class Node:
    """One server process, and one table on it."""

    def __init__(self, stack, folder, table, *flags):
        self.process, address = stack.enter_context(serving(*SHIPROOM, "serve", *flags, cwd=folder))
        self.web = stack.enter_context(
            httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE)
        )
        self.stack, self.table, self.rng = stack, table, Random(1)

    def call(self, seat, body=None):
        path = f"/api/v1/tables/{self.table.id}" + "/moves" * bool(body)
        bearer = {"Authorization": f"Bearer {self.table.tokens[seat]}"}
        return self.web.request("POST" if body else "GET", path, json=body, headers=bearer)

    def choice(self, seat):
        state = self.call(seat).json()
        if seat in state["waiting"] and state["moves"][1:]:
            return {"prompt": state["prompt"], "move": self.rng.choice(state["moves"])}
        return None

    def version(self):
        return self.call(0).json()["version"]

    def play_on(self, moves):
        """People move when they can, and bots have to do the rest."""
        goal = self.version() + moves

        def step():
            for seat in range(len(self.table.tokens)):
                if body := self.choice(seat):
                    assert self.call(seat, body).status_code in (200, 409)
            return self.version() >= goal or self.call(0).json()["over"]

        until(step)

    def watch(self, seat, path=None):
        url = self.web.base_url.join(f"{path or '/tables/' + self.table.id}/live").copy_with(
            scheme="ws"
        )
        cookie = {"Cookie": f"{COOKIE}={self.table.tokens[seat]}"}
        return self.stack.enter_context(
            connect(
                str(url), additional_headers=cookie, proxy=None, max_queue=None, close_timeout=0
            )
        )

    def log(self):
        self.process.kill()
        return self.process.stdout.read()


def hear(socket, wanted):
    until(lambda: (message := json.loads(socket.recv(PATIENCE))) and wanted(message))


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_with_the_disk_full_a_move_is_refused_and_play_resumes_afterwards(tmp_path):
    import resource

    with (
        stored_table(tmp_path / "data" / FILE_NAME, people=1, size=2) as table,
        ExitStack() as stack,
    ):
        node = Node(stack, tmp_path, table)
        body, before = until(lambda: node.choice(0)), node.version()
        usual = resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
        refused = node.call(0, body)
        assert refused.status_code == 503 and "Nothing was changed" in refused.json()["detail"]
        assert node.version() == table.version == before
        assert node.web.get("/healthz").status_code == 503
        resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, usual)
        assert node.web.get("/healthz").status_code == 200
        assert node.call(0, body).json() == {"version": before + 1}
        node.play_on(20)
        log = node.log()
    assert "The database has failed" in log and "Traceback" not in log
    assert not any(token in log for token in table.tokens)


def test_with_postgres_away_a_move_is_refused_and_play_resumes_afterwards(
    cluster, postgres_url, tmp_path
):
    with (
        stored_table(place_from_url(postgres_url), people=1, size=2) as table,
        ExitStack() as stack,
    ):
        node = Node(stack, tmp_path, table, "--database", postgres_url)
        body, before = until(lambda: node.choice(0)), node.version()
        cluster.stop()
        try:
            refused, health = node.call(0, body), node.web.get("/healthz")
        finally:
            cluster.start()
        assert (refused.status_code, health.status_code) == (503, 503)
        assert refused.json()["detail"].startswith("The server cannot reach its database.")
        assert node.version() == before
        assert node.call(0, body).json() == {"version": before + 1}
        node.play_on(20)
        log = node.process.printed + node.log()
    assert "The database has failed" in log and "Traceback" not in log
    assert not any(secret in log for secret in (PASSWORD, *table.tokens))


def test_two_processes_share_a_game_and_one_finishes_it_alone(postgres_url, tmp_path):
    plan = {"people": 2, "size": 4, "options": {"rounds": 5}}
    with stored_table(place_from_url(postgres_url), **plan) as table, ExitStack() as stack:
        first, second = (Node(stack, tmp_path, table, "--database", postgres_url) for _ in "ab")
        socket = second.watch(1)
        hear(socket, lambda message: "away" in str(message["regions"]))
        first.watch(0)
        hear(
            socket,
            lambda message: (
                "racer-0" in str(message["regions"]) and "away" not in str(message["regions"])
            ),
        )

        for node in (first, second, first):
            node.play_on(12)
        version = first.version()
        hear(socket, lambda message: message["version"] >= version)
        seat, body = until(
            lambda: next(((seat, body) for seat in (0, 1) if (body := first.choice(seat))), None)
        )
        assert first.call(seat, body).json() == second.call(seat, body).json()

        # This write tells nobody, as if its process had died before it could.
        playing.set_autopilot(table.service, table.id, Caller.of(table.tokens[1]), "problems", True)
        hear(
            socket, lambda message: 'aria-checked="true"' in message["regions"].get("settings", "")
        )

        logs = first.log()
        second.play_on(10_000)
        with table.service.database.read() as db:
            rows = [tables.move(db, table.id, number) for number in range(table.version + 1)]
        logs += second.log()
    assert rows[-1].result and {row.seat for row in rows if row.made_by == "bot"} >= {2, 3}
    assert len({row.prompt for row in rows}) == len(rows)
    assert "Traceback" not in logs
