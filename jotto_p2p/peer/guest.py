"""The seat that dials, accepts the offer, and redials when the link drops."""

import secrets

from jotto_p2p.errors import Invalid, JottoError
from jotto_p2p.game.rules import Seat
from jotto_p2p.log.entries import Accept, Offer, Signed, sign
from jotto_p2p.log.keys import fingerprint
from jotto_p2p.log.referee import Referee
from jotto_p2p.net.link import Wire
from jotto_p2p.net.messages import Have, Message, Reason, Refusal
from jotto_p2p.peer.base import Peer
from jotto_p2p.peer.events import Presence
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import SavedGame


class Guest(Peer):
    seat: Seat = "guest"

    def __init__(self, home: Home, name: str, setup: Setup, saved: SavedGame | None = None) -> None:
        super().__init__(home, name, setup, saved)
        self.host = self.game.opponent if self.game else None  # Pinned once a game has begun.

    @property
    def game_id(self) -> str | None:
        return self.game.referee.id if self.game else None

    def attach(self, wire: Wire) -> None:
        player = wire.caller.player
        if self.host and player.key != self.host.key:
            wire.close()
            self.trouble(
                f"Someone else answers at the host's address (key {fingerprint(player.key)}). The "
                "address may have changed hands, or this is an impostor. No move was sent. If the "
                "host has moved: /quit, then jotto resume --address ADDRESS."
            )
            return
        self._wire = wire
        if not self.game:
            self._set_presence(Presence.DECIDING)
        elif self.game.saved.private.setup != self.setup:  # A new address, now known to be right.
            self.game.saved.update(setup=self.setup)

    def _seating(self, wire: Wire, message: Message | Signed) -> bool:
        match message:
            case Refusal(reason):
                self._refused(wire.caller.player.name, reason)
            case Signed(entry=Offer(key=key)):
                asked_for = not self.game or self.seat in self.rematch_offers
                if not asked_for or key != wire.caller.player.key:
                    raise Invalid("an offer came that nobody asked this host for")
                self._accept(wire, message)
            case Have() if self.game:
                wire.send(self.game.have())
                return False
            case _:
                return False
        return True

    def _accept(self, wire: Wire, offer: Signed) -> None:
        referee = Referee(offer)
        earlier = self.game.referee.offer if self.game else referee.offer
        if (referee.offer.rules, referee.offer.list) != (earlier.rules, earlier.list):
            raise Invalid("the rematch has other rules or other words")
        entry = Accept(offer.hash, secrets.token_hex(32), self.me.name, self.me.key.public)
        accept = sign(entry, self.me.key)
        referee.keep(referee.judge(accept))
        self.host = self._begin(referee).opponent
        wire.send(accept)

    def _refused(self, host: str, reason: Reason) -> None:
        if not self.game and reason == "declined":
            raise JottoError(f"{host} declined to seat you", "Ask them, and join again.")
        if not self.game:
            raise JottoError(
                f"the seat in {host}'s game is taken",
                "If it is yours, `jotto resume` gets it back. If not, ask for a new game.",
            )
        if self.game.settled:
            self._drop(Presence.LEFT)
            return
        # Once our share is out, starting afresh would let the host flip until it liked the coin.
        if self.game.referee.side("guest").coin is not None or self.game.over:
            self.trouble(
                f"{host} is hosting another game. Ask them to `jotto resume` this one or, "
                "to play theirs, /quit and join it."
            )
        else:  # The host may never have had our commit, and play hasn't begun. Ask anew.
            self.game.saved.discard()
            self.game = None
        self._drop(Presence.LOST)
