"""Running things side by side."""

import asyncio
from collections.abc import Coroutine

Job = Coroutine[None, None, None]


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
        raise error from None
