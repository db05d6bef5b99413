"""The host's peer. It makes the offer, and decides who gets the other seat."""

import secrets
from datetime import UTC, datetime
from typing import Any

from msgspec.structs import replace

from jotto_p2p.core import limits
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.parts import HostInfo, Stage
from jotto_p2p.core.control.views import LobbyPhase, LobbyView, Phase, SeatView
from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.log.entries import Accept, Signed, offer_of, sign
from jotto_p2p.core.log.referee import Player, Referee
from jotto_p2p.core.net.link import Wire
from jotto_p2p.core.net.messages import LinkMessage, Refusal, RefusalReason
from jotto_p2p.core.net.timeouts import USUAL, Timeouts
from jotto_p2p.core.peer.build_view import game_view
from jotto_p2p.core.peer.peer import Peer
from jotto_p2p.core.peer.series import person
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import SavedGame
from jotto_p2p.core.text import sanitized_name

_EARLIEST_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_LATEST_DATE = datetime(2999, 1, 1, tzinfo=UTC)


class Host(Peer):
    def __init__(
        self,
        home: Home,
        name: str,
        setup: Setup,
        terms: Terms,
        saved: SavedGame | None = None,
        timeouts: Timeouts = USUAL,
        notices: tuple[str, ...] = (),
    ) -> None:
        super().__init__(home, name, "host", setup, saved, timeouts)
        self.terms = terms
        self.info = HostInfo(invited=bool(setup.invitation))
        self._notices = notices
        self._requests: list[Wire] = []  # Those who are asking for the seat, the earliest first.
        self._offered: Referee | None = None  # An offer that is waiting for its accept.
        self._unused_secret: str | None = None

    @property
    def seat_is_free(self) -> bool:
        """Whether a guest may take the seat. One who left before committing doesn't keep it."""
        return not self.connection.wire and not self._game_has_begun()

    def update_info(self, **changes: Any) -> None:
        self.info = replace(self.info, **changes)
        self.invalidate()

    def _build_view(self) -> SeatView:
        game = game_view(
            self.me,
            self.series,
            self.connection,
            host_info=self.info,
            notices=self._notices,
            seat_is_free=self.seat_is_free,
        )
        # A word that is being chosen can wait for the next guest, so its prompt stays up.
        if game and not self._requests and (game.phase is Phase.MY_WORD or not self.seat_is_free):
            return game
        return LobbyView(
            phase=LobbyPhase.HOSTING if self.seat_is_free else LobbyPhase.STARTING,
            me=self.me,
            autoplay=bool(self.series.setup.own_level),
            link_problem=self.connection.problem,
            terms=self.terms,
            notices=self._notices,
            host_info=self.info,
            request=person(self.home, self._requests[0].caller.player) if self._requests else None,
            open_game=game,
        )

    def _perform(self, action: actions.Action) -> None:
        match action:
            case actions.Admit(seated=True):
                self._seat(self._requests.pop(0))
            case actions.Admit(seated=False):
                _refuse(self._requests.pop(0), "declined")
            case actions.Invite():
                self.update_info(invited=True)
            case _:
                super()._perform(action)
                if self._game_has_begun():
                    self._refuse_requests()

    def _greet(self, wire: Wire) -> None:
        game = self.game
        player, wanted_game = wire.caller
        if game and player.key == game.opponent.key and wanted_game == game.referee.id:
            self._give_seat_to(wire)
            self._start_comparing(game)
        elif wanted_game:
            _refuse(wire, "unknown-game")
        elif self._is_promised_to(player) or (self.seat_is_free and self.series.setup.open):
            self._seat(wire)
        elif self.seat_is_free:
            self._requests.append(wire)
            if len(self._requests) > limits.HANDSHAKES:
                self._requests.pop(0).close()
        else:
            _refuse(wire, "taken")

    def _take_seating_message(self, wire: Wire, message: LinkMessage | Signed) -> bool:
        referee = self._offered
        if not (referee and isinstance(message, Signed) and isinstance(message.entry, Accept)):
            return False
        # The player agreed to a name as well as a key. In a rematch they know the key already.
        seated = wire.caller.player
        name_is_right = self.game or sanitized_name(message.entry.name) == seated.name
        if message.entry.key != seated.key or not name_is_right:
            raise Invalid("the accept is not by the player who was seated")
        self._offered = None
        referee.keep(referee.judge(message))
        game = self.series.begin_game(referee)
        if self._unused_secret:
            game.carry_over(self._unused_secret)
            self._unused_secret = None
        self._start_comparing(game)
        return True

    def _wire_ended(self, wire: Wire, said_bye: bool) -> None:
        if wire in self._requests:
            self._requests.remove(wire)
        if wire is not self.connection.wire:
            return
        # We seal a word only once the guest has shown that they have the game.
        they_may_not_know = self.game and not self.game.referee.side("host").commit
        left_early = said_bye and self.connection.state is LinkState.COMPARING
        if left_early and they_may_not_know and not self._game_has_begun():
            self._discard_game()  # They went before they knew that there was a game.

    def _rematch_offered(self) -> None:
        agreed = len(self.series.rematch_offers) == 2
        if agreed and self.connection.state is LinkState.CONNECTED and not self._offered:
            self._send_offer()

    def _game_has_begun(self) -> bool:
        game = self.game
        if not game:
            return False
        committed = game.referee.side("guest").commit
        return bool(committed or game.stage >= Stage.STOPPED or game.is_closed)

    def _is_promised_to(self, player: Player) -> bool:
        """Whether a new game with this player was agreed, and its offer or accept got lost."""
        if self.connection.wire and self._offered:
            return player.key == self.connection.wire.caller.player.key
        agreed = len(self.series.rematch_offers) == 2
        return bool(self.game and agreed and player.key == self.game.opponent.key)

    def _seat(self, wire: Wire) -> None:
        if not self._game_has_begun():
            self._discard_game()
        self._give_seat_to(wire)
        self._send_offer()

    def _give_seat_to(self, wire: Wire) -> None:
        self._use_wire(wire)
        self._offered = None
        self._refuse_requests()

    def _refuse_requests(self) -> None:
        while self._requests:
            _refuse(self._requests.pop(), "taken")

    def _discard_game(self) -> None:
        """Drop a game that never began, and keep our unseen word for the next guest."""
        if self.game:
            self._unused_secret = self.game.secret.word if self.game.secret else None
            self.series.discard_game()

    def _send_offer(self) -> None:
        # A wrong clock must not stop a game.
        now = min(max(datetime.now(UTC), _EARLIEST_DATE), _LATEST_DATE)
        date = f"{now:%Y-%m-%dT%H:%M:%SZ}"
        nonce = secrets.token_hex(32)
        if self.game:
            offer = replace(self.game.referee.offer, nonce=nonce, date=date)
        else:
            offer = offer_of(self.terms, nonce=nonce, date=date, name=self.me.name, key=self.me.key)
        signed = sign(offer, self.identity.key)
        self._offered = Referee(signed)
        self.connection.send(signed)


def _refuse(wire: Wire, reason: RefusalReason) -> None:
    wire.send(Refusal(reason))
    wire.close()
