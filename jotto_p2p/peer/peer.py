"""One seat through a game and its rematches.

A peer does no network I/O. It is handed wires and messages, so the same code plays over TLS,
within one process and in a simulation. Who may sit opposite is up to its `Seating`.
"""

import time
from typing import Any

from msgspec.structs import replace

from jotto_p2p.errors import Invalid, Refused
from jotto_p2p.game.rules import OTHER, Seat
from jotto_p2p.log.entries import Signed
from jotto_p2p.log.referee import Referee
from jotto_p2p.net.handshake import Identity
from jotto_p2p.net.link import Wire
from jotto_p2p.net.messages import Bye, Chat, Done, Have, Message, Ready, Rematch
from jotto_p2p.net.timeouts import USUAL, Timeouts
from jotto_p2p.peer import actions, viewing
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.chat import Conversation
from jotto_p2p.peer.game import Game
from jotto_p2p.peer.link_state import LinkEvent, LinkState
from jotto_p2p.peer.pencil import pencilled
from jotto_p2p.peer.seating import Hosting, Joining
from jotto_p2p.peer.view import Stage, Tally, Venue, View
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import SavedGame


class Peer(Chair):
    def __init__(
        self,
        home: Home,
        name: str,
        setup: Setup,
        seating: Hosting | Joining,
        saved: SavedGame | None = None,
        timeouts: Timeouts = USUAL,
    ) -> None:
        super().__init__()
        self.home, self.setup, self.seating, self.timeouts = home, setup, seating, timeouts
        self.seat: Seat = seating.seat
        self.me = Identity(name, home.key)
        self.game = Game(saved, home.key, self._send_move) if saved else None
        self.opponent = viewing.person(home, self.game.opponent) if self.game else None
        self.wire: Wire | None = None
        self.link = LinkState.NONE
        self.rematch_offers: set[Seat] = set()
        self.earlier = Tally()  # Of the games before this one.
        self.chat = Conversation(self.seat)
        self.venue = Venue(invited=bool(setup.invitation))
        self.trouble = ""
        self.closed_by_player = False
        self.last_move_at = time.monotonic()
        # A decided game stays open for one resume, in case the opponent missed its end.
        self._last_chance = self.game if self.game and self.game.stage >= Stage.DECIDED else None

    # For front ends.

    def _look(self) -> View:
        return viewing.view_of(self)

    def act(self, action: actions.Action) -> None:
        match action:
            case actions.Admit(seated) if isinstance(self.seating, Hosting):
                self.seating.admit(self, seated)
            case actions.Invite() if self.seat == "host":
                self.tell_venue(invited=True)
            case actions.Admit() | actions.Invite():
                raise Refused("Only the host can do that.")
            case actions.Hint() | actions.Pass():
                raise Refused("That has no place in this kind of game.")
            case _ if not self.game:
                raise Refused("The game hasn't begun yet.")
            case actions.Say(typed):
                self._connected().send(Chat(self.chat.say(typed)))
            case actions.Rematch() if self.game.stage < Stage.WHOLE:
                raise Refused("A rematch can follow once this game is over and both words open.")
            case actions.Rematch():
                self._connected().send(Rematch())
                self._note_rematch(self.seat)
            case actions.Close():
                self._close_game(self.game)
            case actions.MarkLetters() | actions.Note() | actions.Unnote():
                saved = self.game.saved
                saved.update(sheet=pencilled(saved.private.sheet, action, saved.referee.words))
            case _:
                self.game.move(action)
        self.touch()

    def _connected(self) -> Wire:
        if not self.wire or self.link is not LinkState.CONNECTED:
            raise Refused("Nobody is connected, so that wasn't sent.")
        return self.wire

    def _close_game(self, game: Game) -> None:
        if not self.view.closable:
            raise Refused(
                "/close is for an unfinished game whose opponent is away, or has kept you "
                f"waiting for {self.timeouts.stalled:.0f} seconds."
            )
        game.saved.give_up()
        self.closed_by_player = True
        self.drop("bye")  # Nothing more may come in: a last guess would open our word.

    # For whatever sets the game up and carries its messages.

    def attach(self, wire: Wire) -> None:
        """Take a connection whose handshake is done."""
        if self.closed_by_player:
            wire.close()
        else:
            self.seating.greet(self, wire)
        self.touch()

    def receive(self, wire: Wire, message: Message | Signed) -> None:
        """Raises `Invalid` for a message that has no place here. The wire must then be dropped."""
        self.take(wire, message)
        self.save()

    def save(self) -> None:
        if self.game:
            self.game.save()

    def take(self, wire: Wire, message: Message | Signed) -> None:
        """The first half of `receive`. Until `save`, only the sender may have the message safe."""
        if wire is not self.wire:
            wire.close()
        elif isinstance(message, Bye):
            self.rematch_offers.clear()
            self.seating.part(self, wire, left=True)
            self.drop("bye")
        elif not self.seating.take(self, wire, message):
            self._play(wire, message)
        self.touch()

    def detach(self, wire: Wire, fault: Invalid | None = None) -> None:
        self.seating.part(self, wire, left=False)
        if wire is self.wire:
            self.drop("loss")
            if fault:
                self.warn(f"The link was dropped for a bad message: {fault}.")
        self.touch()

    def warn(self, trouble: str) -> None:
        self.trouble = trouble
        self.touch()

    def tell_venue(self, **changes: Any) -> None:
        self.venue = replace(self.venue, **changes)
        self.touch()

    def change_setup(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)
        if self.game and self.game.saved.private.setup != self.setup:
            self.game.saved.update(setup=self.setup)

    def close(self) -> None:
        if self.game:
            if self.game is self._last_chance:
                self.game.saved.retire()
            self.game.saved.close()

    # For the seating.

    def adopt(self, wire: Wire) -> None:
        if self.wire:  # The other side noticed that it was dead before we did.
            self.drop("loss")
        self.wire = wire
        self.step("wire")

    def step(self, event: LinkEvent) -> None:
        self.link = self.link.after(event)

    def drop(self, event: LinkEvent) -> None:
        if self.wire:
            self.wire.close()
        self.wire = None
        self.step(event)
        if event == "loss":  # Each end in turn may have waited out a silence.
            self.chat.doubt(2 * self.timeouts.silence + self.timeouts.heartbeat)
        if self.game:
            self.game.saved.mend()  # The player is about to be told that the game is saved.

    def begin(self, referee: Referee) -> Game:
        opponent = referee.players[OTHER[self.seat]]
        if self.game:
            self.earlier = viewing.tally(self, rematches=self.earlier.rematches + 1)
        elif not self.opponent or self.opponent.key != opponent.key:
            self.earlier, self.opponent = Tally(), viewing.person(self.home, opponent)
            self.chat.remarks = ()
        self.home.remember(opponent)
        saved = SavedGame.create(self.home, referee, self.seat, self.setup)
        if self.game:
            self.game.saved.retire()
            self.game.saved.close()
        self.game = Game(saved, self.me.key, self._send_move)
        self.rematch_offers.clear()
        return self.game

    def abandon(self) -> None:
        """Remove a game in which play never began."""
        if self.game:
            self.game.saved.discard()
        self.game = None
        self.touch()

    def _play(self, wire: Wire, message: Message | Signed) -> None:
        match message:
            case Chat(text):
                if self.game:
                    self.chat.hear(text)
            case _ if not self.game:
                raise Invalid("a message came before the game began")
            case Have():
                self.step("have")
                self.rematch_offers.discard(OTHER[self.seat])  # If it stands, it is made again.
                self.game.catch_up(message)
            case Ready():
                self.step("ready")
                self.trouble, self.last_move_at = "", time.monotonic()
                self.game.receive(message)
                if self.seat in self.rematch_offers:
                    wire.send(Rematch())
            case Signed() | Done() if self.link.carries_moves:
                self.last_move_at = time.monotonic()
                self.game.receive(message)
            case Rematch():
                if self.game.stage >= Stage.WHOLE:
                    self._note_rematch(OTHER[self.seat])
            case _:
                raise Invalid("a message came out of place")

    def _send_move(self, message: Message | Signed) -> None:
        """Off the link there is nothing to do, since catching up sends whatever is lacking."""
        self.last_move_at = time.monotonic()
        if self.wire and self.link.carries_moves:
            self.wire.send(message)

    def _note_rematch(self, by: Seat) -> None:
        self.rematch_offers.add(by)
        if isinstance(self.seating, Hosting):
            self.seating.offer_rematch(self)
