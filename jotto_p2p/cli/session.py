"""Wiring a peer to a front end, to the network and to the computer."""

import asyncio
import socket
from contextlib import closing, suppress
from ipaddress import ip_address

from msgspec.structs import replace

from jotto_p2p.cli.inputs import Loaded
from jotto_p2p.errors import JottoError, Unfinished
from jotto_p2p.game.rules import Level, Rules
from jotto_p2p.game.words import WordList
from jotto_p2p.net.addresses import DEFAULT_PORT, Address, parse_address, reachable_at
from jotto_p2p.net.listening import listen
from jotto_p2p.peer import online
from jotto_p2p.peer.base import Peer
from jotto_p2p.peer.guest import Guest
from jotto_p2p.peer.host import Host
from jotto_p2p.peer.jobs import Job, first_to_end
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import SavedGame, reopen, resumable
from jotto_p2p.ui.dialogs import Dialogs
from jotto_p2p.ui.narration import Welcome
from jotto_p2p.ui.plain.console import Keyboard

FINISHED, UNFINISHED = 0, Unfinished.exit_code


class Session:
    """One player at one terminal. Each way to play returns the exit code."""

    def __init__(self, home: Home, name: str, plain: bool) -> None:
        self.home, self.name = home, name
        self._keyboard = Keyboard() if plain else None

    def dialogs(self) -> Dialogs:
        if self._keyboard:
            from jotto_p2p.ui.plain.dialogs import PlainDialogs

            return PlainDialogs(self._keyboard)
        from jotto_p2p.ui.screen.dialogs import ScreenDialogs

        return ScreenDialogs()

    async def play(self, rules: Rules, loaded: Loaded, level: Level) -> int:
        words, notices = loaded
        host = Host(self.home, self.name, Setup(open=True, opponent_level=level), rules, words)
        return await self._against_computer(host, level, notices)

    async def host(self, rules: Rules, loaded: Loaded, setup: Setup, port: int | None) -> int:
        words, notices = loaded
        with listen(setup.address, port) as listener:
            if port is None and listener.getsockname()[1] != DEFAULT_PORT:
                notices.append(f"Port {DEFAULT_PORT} is busy, so this game is on another.")
            return await self._host(listener, setup, rules, words, notices)

    async def join(self, address: Address, bot: Level | None = None) -> int:
        guest = Guest(self.home, self.name, Setup(*address, own_level=bot))
        return await self._run(guest, Welcome([], []), online.keep_dialling(guest))

    async def resume(self, game: str | None, address: str | None = None) -> int:
        with closing(reopen(self.home, game)) as saved:
            return await self._resume(saved, address)

    async def _resume(self, saved: SavedGame, address: str | None) -> int:
        referee, seat, setup = saved.referee, saved.private.seat, saved.private.setup
        self.name = referee.players[seat].name
        if setup.opponent_level:
            host = Host(self.home, self.name, setup, referee.rules, referee.words, saved)
            return await self._against_computer(host, setup.opponent_level, [])
        if address:
            moved = parse_address(address, setup.port)
            setup = replace(setup, address=moved.host, port=moved.port)
        if seat == "guest":
            guest = Guest(self.home, self.name, setup, saved)
            return await self._run(guest, Welcome([], []), online.keep_dialling(guest))
        try:
            listener = listen(setup.address, setup.port)
        except JottoError as error:
            hint = "Free it, or move the game with --address 0.0.0.0:PORT and tell your opponent."
            raise JottoError(str(error), hint) from None
        with listener:
            saved.update(setup=setup)
            return await self._host(listener, setup, referee.rules, referee.words, [], saved)

    async def _host(
        self,
        listener: socket.socket,
        setup: Setup,
        rules: Rules,
        words: WordList,
        notices: list[str],
        saved: SavedGame | None = None,
    ) -> int:
        bound, port = listener.getsockname()[:2]
        addresses = reachable_at(bound, port)
        best = ip_address(addresses[0].host)
        announce = setup.announce and best.version == 4 and not best.is_loopback
        setup = replace(setup, port=port, announce=announce)
        host = Host(self.home, self.name, setup, rules, words, saved)
        jobs = [online.keep_listening(host, listener)]
        if announce:
            jobs.append(online.keep_announcing(host, addresses))
        return await self._run(host, Welcome(addresses, notices), *jobs)

    async def _against_computer(self, host: Host, level: Level, notices: list[str]) -> int:
        from jotto_p2p.bot.player import play

        home = self.home.of_companion("computer", level)
        home.prepare()
        saved = None
        if host.game and resumable(home, host.game.referee.id):
            saved = reopen(home, host.game.referee.id)
        elif host.game and not host.in_lobby:
            host.close()
            raise JottoError(
                "the computer's side of that game is gone", "`jotto play` starts anew."
            )
        computer = Guest(home, f"{level.title()} computer", Setup(), saved)
        with closing(computer):
            jobs = online.join_in_process(host, computer), play(computer, level)
            return await self._run(host, Welcome([], notices), *jobs)

    async def _run(self, peer: Peer, welcome: Welcome, *jobs: Job) -> int:
        """Run the jobs for as long as the player stays. Ctrl-C and SIGTERM count as leaving."""
        if self._keyboard:
            from jotto_p2p.ui.plain.play import PlainGame

            front_end = PlainGame(peer, welcome, self._keyboard).run()
        else:
            from jotto_p2p.ui.screen.play import ScreenGame

            front_end = ScreenGame(peer, welcome).run()
        if peer.setup.own_level:
            from jotto_p2p.bot.player import play

            jobs += (play(peer, peer.setup.own_level),)
        with closing(peer), suppress(asyncio.CancelledError):
            await first_to_end(front_end, *jobs)
        return FINISHED if peer.game and peer.game.finished else UNFINISHED
