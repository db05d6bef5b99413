"""The little that the screen knows and the game doesn't: what is shown, and what was just said."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from jotto_p2p.peer.base import Peer
from jotto_p2p.ui.narration import Welcome
from jotto_p2p.ui.screen.canvas import Pager

_CHAT_KEPT = 200


@dataclass
class View:
    peer: Peer
    welcome: Welcome
    submit: Callable[[str], None]  # Acts as if the line had been typed, for keys and clicks.
    news: str = ""
    refusal: str = ""
    chat: deque[tuple[str, str]] = field(default_factory=lambda: deque(maxlen=_CHAT_KEPT))
    page: Pager | None = None
    peeking: bool = False
    noting: bool = False
    scrolled_back: int = 0  # In rounds.

    def scroll(self, rows: int) -> None:
        if self.page:
            self.page.scroll(rows)
        else:
            self.scrolled_back = max(0, self.scrolled_back - rows)
