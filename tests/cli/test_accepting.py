"""Runs asyncio's own Windows accept loop, on a stand-in for the part that needs Windows."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from shiproom.cli.accepting import accept_patiently


@pytest.mark.parametrize("patient", [False, True])
def test_a_connection_that_is_dropped_in_the_accept_leaves_the_server_listening(patient):
    # A thread can run only one loop, and the browser tests leave theirs running in this one.
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(still_listens, patient).result() == patient


def still_listens(patient):
    def accept(listener):
        future = loop.create_future()
        if outcomes:
            future.set_exception(outcomes.pop())
        else:
            settled.set_result(None)
        return future

    outcomes = [OSError(22, "The specified network name is no longer available")] * 2
    proactor = Mock(recv=lambda *_: Mock(), select=lambda timeout: [])
    proactor.accept = accept
    if patient:
        proactor.accept = lambda listener: loop.create_task(accept_patiently(accept, listener))
    loop = BaseProactorEventLoop(proactor)
    settled = loop.create_future()
    loop.set_exception_handler(lambda *_: settled.set_result(None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = loop.run_until_complete(loop.create_server(asyncio.Protocol, sock=listener))
        loop.run_until_complete(settled)
        listening = listener.fileno() != -1
        server.close()
        loop.run_until_complete(asyncio.sleep(0))
    loop.close()
    return listening
