"""Running things side by side."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

Job = Coroutine[None, None, None]
_T = TypeVar("_T")


class Signal:
    """Wakes whoever is waiting at the moment, and remembers nothing."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def notify(self) -> None:
        self._event.set()
        self._event.clear()

    async def wait(self) -> None:
        await self._event.wait()


async def first_to_end(*jobs: Job) -> None:
    """Run the jobs until one returns or fails, and then stop the rest. Its error is raised bare."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(job) for job in jobs]
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()
    except ExceptionGroup as errors:
        error: Exception = errors
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        raise error from error.__cause__


async def in_a_thread(work: Callable[[], _T]) -> _T:
    """Run work that may never end on a thread of its own. If cancelled, nothing waits for it.

    `asyncio.to_thread` has only a few threads, and waits for them when the program ends.
    """
    loop = asyncio.get_running_loop()
    done = asyncio.Event()
    result: Future[_T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:
            result.set_exception(error)
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(done.set)

    threading.Thread(target=run, daemon=True).start()
    await done.wait()
    return result.result()
