"""Long computations go to other processes, because a busy thread would stall the sockets."""

import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import TypeVar

from shiproom.lab.processes import new_pool

T = TypeVar("T")


class Workers:
    """Two processes, each started at its first job. Jobs and their arguments must pickle."""

    def __init__(self) -> None:
        self._pools: dict[bool, ProcessPoolExecutor] = {}
        self._lock = threading.Lock()

    def submit(self, job: Callable[..., T], *arguments: object, patient: bool = False) -> Future[T]:
        """`patient` jobs have a queue of their own, so that they never hold up a page."""
        with self._lock:
            if patient in self._pools:
                try:
                    return self._pools[patient].submit(job, *arguments)
                except BrokenExecutor:
                    self._pools[patient].shutdown(wait=False)
            self._pools[patient] = new_pool(1)
            return self._pools[patient].submit(job, *arguments)

    def close(self) -> None:
        with self._lock:
            pools, self._pools = self._pools, {}
        for pool in pools.values():
            pool.shutdown(cancel_futures=True)
