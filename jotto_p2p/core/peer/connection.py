"""A peer's current wire to its opponent, and the state of the link on it."""

from typing import Literal

from jotto_p2p.core.control.link_state import LinkEvent, LinkState
from jotto_p2p.core.control.parts import Message
from jotto_p2p.core.log.entries import Signed
from jotto_p2p.core.net.link import Wire
from jotto_p2p.core.net.messages import LinkMessage


class Connection:
    def __init__(self) -> None:
        self.wire: Wire | None = None
        self.state = LinkState.NONE
        self.problem: Message | None = None  # The latest that didn't stop the game.

    def use(self, wire: Wire) -> None:
        """Take a new wire. Any earlier one is dead: the other side noticed before we did."""
        if self.wire:
            self.wire.close()
        self.wire = wire
        self.step("wire")

    def step(self, event: LinkEvent) -> None:
        """Move the link to its next state. Raises `Invalid` if the event has no place."""
        self.state = self.state.after(event)

    def drop(self, event: Literal["loss", "bye"]) -> None:
        if self.wire:
            self.wire.close()
        self.wire = None
        self.step(event)

    def send(self, message: LinkMessage | Signed) -> None:
        if self.wire:
            self.wire.send(message)

    def send_move(self, message: LinkMessage | Signed) -> None:
        """Send a move if the link is up. If it is down, catching up will send it."""
        if self.state.carries_moves:
            self.send(message)
