"""Opening a room, or the latest one again, and serving it for as long as its terminal stays."""

import asyncio
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from jotto_p2p.core.errors import JottoError, UsageError
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.jobs import first_to_end
from jotto_p2p.core.net.addresses import Address, follow, reachable_at
from jotto_p2p.core.net.listening import connections, listen
from jotto_p2p.room import wording as sentences
from jotto_p2p.room.console import Console
from jotto_p2p.room.limits import ROOM_PAGES
from jotto_p2p.room.loose_ends import loose_ends
from jotto_p2p.room.manners import vulgar_words
from jotto_p2p.room.page.actions import PhoneAction
from jotto_p2p.room.page.labels import LABELS
from jotto_p2p.room.page.phone import Phone
from jotto_p2p.room.page.wall import Wall
from jotto_p2p.room.remote import Attach, Remote
from jotto_p2p.room.room import Room
from jotto_p2p.room.scoring.tables import which_room
from jotto_p2p.room.storage.finding import latest_room, room_named
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.room.storage.record import RoomRecord
from jotto_p2p.room.terminal.running import run_at
from jotto_p2p.room.words.to_solve import puzzle_terms, random_word
from jotto_p2p.terminal.context import Context, Result
from jotto_p2p.web.limits import DEFAULT_PAGE_PORT
from jotto_p2p.web.links import new_token
from jotto_p2p.web.server import Server
from jotto_p2p.web.site import Site
from jotto_p2p.wordfiles.loading import Loaded

_OPEN_FILES = 2048  # A Mac starts a process with 256, and each person needs several.
_SWITCH_SECONDS = 0.0005  # A move waits for a search at each system call, by default for 5 ms.
_FAREWELL = ["The room has shut", "Everything is saved. If it opens again, this page goes on."]


async def open_room(
    context: Context, loaded: Loaded, clock: int | None, bind: str = "", port: int | None = None
) -> Result:
    terms, notices, to_solve, letters, _ = loaded
    with listen(bind, port, default=DEFAULT_PAGE_PORT) as listener:
        if port is None and listener.getsockname()[1] != DEFAULT_PAGE_PORT:
            notices += (
                f"Port {DEFAULT_PAGE_PORT} is busy, so the room is on another. A firewall may "
                "block that one; --port chooses it.",
            )
        record = RoomRecord(
            host=context.name,
            clock=clock,
            bind=bind,
            to_play=new_token(),
            to_watch=new_token(),
            words=dict(enumerate(to_solve or [random_word(puzzle_terms(terms))], 1)),
            listed=len(to_solve),
            drawn=[] if to_solve else [1],
            letters=letters,
        )
        folder = RoomFolder.create(context.home, terms)
        with _held(folder):
            return await _serve(context, folder, record, terms, listener, notices)


async def resume_room(
    context: Context,
    given: str | None = None,
    bind: str = "",
    port: int | None = None,
    name: str | None = None,
) -> Result:
    """`given` is a room's folder or id. Without it, the latest is taken.

    The room keeps the name of whoever opened it, unless `name` gives another.
    """
    folder = room_named(context.home, given) if given else latest_room(context.home)
    if not folder:
        raise (
            UsageError(
                f"there is no room called {given}",
                hint="Give a folder in the data folder's rooms/, or at least four digits of the "
                "id that ends its name.",
            )
            if given
            else JottoError("no room has been opened here", hint="`jotto room` opens one.")
        )
    with _held(folder):
        record = folder.read_record()
        terms = folder.read_terms()
        record.bind = bind or record.bind
        record.host = name or record.host or context.name
        try:
            listener = listen(record.bind, record.port if port is None else port)
        except JottoError as error:
            raise JottoError(
                str(error),
                hint="Phones can reach their words only at the old address, so free it if you "
                "can. Otherwise move the room with --bind 0.0.0.0 or --port.",
            ) from None
        names = [member.name for member in record.members if not member.removed]
        notices = (f"Reopened {which_room(folder.path.name, names)}.",)
        words = [Alphabet(word).upper(word) for word in record.list_to_solve]
        on_the_sheet = (f"The list to solve: {', '.join(words)}.",) if words else ()
        with listener:
            return await _serve(context, folder, record, terms, listener, notices, on_the_sheet)


@contextmanager
def _held(folder: RoomFolder) -> Iterator[None]:
    folder.hold()
    try:
        yield
    finally:
        folder.release()


async def _serve(
    context: Context,
    folder: RoomFolder,
    record: RoomRecord,
    terms: Terms,
    listener: socket.socket,
    notices: tuple[str, ...],
    on_the_sheet: tuple[str, ...] = (),
) -> Result:
    interrupted = False
    with _process_set_for_a_crowd():
        room = Room(folder, record, terms)
        try:
            run = partial(_run, context, room, listener, notices, on_the_sheet)
            await Remote().run(run, partial(run_at, context.terminal))
        except (asyncio.CancelledError, EOFError):
            interrupted = True
    unsettled = [*(each.text for each in loose_ends(room)), *room.about_workbooks]
    context.terminal.leave(sentences.on_leaving(room.overview, unsettled, str(folder.logs)))
    return Result(True, interrupted, " ".join([*unsettled, sentences.SAVED]))


async def _run(
    context: Context,
    room: Room,
    listener: socket.socket,
    notices: tuple[str, ...],
    on_the_sheet: tuple[str, ...],
    attach: Attach,
) -> None:
    """All that happens on the room's own thread."""
    bound, port = listener.getsockname()[:2]

    def on_loop_error(_: object, details: dict[str, Any]) -> None:
        error = details.get("exception")
        if isinstance(error, Exception) and not isinstance(error, OSError):  # Not a lost socket.
            room.reports.add_error(error)

    async def follow_addresses() -> None:
        async for found in follow(bound, port, context.timeouts):
            room.door.now_at(_address_among(found, port, room.record.address))

    asyncio.get_running_loop().set_exception_handler(on_loop_error)
    try:
        await room.open(_address_among(reachable_at(bound, port), port, room.record.address))
        console = Console(room, notices, on_the_sheet)
        wall = Wall(room)
        server = Server(_site(room, wall), lambda: context.timeouts.heartbeat)
        await first_to_end(
            attach(console),
            server.run(connections(listener)),
            room.run(console.follow_tick, wall.follow_tick),
            follow_addresses(),
        )
        await console.until_workbooks_are_saved()
    finally:
        room.shut()


def _site(room: Room, wall: Wall) -> Site:
    def farewell() -> list[str]:
        room.prepare_to_shut()
        wall.follow_tick()
        return _FAREWELL

    return Site(
        terms=room.terms,
        refused_secrets=vulgar_words(room.terms),
        labels=LABELS,
        actions=PhoneAction,
        play_token=room.record.to_play,
        watch_token=room.record.to_watch,
        browser_for=lambda browser: Phone(room, browser),
        belongs=lambda browser: room.members.at(browser) is not None,
        most_pages=ROOM_PAGES,
        watched=wall,
        on_error=room.reports.add_error,
        farewell=farewell,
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
