"""What a host and a guest have alike: playing a game, over whatever wire they are given.

A peer does no network I/O. It is handed wires and messages, so the same code plays over TLS, within
one process and in a simulation. `Host` and `Guest` add how a game gets started.
"""

from abc import abstractmethod

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.parts import Message, Person, Stage
from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.game.rules import OTHER, Seat
from jotto_p2p.core.log.entries import Signed
from jotto_p2p.core.log.keys import fingerprint
from jotto_p2p.core.net.handshake import Identity
from jotto_p2p.core.net.link import Wire
from jotto_p2p.core.net.messages import (
    OUT_OF_PLACE,
    Bye,
    Chat,
    Done,
    Have,
    LinkMessage,
    Ready,
    Rematch,
)
from jotto_p2p.core.net.timeouts import Timeouts
from jotto_p2p.core.peer.connection import Connection
from jotto_p2p.core.peer.game import Game
from jotto_p2p.core.peer.marks import changed_sheet
from jotto_p2p.core.peer.series import Series
from jotto_p2p.core.storage.closing import close_game
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import SavedGame


class Peer(SeatController):
    def __init__(
        self,
        home: Home,
        name: str,
        seat: Seat,
        setup: Setup,
        saved: SavedGame | None,
        timeouts: Timeouts,
    ) -> None:
        super().__init__()
        self.home = home
        self.seat = seat
        self.timeouts = timeouts
        self.identity = Identity(name, home.key)
        self.me = Person(name, home.key.public, fingerprint(home.key.public))
        self.connection = Connection()
        self.series = Series(home, seat, setup, saved, self.connection.send_move)
        self.local_peers: list[Peer] = []  # Those in this process that may hold the other seat.

    @property
    def game(self) -> Game | None:
        return self.series.game

    # How a game gets started, which differs between a host and a guest.

    @abstractmethod
    def _greet(self, wire: Wire) -> None:
        """Decide what to do with a new wire."""

    @abstractmethod
    def _take_seating_message(self, wire: Wire, message: LinkMessage | Signed) -> bool:
        """Deal with a message if it is about seating, and say whether that is the end of it."""

    @abstractmethod
    def _wire_ended(self, wire: Wire, said_bye: bool) -> None: ...

    def _rematch_offered(self) -> None:
        """Either player has offered a rematch."""

    # The player's actions.

    def _perform(self, action: actions.Action) -> None:
        if not (game := self.game):
            return
        if isinstance(action, actions.Move):
            game.move(action)
        elif isinstance(action, actions.SheetChange):
            alphabet = game.referee.words.alphabet
            game.saved.keep_sheet(changed_sheet(game.saved.private.sheet, action, alphabet))
        elif isinstance(action, actions.Say):
            if not self.series.chat.has_said(action.serial):
                self.connection.send(Chat(self.series.chat.say(action.text, action.serial)))
        elif isinstance(action, actions.Rematch):
            self.connection.send(Rematch())
            self.series.rematch_offers.add(self.seat)
            self._rematch_offered()
        elif isinstance(action, actions.Close):
            self._close(game)

    def _close(self, game: Game) -> None:
        seats = {self: game}
        for peer in self.local_peers:
            if peer.game and peer.game.referee.id == game.referee.id:
                seats[peer] = peer.game
                # At a shared keyboard, nobody leaves.
                if peer.connection.state.has_game and not self.series.setup.partner:
                    peer.game.note_opponent_left()
        for each in seats.values():
            each.save()
            each.closed_by = self.seat
        close_game(self.home, [each.saved for each in seats.values()])
        for peer in seats:  # Nothing more may come in, since a last guess would open our word.
            peer.connection.send(Bye())
            peer.hang_up()

    # For whatever carries the peer's messages.

    def attach(self, wire: Wire) -> None:
        """Take a connection whose handshake is done."""
        if self.game and self.game.is_closed:
            wire.close()
        else:
            self._greet(wire)
        self.invalidate()

    def receive(self, wire: Wire, message: LinkMessage | Signed) -> None:
        """Take a message from a wire, and save what it brought.

        Raises `Invalid` for a message that has no place here. The wire must then be dropped.
        """
        self.receive_unsaved(wire, message)
        self.save()

    def receive_unsaved(self, wire: Wire, message: LinkMessage | Signed) -> None:
        """The first half of `receive`. Until `save`, only the sender may have the message safe."""
        if wire is not self.connection.wire:
            wire.close()
        elif isinstance(message, Bye):
            self.series.rematch_offers.clear()
            self._wire_ended(wire, said_bye=True)
            self._lose_opponent(said_bye=True)
        elif not self._take_seating_message(wire, message):
            self._take_game_message(message)
        self.invalidate()

    def save(self) -> None:
        if self.game:
            self.game.save()

    def detach(self, wire: Wire, fault: Invalid | None = None, was_asleep: bool = False) -> None:
        """Let go of a wire that has died, or that carried a bad message.

        If this program `was_asleep`, it didn't see the opponent go, and may itself be the cause.
        """
        self._wire_ended(wire, said_bye=False)
        if wire is self.connection.wire:
            self._lose_opponent(said_bye=False, seen=not was_asleep)
            if fault:
                self.warn(f"The link was dropped for a bad message: {fault}.")
        self.invalidate()

    def hang_up(self) -> None:
        """End the link from this side. Unlike `detach`, this isn't the opponent's leaving."""
        self.connection.drop("bye")
        self.invalidate()

    def warn(self, problem: str, *suggests: ActionKind) -> None:
        """Tell the player of trouble with the link that doesn't stop the game."""
        self.connection.problem = Message(problem, suggests)
        self.invalidate()

    def _use_wire(self, wire: Wire) -> None:
        if self.connection.wire:
            self._doubt_recent_chat()
        self.connection.use(wire)

    def _lose_opponent(self, said_bye: bool, seen: bool = True) -> None:
        was_playing = self.connection.state.has_game
        self.connection.drop("bye" if said_bye else "loss")
        if not said_bye:
            self._doubt_recent_chat()
        if self.game:
            if was_playing and seen:
                self.game.note_opponent_left()
            self.game.saved.restore()  # The player is about to be told that the game is saved.

    def _doubt_recent_chat(self) -> None:
        """Mark recent chat lines as possibly undelivered.

        A dead link can go unnoticed for two timeouts, one at each end.
        """
        if self.series.opponent and self.series.opponent.key_status == "browser":
            return  # What is said to a browser waits for it in this process.
        self.series.chat.mark_in_doubt(2 * self.timeouts.silence + self.timeouts.heartbeat)

    def _start_comparing(self, game: Game) -> None:
        """Tell the opponent how much we have of the game that this link is for."""
        self.connection.step("game")
        game.note_opponent_is_back()
        self.connection.send(game.have())

    def _take_game_message(self, message: LinkMessage | Signed) -> None:
        game = self.game
        offers = self.series.rematch_offers
        match message:
            case Chat(text):
                if game:
                    self.series.chat.hear(text)
            case Have() if game:
                self.connection.step("have")
                offers.discard(OTHER[self.seat])  # If their offer stands, they will make it again.
                game.catch_up(message)
            case Ready() if game:
                self.connection.step("ready")
                self.connection.problem = None
                game.receive(message)
                if self.seat in offers:
                    self.connection.send(Rematch())
            case Signed() | Done() if game and self.connection.state.carries_moves:
                game.receive(message)
            case Rematch() if game:
                if game.stage >= Stage.COMPLETE:
                    offers.add(OTHER[self.seat])
                    self._rematch_offered()
            case _:
                raise Invalid(OUT_OF_PLACE)
