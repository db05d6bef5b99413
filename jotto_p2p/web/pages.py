"""The pages that are open: which are present, and which tab of a browser holds its seat."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.parts import Message
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.errors import Invalid, Refused
from jotto_p2p.core.game.scoring import can_rearrange
from jotto_p2p.display.views import SolvingView
from jotto_p2p.web.feed import Feed
from jotto_p2p.web.game_state import message_state
from jotto_p2p.web.http import Pace
from jotto_p2p.web.reviews import Reviews
from jotto_p2p.web.shapes import Reply
from jotto_p2p.web.site import Browser
from jotto_p2p.web.wording import BAD_REQUEST


class Presence:
    """A page is present while it has a request open, and for a few seconds after."""

    def __init__(self, grace: Callable[[], float], on_gone: Callable[[], object]) -> None:
        self.requests = 0
        self.has_seen = ""  # The name of the latest state that it is known to have.
        self._grace = grace
        self._on_gone = on_gone
        self._timer: asyncio.TimerHandle | None = None

    @contextmanager
    def during_request(self) -> Iterator[None]:
        self.stop_timer()
        self.requests += 1
        try:
            yield
        finally:
            self.requests -= 1
            if not self.requests:
                self._timer = asyncio.get_running_loop().call_later(self._grace(), self._on_gone)

    def stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()


class PlayerPage:
    """One browser that is present, with its actions taken one at a time."""

    def __init__(self, browser: Browser, tab: str, presence: Presence, reviews: Reviews) -> None:
        self.browser = browser
        self.tab = tab  # The one that holds the seat.
        self.presence = presence
        self.reviews = reviews
        self.feed = Feed(browser, lambda: reviews.of(browser.solving, browser.changed))
        self.pace = Pace()
        self._acting = asyncio.Lock()
        self.was_sent = ""  # The name of the latest state in any reply, even to an action.

    def move_to_tab(self, tab: str) -> None:
        self.tab = tab
        self.browser.changed.notify()  # The other tab may be waiting for news.

    async def act(self, action: Action, moment: str) -> Reply:
        """The acknowledgement, with the state that follows."""
        async with self._acting:
            due = self.browser.due(action, moment)
            game = self.browser.solving
            refusal = await self._carry_out(due, game) if due else None
            reply = self.feed.reply()
            self.was_sent = self.feed.name
        refused = message_state(refusal, game.allowed if game else ()) if refusal else None
        return replace(reply, stale=None if due else True, refused=refused)

    async def _carry_out(self, action: Action, game: SolvingView | None) -> Message | None:
        """Returns the refusal, if there is one."""
        try:
            if isinstance(game, GameView) and isinstance(action, actions.Answer):
                _check_answer_by_hand(action, game)
            if game and isinstance(action, actions.Review):
                self.reviews.request(game)
            else:
                await self.browser.act(action)
        except Refused as refusal:
            return Message.of(refusal)
        except Invalid:  # No log could hold it, so it wasn't signed.
            return Message(BAD_REQUEST)
        return None

    def is_news(self, state: str) -> bool:
        """What follows from the page's own action goes in the reply to that action."""
        return state != self.was_sent and not self._acting.locked()

    @property
    def has_the_state(self) -> bool:
        return self.presence.has_seen == self.feed.name

    @property
    def is_up_to_date(self) -> bool:
        return self.has_the_state and not self.reviews.is_working


def _check_answer_by_hand(answer: actions.Answer, view: GameView) -> None:
    """An answer that no word could give is a slip of the finger, and costs nothing."""
    by_hand = view.terms.rules.answers == "hand"
    guess = view.theirs.turns[-1].guess
    if by_hand and answer.placed is not None and not can_rearrange(guess, answer.placed):
        raise Refused(
            f"No other order of {view.terms.alphabet.upper(guess)} has just those letters in place."
        )
