"""A bounded queue in front of worker processes, which start when first needed."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from fourcures.server import jobs
from fourcures.server.refusal import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_MOST_PROCESSES = 4


class Workers:
    def __init__(self, most_queued: int) -> None:
        self._most_queued = most_queued
        self._queued = 0
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._queued >= self._most_queued:
            raise Refusal("limit", "The server has too much thinking queued. Try again shortly.")
        pool = self._pool = self._pool or ProcessPoolExecutor(
            max(1, min(_MOST_PROCESSES, (os.cpu_count() or 2) // 2)),
            multiprocessing.get_context("spawn"),
            jobs.prepare_worker,
        )
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenProcessPool as error:
            if self._pool is pool:
                self._pool = None
            raise Refusal("failed", "A thinking process on the server died. Try again.") from error
        finally:
            self._queued -= 1

    def close(self) -> None:
        if self._pool:
            # Otherwise the interpreter would wait at exit for a long review that nobody reads.
            processes = list(self._pool._processes.values())
            self._pool.shutdown(wait=False, cancel_futures=True)
            for process in processes:
                process.terminate()
            self._pool = None
