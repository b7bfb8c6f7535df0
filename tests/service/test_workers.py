import os
import time
from contextlib import closing

from shiproom.service.workers import PATIENT_JOBS, Workers


def pid_once_there_is(path):
    while not path.exists():
        time.sleep(0.01)
    return os.getpid()


def test_a_patient_worker_is_replaced_only_when_it_has_done_its_jobs(tmp_path):
    go = tmp_path / "go"
    with closing(Workers()) as workers:
        queued = [
            workers.submit(pid_once_there_is, go, lane="patient") for _ in range(PATIENT_JOBS + 2)
        ]
        go.touch()
        first = {job.result(60) for job in queued}
        second = {workers.submit(os.getpid, lane="patient").result(60) for _ in range(PATIENT_JOBS)}
    assert len(first) == len(second) == 1
    assert first != second
