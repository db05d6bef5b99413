"""The guest's peer. It accepts an offer, and from then on talks only to that host."""

import secrets

from jotto_p2p.control.parts import Stage
from jotto_p2p.control.views import LobbyPhase, LobbyView, PlayerView
from jotto_p2p.errors import Invalid, JottoError
from jotto_p2p.game.letters import scripts_of
from jotto_p2p.log.entries import Accept, Offer, Signed, sign
from jotto_p2p.log.keys import fingerprint
from jotto_p2p.log.referee import Player, Referee
from jotto_p2p.messages import Flaw, Message, News, Problem
from jotto_p2p.net.link import Wire
from jotto_p2p.net.link_state import LinkState
from jotto_p2p.net.messages import Have, LinkMessage, Refusal, RefusalReason
from jotto_p2p.net.timeouts import USUAL, Timeouts
from jotto_p2p.peer.build_view import game_view
from jotto_p2p.peer.peer import Peer
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import SavedGame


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

    def _build_view(self) -> PlayerView:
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
            self.warn(Message.of(News.WRONG_HOST, fingerprint=fingerprint(key)))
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
                    raise Invalid(Flaw.UNWANTED_OFFER)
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
            raise Invalid(Flaw.TERMS_CHANGED)
        # A Cyrillic letter in an English word would have an honest player answer wrongly.
        if len(scripts_of(referee.words.alphabet.letters)) > 1:
            raise Invalid(Flaw.MIXED_SCRIPTS)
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
        elif not game:
            problem = Problem.DECLINED if reason == "declined" else Problem.SEAT_TAKEN
            raise JottoError(problem, host=host)
        elif game.stage is Stage.CONFIRMED:
            self.connection.drop("bye")
            return
        # Once our share is out, starting again would let the host flip until it liked the coin.
        elif game.referee.side("guest").coin is not None or game.stage >= Stage.STOPPED:
            self.warn(Message.of(News.HOST_HAS_ANOTHER_GAME, name=host))
        else:  # The host may never have had our commit, and play hasn't begun. Ask again.
            self._host = game.opponent
            self.series.discard_game()
        self.connection.drop("loss")
