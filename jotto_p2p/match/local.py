"""A match whose other seat is in this process: the computer's, or a person's at this keyboard.

Whoever sits there is a peer like any other, with a key and a data folder of their own.
"""

import hashlib

from msgspec.structs import replace

from jotto_p2p.errors import JottoError, Refused, UsageError
from jotto_p2p.game.rules import Level
from jotto_p2p.match.desk import Desk, Result, computer_at, play
from jotto_p2p.match.wordlists import Loaded
from jotto_p2p.peer import actions
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.online import join_in_process
from jotto_p2p.peer.peer import Peer
from jotto_p2p.peer.seating import Hosting, Joining
from jotto_p2p.peer.view import Stage, View
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import SavedGame, reopen, resumable


async def against_computer(desk: Desk, terms: Loaded, level: Level) -> Result:
    return await _start(desk, terms, Setup(open=True, opponent_level=level))


async def with_partner(desk: Desk, terms: Loaded, name: str) -> Result:
    if name.casefold() == desk.name.casefold():
        raise UsageError(f"both players are called {name}", "Give one of them another name.")
    return await _start(desk, terms, Setup(open=True, partner=name))


async def resume(desk: Desk, saved: SavedGame) -> Result:
    referee, setup = saved.referee, saved.private.setup
    hosting, name = Hosting(referee.rules, referee.words), referee.players["host"].name
    return await _play(desk, Peer(desk.home, name, setup, hosting, saved, desk.timeouts))


def other_home(home: Home, setup: Setup) -> Home | None:
    """The data folder of the opponent in a local game."""
    if setup.partner:  # A name may hold what a path can't.
        folder = hashlib.sha256(setup.partner.casefold().encode()).hexdigest()[:16]
        return home.of_companion("people", folder)
    return home.of_companion("computer", setup.opponent_level) if setup.opponent_level else None


def second_seat(host: Peer, home: Home, name: str, setup: Setup) -> Peer:
    """A guest in this process, holding its side of the host's game if its folder has that."""
    home.prepare()
    game = host.game.referee.id if host.game else None
    saved = reopen(home, game) if game and resumable(home, game) else None
    return Peer(home, name, setup, Joining(), saved, host.timeouts)


async def _start(desk: Desk, terms: Loaded, setup: Setup) -> Result:
    hosting = Hosting(terms.rules, terms.words)
    host = Peer(desk.home, desk.name, setup, hosting, None, desk.timeouts)
    host.tell_venue(notices=tuple(terms.notices))
    return await _play(desk, host)


async def _play(desk: Desk, host: Peer) -> Result:
    level, home = host.setup.opponent_level, other_home(desk.home, host.setup)
    assert home
    name = f"{level.title()} computer" if level else host.setup.partner
    guest = second_seat(host, home, name, Setup(partner="" if level else host.me.name))
    try:
        if not guest.game and host.view.theirs.commitment:
            host.close()
            raise JottoError(f"{name}'s side of that game is gone", "`jotto close` puts it away.")
        if level:
            return await play(desk, host, join_in_process(host, guest), computer_at(guest, level))
        return await play(desk, host, join_in_process(host, guest), chair=Shared(host, guest))
    finally:
        if not host.game and guest.view.stage is Stage.PLAYING:
            guest.abandon()
        guest.close()


class Shared(Chair):
    """Two seats at one keyboard, showing whichever the game is waiting for."""

    def __init__(self, host: Peer, guest: Peer) -> None:
        super().__init__(host, guest)
        self._host, self._guest = host, guest

    def _active(self) -> Peer:
        host, guest = self._host.view, self._guest.view
        return self._guest if guest.asked and host.mine.commitment else self._host

    def _look(self) -> View:
        host = self._host.view
        return replace(self._active().view, venue=host.venue, trouble=host.trouble)

    def act(self, action: actions.Action) -> None:
        match action:
            case actions.Say():
                raise Refused("Say it out loud: they are beside you.")
            case actions.Rematch():
                self._host.act(action)
                self._guest.act(action)
            case actions.Invite():
                self._host.act(action)
            case _:
                self._active().act(action)
