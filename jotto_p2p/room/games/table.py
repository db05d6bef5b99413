"""One game in a room, as the event loop sees it. Its steps take turns, and an error stays here."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NoReturn

from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.errors import Invalid, JottoError, Refused
from jotto_p2p.core.game.rules import Level, Seat
from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.display.questions import MOVED_ON
from jotto_p2p.room.games.clock import Clock
from jotto_p2p.room.games.peers import Peers, Position
from jotto_p2p.room.saver import CANT_SAVE
from jotto_p2p.room.workers import Workers
from jotto_p2p.web.site import TryLater
from jotto_p2p.web.wording import HOST_HAD_A_PROBLEM


class Table:
    """A table lasts while its game is played, a word is awaited, or anyone is looking at it."""

    def __init__(
        self,
        keys: dict[Seat, str],
        level: Level | None,
        new_peers: Callable[[], Peers],
        clock: Clock,
        workers: Workers,
        on_change: Callable[["Table"], None],
        game: str = "",
    ) -> None:
        """With a `level`, the computer is the guest. With a `game`, that one is resumed."""
        self.id = game
        self.keys = keys  # Of the members who sit here.
        self.level = level
        self.clock = clock
        self.position = Position({})  # It has no views until it has been opened.
        self.stopped_at: float | None = None  # When play was first seen to have stopped.
        self.error: Exception | None = None  # Until it has been opened again.
        self.is_over = False  # It has let go of its files for good.
        self._new_peers = new_peers
        self._peers = new_peers()
        self._workers = workers
        self._on_change = on_change
        self._turn = asyncio.Lock()

    @property
    def views(self) -> dict[Seat, GameView]:
        return self.position.views

    @property
    def is_playing(self) -> bool:
        stopped = self.views and self.views["host"].stage is not Stage.PLAYING
        return not self.is_over and not stopped

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(view.me.name for view in self.views.values())

    @property
    def has_unanswered_guess(self) -> bool:
        return any(view.phase is Phase.MY_ANSWER for view in self.views.values())

    @property
    def has_a_finder(self) -> bool:
        return any(view.mine.has_found_word for view in self.views.values())

    @property
    def why_held_up(self) -> str:
        is_the_disk = isinstance(self.error, SaveError)
        return CANT_SAVE if is_the_disk else HOST_HAD_A_PROBLEM

    def start_afresh(self) -> None:
        """Nobody could move, or open a word, for a while."""
        self.clock.start_afresh()
        self.stopped_at = None

    def seat_of(self, key: str) -> Seat:
        return next(seat for seat, sitting in self.keys.items() if sitting == key)

    def moves_owed(self) -> dict[Seat, object]:
        """The moves that people owe. Each has a name that differs from that of the move before."""
        views = {seat: view for seat, view in self.views.items() if seat in self.keys}
        return {
            seat: (view.phase, len(view.mine.turns), len(view.theirs.turns))
            for seat, view in views.items()
            if view.wants_input and self.is_playing and not self.error
        }

    def owes_word(self, seat: Seat) -> bool:
        return not self.is_over and seat in self.views and self.views[seat].phase is Phase.MY_REVEAL

    async def open(self) -> None:
        """Begin the game, resume it, or take it up again after an error.

        If that fails for any other reason than a full disk, the game is given up.
        """
        async with self._turn:
            if self.is_over:
                return
            self._peers = self._new_peers()
            try:
                position = await self._workers.on_disk(partial(self._peers.open, self.id))
            except Exception as error:
                if self.id and isinstance(error, SaveError):
                    await self._let_go_after(error)
                await self._workers.on_disk(partial(self._peers.give_up, self.id))
                self.is_over = True
                await self._let_go_after(error)
            self._take(position)

    async def act(
        self, seat: Seat, action: Action, only_if: Callable[[], bool] = lambda: True
    ) -> None:
        """Returns once it is saved. `only_if` is asked when the action's turn has come."""
        async with self._turn:
            if self.is_over or not only_if():
                raise Refused("The game is over." if self.is_over else MOVED_ON)
            if self.error:
                raise TryLater(self.why_held_up)
            try:
                position = await self._workers.on_disk(partial(self._peers.act, seat, action))
            except (Refused, Invalid):
                raise
            except Exception as error:
                await self._let_go_after(error)
            self._take(position)

    async def finish(self, only_if: Callable[[], bool]) -> None:
        """Let go of the game for good, as it stands. `only_if` is as for `act`."""
        async with self._turn:
            if not only_if():
                return
            try:
                await self._workers.on_disk(self._peers.finish)
            except SaveError as error:  # Its files are as a crash would have left them.
                self._peers.release()
                self.error = error
            self.is_over = True
            self._on_change(self)

    def save_and_release(self) -> None:
        """Save the game and let go of its files, when the room shuts and no thread is at work."""
        try:
            self._peers.save_and_release()
        finally:
            self._peers.release()

    async def _let_go_after(self, error: Exception) -> NoReturn:
        await self._workers.on_disk(self._peers.release)
        self.error = error
        self._on_change(self)
        raise TryLater(self.why_held_up) if isinstance(error, JottoError) else error

    def _take(self, position: Position) -> None:
        self.position = position
        self.id = self.views["host"].id
        self.error = None
        self._on_change(self)
