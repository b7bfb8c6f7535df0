"""Slows whoever guesses at codes, and not a class that shares one address and mistypes a few."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

from starlette.requests import HTTPConnection

from shiproom.people.tokens import is_token
from shiproom.web.security.cookies import COOKIE

FROM_A_BROWSER = 10
FROM_AN_ADDRESS = 100
SECONDS_A_GUESS = 2
"""Once those are used up."""
_MOST_REMEMBERED = 20_000


class Guesses:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._latest, self._set_back = clock(), 0.0
        self._lock = threading.Lock()
        self._forgiven_at: OrderedDict[Any, float] = OrderedDict()
        """Each guesser's wrong guesses will all have been forgotten by this time."""
        self._tried: OrderedDict[int, None] = OrderedDict()

    def missed(self, connection: HTTPConnection, key: str = "") -> None:
        """The same miss again is no guess: the open pages of a deleted room keep asking for it."""
        now, guess = self._now(), hash((_guess(connection), key))
        with self._lock:
            if guess in self._tried:
                return
            self._tried[guess] = None
            if len(self._tried) > _MOST_REMEMBERED:
                self._tried.popitem(last=False)
            for who, _ in _guessers(connection):
                self._forgiven_at[who] = max(now, self._forgiven_at.pop(who, now)) + SECONDS_A_GUESS
            while len(self._forgiven_at) > _MOST_REMEMBERED:
                self._forgiven_at.popitem(last=False)

    def must_wait(self, connection: HTTPConnection) -> bool:
        now = self._now()
        return any(
            self._forgiven_at.get(who, now) - now > (allowed - 1) * SECONDS_A_GUESS
            for who, allowed in _guessers(connection)
        )

    def _now(self) -> float:
        """It never goes back, or a clock that is set back would lock out all who once mistyped."""
        with self._lock:
            now = self._clock()
            self._set_back += max(0, self._latest - now)
            self._latest = now
            return now + self._set_back


def _guess(connection: HTTPConnection) -> int:
    path = connection.path_params
    return hash((path.get("code"), path.get("secret"), connection.query_params.get("code")))


def _guessers(connection: HTTPConnection) -> list[tuple[Any, int]]:
    """One bored student runs out long before the address does."""
    found: list[tuple[Any, int]] = [(connection.client and connection.client.host, FROM_AN_ADDRESS)]
    if is_token(cookie := connection.cookies.get(COOKIE, "")):
        found.append(((cookie,), FROM_A_BROWSER))
    return found
