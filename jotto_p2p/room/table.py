"""One game in a room, as the event loop sees it. Its steps take turns, and an error stays here."""

import asyncio
from collections.abc import Callable
from functools import partial

from jotto_p2p.control.actions import Action
from jotto_p2p.control.parts import Stage
from jotto_p2p.control.views import GameView, Phase
from jotto_p2p.errors import Invalid, Refused, TryLater, cause_of
from jotto_p2p.game.rules import Level, Seat
from jotto_p2p.game.terms import Terms
from jotto_p2p.log.standings import GameResult
from jotto_p2p.messages import Message, Problem, Reason
from jotto_p2p.room.clock import Clock
from jotto_p2p.room.peers import Peers, Position, Sitter
from jotto_p2p.room.workers import Workers

_GONE_FOR_GOOD = Problem.NO_SUCH_UNFINISHED_GAME, Problem.DAMAGED_GAME, Problem.WRONG_KEY


class Table:
    def __init__(
        self,
        sitters: dict[Seat, Sitter],
        terms: Terms,
        level: Level | None,
        clock: Clock,
        workers: Workers,
        on_change: Callable[["Table"], None],
        game: str = "",
    ) -> None:
        """With a `level`, the computer is the guest. With a `game`, that one is resumed."""
        self.id = game
        self.level = level
        self.clock = clock
        self.keys = {seat: sitter.key for seat, sitter in sitters.items() if sitter.key}
        self.views: dict[Seat, GameView] = {}  # Empty until it has been opened.
        self.result: GameResult | None = None
        self.error: Message | None = None  # Until it has been opened again.
        self.why_resigned: Message | None = None  # If the room resigned for a player.
        self.is_over = False  # It has let go of its files for good.
        self._new_peers = partial(Peers, sitters, terms, level)
        self._peers = self._new_peers()
        self._workers = workers
        self._on_change = on_change
        self._turn = asyncio.Lock()

    @property
    def is_playing(self) -> bool:
        stopped = self.views and self.views["host"].stage is not Stage.PLAYING
        return not self.is_over and not stopped

    def seat_of(self, key: str) -> Seat:
        return next(seat for seat, sitting in self.keys.items() if sitting == key)

    def moves_owed(self) -> dict[Seat, object]:
        """By people. Each has a name that differs from that of the move before."""
        views = {seat: view for seat, view in self.views.items() if seat in self.keys}
        return {
            seat: (view.phase, len(view.mine.turns), len(view.theirs.turns))
            for seat, view in views.items()
            if view.wants_input and self.is_playing and not self.error
        }

    def owes_word(self, seat: Seat) -> bool:
        return not self.is_over and seat in self.views and self.views[seat].phase is Phase.MY_REVEAL

    async def open(self) -> None:
        """Begin the game, resume it, or take it up again after an error."""
        async with self._turn:
            if self.is_over:
                return
            self._peers = self._new_peers()
            try:
                self._take(await self._workers.on_disk(partial(self._peers.open, self.id)))
            except Exception as error:
                await self._workers.on_disk(self._peers.release if self.id else self._peers.discard)
                self.error = cause_of(error)
                self.is_over = not self.id or self.error.kind in _GONE_FOR_GOOD
                self._on_change(self)

    async def act(
        self, seat: Seat, action: Action, only_if: Callable[[], bool] = lambda: True
    ) -> None:
        """Returns once it is saved. `only_if` is asked when the action's turn has come."""
        async with self._turn:
            if self.is_over or not only_if():
                raise Refused(Reason.GAME_OVER if self.is_over else Reason.QUESTION_CHANGED)
            if self.error:
                raise TryLater(Reason.ROOM_CANT_SAVE)
            try:
                self._take(await self._workers.on_disk(partial(self._peers.act, seat, action)))
            except (Refused, Invalid):
                raise
            except Exception as error:
                await self._workers.on_disk(self._peers.release)
                self.error = cause_of(error)
                self._on_change(self)
                raise TryLater(Reason.ROOM_CANT_SAVE) from None

    async def finish(self) -> None:
        """Let go of the game for good, as it stands."""
        async with self._turn:
            try:
                await self._workers.on_disk(self._peers.finish)
            except Exception as error:
                self._peers.release()
                self.error = cause_of(error)
            self.is_over = True
            self._peers = self._new_peers()
            self._on_change(self)

    def save_and_release(self) -> None:
        """For when the room shuts, and no thread is at work."""
        try:
            self._peers.save_and_release()
        finally:
            self._peers.release()

    def _take(self, position: Position) -> None:
        self.views = position.views
        self.result = position.result
        self.id = self.views["host"].id
        self.error = None
        self._on_change(self)
