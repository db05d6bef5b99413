"""One port for browsers: the page's files, and a WebSocket for each player or watcher."""

import asyncio
import socket
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from secrets import compare_digest

from msgspec import MsgspecError, json
from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.server import ServerConnection, broadcast, serve

from jotto_p2p import limits
from jotto_p2p.control.controller import Controller
from jotto_p2p.control.views import GameView, Phase
from jotto_p2p.errors import JottoError, Refused
from jotto_p2p.jobs import Job, first_to_end
from jotto_p2p.messages import Problem
from jotto_p2p.sentences.messages import hint, say
from jotto_p2p.ui.web import files, requests, state

WATCHERS = 50
PLAYERS = 8  # Pages that have the seat, or are asking for it.
# Messages from all of them: so many at once, then so many a second.
BURST = 200
RATE = 50
BACKLOG_BYTES = 256 * 1024  # A page that falls further behind is dropped, and connects again.
_WATCHERS_LAG = 0.05  # Seconds. A move and its answer are through before watchers are told.

# Runs a job at the controller of the browser with this id and name. Its JottoError turns them away.
Seating = Callable[[str, str, Callable[[Controller], Job]], Job]


class Server:
    def __init__(
        self,
        host: Controller,
        seating: Seating,
        to_play: str,
        to_watch: str,
        silence: Callable[[], float],
    ) -> None:
        self._host = host
        self._seating = seating
        self._silence = silence
        self._to_watch = to_watch
        assert host.view.terms
        terms = {"terms.json": json.encode(state.terms(host.view.terms))}
        self._files = {
            to_play: files.page_files("play.html", to_play) | terms,
            to_watch: files.page_files("watch.html", to_watch),
        }
        self._connections: list[ServerConnection] = []  # Oldest first.
        self._players: dict[ServerConnection, Controller | None] = {}
        self._watchers: set[ServerConnection] = set()
        self._watched: state.Json = {}
        self._next_turn = 0.0  # When the next message may be read.

    async def run(self, listener: socket.socket) -> None:
        """Serve until cancelled."""
        connections = self._connections
        make_room = self._make_room

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                connections.append(self)
                make_room()

        async with serve(
            self._attend,
            sock=listener,
            create_connection=Counted,
            process_request=self._route,
            server_header=None,
            compression=None,  # It would be done again for each watcher.
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.HANDSHAKE_SECONDS,
        ):
            try:
                await first_to_end(self._keep_watchers_told(), self._keep_beating())
            finally:
                self._show_all()  # A host may leave the moment that the game ends.
                for connection in connections:
                    connection.transport.abort()

    def _make_room(self) -> None:
        """The oldest stranger gives way, so that idle connections can't keep a player out."""
        self._connections[:] = (c for c in self._connections if not c.transport.is_closing())
        known = self._watchers | self._players.keys()
        for stranger in [c for c in self._connections if c not in known][: -limits.HANDSHAKES]:
            stranger.transport.abort()

    def _route(self, _: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket open."""
        given, name = _token_and_name(request)
        for token, served in self._files.items():
            if given.isascii() and compare_digest(given, token):
                if name == "socket":
                    return None
                if name in served:
                    return files.response(request, name, served[name])
        return files.not_found()

    async def _attend(self, page: ServerConnection) -> None:
        watching = page.request and _token_and_name(page.request)[0] == self._to_watch
        _tell([page], beat=self._silence())
        try:
            with suppress(ConnectionClosed, TimeoutError):
                await (self._watch(page) if watching else self._play(page))
        except JottoError as error:
            _tell([page], ended=[say(error.message), hint(error.message)])
        finally:
            self._watchers.discard(page)
            self._players.pop(page, None)

    async def _watch(self, page: ServerConnection) -> None:
        if len(self._watchers) >= WATCHERS:
            raise JottoError(Problem.TOO_MANY_WATCHERS, limit=WATCHERS)
        self._show_watchers()
        self._watchers.add(page)
        _tell([page], state=self._watched)
        await page.recv()
        raise JottoError(Problem.WATCHER_SENT)

    async def _play(self, page: ServerConnection) -> None:
        try:
            hello = json.decode(await self._hear(page), type=requests.Hello)
        except (MsgspecError, UnicodeError, RecursionError):
            raise JottoError(Problem.PAGE_NO_GREETING) from None
        if len(self._players) >= PLAYERS:
            raise JottoError(Problem.TOO_MANY_PAGES)
        self._players[page] = None

        async def show(controller: Controller) -> None:
            async for view in controller.views():
                # The host's program answers at once, so the guess and its answer go together.
                due = isinstance(view, GameView) and view.phase is Phase.THEIR_ANSWER
                if not (due and view.terms and view.terms.rules.answers == "auto"):
                    _tell([page], state=state.played(view))

        async def listen(controller: Controller) -> None:
            while True:
                try:
                    _tell([page], **await requests.take(controller, await self._hear(page)))
                except Refused as refusal:
                    _tell([page], refused=say(refusal.message))

        async def play(controller: Controller) -> None:
            self._players[page] = controller
            await first_to_end(show(controller), listen(controller), page.wait_closed())

        await self._seating(hello.id, hello.name, play)

    async def _hear(self, page: ServerConnection) -> str | bytes:
        """A page answers each beat. A ping wouldn't do: a browser answers it for a frozen page."""
        async with asyncio.timeout(self._silence()):
            frame = await page.recv()
        now = time.monotonic()
        self._next_turn = max(self._next_turn, now - BURST / RATE) + 1 / RATE
        await asyncio.sleep(self._next_turn - now)
        return frame

    async def _keep_watchers_told(self) -> None:
        async for _ in self._host.views():
            await asyncio.sleep(_WATCHERS_LAG)
            if self._watchers:
                self._show_watchers()

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(self._silence() / 3)
            _tell([*self._players, *self._watchers], beat=self._silence())

    def _show_watchers(self) -> None:
        """Only on a change, or the frames' timing would tell of the host's marks and chat."""
        if (watched := state.watched(self._host.view)) != self._watched:
            self._watched = watched
            _tell(self._watchers, state=watched)

    def _show_all(self) -> None:
        self._show_watchers()
        for page, controller in self._players.items():
            if controller:
                _tell([page], state=state.played(controller.view))


def _token_and_name(request: Request) -> tuple[str, str]:
    """A scanner or a chat app may have added a query to the link."""
    token, _, name = request.path.partition("?")[0].removeprefix("/").partition("/")
    return token, name


def _tell(pages: Collection[ServerConnection], **message: object) -> None:
    """Encodes once, and waits for nobody."""
    for page in pages:
        if page.transport.get_write_buffer_size() > BACKLOG_BYTES:
            page.transport.abort()
    if message:
        broadcast(pages, json.encode(message).decode())
