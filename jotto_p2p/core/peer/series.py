"""A game and its rematches, against one opponent and on the same terms."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from jotto_p2p.core.control.parts import Person, Stage
from jotto_p2p.core.game.rules import OTHER, Seat
from jotto_p2p.core.game.series_score import SeriesScore
from jotto_p2p.core.log.entries import Signed
from jotto_p2p.core.log.keys import fingerprint
from jotto_p2p.core.log.referee import Player, Referee
from jotto_p2p.core.log.verdict import verdict_of
from jotto_p2p.core.net.messages import LinkMessage
from jotto_p2p.core.peer.chat import Conversation
from jotto_p2p.core.peer.game import Game
from jotto_p2p.core.storage.files import remove
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Private, Setup
from jotto_p2p.core.storage.saved import SavedGame


class Series:
    def __init__(
        self,
        home: Home,
        seat: Seat,
        setup: Setup,
        saved: SavedGame | None,
        send: Callable[[LinkMessage | Signed], None],
    ) -> None:
        self.seat = seat
        self.setup = setup
        self.game = Game(saved, home.key, send) if saved else None
        self.resumed_game = self.game
        self.opponent = person(home, self.game.opponent) if self.game else None
        self.rematch_offers: set[Seat] = set()
        self.chat = Conversation()
        self._home = home
        self._send = send
        self._terms = saved.referee.terms if saved else None
        # The score of the games before this one.
        self._earlier = saved.private.earlier_score if saved else SeriesScore()
        # A decided game stays open for one resume, in case the opponent missed its end.
        self._on_last_resume = self.game if self.game and self.game.stage >= Stage.DECIDED else None

    @property
    def score(self) -> SeriesScore:
        """The score so far. The present game counts once it is decided."""
        earlier = self._earlier
        if not self.game or self.game.stage < Stage.DECIDED:
            return earlier
        verdict = verdict_of(self.game.referee)
        return earlier.after(verdict.winner, verdict.played_clean)

    def begin_game(self, referee: Referee) -> Game:
        """Save a game that both have agreed to, and make it the present one.

        Another opponent or other terms start a new series, so that the player is shown them.
        """
        opponent = referee.players[OTHER[self.seat]]
        same_opponent = self.opponent and self.opponent.key == opponent.key
        same_terms = self._terms and self._terms.same_as(referee.terms)
        if not same_opponent:
            self.opponent = person(self._home, opponent)
            self.chat.lines = ()
        if not (same_opponent and same_terms):
            self._earlier = SeriesScore()
        elif self.game:
            self._earlier = replace(self.score, rematches=self._earlier.rematches + 1)

        self._home.remember(opponent)
        if self.setup.coached:
            self._home.note_coached(referee.id, self.setup.coached)
        private = Private(1, self.seat, self.setup, earlier_score=self._earlier)
        saved = SavedGame.create(self._home, referee, private)
        if self.game:
            self.game.saved.delete_private_file()
            self.game.saved.close()
        self.game = Game(saved, self._home.key, self._send)
        self._terms = referee.terms
        self.rematch_offers.clear()
        return self.game

    def discard_game(self) -> None:
        """Remove a game in which play never began."""
        if self.game:
            self.game.saved.discard()
            if self.setup.coached:
                remove(self._home.coached_path(self.game.referee.id, self.setup.coached))
        self.game = None

    def change_setup(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)
        if self.game and self.game.saved.private.setup != self.setup:
            self.game.saved.update(setup=self.setup)

    def save_and_release(self) -> None:
        if not self.game:
            return
        if self.game is self._on_last_resume:
            self.game.saved.delete_private_file()
        self.game.saved.close()


def person(home: Home, player: Player) -> Person:
    status = home.key_status(player)
    known_as = home.known.get(player.key, "")
    return Person(player.name, player.key, fingerprint(player.key), status, known_as)
