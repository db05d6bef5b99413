"""Opening a room, or the latest one again, and serving it for as long as its terminal stays."""

import asyncio
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from jotto_p2p import limits
from jotto_p2p.app.context import Context, Result
from jotto_p2p.app.puzzle import random_word
from jotto_p2p.app.wordlists import Loaded
from jotto_p2p.errors import JottoError
from jotto_p2p.game.terms import Terms
from jotto_p2p.jobs import first_to_end
from jotto_p2p.messages import Message, News, Problem
from jotto_p2p.net.addresses import DEFAULT_PAGE_PORT, Address, follow, reachable_at
from jotto_p2p.net.listening import listen
from jotto_p2p.room.console import Console, Wall
from jotto_p2p.room.phone import Phone
from jotto_p2p.room.room import Room
from jotto_p2p.room.workers import Workers
from jotto_p2p.sentences import room as sentences
from jotto_p2p.storage.room import RoomFolder, RoomRecord
from jotto_p2p.ui.web.links import new_token
from jotto_p2p.ui.web.server import Server
from jotto_p2p.ui.web.site import Site

_OPEN_FILES = 2048  # A Mac starts a process with 256, and each person needs several.
_SWITCH_SECONDS = 0.0005  # A move waits for a search at each system call, by default for 5 ms.


async def open_room(
    context: Context, loaded: Loaded, clock: int | None, bind: str = "", port: int | None = None
) -> Result:
    terms, notices = loaded
    with listen(bind, port, default=DEFAULT_PAGE_PORT) as listener:
        if port is None and listener.getsockname()[1] != DEFAULT_PAGE_PORT:
            notices += (Message.of(News.ROOM_PORT_CHANGED, port=DEFAULT_PAGE_PORT),)
        record = RoomRecord(1, clock, bind, new_token(), new_token(), random_word(terms))
        folder = RoomFolder.create(context.home, terms)
        folder.hold()
        return await _serve(context, folder, record, terms, listener, notices)


async def resume_room(context: Context, bind: str = "", port: int | None = None) -> Result:
    folder = RoomFolder.latest(context.home)
    if not folder:
        raise JottoError(Problem.NO_ROOM)
    folder.hold()
    record, terms = folder.read()
    record.bind = bind or record.bind
    try:
        listener = listen(record.bind, record.port if port is None else port)
    except JottoError as error:
        folder.release()
        raise JottoError(Problem.CANT_SERVE_ROOM_AGAIN, cause=error.message) from None
    with listener:
        return await _serve(context, folder, record, terms, listener, ())


async def _serve(
    context: Context,
    folder: RoomFolder,
    record: RoomRecord,
    terms: Terms,
    listener: socket.socket,
    notices: tuple[Message, ...],
) -> Result:
    bound, port = listener.getsockname()[:2]
    interrupted = False
    with _process_set_for_a_crowd():
        room = Room(folder, record, terms, Workers())
        room.now_at(_address_among(reachable_at(bound, port), port, record.address))
        console = Console(room, partial(random_word, terms), notices)
        wall = Wall(room)
        server = Server(_site(room, wall, context.name), lambda: context.timeouts.heartbeat)

        async def follow_addresses() -> None:
            async for found in follow(bound, port, context.timeouts):
                room.now_at(_address_among(found, port, record.address))

        jobs = room.run(console.follow_tick, wall.follow_tick), follow_addresses()
        try:
            await room.people.save()
            await first_to_end(context.terminal.run_room(console), server.run(listener), *jobs)
        except (asyncio.CancelledError, EOFError):
            interrupted = True
        finally:
            room.shut()
    room.refresh_overview()
    context.terminal.leave(sentences.on_leaving(room.overview, str(folder.logs)))
    return Result(True, interrupted, sentences.SAVED)


def _site(room: Room, wall: Wall, host: str) -> Site:
    return Site(
        terms=room.terms,
        play_token=room.record.to_play,
        watch_token=room.record.to_watch,
        browser_for=lambda browser: Phone(room, browser, host),
        belongs=lambda browser: room.people.at(browser) is not None,
        most_pages=limits.ROOM_PAGES,
        watched=wall,
        reviews_at_once=False,
    )


def _address_among(found: list[Address], port: int, used_so_far: str) -> str:
    """A network that is down for a moment is no change of address."""
    addresses = [str(address) for address in found]
    if used_so_far in addresses or (used_so_far and not addresses):
        return used_so_far
    return addresses[0] if addresses else str(Address("127.0.0.1", port))


@contextmanager
def _process_set_for_a_crowd() -> Iterator[None]:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < soft < _OPEN_FILES:
            with suppress(ValueError, OSError):
                wanted = _OPEN_FILES if hard < 0 else min(_OPEN_FILES, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
