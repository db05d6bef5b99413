"""A game against the computer, or against a person at this keyboard."""

import hashlib

from jotto_p2p.app.computer import computer_plays
from jotto_p2p.app.context import Context, Result
from jotto_p2p.app.local_guest import local_guest
from jotto_p2p.app.run import play
from jotto_p2p.app.shared_keyboard import SharedKeyboard
from jotto_p2p.app.wordlists import Loaded
from jotto_p2p.control.parts import Stage
from jotto_p2p.errors import JottoError, UsageError
from jotto_p2p.game.levels import Level
from jotto_p2p.messages import Problem
from jotto_p2p.peer.guest import Guest
from jotto_p2p.peer.host import Host
from jotto_p2p.peer.memory_link import MemoryLink
from jotto_p2p.sentences.lobby import computer_name
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import SavedGame
from jotto_p2p.text import names_look_alike


async def against_computer(context: Context, loaded: Loaded, level: Level) -> Result:
    return await _start(context, loaded, Setup(open=True, opponent_level=level))


async def with_partner(context: Context, loaded: Loaded, name: str) -> Result:
    if names_look_alike(name, context.name):
        raise UsageError(Problem.SAME_NAME, name=name)
    return await _start(context, loaded, Setup(open=True, partner=name))


async def resume(context: Context, saved: SavedGame) -> Result:
    name = saved.referee.players["host"].name
    setup = saved.private.setup
    host = Host(context.home, name, setup, saved.referee.terms, saved, context.timeouts)
    return await _play(context, host)


async def _start(context: Context, loaded: Loaded, setup: Setup) -> Result:
    terms, notices, *_ = loaded
    host = Host(context.home, context.name, setup, terms, None, context.timeouts, notices)
    return await _play(context, host)


async def _play(context: Context, host: Host) -> Result:
    guest = _opponent_of(host)
    try:
        if host.game and host.game.referee.side("guest").commit and not guest.game:
            raise JottoError(Problem.OTHER_SEAT_GONE, name=guest.me.name)
        link = MemoryLink(host, guest)
        link.deliver()
        if level := host.series.setup.opponent_level:
            return await play(context, host, link.keep_delivering(), computer_plays(guest, level))
        shared = SharedKeyboard(host, guest, link, hands_over=context.terminal.interactive)
        return await play(context, host, controller=shared)
    finally:
        if not host.game and guest.game and guest.game.stage is Stage.PLAYING:
            guest.series.discard_game()
        guest.series.save_and_release()


def _opponent_of(host: Host) -> Guest:
    setup = host.series.setup
    if level := setup.opponent_level:
        home = host.home.of_local_player("computer", level)
        return local_guest(host, home, computer_name(level), Setup())
    # A name may hold what a path can't.
    folder = hashlib.sha256(setup.partner.casefold().encode()).hexdigest()[:16]
    home = host.home.of_local_player("people", folder)
    return local_guest(host, home, setup.partner, Setup(partner=host.me.name))
