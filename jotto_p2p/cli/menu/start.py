"""The first page, and where each of its choices leads."""

import asyncio
from datetime import date

from jotto_p2p.cli import local, network
from jotto_p2p.cli.menu import codes, past
from jotto_p2p.cli.menu.form import RulesForm
from jotto_p2p.cli.puzzles import at_random, daily, teach
from jotto_p2p.core.errors import JottoError, Unfinished
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import resumable
from jotto_p2p.core.text import parse_name
from jotto_p2p.history.level_store import Ladder
from jotto_p2p.puzzles.random_puzzle import length_picker
from jotto_p2p.puzzles.store import Puzzles
from jotto_p2p.room.storage.finding import all_rooms
from jotto_p2p.terminal.context import Context, Result
from jotto_p2p.terminal.interface import Menu, Option, show_error

_AGAINST_A_PERSON = "h", "j", "b", "w"


class StartScreen:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._terminal = context.terminal
        self._form = RulesForm(context.terminal)
        self._latest = Result(finished=True)

    async def run(self) -> Result:
        """Lead to games until the player leaves, and return how the last one ended."""
        key = None
        try:
            while key := await self._terminal.choose(self._menu(start=key or "")):
                self._latest = self._latest._replace(headline="")
                result = await self._attempt(key)
                if key == "l":
                    key = "p"  # After the lesson comes a game.
                if result:
                    self._latest = result
                    if result.interrupted or not self._terminal.interactive:  # A script plays one.
                        break
        except (EOFError, asyncio.CancelledError):
            pass
        return self._latest

    def _menu(self, start: str) -> Menu:
        puzzles = Puzzles(self._context.home)
        today = date.today()
        unfinished = len(resumable(self._context.home)) + len(puzzles.unfinished())
        options = [
            Option("h", "Host a game", "a friend with jotto joins you", group="Together"),
            Option("j", "Join a game", "one nearby, or by its address"),
            Option("b", "Invite a phone", "they just scan a code"),
            Option("w", "Share this keyboard", "two of you, taking turns"),
            Option("o", "Open a room", "a family or a class, on their phones"),
            Option("l", "Learn to play", "in one minute", group="Alone"),
            Option("p", "Play the computer", "at your level, or any of nine"),
            Option("d", *_daily(bool(puzzles.daily(today)), puzzles.streak(today))),
            Option("z", "More puzzles", "a random word, or a code to or from a friend"),
            Option("g", "Past games", "scores, audits and reviews", group="You"),
            Option("a", "Audit a log", "yours, or one that you were sent"),
            Option("t", "Statistics", "guesses and skill over time"),
            Option("n", "Your name", self._context.name),
        ]
        if unfinished:
            options.insert(0, Option("r", *_resume(unfinished)))
        notes = [self._latest.headline] if self._latest.headline else []
        return Menu(
            "Find their word before they find yours",
            lambda: options,
            notes,
            start=start,
            back="quit",
        )

    async def _attempt(self, key: str) -> Result | None:
        try:
            return await self._follow(key)
        except JottoError as error:
            if isinstance(error, Unfinished) and not self._terminal.interactive:
                raise
            await show_error(self._terminal, error)
        return None

    async def _follow(self, key: str) -> Result | None:
        """Do what was chosen. The result is None if that led to no game."""
        context = self._context
        if key in _AGAINST_A_PERSON and not await self._has_a_name():
            return None
        match key:
            case "p":
                level = Ladder(context.home).level
                if loaded := await self._form.fill_in("Play the computer", your_level=level):
                    return await local.against_computer(context, loaded, self._form.level)
            case "d":
                return await daily(context, date.today())
            case "z":
                return await self._more_puzzles()
            case "h" | "b":
                return await self._host(browser=key == "b")
            case "o":
                return await self._room()
            case "j":
                from jotto_p2p.cli.menu.nearby import join_nearby  # Loads zeroconf.

                return await join_nearby(context)
            case "w":
                return await self._share_keyboard()
            case "r":
                return await past.resume(context)
            case "g":
                await past.browse(context)
            case "a":
                await past.audit_a_log(context)
            case "t":
                await past.statistics(context)
            case "n":
                await self._ask_name()
            case "l":
                await teach(context)
        return None

    async def _has_a_name(self) -> bool:
        """Ask a person for their name, once. It is False if they go back instead."""
        if self._context.home.name_path.exists() or not self._terminal.interactive:
            return True
        return await self._ask_name(default=self._context.name)

    async def _ask_name(self, default: str = "") -> bool:
        typed = await self._terminal.ask("What is your name?", default=default)
        if typed:
            self._context.name = parse_name(typed)
            self._context.home.remember_name(self._context.name)
        return bool(typed)

    async def _more_puzzles(self) -> Result | None:
        options = [
            Option("z", "Puzzle", "a random word, and no race"),
            Option("e", "Enter a code", "a word that a friend sent"),
            Option("c", "Send a word", "as a code, to solve at any time"),
        ]
        match await self._terminal.choose(Menu("More puzzles", lambda: options)):
            case "z":
                pick_length = length_picker(Puzzles(self._context.home))
                if loaded := await self._form.fill_in("Puzzle", pick_length=pick_length):
                    return await at_random(self._context, loaded)
            case "e":
                return await codes.enter_a_code(self._context)
            case "c":
                await codes.send_a_word(self._terminal)
        return None

    async def _host(self, browser: bool) -> Result | None:
        if browser:
            loaded = await self._form.fill_in("Invite a phone", partner="the phone")
        else:
            loaded = await self._form.fill_in("Host a game")
        setup = Setup(announce=True, coached=self._form.coached)
        return await network.host(self._context, loaded, setup, None, browser) if loaded else None

    async def _room(self) -> Result | None:
        from jotto_p2p.room import serve  # Loads aiohttp.

        if all_rooms(self._context.home):
            options = [
                Option("o", "A new room", "with a new link"),
                Option("r", "Reopen the latest room", "with its people, games and points"),
            ]
            key = await self._terminal.choose(Menu("Open a room", lambda: options))
            if key != "o":
                return await serve.resume_room(self._context) if key else None
        loaded = await self._form.fill_in("Open a room", room=True)
        return await serve.open_room(self._context, loaded, self._form.clock) if loaded else None

    async def _share_keyboard(self) -> Result | None:
        typed = await self._terminal.ask(f"Who is playing {self._context.name}?")
        if not typed:
            return None
        partner = parse_name(typed)
        title = f"{self._context.name} against {partner}"
        if loaded := await self._form.fill_in(title, partner=partner):
            return await local.with_partner(self._context, loaded, partner, self._form.coached)
        return None


def _daily(done: bool, streak: int) -> tuple[str, str]:
    about = "done for today" if done else "the same word for everyone"
    return "Daily puzzle", f"{about}; streak {streak}" if streak else about


def _resume(unfinished: int) -> tuple[str, str]:
    return "Resume a game", f"{unfinished:,} unfinished"
