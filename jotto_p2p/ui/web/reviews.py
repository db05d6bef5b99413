"""The review of the game that one page is showing. It is worked out in the background."""

import asyncio
from typing import TYPE_CHECKING

from jotto_p2p.control.parts import Stage
from jotto_p2p.control.views import GameView, PageView
from jotto_p2p.jobs import Signal

if TYPE_CHECKING:
    from jotto_p2p.ui.review import Review


class Reviews:
    def __init__(self, at_once: bool) -> None:
        """With `at_once`, each game is reviewed as soon as it ends, and not only on request."""
        self._at_once = at_once
        self._wanted = ""
        self._game = ""
        self._task: asyncio.Task[Review] | None = None

    @property
    def is_working(self) -> bool:
        return bool(self._task and not self._task.done())

    def request(self, view: GameView) -> None:
        self._wanted = view.id

    def of(self, view: PageView, ready: Signal) -> "Review | None":
        """None until it has been worked out. `ready` is notified then."""
        if not isinstance(view, GameView) or view.stage < Stage.DECIDED:
            return None
        if view.id != self._game and (self._at_once or view.id == self._wanted):
            self.cancel()
            self._game = view.id
            self._task = asyncio.create_task(_review(view))
            self._task.add_done_callback(lambda _: ready.notify())
        if view.id == self._game and self._task and self._task.done():
            return self._task.result()
        return None

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self._game = ""


async def _review(view: GameView) -> "Review":
    from jotto_p2p.ui.review import review_view  # Slow to import.

    return await review_view(view)
