"""Where the link to the opponent stands, and every way in which that changes."""

from enum import StrEnum, auto
from typing import Literal

from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.net.messages import OUT_OF_PLACE


class LinkState(StrEnum):
    NONE = auto()  # Nobody has been reached since this program started.
    SEATING = auto()  # There is a wire, and no game on it yet.
    COMPARING = auto()  # The game is agreed, and the opponent's `have` is due.
    CATCHING_UP = auto()  # They have been sent all that they lacked, and their `ready` is due.
    CONNECTED = auto()
    LOST = auto()
    LEFT = auto()  # One side said goodbye.

    @property
    def up(self) -> bool:
        return self not in (LinkState.NONE, LinkState.LOST, LinkState.LEFT)

    @property
    def has_game(self) -> bool:
        return self.up and self is not LinkState.SEATING

    @property
    def carries_moves(self) -> bool:
        return self in (LinkState.CATCHING_UP, LinkState.CONNECTED)

    def after(self, event: "LinkEvent") -> "LinkState":
        allowed, following = _TRANSITIONS[event]
        if self not in allowed:
            raise Invalid(OUT_OF_PLACE)
        return following


LinkEvent = Literal["wire", "game", "have", "ready", "loss", "bye"]

# For each event: the states in which it may happen, and the state that follows.
_TRANSITIONS: dict[LinkEvent, tuple[set[LinkState], LinkState]] = {
    "wire": (set(LinkState), LinkState.SEATING),
    "game": ({LinkState.SEATING, LinkState.CONNECTED}, LinkState.COMPARING),
    "have": ({LinkState.COMPARING}, LinkState.CATCHING_UP),
    "ready": ({LinkState.CATCHING_UP}, LinkState.CONNECTED),
    "loss": (set(LinkState), LinkState.LOST),
    "bye": (set(LinkState), LinkState.LEFT),
}
