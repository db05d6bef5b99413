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
from jotto_p2p.peer.view import GUESSING, Phase, Stage, View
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
        chair = Shared(host, guest, handing_over=desk.terminal.attended)
        return await play(desk, host, join_in_process(host, guest), chair=chair)
    finally:
        if not host.game and guest.view.stage is Stage.PLAYING:
            guest.abandon()
        guest.close()


class Shared(Chair):
    """Two seats at one keyboard, showing whichever the game is waiting for.

    With `handing_over`, whoever has just been answered keeps their sheet until the other guesses
    or the keyboard is passed on, since that is when people make their marks.
    """

    def __init__(self, host: Peer, guest: Peer, handing_over: bool) -> None:
        super().__init__(host, guest)
        self._host, self._guest, self._handing_over = host, guest, handing_over
        self._passed: object = None  # The guesses as they stood when it was last passed on.

    def _to_move(self) -> Peer:
        host, guest = self._host.view, self._guest.view
        return self._guest if guest.asked and host.mine.commitment else self._host

    def _in_sight(self) -> Peer:
        mover = self._to_move()
        view, other = mover.view, self._host if mover is self._guest else self._guest
        answered = view.phase in GUESSING and view.theirs.turns and view.theirs != self._passed
        return other if self._handing_over and answered else mover

    def _look(self) -> View:
        host, shown = self._host.view, self._in_sight()
        phase = shown.view.phase if shown is self._to_move() else Phase.HANDOVER
        return replace(shown.view, phase=phase, venue=host.venue, trouble=host.trouble)

    def act(self, action: actions.Action) -> None:
        match action:
            case actions.Say():
                raise Refused("Say it out loud: they are beside you.")
            case actions.Rematch():
                self._host.act(action)
                self._guest.act(action)
            case actions.Invite():
                self._host.act(action)
            case actions.Pass():
                self._passed = self._to_move().view.theirs
                self.touch()
            case actions.Guess():
                self._to_move().act(action)
            case _:
                self._in_sight().act(action)
