"""Runs a job over blocks, in this process, in local processes or on a Dask cluster, with results in order."""

import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing import parent_process
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

from tnorm.corpus.manifest import Block, Manifest
from tnorm.errors import TnormError, needs_extra

Result = TypeVar("Result")


def run(
    job: Callable[[Block], Result], manifest: Manifest, jobs: int, scheduler: str | None, progress: bool
) -> Iterator[Result]:
    blocks = _shown(manifest) if progress else manifest.blocks()
    if jobs == 1 and not scheduler:
        yield from map(job, blocks)
        return
    with _cluster(scheduler) if scheduler else _processes(jobs) as (executor, workers):
        pickled = pickle.dumps(job)
        waiting: deque[Future[Result]] = deque()
        for block in blocks:
            waiting.append(executor.submit(_work, pickled, block))
            # Only a few blocks are in flight, so memory does not grow with the file.
            if len(waiting) > 3 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _work(pickled: bytes, block: Block) -> Any:
    return _unpickled(pickled)(block)


_unpickled = lru_cache(maxsize=1)(pickle.loads)


@contextmanager
def _processes(jobs: int) -> Iterator[tuple[Executor, int]]:
    executor = ProcessPoolExecutor(jobs, initializer=_follow_the_parent)
    try:
        yield executor, jobs
    except BrokenExecutor as error:
        raise TnormError("a worker was killed, perhaps for lack of memory; nothing was written") from error
    finally:
        executor.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """The parent handles Ctrl-C, and a worker ends when the parent does, however that is killed."""

    def end_with(parent: BaseProcess) -> None:
        parent.join()
        os._exit(1)

    Thread(target=end_with, args=[parent_process()], daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    with needs_extra("dask", "--scheduler"):
        import distributed
    dask: Any = distributed  # it has no type annotations
    try:
        client = dask.Client(address, set_as_default=False, timeout=10)
    except (OSError, ValueError) as error:
        raise TnormError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
        except (dask.KilledWorker, dask.CancelledError) as error:
            raise TnormError(f"the cluster lost a task ({error}); nothing was written") from error


def _shown(manifest: Manifest) -> Iterable[Block]:
    from tqdm import tqdm

    path = Path(manifest.path)
    with tqdm(total=path.stat().st_size, desc=path.name, unit="B", unit_scale=True, leave=False, disable=None) as bar:
        for block in manifest.blocks():
            yield block
            bar.update(block.bytes_read - bar.n)
