"""Asking for what a command line would give: the rules, or an address."""

import asyncio
import os
import shlex
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from jotto_p2p.errors import JottoError, UsageError
from jotto_p2p.game.rules import CLASSIC, LEVELS, Level, Rules, parse_length
from jotto_p2p.match.wordlists import Loaded, WordChoice, load_words, system_dictionaries
from jotto_p2p.net.addresses import Address, parse_address
from jotto_p2p.ui.terminal import Menu, Option, Terminal, complain

_ABOUT_LEVEL = {"easy": "forgetful", "medium": "a fair match", "hard": "merciless"}


async def ask_address(terminal: Terminal) -> Address | None:
    question = "What address does the host's screen show?"
    while typed := await terminal.ask(question):
        try:
            return parse_address(typed)
        except UsageError as error:
            question = f"{error}. {error.hint}"
    return None


def path_of(typed: str) -> str:
    """A terminal quotes or escapes the path of a file that is dragged into it."""
    spellings = [typed, typed.strip("'\"")]
    with suppress(ValueError):
        spellings += [" ".join(shlex.split(typed))]
    paths = [os.path.expanduser(spelling) for spelling in spellings]  # noqa: PTH111
    return next(filter(os.path.exists, paths), paths[1])


class RulesForm:
    """It lasts as long as the start screen, so each game starts from the last one's rules."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._rules, self._choice, self._length_given = CLASSIC, WordChoice(), False
        self.level: Level = "medium"

    async def fill_in(
        self, title: str, *, computer: bool = False, alone: bool = False
    ) -> Loaded | None:
        """Let the player change things, and return the terms if they then choose to start."""
        options = partial(self._options, computer, alone)
        key: str | None = None
        while key := await self._terminal.choose(Menu(title, options, start=key or "")):
            try:
                if key == "s":
                    return await load(self._terminal, self._choice, self._rules, self._length_given)
                await (self._change_words(key) if key in "wie" else self._change_rules(key))
            except JottoError as error:
                await complain(self._terminal, error)
        return None

    def _options(self, computer: bool, alone: bool) -> list[Option]:
        rules, choice = self._rules, self._choice
        placement = "on: an anagram is told what is in place" if rules.placement else "off"
        answers = "by hand: a wrong one forfeits" if rules.answers == "hand" else "automatic"
        letters = {None: "each is a letter of its own", "none": "ignored"}.get(choice.letters)
        return [
            Option("s", "Start", "or first change a rule below"),
            *[Option("c", "Computer", f"{self.level}: {_ABOUT_LEVEL[self.level]}")] * computer,
            Option("l", "Length", f"{rules.length} letters"),
            Option("r", "Repeated letters", "not in secrets" if rules.distinct else "allowed"),
            Option("p", "Placement", placement),
            *[Option("a", "Answers", answers)] * (not alone),
            Option("d", "Assist", "on: shows what the answers imply" if rules.assist else "off"),
            Option("w", "Words", Path(choice.words or "standard English").name),
            *[Option("i", "Accents", letters or f"ignored but on {choice.letters}")]
            * bool(choice.words),
            Option("e", "Secrets", Path(choice.secrets or "any of the words").name),
        ]

    async def _change_rules(self, key: str) -> None:
        rules = self._rules
        match key:
            case "c":
                self.level = LEVELS[(LEVELS.index(self.level) + 1) % len(LEVELS)]
            case "l" if typed := await self._terminal.ask("How many letters, from 2 to 12?"):
                self._rules, self._length_given = replace(rules, length=parse_length(typed)), True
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
        choice, ask = self._choice, self._terminal.ask
        match key:
            case "w" if choice.words:
                self._choice = replace(choice, words=None, letters=None)
            case "w" if typed := await ask("Which file has the words?", system_dictionaries()):
                self._choice = replace(choice, words=path_of(typed))
            case "i":
                question = "Which accented letters are letters of their own? Type them, or none."
                self._choice = replace(choice, letters=await ask(question))
            case "e" if choice.secrets:
                self._choice = replace(choice, secrets=None)
            case "e" if typed := await ask("Which file has the secrets?", [Path("everyday")]):
                self._choice = replace(choice, secrets=path_of(typed))


async def load(terminal: Terminal, choice: WordChoice, rules: Rules, length_given: bool) -> Loaded:
    """A file may take a while, so it is read off the event loop."""
    read = partial(load_words, choice, rules, length_given=length_given, progress=terminal.progress)
    return read() if choice == WordChoice() else await asyncio.to_thread(read)
