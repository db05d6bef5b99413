"""What the host and the guest have in common, and all that a front end needs of either.

A peer does no network I/O. It is handed wires and messages, so the same code plays over TLS,
against the computer and in a simulation.
"""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from jotto_p2p import limits
from jotto_p2p.errors import Invalid, Refused
from jotto_p2p.game.rules import OTHER, Seat
from jotto_p2p.log.entries import Signed
from jotto_p2p.log.referee import Player, Referee
from jotto_p2p.net.handshake import Identity
from jotto_p2p.net.link import Wire
from jotto_p2p.net.messages import Bye, Chat, Done, Have, Message, Ready, Rematch
from jotto_p2p.peer.events import (
    Began,
    Event,
    Presence,
    PresenceChanged,
    RematchOffered,
    Said,
    Trouble,
    Want,
)
from jotto_p2p.peer.game import Game
from jotto_p2p.storage.home import Acquaintance, Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import SavedGame
from jotto_p2p.text import harmless


class Allowance:
    """A burst of so many, and then one a second."""

    def __init__(self, burst: int) -> None:
        self._burst = burst
        self._spent_until = -float("inf")

    def take(self) -> bool:
        now = time.monotonic()
        if self._spent_until - now > self._burst - 1:
            return False
        self._spent_until = max(self._spent_until, now) + 1
        return True


class Peer(ABC):
    seat: Seat

    def __init__(self, home: Home, name: str, setup: Setup, saved: SavedGame | None) -> None:
        self.home = home
        self.me = Identity(name, home.key)
        self.setup = setup
        self.listeners: list[Callable[[Event], None]] = []
        self.game = Game(saved, home.key, self.emit) if saved else None
        self.acquaintance: Acquaintance = home.recognise(self.game.opponent) if self.game else "new"
        self.presence = Presence.AWAITED
        self.rematch_offers: set[Seat] = set()
        self._resumed_finished = self.game if self.game and self.game.finished else None
        self._wire: Wire | None = None
        self._changed = asyncio.Event()
        self._trouble = ""
        self._may_say = Allowance(limits.CHAT_BURST)
        self._may_hear = Allowance(2 * limits.CHAT_BURST)  # Delay can bunch up an honest sender's.

    # For front ends.

    @property
    def want(self) -> Want:
        return self.game.want if self.game else Want.NOTHING

    @property
    def knocking(self) -> Player | None:
        """Who is asking for the seat."""
        return None

    @property
    def in_lobby(self) -> bool:
        return self.game is None

    @property
    def starting(self) -> bool:
        """The two are seated and linked, and a moment from playing."""
        seated = self.game or self.seat == "host"
        return bool(self._wire and seated and not (self.game and self.game.caught_up))

    def say(self, typed: str) -> None:
        if not (text := harmless(typed)):
            raise Refused("Put your message after /say.")
        if len(text) > limits.CHAT_CHARACTERS:
            raise Refused(f"A message has at most {limits.CHAT_CHARACTERS} characters.")
        if not self._wire or self.presence is not Presence.CONNECTED:
            raise Refused("Nobody is connected, so that wasn't sent.")
        if not self._may_say.take():
            raise Refused("That's too fast, so it wasn't sent. Wait a second.")
        self._wire.send(Chat(text))
        self.emit(Said(self.seat, text))

    def offer_rematch(self) -> None:
        if not self.game or not self.game.complete:
            raise Refused("A rematch can follow once this game is over and both words are open.")
        if not self._wire or self.presence is not Presence.CONNECTED:
            raise Refused(f"{self.game.opponent.name} isn't connected.")
        self._wire.send(Rematch())
        self._note_rematch(self.seat)

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self.changed()

    async def changed(self) -> None:
        await self._changed.wait()

    def close(self) -> None:
        if self.game:
            # A finished game stays open, for one resume, in case the opponent missed its end.
            if self.game is self._resumed_finished:
                self.game.saved.retire()
            self.game.saved.close()

    # For whatever carries the messages.

    @abstractmethod
    def attach(self, wire: Wire) -> None:
        """Take a connection whose handshake is done."""

    def receive(self, wire: Wire, message: Message | Signed) -> None:
        """Raises `Invalid` for a message that has no place here. The wire must then be dropped."""
        if wire is not self._wire:
            wire.close()
        elif isinstance(message, Bye):
            self.rematch_offers.clear()
            self._drop(Presence.LEFT)
        elif not self._seating(wire, message):
            self._play(wire, message)

    def detach(self, wire: Wire, fault: Invalid | None = None) -> None:
        if wire is self._wire:
            self._drop(Presence.LOST)
            if fault:
                self.trouble(f"The link was dropped for a bad message: {fault}.")

    def trouble(self, text: str) -> None:
        if text != self._trouble:
            self._trouble = text
            self.emit(Trouble(text))

    def emit(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)
        self._changed.set()
        self._changed.clear()

    @abstractmethod
    def _seating(self, wire: Wire, message: Message | Signed) -> bool:
        """Act on a message that is about getting a game started, and say whether it was one."""

    def _play(self, wire: Wire, message: Message | Signed) -> None:
        if not self.game:
            raise Invalid("a message came before the game began")
        match message:
            case Have():
                self.game.connect(message, wire.send)
            case Ready():
                self._set_presence(Presence.CONNECTED)
                self.game.receive(message)
                if self.seat in self.rematch_offers:
                    wire.send(Rematch())
            case Signed() | Done():
                self.game.receive(message)
            case Rematch():
                if self.game.complete:
                    self._note_rematch(OTHER[self.seat])
            case Chat():
                if self._may_hear.take() and (text := harmless(message.text)):
                    self.emit(Said(OTHER[self.seat], text))
            case _:
                raise Invalid("a message came out of place")

    def _note_rematch(self, by: Seat) -> None:
        if by not in self.rematch_offers:
            self.rematch_offers.add(by)
            self.emit(RematchOffered(by))

    def _begin(self, referee: Referee) -> Game:
        opponent = referee.players[OTHER[self.seat]]
        self.acquaintance = self.home.recognise(opponent)
        self.home.remember(opponent)
        saved = SavedGame.create(self.home, referee, self.seat, self.setup)
        if self.game:
            self.game.saved.retire()
            self.game.saved.close()
        self.game = Game(saved, self.me.key, self.emit)
        self.rematch_offers.clear()
        self.emit(Began())
        return self.game

    def _drop(self, presence: Presence) -> None:
        if self._wire:
            self._wire.close()
        self._wire = None
        if self.game:
            self.game.disconnect()
        self._set_presence(presence if self.game else Presence.AWAITED)

    def _set_presence(self, presence: Presence) -> None:
        before, self.presence = self.presence, presence
        if presence is not before:
            self.emit(PresenceChanged(before))
