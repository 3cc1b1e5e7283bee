"""Where batches are played: in this process, or in one process for each local core."""

import multiprocessing
import os
import signal
from collections import deque
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, Protocol

from fourcures.lab.games import Batch, LabError, Outcome, Pace, play_batch

MAX_JOBS = 512
_LOCAL_PACE = Pace(seconds=0.5, backlog=2)


class Workers(Protocol):
    count: int
    pace: Pace

    def submit(self, batch: Batch) -> None: ...

    def collect(self) -> Outcome:
        """Wait for any submitted batch."""

    def close(self) -> None: ...


def start(bot: str, jobs: int | None = None, scheduler: str | None = None) -> Workers:
    if scheduler is not None:
        if jobs is not None:
            raise LabError("--jobs counts local cores, so it does not go with --scheduler")
        try:
            from fourcures.lab.cluster import Cluster
        except ImportError as error:
            raise LabError("--scheduler needs Dask: pip install '.[lab]' in a checkout") from error
        return Cluster(scheduler, bot)
    count = cores() if jobs is None else jobs
    if not 1 <= count <= MAX_JOBS:
        raise LabError(f"--jobs should be from 1 to {MAX_JOBS}")
    return ThisProcess() if count == 1 else Processes(count)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class ThisProcess:
    def __init__(self) -> None:
        self.count = 1
        self.pace = _LOCAL_PACE
        self._waiting: deque[Batch] = deque()

    def submit(self, batch: Batch) -> None:
        self._waiting.append(batch)

    def collect(self) -> Outcome:
        return play_batch(self._waiting.popleft())

    def close(self) -> None:
        self._waiting.clear()


class Processes:
    """Workers on pipes, started as they are needed.

    Unlike the standard pools, these can be stopped in mid-batch, never outlive their parent by
    more than a batch, and tell which seeds a worker died on.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self.pace = _LOCAL_PACE
        self._waiting: deque[Batch] = deque()
        self._processes: dict[Any, Any] = {}
        self._playing: dict[Any, Batch] = {}

    def submit(self, batch: Batch) -> None:
        self._waiting.append(batch)
        self._hand_out()

    def collect(self) -> Outcome:
        pipe: Any = wait(list(self._playing))[0]
        batch = self._playing.pop(pipe)
        try:
            outcome: Outcome = pipe.recv()
        except (EOFError, OSError):
            process = self._processes.pop(pipe)
            process.join()
            first, last = batch.seeds[0], batch.seeds[-1]
            seeds = f"seed {first}" if first == last else f"one of the seeds {first} to {last}"
            return Outcome(
                batch,
                failure=f"a worker died (exit code {process.exitcode}) while bot {batch.bot} "
                f"played {seeds} ({batch.setup})",
            )
        self._hand_out()
        return outcome

    def close(self) -> None:
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()
        self._processes.clear()

    def _hand_out(self) -> None:
        while self._waiting and len(self._playing) < self.count:
            idle = next((pipe for pipe in self._processes if pipe not in self._playing), None)
            pipe = idle or self._spawn()
            self._playing[pipe] = self._waiting.popleft()
            with suppress(OSError):  # A dead worker is reported by `collect`.
                pipe.send(self._playing[pipe])

    def _spawn(self) -> Any:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs,), daemon=True)
        # Ctrl-C is for the parent alone. A child inherits this, so it holds while it starts up.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()
        self._processes[ours] = process
        return ours


def _work(pipe: "Connection[Outcome, Batch]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(play_batch(pipe.recv()))
