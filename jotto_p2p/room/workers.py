"""Keeping the event loop free, so that one table can't hold up another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TypeVar

from jotto_p2p.core.jobs import Job

_T = TypeVar("_T")
_DISK_THREADS = 32  # They spend their time waiting for syncs.


class Workers:
    """A room's threads, and the tasks that it has under way."""

    def __init__(
        self, on_error: Callable[[Exception], None], executor: Executor | None = None
    ) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._on_error = on_error
        self._disk = executor or ThreadPoolExecutor(_DISK_THREADS)
        self._thinker = executor or ThreadPoolExecutor(1)

    async def on_disk(self, work: Callable[[], _T]) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._disk, work)

    async def think(self, work: Callable[[], _T]) -> _T:
        """Searches take turns, since each one that runs slows every other thread."""
        return await asyncio.get_running_loop().run_in_executor(self._thinker, work)

    def spawn(self, job: Job) -> asyncio.Task[None]:
        task = asyncio.create_task(job)
        self.tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self._on_error(error)

    def stop(self) -> None:
        """Returns once no thread is writing."""
        for task in self.tasks:
            task.cancel()
        self._thinker.shutdown(wait=False, cancel_futures=True)
        self._disk.shutdown(cancel_futures=True)
