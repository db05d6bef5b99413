"""The review of the game that one page is showing. It is worked out in the background."""

import asyncio

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.jobs import Signal
from jotto_p2p.display.review import Review, review_view
from jotto_p2p.display.views import SolvingView


class Reviews:
    def __init__(self, at_once: bool, one_at_a_time: asyncio.Lock) -> None:
        """With `at_once`, each game is reviewed as soon as it ends, and not only on request."""
        self._at_once = at_once
        self._one_at_a_time = one_at_a_time  # Each that runs slows everybody's moves.
        self._wanted = ""
        self._reviewed: object = None
        self._task: asyncio.Task[Review] | None = None

    @property
    def is_working(self) -> bool:
        return bool(self._task and not self._task.done())

    def request(self, view: SolvingView) -> None:
        self._wanted = view.id

    def of(self, view: SolvingView | None, ready: Signal) -> Review | None:
        """None until it has been worked out. `ready` is notified then."""
        if not view or actions.Review not in view.allowed:
            return None
        # A word that is opened late may change the result, and a removal changes a name.
        subject = view.id, view.has_ended, view.board if isinstance(view, GameView) else None
        if subject != self._reviewed and (
            view.id == self._wanted or (self._at_once and view.has_ended)
        ):
            self.cancel()
            self._reviewed = subject
            self._task = asyncio.create_task(self._review(view))
            self._task.add_done_callback(lambda _: ready.notify())
        if subject == self._reviewed and self._task and self._task.done():
            return self._task.result()
        return None

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self._reviewed = None

    async def _review(self, view: SolvingView) -> Review:
        async with self._one_at_a_time:
            return await review_view(view)
