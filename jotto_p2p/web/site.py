"""All that the server knows of what it serves. An invitation provides this, and so does a room."""

from collections.abc import Callable
from types import UnionType
from typing import NamedTuple, Protocol

from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.jobs import Signal
from jotto_p2p.display.review import Review
from jotto_p2p.display.views import SolvingView
from jotto_p2p.web import shapes


class TryLater(Exception):
    """An action wasn't taken for now. The page keeps it, and sends it again."""


class Source(Protocol):
    """What one page shows, or what all the watchers' pages show."""

    changed: Signal

    @property
    def view(self) -> object:
        """It is another object whenever the state may have changed."""

    def state(self, review: Review | None) -> shapes.Screen:
        """What the page is told of that view."""


class Browser(Source, Protocol):
    """One browser that has the link to play open, whether or not it is playing yet."""

    @property
    def solving(self) -> SolvingView | None:
        """The game or the puzzle that the page's own player is at."""

    def due(self, action: Action, moment: str) -> Action | None:
        """What to do for an action that was sent at that moment. None if the moment has passed."""

    async def act(self, action: Action) -> None:
        """Returns once the action is saved. Raises `Refused` or `TryLater` if it isn't taken."""

    def set_present(self, present: bool) -> None: ...

    def fail(self, error: Exception) -> None:
        """Serving this browser met an error that nobody foresaw."""


class Site(NamedTuple):
    terms: Terms
    refused_secrets: list[str]  # Legal ones that the page is to refuse.
    labels: dict[str, str]  # Any that its pages need, besides those of a game.
    actions: UnionType  # Those that a page may send.
    play_token: str
    watch_token: str
    browser_for: Callable[[str], Browser]  # Is given a hash of the browser's id.
    belongs: Callable[[str], bool]  # Such a browser is let in however many others are here.
    most_pages: int
    watched: Source
    on_error: Callable[[Exception], None]  # For one that nobody foresaw, in serving a watcher.
    farewell: Callable[[], list[str]]  # Is called once, as the server stops. A heading comes first.
    reviews_at_once: bool  # The server may stop soon after a game, so pages get its review unasked.
