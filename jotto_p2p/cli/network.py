"""A game with someone on another machine."""

from contextlib import nullcontext

from msgspec.structs import replace

from jotto_p2p.cli.run import play
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.game.rules import Level
from jotto_p2p.core.net.addresses import DEFAULT_PORT, Address
from jotto_p2p.core.net.listening import listen
from jotto_p2p.core.peer import online
from jotto_p2p.core.peer.guest import Guest
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.hosting import start_hosting
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import SavedGame
from jotto_p2p.terminal.context import Context, Result
from jotto_p2p.wordfiles.loading import Loaded


async def host(
    context: Context, loaded: Loaded, setup: Setup, port: int | None, browser: bool = False
) -> Result:
    terms, notices, *_ = loaded
    with listen(setup.address, port) if setup.seats_terminals else nullcontext() as listener:
        if setup.page_port:  # A port that was asked for and is busy is an error.
            listen(setup.address, setup.page_port).close()
        if listener and port is None and listener.getsockname()[1] != DEFAULT_PORT:
            notices += (f"Port {DEFAULT_PORT} is busy, so this game is on another.",)
        peer = Host(context.home, context.name, setup, terms, None, context.timeouts, notices)
        peer.update_info(invited=browser)
        jobs = start_hosting(peer, listener) if listener else []
        return await play(context, peer, *jobs)


async def join(context: Context, address: Address, own_level: Level | None = None) -> Result:
    setup = Setup(address.host, address.port, own_level=own_level)
    guest = Guest(context.home, context.name, setup, None, context.timeouts)
    return await play(context, guest, online.keep_dialling(guest))


async def resume(context: Context, saved: SavedGame, moved_to: Address | None) -> Result:
    setup = saved.private.setup
    name = saved.referee.players[saved.private.seat].name
    if moved_to:
        setup = replace(setup, address=moved_to.host, port=moved_to.port)
    if saved.private.seat == "guest":
        guest = Guest(context.home, name, setup, saved, context.timeouts)
        return await play(context, guest, online.keep_dialling(guest))
    peer = Host(context.home, name, setup, saved.referee.terms, saved, context.timeouts)
    if not setup.seats_terminals:
        return await play(context, peer)
    try:
        listener = listen(setup.address, setup.port)
    except JottoError as error:
        raise JottoError(
            str(error),
            hint="Free it, or move the game with --address 0.0.0.0:PORT and tell your opponent.",
        ) from None
    with listener:
        return await play(context, peer, *start_hosting(peer, listener))
