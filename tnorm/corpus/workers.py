"""Runs a job over blocks, in this process, in local processes or on a Dask cluster, with results in order."""

import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager
from functools import lru_cache
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from tnorm.corpus.manifest import Manifest
from tnorm.corpus.textfile import Block
from tnorm.display import printable
from tnorm.errors import TnormError, needs_extra

Result = TypeVar("Result")

PATIENCE = 10
"""How many seconds a cluster may be out of reach, or have no workers."""


class _Pool(NamedTuple):
    executor: Executor
    workers: int
    check: Callable[[], None] = lambda: None
    """Raises if no result can come any more."""


def run(
    job: Callable[[Block], Result], manifest: Manifest, jobs: int, scheduler: str | None, progress: bool
) -> Iterator[tuple[Block, Result]]:
    blocks = _shown(manifest, progress)
    if jobs == 1 and not scheduler:
        yield from ((block, job(block)) for block in blocks)
        return
    with _cluster(scheduler) if scheduler else _processes(jobs) as pool:
        pickled = pickle.dumps(job)
        waiting: deque[tuple[Block, Future[Result]]] = deque()

        def oldest() -> tuple[Block, Result]:
            block, future = waiting.popleft()
            while not wait([future], PATIENCE).done:
                pool.check()
            return block, future.result()

        for block in blocks:
            waiting.append((block, pool.executor.submit(_work, pickled, block)))
            # Only a few blocks are in flight, so memory does not grow with the file.
            if len(waiting) > 3 * pool.workers:
                yield oldest()
        while waiting:
            yield oldest()


def _work(pickled: bytes, block: Block) -> Any:
    return _unpickled(pickled)(block)


_unpickled = lru_cache(maxsize=1)(pickle.loads)


@contextmanager
def _processes(jobs: int) -> Iterator[_Pool]:
    from concurrent.futures import ProcessPoolExecutor  # slow to load

    executor = ProcessPoolExecutor(jobs, initializer=_follow_the_parent)
    try:
        yield _Pool(executor, jobs)
    except BrokenExecutor as error:
        raise TnormError("a worker was killed, perhaps for lack of memory; nothing was written") from error
    finally:
        executor.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """The parent handles Ctrl-C, and a worker ends when the parent does, however that is killed."""

    from multiprocessing import parent_process

    def end_with(parent: Any) -> None:
        parent.join()
        os._exit(1)

    Thread(target=end_with, args=[parent_process()], daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


@contextmanager
def _cluster(address: str) -> Iterator[_Pool]:
    with needs_extra("dask", "--scheduler"):
        import distributed
    dask: Any = distributed  # it has no type annotations
    try:
        client = dask.Client(address, set_as_default=False, timeout=PATIENCE)
    except (OSError, ValueError) as error:
        raise TnormError(f"cannot reach a Dask scheduler at {address}: {error}") from error

    def check() -> None:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise TnormError(
                f"the Dask cluster at {address} has no workers; start one with: dask worker {address}"
            ) from None

    with client:
        check()
        try:
            yield _Pool(client.get_executor(pure=False), max(1, sum(client.nthreads().values())), check)
        except (dask.KilledWorker, dask.CancelledError) as error:
            raise TnormError(f"the cluster lost a task ({error}); nothing was written") from error


@contextmanager
def progress_bar(total: int, label: str, unit: str, *, shown: bool) -> Iterator[Callable[..., object]]:
    """Gives the function that moves it on, by one or by a number."""
    if not shown:
        yield lambda _steps=1: None
        return
    from tqdm import tqdm

    with tqdm(total=total, desc=printable(label), unit=unit, unit_scale=True, leave=False) as bar:
        yield bar.update


def _shown(manifest: Manifest, shown: bool) -> Iterable[Block]:
    path, done = manifest.file.path, 0
    with progress_bar(path.stat().st_size, path.name, "B", shown=shown) as advance:
        for block in manifest.blocks():
            yield block
            advance(block.bytes_read - done)
            done = block.bytes_read
