"""The terminal as a full screen."""

import asyncio
import io
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, redirect_stderr, suppress
from functools import partial
from pathlib import Path

from jotto_p2p.core.auditing.text import AuditText
from jotto_p2p.core.jobs import Job, first_to_end
from jotto_p2p.core.text import sanitized, wrap
from jotto_p2p.display.review import Review
from jotto_p2p.display.views import PlayerController
from jotto_p2p.history.stats import Stats
from jotto_p2p.terminal import commands
from jotto_p2p.terminal.interface import Menu
from jotto_p2p.terminal.screen.application import Screen
from jotto_p2p.terminal.screen.menus import MenuPage, QuestionPage, TextPage, WaitPage
from jotto_p2p.terminal.screen.page import Page
from jotto_p2p.terminal.screen.pager import Pager, drawing_of
from jotto_p2p.terminal.screen.play import GamePage
from jotto_p2p.terminal.screen.review_pane import ReviewPane
from jotto_p2p.terminal.screen.stats import stats_rows
from jotto_p2p.terminal.signs import drawable

_LOOK_AGAIN_SECONDS = 0.2


@asynccontextmanager
async def full_screen(double_press: float = 0) -> AsyncIterator["FullScreen"]:
    """Warnings and results are kept until the screen closes, and then stay in the terminal."""
    terminal = FullScreen(double_press)
    warnings = io.StringIO()
    try:
        with redirect_stderr(warnings):
            yield terminal
    finally:
        await terminal.close()
        sys.stderr.write(warnings.getvalue())


class FullScreen:
    interactive = True
    sees_each_key = True

    def __init__(self, double_press: float) -> None:
        task = asyncio.current_task()
        assert task
        self._loop = asyncio.get_running_loop()
        self._interrupt = task.cancel
        self.screen = Screen(self._interrupt, double_press)
        self._running: asyncio.Task[None] | None = None
        self._left: list[str] = []

    async def choose(self, menu: Menu) -> str | None:
        page = MenuPage(menu)
        self._push(page)
        while menu.live and not page.done.done():
            await asyncio.wait([page.done], timeout=_LOOK_AGAIN_SECONDS)
            self.screen.invalidate()
        return await page.done

    async def ask(
        self,
        question: str,
        paths: Sequence[Path] | None = None,
        hidden: bool = False,
        default: str = "",
        draft: str = "",
    ) -> str | None:
        page = QuestionPage(question, paths, hidden, default)
        page.type(draft)
        self._push(page)
        return await page.done

    async def show(self, title: str, lines: Sequence[str | AuditText]) -> None:
        await self._read(Pager(title, drawing_of(lines)), commands.TEXT_KEYS)

    async def show_review(self, review: Review) -> None:
        pane = ReviewPane()
        pane.show(review)
        await self._read(pane, commands.REVIEW_KEYS)

    async def show_stats(self, stats: Stats) -> None:
        await self._read(Pager("Statistics", partial(stats_rows, stats)), commands.TEXT_KEYS)

    async def _read(self, content: Pager | ReviewPane, hints: list[commands.KeyHint]) -> None:
        page = TextPage(content.canvas, content.keys, hints)
        self._push(page)
        await page.done

    async def play(self, controller: PlayerController) -> None:
        page = GamePage(controller, self.screen)
        await self.stay_on(page, page.follow_views())

    async def stay_on(self, page: Page, following: Job) -> None:
        async def until_left() -> None:
            await page.done

        self._push(page)
        await first_to_end(until_left(), following)

    def progress(self, text: str) -> None:
        self._loop.call_soon_threadsafe(lambda: self._push(WaitPage(text), unless_busy=True))

    def leave(self, lines: list[str]) -> None:
        self._left += lines

    async def close(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])
        with suppress(OSError):  # The terminal has gone.
            for line in self._left:
                rows = wrap(drawable(sanitized(line)), self.screen.output.get_size().columns)
                print(*rows, sep="\n")

    def _push(self, page: Page, unless_busy: bool = False) -> None:
        if not unless_busy or self.screen.page.done.done():
            self.screen.push(page)
            self._running = self._running or self._loop.create_task(self._run())

    async def _run(self) -> None:
        try:
            with self.screen.suspendable():
                await self.screen.run_async(self.screen.refresh, False, handle_sigint=False)
        except EOFError:  # The terminal has gone.
            self._interrupt()
