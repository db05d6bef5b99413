"""Asking for what a command line would give: the rules, or an address."""

import asyncio
import os
import shlex
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from jotto_p2p.errors import JottoError, UsageError
from jotto_p2p.game.rules import CLASSIC, LEVELS, Level, Rules, parse_clock, parse_length
from jotto_p2p.match.wordlists import Loaded, WordChoice, load_words, system_dictionaries
from jotto_p2p.net.addresses import Address, parse_address
from jotto_p2p.sentences import menus
from jotto_p2p.sentences.messages import failure, say
from jotto_p2p.ui.terminal import Menu, Option, Terminal, show_error


async def ask_address(terminal: Terminal) -> Address | None:
    question = menus.ASK_ADDRESS
    while typed := await terminal.ask(question):
        try:
            return parse_address(typed)
        except UsageError as error:
            question = failure(error.message)
    return None


def path_of(typed: str) -> str:
    """A terminal quotes or escapes the path of a file that is dragged into it."""
    spellings = [typed, typed.strip("'\"")]
    with suppress(ValueError):
        spellings.append(" ".join(shlex.split(typed)))
    paths = [os.path.expanduser(spelling) for spelling in spellings]  # noqa: PTH111
    return next(filter(os.path.exists, paths), paths[1])


class RulesForm:
    """It lasts as long as the start screen, so each game starts from the last one's rules."""

    def __init__(self, terminal: Terminal) -> None:
        self.level: Level = "medium"
        self.clock: int | None = None
        self._terminal = terminal
        self._rules = CLASSIC
        self._choice = WordChoice()
        self._length_given = False

    async def fill_in(
        self, title: str, *, computer: bool = False, alone: bool = False, room: bool = False
    ) -> Loaded | None:
        """Let the player change things, and return the terms if they then choose to start."""
        options = partial(self._options, computer, alone, room)
        key: str | None = None
        while key := await self._terminal.choose(Menu(title, options, start=key or "")):
            try:
                if key == "s":
                    return await load(self._terminal, self._choice, self._rules, self._length_given)
                await self._change_rules(key)
                await self._change_words(key)
            except JottoError as error:
                await show_error(self._terminal, error)
        return None

    def _options(self, computer: bool, alone: bool, room: bool) -> list[Option]:
        rules = self._rules
        choice = self._choice
        labels = {"s": menus.BEGIN}
        if computer:
            labels["c"] = menus.level(self.level)
        if room:
            labels["t"] = menus.clock(self.clock)
        labels["l"] = menus.length(rules)
        labels["r"] = menus.repeats(rules)
        labels["p"] = menus.placement(rules)
        if not alone:
            labels["a"] = menus.answers(rules)
        labels["d"] = menus.assist(rules)
        labels["w"] = menus.words(Path(choice.words or "").name)
        if choice.words:
            labels["i"] = menus.accents(choice.letters)
        labels["e"] = menus.secrets(Path(choice.secrets or "").name)
        return [Option(key, *label) for key, label in labels.items()]

    async def _change_rules(self, key: str) -> None:
        rules = self._rules
        match key:
            case "c":
                self.level = LEVELS[(LEVELS.index(self.level) + 1) % len(LEVELS)]
            case "t" if self.clock:
                self.clock = None
            case "t":
                if typed := await self._terminal.ask(menus.ASK_CLOCK):
                    self.clock = parse_clock(typed)
            case "l":
                if typed := await self._terminal.ask(menus.ASK_LENGTH):
                    self._rules = replace(rules, length=parse_length(typed))
                    self._length_given = True
            case "r":
                self._rules = replace(rules, distinct=not rules.distinct)
            case "p":
                self._rules = replace(rules, placement=not rules.placement)
            case "a":
                self._rules = replace(rules, answers="hand" if rules.answers == "auto" else "auto")
            case "d":
                self._rules = replace(rules, assist=not rules.assist)

    async def _change_words(self, key: str) -> None:
        """Choosing a file again goes back to having none."""
        choice = self._choice
        match key:
            case "w" if choice.words:
                self._choice = replace(choice, words=None, letters=None)
            case "w":
                if typed := await self._terminal.ask(menus.ASK_WORD_FILE, system_dictionaries()):
                    self._choice = replace(choice, words=path_of(typed))
            case "i":
                self._choice = replace(choice, letters=await self._terminal.ask(menus.ASK_ACCENTS))
            case "e" if choice.secrets:
                self._choice = replace(choice, secrets=None)
            case "e":
                if typed := await self._terminal.ask(menus.ASK_SECRETS_FILE, [Path("everyday")]):
                    self._choice = replace(choice, secrets=path_of(typed))


async def load(terminal: Terminal, choice: WordChoice, rules: Rules, length_given: bool) -> Loaded:
    """A file may take a while, so it is read off the event loop."""

    def read() -> Loaded:
        return load_words(
            choice,
            rules,
            length_given=length_given,
            progress=lambda message: terminal.progress(say(message)),
        )

    return read() if choice == WordChoice() else await asyncio.to_thread(read)
