"""The two peers of one game, linked in memory. Everything here waits for the disk."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.game.rules import Level, Seat
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.log.verdict import Verdict
from jotto_p2p.core.peer.guest import Guest
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.memory_link import MemoryLink
from jotto_p2p.core.peer.peer import Peer
from jotto_p2p.core.storage.files import SaveError, set_aside
from jotto_p2p.core.storage.home import ID_DIGITS, Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import SavedGame, reopen
from jotto_p2p.room.scoring.points import GameResult, result_in_a_room
from jotto_p2p.room.scoring.verdict import in_a_room, is_played_out


class Position(NamedTuple):
    """A copy of how a game stands, which the event loop may read while a thread goes on."""

    views: dict[Seat, GameView]
    result: GameResult | None = None
    result_if_unopened: GameResult | None = None  # Should the room stop waiting for a word.
    is_played_out: bool = False


class Peers:
    """Both stay resumable until `finish`, so that a room can show an ending again."""

    def __init__(
        self, homes: dict[Seat, Home], names: dict[Seat, str], terms: Terms, level: Level | None
    ) -> None:
        self._homes = homes
        self._names = names
        self._terms = terms
        self._level = level
        self._saved: dict[Seat, SavedGame] = {}
        self._peers: dict[Seat, Peer] = {}

    def open(self, game: str) -> Position:
        """Go on with this game, or with "" begin one."""
        homes = self._homes
        if game:
            for seat, home in homes.items():
                self._saved[seat] = reopen(home, game)
        setup = Setup(open=True, opponent_level=self._level, in_a_room=True)
        host = Host(homes["host"], self._names["host"], setup, self._terms, self._saved.get("host"))
        guest = Guest(homes["guest"], self._names["guest"], Setup(), self._saved.get("guest"))
        self._peers = {"host": host, "guest": guest}
        self._link = MemoryLink(host, guest, confirms=False)
        return self._settle()

    def act(self, seat: Seat, action: Action) -> Position:
        self._peers[seat].act(action)
        return self._settle()

    def finish(self) -> None:
        """Keep only the logs."""
        for saved in self._saved_games():
            saved.delete_private_file()
            saved.close()

    def save_and_release(self) -> None:
        for saved in self._saved_games():
            saved.close()

    def release(self) -> None:
        """Leave the files as a crash would. Opening them again loses no move that was sent."""
        for saved in self._saved_games():
            saved.release()

    def give_up(self, game: str) -> None:
        """Give up a game that can't be opened. One that couldn't be begun leaves no log either."""
        if game:
            self.release()
            for home in self._homes.values():
                put_away(home, game)
        else:
            for saved in self._saved_games():
                with suppress(SaveError):
                    saved.discard()

    def _saved_games(self) -> list[SavedGame]:
        begun = {seat: peer.game.saved for seat, peer in self._peers.items() if peer.game}
        return list((self._saved | begun).values())

    def _settle(self) -> Position:
        self._link.deliver()
        views: dict[Seat, GameView] = {}
        for seat, peer in self._peers.items():
            assert isinstance(peer.view, GameView)
            views[seat] = peer.view
        game = self._peers["host"].game
        verdict = views["host"].board.verdict
        if not game or not verdict:
            return Position(views)
        referee = game.referee
        in_the_room = in_a_room(referee, verdict)
        return Position(
            {seat: _with_verdict(view, in_the_room) for seat, view in views.items()},
            result=result_in_a_room(referee, verdict, unopened=False),
            result_if_unopened=result_in_a_room(referee, verdict, unopened=True),
            is_played_out=is_played_out(verdict),
        )


def _with_verdict(view: GameView, verdict: Verdict) -> GameView:
    return replace(view, board=replace(view.board, verdict=verdict).as_judged())


def put_away(home: Home, game: str) -> None:
    """Keep a seat that can't go on from being resumed, and delete nothing."""
    for path in home.open.glob(f"*-{game[:ID_DIGITS]}-*.json"):
        with suppress(SaveError):
            set_aside(path)
