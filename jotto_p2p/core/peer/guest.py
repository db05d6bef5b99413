"""The guest's peer. It accepts an offer, and from then on talks only to that host."""

import secrets

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import LobbyPhase, LobbyView, SeatView
from jotto_p2p.core.errors import Invalid, JottoError
from jotto_p2p.core.game.letters import scripts_of
from jotto_p2p.core.log.entries import Accept, Offer, Signed, sign
from jotto_p2p.core.log.keys import fingerprint
from jotto_p2p.core.log.referee import Player, Referee
from jotto_p2p.core.net.link import Wire
from jotto_p2p.core.net.messages import Have, LinkMessage, Refusal, RefusalReason
from jotto_p2p.core.net.timeouts import USUAL, Timeouts
from jotto_p2p.core.peer.build_view import game_view
from jotto_p2p.core.peer.peer import Peer
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import SavedGame


class Declined(JottoError):
    """The host didn't let this guest in."""


class SeatTaken(JottoError):
    """The host is playing someone else."""


class Guest(Peer):
    def __init__(
        self,
        home: Home,
        name: str,
        setup: Setup,
        saved: SavedGame | None = None,
        timeouts: Timeouts = USUAL,
    ) -> None:
        super().__init__(home, name, "guest", setup, saved, timeouts)
        self._host: Player | None = None
        # A game that we have accepted. It is saved only once the host shows that it has it too.
        self._accepted: Referee | None = None

    @property
    def known_host(self) -> Player | None:
        """The host whose offer we accepted, if we have."""
        return self.game.opponent if self.game else self._host

    @property
    def wanted_game(self) -> str | None:
        """The id of the game to ask for when dialling."""
        if self._accepted:
            return self._accepted.id
        return self.game.referee.id if self.game else None

    def _build_view(self) -> SeatView:
        if game := game_view(self.me, self.series, self.connection):
            return game
        if self._accepted:
            phase = LobbyPhase.STARTING
        elif self.connection.state is LinkState.SEATING:
            phase = LobbyPhase.ASKING
        else:
            phase = LobbyPhase.DIALLING
        return LobbyView(
            phase=phase,
            me=self.me,
            autoplay=bool(self.series.setup.own_level),
            link_problem=self.connection.problem,
        )

    def _greet(self, wire: Wire) -> None:
        key = wire.caller.player.key
        if self.known_host and key != self.known_host.key:
            wire.close()
            self.warn(
                f"Someone else answers at the host's address (key {fingerprint(key)}). The "
                "address may have changed hands, or this is an impostor. No move was sent. If "
                "the host has moved, leave and run `jotto resume --address ADDRESS`."
            )
        else:
            self._use_wire(wire)

    def _take_seating_message(self, wire: Wire, message: LinkMessage | Signed) -> bool:
        match message:
            case Refusal(reason):
                self._take_refusal(wire.caller.player.name, reason)
                return True
            case Signed(entry=Offer(key=key)):
                wanted = not self.game or self.seat in self.series.rematch_offers
                if not wanted or key != wire.caller.player.key:
                    raise Invalid("an offer came that nobody asked this host for")
                self._accept(message)
                return True
            case Have() if self._accepted:
                game = self.series.begin_game(self._accepted)
                self._accepted = None
                self._start_comparing(game)
            case Have() if self.game and self.connection.state is LinkState.SEATING:
                self._start_comparing(self.game)
        return False

    def _wire_ended(self, wire: Wire, said_bye: bool) -> None:
        if said_bye and self._accepted:
            self._accepted = None
            self._host = None

    def _accept(self, offer: Signed) -> None:
        referee = Referee(offer)
        if self.game and not referee.terms.same_as(self.game.referee.terms):
            raise Invalid("the rematch has other rules or other words")
        # A Cyrillic letter in an English word would have an honest player answer wrongly.
        if len(scripts_of(referee.words.alphabet.letters)) > 1:
            raise Invalid(
                "its words mix letters of different scripts, which can look alike and trick you "
                "into a wrong answer"
            )
        accept = Accept(offer.hash, secrets.token_hex(32), self.me.name, self.me.key)
        signed = sign(accept, self.identity.key)
        referee.keep(referee.judge(signed))
        self._accepted = referee
        self._host = referee.players["host"]
        self.connection.send(signed)

    def _take_refusal(self, host: str, reason: RefusalReason) -> None:
        game = self.game
        if self._accepted:  # The accept never arrived, so we will ask again.
            self._accepted = None
        elif not game and reason == "declined":
            raise Declined(f"{host} declined to seat you", hint="Ask them, and join again.")
        elif not game:
            raise SeatTaken(
                f"the seat in {host}'s game is taken",
                hint="If you had chosen your word there, `jotto resume` gets the seat back. "
                "If not, ask for a new game.",
            )
        elif game.stage is Stage.CONFIRMED:
            self.connection.drop("bye")
            return
        # Once our share is out, starting again would let the host flip until it liked the coin.
        elif game.referee.side("guest").coin is not None or game.stage >= Stage.STOPPED:
            self.warn(
                f"{host} is hosting another game. They can `jotto resume` this one, unless they "
                "have closed it. If so, close it too, and join the new one.",
                actions.Close,
            )
        else:  # The host may never have had our commit, and play hasn't begun. Ask again.
            self._host = game.opponent
            self.series.discard_game()
        self.connection.drop("loss")
