"""How a game gets started: the host's policy and the guest's. A peer is given one of the two.

Each is told of a new wire (`greet`), of each message (`take`, which says whether it was one about
seating) and of a wire's end (`part`).
"""

import secrets
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from jotto_p2p import limits
from jotto_p2p.errors import Invalid, JottoError, Refused
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.words import WordList
from jotto_p2p.log.entries import Accept, Offer, Signed, offer_of, sign
from jotto_p2p.log.keys import fingerprint
from jotto_p2p.log.referee import Player, Referee
from jotto_p2p.net.link import Wire
from jotto_p2p.net.messages import Have, Message, Reason, Refusal
from jotto_p2p.peer.link_state import LinkState
from jotto_p2p.peer.view import Stage
from jotto_p2p.text import harmless_name

if TYPE_CHECKING:
    from jotto_p2p.peer.peer import Peer

_EARLIEST, _LATEST = datetime(2000, 1, 1, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)


class Hosting:
    """Makes the offer, and decides who sits opposite."""

    seat: Final = "host"

    def __init__(self, rules: Rules, words: WordList) -> None:
        self.rules, self.words = rules, words
        self.knocks: list[Wire] = []
        self._offered: Referee | None = None
        self._unused_secret: str | None = None

    def is_free(self, peer: "Peer") -> bool:
        """A guest who left before committing may still be the one to take the seat."""
        return not peer.wire and not self._is_begun(peer)

    def greet(self, peer: "Peer", wire: Wire) -> None:
        game, (player, wanted) = peer.game, wire.caller
        if game and (player.key, wanted) == (game.opponent.key, game.referee.id):
            self._adopt(peer, wire)
            peer.step("game")
            wire.send(game.have())
        elif wanted:
            _refuse(wire, "unknown-game")
        elif self._promised_to(peer, player) or (self.is_free(peer) and peer.setup.open):
            self._seat(peer, wire)
        elif self.is_free(peer):
            self.knocks.append(wire)
            if len(self.knocks) > limits.HANDSHAKES:
                self.knocks.pop(0).close()
        else:
            _refuse(wire, "taken")

    def admit(self, peer: "Peer", seated: bool) -> None:
        if not self.knocks:
            raise Refused("Nobody is asking for the seat.")
        wire = self.knocks.pop(0)
        self._seat(peer, wire) if seated else _refuse(wire, "declined")

    def offer_rematch(self, peer: "Peer") -> None:
        agreed = len(peer.rematch_offers) == 2 and peer.link is LinkState.CONNECTED
        if peer.wire and agreed and not self._offered:
            self._offer(peer, peer.wire)

    def take(self, peer: "Peer", wire: Wire, message: Message | Signed) -> bool:
        if not (self._offered and isinstance(message, Signed)):
            return False
        if not isinstance(accept := message.entry, Accept):
            return False
        # The player agreed to a name as well as a key. In a rematch they know the key already.
        seated = wire.caller.player
        if accept.key != seated.key or not (peer.game or harmless_name(accept.name) == seated.name):
            raise Invalid("the accept is not by the player who was seated")
        referee, self._offered = self._offered, None
        referee.keep(referee.judge(message))
        peer.step("game")
        game = peer.begin(referee)
        if self._unused_secret:
            game.carry_over(self._unused_secret)
            self._unused_secret = None
        wire.send(game.have())
        return True

    def part(self, peer: "Peer", wire: Wire, left: bool) -> None:
        if wire in self.knocks:
            self.knocks.remove(wire)
        elif wire is not peer.wire:
            return
        elif left and peer.link is LinkState.COMPARING and not self._is_begun(peer):
            self._free_seat(peer)  # They went before they knew that there was a game.
        elif self._offered and self._offered.offer.version > 1 and not peer.game:
            peer.warn(
                f"{wire.caller.player.name} left on getting the rules. These letters or secrets "
                "need jotto 2, so they may have to upgrade."
            )

    def _is_begun(self, peer: "Peer") -> bool:
        game = peer.game
        return bool(game and (game.referee.side("guest").commit or game.stage >= Stage.STOPPED))

    def _promised_to(self, peer: "Peer", player: Player) -> bool:
        """Whether a new game with this player was agreed, and its offer or accept got lost."""
        if peer.wire and self._offered:
            return player.key == peer.wire.caller.player.key
        agreed = len(peer.rematch_offers) == 2
        return bool(peer.game and agreed and player.key == peer.game.opponent.key)

    def _adopt(self, peer: "Peer", wire: Wire) -> None:
        peer.adopt(wire)
        self._offered = None
        while self.knocks:
            _refuse(self.knocks.pop(), "taken")

    def _free_seat(self, peer: "Peer") -> None:
        """Its guest never saw our word, so the word can wait for the next."""
        if peer.game:
            self._unused_secret = peer.game.secret.word if peer.game.secret else None
            peer.abandon()

    def _seat(self, peer: "Peer", wire: Wire) -> None:
        if not self._is_begun(peer):
            self._free_seat(peer)
        self._adopt(peer, wire)
        self._offer(peer, wire)

    def _offer(self, peer: "Peer", wire: Wire) -> None:
        now = min(max(datetime.now(UTC), _EARLIEST), _LATEST)  # A wrong clock mustn't stop a game.
        nonce, date, me = secrets.token_hex(32), f"{now:%Y-%m-%dT%H:%M:%SZ}", peer.me
        offer = (
            replace(peer.game.referee.offer, nonce=nonce, date=date)
            if peer.game
            else offer_of(
                self.rules, self.words, nonce=nonce, date=date, name=me.name, key=me.key.public
            )
        )
        signed = sign(offer, me.key)
        self._offered = Referee(signed)
        wire.send(signed)


def _refuse(wire: Wire, reason: Reason) -> None:
    wire.send(Refusal(reason))
    wire.close()


class Joining:
    """Accepts the offer, and from then on will talk only to that host."""

    seat: Final = "guest"

    def __init__(self) -> None:
        self._host: Player | None = None
        # Nothing is saved until the host shows that it has the accept too, or it might never.
        self.accepted: Referee | None = None

    def host(self, peer: "Peer") -> Player | None:
        return peer.game.opponent if peer.game else self._host

    def game_id(self, peer: "Peer") -> str | None:
        """The game to ask for when dialling."""
        referee = self.accepted or (peer.game.referee if peer.game else None)
        return referee.id if referee else None

    def greet(self, peer: "Peer", wire: Wire) -> None:
        host, key = self.host(peer), wire.caller.player.key
        if not host or key == host.key:
            return peer.adopt(wire)
        wire.close()
        return peer.warn(
            f"Someone else answers at the host's address (key {fingerprint(key)}). The address "
            "may have changed hands, or this is an impostor. No move was sent. If the host has "
            "moved and isn't found: /quit, then jotto resume --address ADDRESS."
        )

    def take(self, peer: "Peer", wire: Wire, message: Message | Signed) -> bool:
        match message:
            case Refusal(reason):
                self._refused(peer, wire.caller.player.name, reason)
            case Signed(entry=Offer(key=key)):
                asked_for = not peer.game or self.seat in peer.rematch_offers
                if not asked_for or key != wire.caller.player.key:
                    raise Invalid("an offer came that nobody asked this host for")
                self._accept(peer, wire, message)
            case Have() if self.accepted or peer.link is LinkState.SEATING:
                peer.step("game")
                if referee := self.accepted:
                    self.accepted = None
                    peer.begin(referee)
                if peer.game:
                    wire.send(peer.game.have())
                return False
            case _:
                return False
        return True

    def part(self, peer: "Peer", wire: Wire, left: bool) -> None:
        if left and self.accepted:
            self.accepted = self._host = None

    def _accept(self, peer: "Peer", wire: Wire, offer: Signed) -> None:
        referee = Referee(offer)
        earlier, me = peer.game.referee if peer.game else referee, peer.me
        words = [(each.words.words, each.words.secrets) for each in (earlier, referee)]
        if referee.rules != earlier.rules or words[0] != words[1]:
            raise Invalid("the rematch has other rules or other words")
        accept = sign(Accept(offer.hash, secrets.token_hex(32), me.name, me.key.public), me.key)
        referee.keep(referee.judge(accept))
        self.accepted, self._host = referee, referee.players["host"]
        wire.send(accept)

    def _refused(self, peer: "Peer", host: str, reason: Reason) -> None:
        game = peer.game
        if self.accepted:  # The accept never arrived. Ask anew.
            self.accepted = None
        elif not game and reason == "declined":
            raise JottoError(f"{host} declined to seat you", "Ask them, and join again.")
        elif not game:
            raise JottoError(
                f"the seat in {host}'s game is taken",
                "If it is yours, `jotto resume` gets it back. If not, ask for a new game.",
            )
        elif game.stage is Stage.SHARED:
            return peer.drop("bye")
        # Once our share is out, starting afresh would let the host flip until it liked the coin.
        elif game.referee.side("guest").coin is not None or game.stage >= Stage.STOPPED:
            peer.warn(
                f"{host} is hosting another game. Ask them to `jotto resume` this one or, "
                "to play theirs, /quit and join it."
            )
        else:  # The host may never have had our commit, and play hasn't begun. Ask anew.
            self._host = game.opponent
            peer.abandon()
        return peer.drop("loss")
