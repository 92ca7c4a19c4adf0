import os
import resource
import signal
import time
from contextlib import closing

import pytest

from benchmarks.processes import until
from nasion.core.errors import MissingLibraryError, NasionError
from nasion.daemon.workers import Workers


def work(job):
    if job == "crash":
        os.kill(os.getpid(), signal.SIGSEGV)
    if job == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    if job in ("hang", "hoard"):
        _hoard = b"x" * (200_000_000 if job == "hoard" else 0)
        time.sleep(1000)
    return job.upper()


def prepare(threads):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    return "m1", work


def lack_a_library(threads):
    raise MissingLibraryError("install it")


def die(threads):
    os._exit(3)


def reply_to(workers, job):
    until(lambda: workers.collect(0.1) or workers.room, pause=0)
    workers.submit(job, "tag")
    ((tag, reply),) = until(lambda: workers.collect(0.1), pause=0)
    assert tag == "tag"
    return reply


@pytest.mark.parametrize(
    ("job", "timeout", "reason"),
    [
        ("crash", 200, "SIGSEGV"),
        ("killed", 200, "killed"),
        ("hang", 3, "more than 3 s"),
        ("hoard", 200, "150 MB"),
    ],
)
def test_a_lost_worker_costs_only_its_job(job, timeout, reason):
    with closing(Workers(prepare, 1, timeout=timeout, memory_mb=150)) as workers:
        assert reason in reply_to(workers, job).reason
        assert reply_to(workers, "next") == "NEXT"


@pytest.mark.parametrize(("start", "message"), [(lack_a_library, "install it"), (die, "cannot start")])
def test_a_broken_installation_is_not_blamed_on_a_capture(start, message):
    with (
        closing(Workers(start, 1, timeout=200, memory_mb=1000)) as workers,
        pytest.raises(NasionError, match=message),
    ):
        until(lambda: workers.collect(0.1), pause=0)
