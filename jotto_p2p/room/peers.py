"""The two peers of one game, linked in memory. Everything here waits for the disk."""

from contextlib import suppress
from typing import NamedTuple

from jotto_p2p.control.actions import Action
from jotto_p2p.control.views import GameView
from jotto_p2p.game.rules import Level, Seat
from jotto_p2p.game.terms import Terms
from jotto_p2p.log.standings import GameResult, result_of
from jotto_p2p.peer.guest import Guest
from jotto_p2p.peer.host import Host
from jotto_p2p.peer.memory_link import MemoryLink
from jotto_p2p.peer.peer import Peer
from jotto_p2p.storage.files import SaveError
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import SavedGame, reopen


class Sitter(NamedTuple):
    home: Home
    name: str
    key: str = ""  # Empty for the computer.


class Position(NamedTuple):
    views: dict[Seat, GameView]
    result: GameResult | None


class Peers:
    def __init__(self, sitters: dict[Seat, Sitter], terms: Terms, level: Level | None) -> None:
        self._sitters = sitters
        self._terms = terms
        self._level = level
        self._saved: dict[Seat, SavedGame] = {}
        self._peers: dict[Seat, Peer] = {}

    def open(self, game: str) -> Position:
        """Go on with this game, or with "" begin one."""
        for seat, sitter in self._sitters.items() if game else ():
            self._saved[seat] = reopen(sitter.home, game)
        setup = Setup(open=True, opponent_level=self._level)
        at_host = self._sitters["host"]
        at_guest = self._sitters["guest"]
        host = Host(at_host.home, at_host.name, setup, self._terms, self._saved.get("host"))
        guest = Guest(at_guest.home, at_guest.name, Setup(), self._saved.get("guest"))
        self._peers = {"host": host, "guest": guest}
        self._link = MemoryLink(host, guest)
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

    def discard(self) -> None:
        """Remove what there is of a game that couldn't be begun."""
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
        return Position(views, result_of(game.referee, verdict) if game and verdict else None)
