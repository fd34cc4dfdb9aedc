"""The executor for an existing Dask scheduler. Needs the `cluster` extra."""

import threading
import time
import uuid
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from distributed import (
    Client,
    Future,
    Scheduler,
    SchedulerPlugin,
    WorkerPlugin,
    as_completed,
    get_worker,
)

from wordbits.engine.executors import Found, Job
from wordbits.engine.problem import NO_LIMIT, Search
from wordbits.engine.search import open_search
from wordbits.errors import InputError, WordbitsError, quoted

CONNECT_SECONDS = 10
_RETRIES = 2  # for a task that raises; the scheduler itself reruns those of a worker that dies
_opening = threading.Lock()


class _Searcher(WorkerPlugin):  # type: ignore[misc]
    """The scheduler hands this once to each worker, and to any that joins later."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._search: Search | None = None
        self._wanted = True

    def cost(self, guess: int) -> int | None:
        with _opening:
            search = self._search = self._search or open_search(self._job.problem, self._job.memory)
        return search.cost(guess, self._job.beta, 0, NO_LIMIT, 1, lambda: self._wanted)

    def teardown(self, worker: object) -> None:
        self._wanted, self._search = False, None


class _Janitor(SchedulerPlugin):  # type: ignore[misc]
    """A run that is killed cannot free the workers' tables, so the scheduler does."""

    def __init__(self, client: str, searcher: str) -> None:
        self._client, self._searcher, self.name = client, searcher, f"{searcher}-janitor"

    def remove_client(self, scheduler: Scheduler, client: str) -> None:
        if client == self._client:
            scheduler.remove_plugin(self.name)
            if self._searcher in scheduler.worker_plugins:
                scheduler.loop.add_callback(
                    scheduler.unregister_worker_plugin, None, self._searcher
                )


def _finished(client: Client, futures: list[Future]) -> Iterator[Future]:
    """Each as it ends. Says so whenever there is no worker to wait for."""
    completed, next_look, had_workers = as_completed(futures, loop=client.loop), 0.0, True
    while not completed.is_empty():
        if completed.has_ready():
            yield next(completed)
            continue
        if time.monotonic() >= next_look:
            next_look, has_workers = time.monotonic() + 2, bool(client.nthreads())
            if had_workers and not has_workers:
                cause = "no worker is connected to the scheduler, so the run waits"
                warnings.warn(f"{cause}; start one with 'dask worker ADDRESS'", stacklevel=2)
            had_workers = has_workers
        time.sleep(0.02)


def _cost(guess: int, plugin: str) -> tuple[int, int | None]:
    return guess, get_worker().plugins[plugin].cost(guess)


@dataclass(frozen=True)
class ClusterExecutor:
    """A task for each guess, and a table for each worker."""

    address: str

    def run(self, job: Job, guesses: Sequence[int], found: Found) -> None:
        name = f"wordbits-{uuid.uuid4().hex}"
        with self._connect() as client:
            try:
                client.register_plugin(_Janitor(client.id, name))
                client.register_plugin(_Searcher(job), name=name)
                futures = client.map(_cost, guesses, plugin=name, retries=_RETRIES, pure=False)
                for future in _finished(client, futures):
                    guess, cost = future.result()
                    if cost is None:
                        raise RuntimeError("a worker's search was stopped")
                    found(guess, cost)
            except WordbitsError:
                raise
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                raise WordbitsError(
                    f"the run failed ({cause}); finished openers are kept"
                ) from error
            finally:
                if client.status == "running":
                    with suppress(OSError, ValueError):
                        client.unregister_worker_plugin(name)

    def _connect(self) -> Client:
        try:
            return Client(self.address, timeout=CONNECT_SECONDS, set_as_default=False)
        except ValueError:
            raise InputError(
                f"{quoted(self.address)} is not an address such as tcp://host:8786"
            ) from None
        except OSError:
            raise WordbitsError(
                f"no Dask scheduler answers at {quoted(self.address, 200)}"
            ) from None
