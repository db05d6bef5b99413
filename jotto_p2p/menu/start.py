"""The first page, and where each of its choices leads."""

import asyncio
from datetime import date

from jotto_p2p.errors import JottoError, Unfinished
from jotto_p2p.match import local, network, puzzle
from jotto_p2p.match.desk import Desk, Result
from jotto_p2p.menu import past
from jotto_p2p.menu.form import RulesForm, ask_address
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.puzzles import Puzzles
from jotto_p2p.storage.saved import resumable
from jotto_p2p.text import counted, parse_name
from jotto_p2p.ui import pages
from jotto_p2p.ui.terminal import Menu, Option, complain


class StartScreen:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._terminal = desk, desk.terminal
        self._form = RulesForm(desk.terminal)
        self._latest = Result(finished=True)

    async def run(self) -> Result:
        """Lead to games until the player leaves, and return how the last one ended."""
        key = None
        try:
            while key := await self._terminal.choose(self._menu(start=key or "")):
                self._latest = self._latest._replace(headline="")
                if result := await self._attempt(key):
                    self._latest = result
                    if result.interrupted or not self._terminal.attended:  # A script plays one.
                        break
        except (EOFError, asyncio.CancelledError):
            pass
        return self._latest

    def _menu(self, start: str) -> Menu:
        puzzles, today = Puzzles(self._desk.home), date.today()
        unfinished = len(resumable(self._desk.home)) + len(puzzles.unfinished())
        daily, streak = puzzles.daily(today), puzzles.streak(today)
        todays = "done for today" if daily else "the same word for everyone"
        options = [
            Option("p", "Play the computer", "easy, medium or hard", "Alone"),
            Option("d", "Daily puzzle", todays + f"; streak {streak}" * bool(streak)),
            Option("z", "Puzzle", "a random word, and no race"),
            Option("b", "Invite a phone", "they just scan a code", "Together"),
            Option("h", "Host a game", "a friend with jotto joins you"),
            Option("j", "Join a game nearby", "on this network"),
            Option("a", "Join by address", "as the host's screen shows it"),
            Option("w", "Share this keyboard", "two of you, taking turns"),
            Option("r", "Resume a game", counted(unfinished, "game") + " unfinished", "You"),
            Option("g", "Past games", "scores, audits and reviews"),
            Option("t", "Statistics", "guesses and skill over time"),
            Option("n", "Your name", self._desk.name),
            Option("l", "Learn to play", "in one screen"),
        ]
        notes = [self._latest.headline] if self._latest.headline else []
        return Menu(
            "Find their word before they find yours", lambda: options, notes, False, start, "quit"
        )

    async def _attempt(self, key: str) -> Result | None:
        try:
            return await (self._play(key) if key in "pdzbhjaw" else self._look(key))
        except JottoError as error:
            if isinstance(error, Unfinished) and not self._terminal.attended:
                raise
            await complain(self._terminal, error)
        return None

    async def _play(self, key: str) -> Result | None:
        desk, form = self._desk, self._form
        match key:
            case "p" if terms := await form.fill_in("Play the computer", computer=True):
                return await local.against_computer(desk, terms, form.level)
            case "d":
                return await puzzle.daily(desk, date.today())
            case "z" if terms := await form.fill_in("A puzzle", alone=True):
                return await puzzle.at_random(desk, terms)
            case "h" | "b" if terms := await form.fill_in(
                "Host a game" if key == "h" else "Invite a phone"
            ):
                return await network.host(desk, terms, Setup(announce=True), None, key == "b")
            case "j":
                from jotto_p2p.menu.nearby import join_nearby

                return await join_nearby(desk)
            case "a" if address := await ask_address(self._terminal):
                return await network.join(desk, address)
            case "w" if name := await self._terminal.ask(f"Who is playing {desk.name}?"):
                partner = parse_name(name)
                if terms := await form.fill_in(f"{desk.name} against {partner}"):
                    return await local.with_partner(desk, terms, partner)
        return None

    async def _look(self, key: str) -> Result | None:
        desk = self._desk
        match key:
            case "r":
                return await past.resume(desk)
            case "g":
                await past.browse(desk)
            case "t":
                await past.statistics(desk)
            case "n" if typed := await self._terminal.ask("What is your name?"):
                desk.name = parse_name(typed)
                desk.home.remember_name(desk.name)
            case "l":
                await self._terminal.show("How to play", [pages.HELP])
        return None
