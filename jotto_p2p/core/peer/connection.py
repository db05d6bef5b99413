"""A peer's current wire to its opponent, and the state of the link on it."""

from typing import Literal

from jotto_p2p.core.control.parts import Message
from jotto_p2p.core.log.entries import Signed
from jotto_p2p.core.net.link import Wire
from jotto_p2p.core.net.link_state import LinkEvent, LinkState
from jotto_p2p.core.net.messages import LinkMessage


class Connection:
    def __init__(self) -> None:
        self.wire: Wire | None = None
        self.state = LinkState.NONE
        self.problem: Message | None = None  # The latest that didn't stop the game.

    def use(self, wire: Wire) -> None:
        """Any earlier wire is dead: the other side noticed that before we did."""
        if self.wire:
            self.wire.close()
        self.wire = wire
        self.step("wire")

    def step(self, event: LinkEvent) -> None:
        """Raises `Invalid` if the event has no place in the present state."""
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
        """While the link is down this does nothing, since catching up sends whatever is lacking."""
        if self.state.carries_moves:
            self.send(message)
