"""A source's view as the JSON that a page is sent, under a name that changes whenever it does."""

import asyncio
import hashlib
import time
from collections.abc import Callable
from contextlib import suppress

from msgspec import Raw, json

from jotto_p2p.display.review import Review
from jotto_p2p.web.shapes import Reply
from jotto_p2p.web.site import Source


class Feed:
    """The name is a hash of what this viewer sees.

    A counter would tell watchers when something private changed, and would be reset by a restart.
    """

    def __init__(self, source: Source, review: Callable[[], Review | None] = lambda: None) -> None:
        self._source = source
        self._latest_review = review
        self._view: object = None
        self._review: object = None
        self._farewell: list[str] | None = None
        self._hash = ""
        self._state = Raw()

    @property
    def name(self) -> str:
        self._update()
        return f"{self._hash} left" if self._farewell else self._hash

    def reply(self, since: str = "") -> Reply:
        """For a page that has the state of this name."""
        if self.name == since:
            return Reply()
        return Reply(self.name, time.time(), self._state, self._farewell)

    def say_farewell(self, lines: list[str]) -> None:
        self._farewell = lines
        self._source.changed.notify()

    async def wait_until(self, is_news: Callable[[str], bool], seconds: float) -> None:
        """`is_news` is given the name of each state."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not is_news(self.name):
                    await self._source.changed.wait()

    def _update(self) -> None:
        view = self._source.view
        review = self._latest_review()
        if view is not self._view or review is not self._review:
            body = json.encode(self._source.state(review))
            self._view = view
            self._review = review
            self._hash = hashlib.sha256(body).hexdigest()[:16]
            self._state = Raw(body)
