"""Running a room on a thread of its own, apart from its terminal.

Writing to a terminal can block for any length of time, as it does on Windows while text is
selected. So the terminal keeps the main thread, and only frozen views and orders cross over.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress

from jotto_p2p.core.jobs import Job, first_to_end
from jotto_p2p.room.orders import Order, RoomController
from jotto_p2p.room.overview import RoomView

Attach = Callable[[RoomController], Job]


class Remote(RoomController):
    """Stands in, on the terminal's thread, for the controller on the room's."""

    def __init__(self) -> None:
        super().__init__()
        self._terminals_loop = asyncio.get_running_loop()
        self._attached: Future[tuple[RoomController, asyncio.AbstractEventLoop]] = Future()
        self._stop: Future[None] = Future()
        self._latest: RoomView | None = None

    async def run(
        self, room: Callable[[Attach], Job], terminal: Callable[[RoomController], Awaitable[None]]
    ) -> None:
        """Run the two until either ends. This returns only once the room has shut.

        The room is given a function, whose job it must run for as long as it stays open.
        """

        async def at_the_terminal() -> None:
            await asyncio.shield(asyncio.wrap_future(self._attached))
            await terminal(self)

        async def until_shut() -> None:
            await asyncio.shield(running)

        running = asyncio.create_task(asyncio.to_thread(asyncio.run, room(self._attach)))
        try:
            await first_to_end(at_the_terminal(), until_shut())
        finally:
            self._stop.set_result(None)
            while not running.done():
                with suppress(asyncio.CancelledError):  # A second Ctrl-C must not cut saving short.
                    await asyncio.wait([running])
            running.result()

    def act(self, order: Order) -> None:
        """The room's thread never blocks, so this waits for only a moment."""
        controller, loop = self._attached.result()

        async def carry_out() -> None:
            controller.act(order)
            self._latest = controller.view

        asyncio.run_coroutine_threadsafe(carry_out(), loop).result()
        self.invalidate()

    def _build_view(self) -> RoomView:
        assert self._latest
        return self._latest

    async def _attach(self, controller: RoomController) -> None:
        """This runs on the room's thread."""

        async def pass_on_views() -> None:
            async for view in controller.views():
                self._latest = view
                self._terminals_loop.call_soon_threadsafe(self.invalidate)

        async def until_stopped() -> None:
            await asyncio.shield(asyncio.wrap_future(self._stop))

        self._latest = controller.view
        self._attached.set_result((controller, asyncio.get_running_loop()))
        await first_to_end(pass_on_views(), until_stopped())
