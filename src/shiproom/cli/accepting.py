"""Keeps a server on Windows listening when a phone drops a connection that is being accepted.

There asyncio closes the listening socket after any error in an accept (CPython issue 93821). Its
other event loop takes only 512 sockets, which is less than a lecture hall.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_RETRY_SECONDS = 0.01


async def accept_patiently(
    accept: Callable[[socket.socket], asyncio.Future[T]], listener: socket.socket
) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        # An error that lasts, such as a lack of sockets, must not take the whole core.
        await asyncio.sleep(_RETRY_SECONDS)


if sys.platform == "win32":
    LOOP = f"{__name__}:windows_loop"

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> "asyncio.Future[tuple[socket.socket, object]]":
            return asyncio.ensure_future(accept_patiently(super().accept, listener))

    def windows_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

else:
    LOOP = "auto"
