"""Short messages between the processes that share a PostgreSQL. One may always be lost."""

import logging
import secrets
import threading
from collections.abc import Callable
from typing import Any

from shiproom.store.database import Database

_CHANNEL = "shiproom"
_LONGEST_PAYLOAD = 7000
_MOST_WAITING = 20_000
_GATHER_SECONDS = 0.01
_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class Notices:
    """A message is a word of ASCII, such as a table's id. The sender does not hear its own."""

    def __init__(self, database: Database, hear: Callable[[str, list[str]], None]) -> None:
        """`hear` gets a name for the sending process, and its words. It runs in a thread."""
        self._database, self._hear = database, hear
        self._name = secrets.token_hex(4)
        self._waiting: dict[str, None] = {}
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_going, daemon=True)
        self._thread.start()

    def send(self, *words: str) -> None:
        """It never waits. Call it once what the words are about has been committed."""
        with self._lock:
            if len(self._waiting) < _MOST_WAITING:
                for word in words:
                    # A repeat goes to the end, so that the last of "here, gone, here" wins.
                    self._waiting.pop(word, None)
                    self._waiting[word] = None

    def close(self) -> None:
        self._closing.set()
        self._thread.join(3)

    def _keep_going(self) -> None:
        while not self._closing.is_set():
            try:
                with self._database.engine.connect() as db:
                    try:
                        self._exchange(db.connection.dbapi_connection)
                    finally:
                        db.invalidate()
            except Exception as error:
                _log.debug("Notices are not getting through: %s", error)
                self._closing.wait(_RETRY_SECONDS)

    def _exchange(self, connection: Any) -> None:
        connection.execute(f"LISTEN {_CHANNEL}; SET synchronous_commit = off")
        while not self._closing.is_set():
            with self._lock:
                words, self._waiting = self._waiting, {}
            text = " ".join(words)
            while text:
                end = text.find(" ", _LONGEST_PAYLOAD) % (len(text) + 1)
                connection.execute(
                    "SELECT pg_notify(%s, %s)", (_CHANNEL, f"{self._name} {text[:end]}")
                )
                text = text[end + 1 :]
            for notice in connection.notifies(timeout=_GATHER_SECONDS):
                sender, *heard = notice.payload.split(" ")
                if sender != self._name:
                    self._hear(sender, heard)
