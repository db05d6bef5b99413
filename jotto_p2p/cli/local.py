"""A game against the computer, or against a person at this keyboard."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from jotto_p2p.cli.computer import computer_plays
from jotto_p2p.cli.run import play
from jotto_p2p.computer.ladder import say_your_level
from jotto_p2p.computer.levels import computer_name
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.errors import JottoError, UsageError
from jotto_p2p.core.game.rules import Level, Seat
from jotto_p2p.core.peer.guest import Guest
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.local_guest import local_guest
from jotto_p2p.core.peer.memory_link import MemoryLink
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import SavedGame
from jotto_p2p.core.text import names_look_alike
from jotto_p2p.history.level_store import Ladder
from jotto_p2p.history.on_the_ladder import OnTheLadder
from jotto_p2p.terminal.context import Context, Result
from jotto_p2p.terminal.shared_keyboard import SharedKeyboard
from jotto_p2p.wordfiles.loading import Loaded


async def against_computer(context: Context, loaded: Loaded, level: Level | None) -> Result:
    """With no level, the computer plays at the player's own, and the player is told which."""
    return await _play_on(context, _host_against(context, loaded, level))


async def with_partner(context: Context, loaded: Loaded, name: str, coached: Seat | None) -> Result:
    if names_look_alike(name, context.name):
        raise UsageError(f"both players are called {name}", hint="Give one of them another name.")
    setup = Setup(open=True, partner=name, coached=coached)
    return await _play_partner(context, _new_host(context, loaded, setup))


async def resume(context: Context, saved: SavedGame) -> Result:
    name = saved.referee.players["host"].name
    setup = saved.private.setup
    host = Host(context.home, name, setup, saved.referee.terms, saved, context.timeouts)
    return await (_play_partner(context, host) if setup.partner else _play_on(context, host))


def _host_against(context: Context, loaded: Loaded, level: Level | None) -> Host:
    if not level:
        ladder = Ladder(context.home)
        level = ladder.level
        why = say_your_level(level, ladder.is_new)
        loaded = loaded._replace(notices=(*loaded.notices, why))
    return _new_host(context, loaded, Setup(open=True, opponent_level=level))


def _new_host(context: Context, loaded: Loaded, setup: Setup) -> Host:
    terms, notices, *_ = loaded
    return Host(context.home, context.name, setup, terms, None, context.timeouts, notices)


async def _play_on(context: Context, host: Host) -> Result:
    """Play the computer, and again at the player's level for as long as they ask for another."""
    while True:
        level = host.series.setup.opponent_level
        assert level
        ladder = OnTheLadder(host, Ladder(context.home))
        with _linked_opponent(host) as (guest, link):
            jobs = link.keep_delivering(), computer_plays(guest, level)
            result = await play(context, host, *jobs, controller=ladder)
        if not ladder.wants_another or result.interrupted:
            return result
        host = _host_against(context, Loaded(host.terms, ()), None)


async def _play_partner(context: Context, host: Host) -> Result:
    with _linked_opponent(host) as (guest, link):
        shared = SharedKeyboard(host, guest, link, hands_over=context.terminal.interactive)
        return await play(context, host, controller=shared)


@contextmanager
def _linked_opponent(host: Host) -> Iterator[tuple[Guest, MemoryLink]]:
    guest = _opponent_of(host)
    try:
        if host.game and host.game.referee.side("guest").commit and not guest.game:
            raise JottoError(
                f"{guest.me.name}'s side of that game is gone",
                hint="It can't go on. `jotto close` ends it.",
            )
        link = MemoryLink(host, guest)
        link.deliver()
        yield guest, link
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
