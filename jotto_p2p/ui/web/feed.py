"""A source's view as the JSON that a page is sent, under a name that changes whenever it does."""

import asyncio
import hashlib
from collections.abc import Callable
from contextlib import suppress

from msgspec import Raw, json

from jotto_p2p.control.page_views import PageView
from jotto_p2p.ui.web.reviews import Reviews
from jotto_p2p.ui.web.site import Source
from jotto_p2p.ui.web.state import state_json


class Feed:
    """The name is a hash of what this viewer sees.

    A counter would tell watchers when something private changed, and would be reset by a restart.
    """

    def __init__(self, source: Source, reviews: Reviews) -> None:
        self._source = source
        self._reviews = reviews
        self._view: PageView | None = None
        self._review: object = None
        self._latest = "", Raw()

    def latest(self) -> tuple[str, Raw]:
        view = self._source.view
        review = self._reviews.of(view, self._source.changed)
        if view is not self._view or review is not self._review:
            self._view = view
            self._review = review
            body = json.encode(state_json(view, review))
            self._latest = hashlib.sha256(body).hexdigest()[:16], Raw(body)
        return self._latest

    async def wait_until(self, is_news: Callable[[str], bool], seconds: float) -> None:
        """`is_news` is given the name of each state."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not is_news(self.latest()[0]):
                    await self._source.changed.wait()
