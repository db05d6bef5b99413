"""The seat that makes the offer, and decides who sits opposite."""

import secrets
from datetime import UTC, datetime

from jotto_p2p import limits
from jotto_p2p.errors import Invalid
from jotto_p2p.game.rules import Rules, Seat
from jotto_p2p.game.words import WordList
from jotto_p2p.log.entries import VERSION, Accept, Custom, Offer, Signed, Standard, sign
from jotto_p2p.log.referee import Player, Referee
from jotto_p2p.net.link import Wire
from jotto_p2p.net.messages import Message, Reason, Refusal
from jotto_p2p.peer.base import Peer
from jotto_p2p.peer.events import Changed, Presence, Want
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import SavedGame


class Host(Peer):
    seat: Seat = "host"

    def __init__(
        self,
        home: Home,
        name: str,
        setup: Setup,
        rules: Rules,
        words: WordList,
        saved: SavedGame | None = None,
    ) -> None:
        super().__init__(home, name, setup, saved)
        self.rules, self.words = rules, words
        self._knocks: list[Wire] = []
        self._offered: Referee | None = None
        self._unused_secret: str | None = None

    @property
    def in_lobby(self) -> bool:
        """The seat is free. A guest who left before committing may still be the one to take it."""
        begun = self.game and (self.game.referee.side("guest").commit or self.game.over)
        return not self._wire and not begun

    @property
    def knocking(self) -> Player | None:
        return self._knocks[0].caller.player if self._knocks else None

    @property
    def want(self) -> Want:
        return Want.ADMISSION if self._knocks else super().want

    def admit(self, seated: bool) -> None:
        """Seat or decline whoever is knocking."""
        wire = self._knocks.pop(0)
        if seated:
            self._seat(wire)
        else:
            _refuse(wire, "declined")
        self.emit(Changed())

    def attach(self, wire: Wire) -> None:
        game, (player, wanted) = self.game, wire.caller
        if game and (player.key, wanted) == (game.opponent.key, game.referee.id):
            self._take_wire(wire)
            wire.send(game.have())
        elif wanted:
            _refuse(wire, "unknown-game")
        elif self._promised_to(player) or (self.in_lobby and self.setup.open):
            self._seat(wire)
        elif self.in_lobby:
            self._knocks.append(wire)
            if len(self._knocks) > limits.HANDSHAKES:
                self._knocks.pop(0).close()
        else:
            _refuse(wire, "taken")
        self.emit(Changed())

    def detach(self, wire: Wire, fault: Invalid | None = None) -> None:
        if wire in self._knocks:
            self._knocks.remove(wire)
            self.emit(Changed())
        super().detach(wire, fault)

    def _promised_to(self, player: Player) -> bool:
        """Whether a new game with this player was agreed, and its offer or accept got lost."""
        if self._wire and self._offered:
            return player.key == self._wire.caller.player.key
        return bool(
            self.game and len(self.rematch_offers) == 2 and player.key == self.game.opponent.key
        )

    def _take_wire(self, wire: Wire) -> None:
        if self._wire:  # The guest noticed that it was dead before we did.
            self._drop(Presence.LOST)
        self._wire, self._offered = wire, None
        while self._knocks:
            _refuse(self._knocks.pop(), "taken")

    def _seat(self, wire: Wire) -> None:
        if self.game and not self.game.over:  # Its guest left, and never saw our word.
            self._unused_secret = self.game.secret
            self.game.saved.discard()
            self.game = None
            self._set_presence(Presence.AWAITED)
        self._take_wire(wire)
        self._offer(wire)

    def _offer(self, wire: Wire) -> None:
        words = self.words
        offer = Offer(
            version=VERSION,
            nonce=secrets.token_hex(32),
            date=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
            rules=self.rules,
            list=Custom(words.name, words.words)
            if words.custom
            else Standard(words.name, words.sha256),
            name=self.me.name,
            key=self.me.key.public,
        )
        signed = sign(offer, self.me.key)
        self._offered = Referee(signed)
        wire.send(signed)

    def _seating(self, wire: Wire, message: Message | Signed) -> bool:
        if not (
            self._offered and isinstance(message, Signed) and isinstance(message.entry, Accept)
        ):
            return False
        if message.entry.key != wire.caller.player.key:
            raise Invalid("the accept is not by the player who was seated")
        referee, self._offered = self._offered, None
        referee.keep(referee.judge(message))
        game = self._begin(referee)
        if self._unused_secret:
            game.reuse(self._unused_secret)
            self._unused_secret = None
        wire.send(game.have())
        return True

    def _note_rematch(self, by: Seat) -> None:
        super()._note_rematch(by)
        connected = self.presence is Presence.CONNECTED
        if self._wire and connected and len(self.rematch_offers) == 2 and not self._offered:
            self._offer(self._wire)


def _refuse(wire: Wire, reason: Reason) -> None:
    wire.send(Refusal(reason))
    wire.close()
