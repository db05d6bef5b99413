"""Asking for the rules and the word lists, which a command line would give."""

import asyncio
import os
import shlex
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from jotto_p2p.computer import vocabulary
from jotto_p2p.computer.levels import number_of, parse_level
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.game.rules import CLASSIC, Level, Rules, Seat, parse_length
from jotto_p2p.core.grammar import counted
from jotto_p2p.room.limits import parse_clock
from jotto_p2p.terminal.interface import Menu, Option, Terminal, show_error
from jotto_p2p.wordfiles import quoting
from jotto_p2p.wordfiles.choice import WordChoice
from jotto_p2p.wordfiles.loading import Loaded, PickLength, load_words
from jotto_p2p.wordfiles.opening import looks_like_a_path, name_of, open_files, system_dictionaries
from jotto_p2p.wordfiles.reader import WordFile

_LONGEST_PREVIEW = 300  # Characters. More wouldn't fit below the form, so it gets a page first.
_NEXT_COACHED: dict[Seat | None, Seat | None] = {None: "guest", "guest": "host", "host": None}
_ABOUT_A_LIST = {"k": "Keep this list", "c": "Change it for another", "n": "Use no list"}


def path_or_words(typed: str) -> str:
    """Several words on one line get a line end, which tells them from a path."""
    path = path_of(typed)
    return path if looks_like_a_path(path) or len(typed.split()) == 1 else f"{typed}\n"


def path_of(typed: str) -> str:
    """A terminal quotes or escapes the path of a file that is dragged into it."""
    spellings = [typed, typed.strip("'\"")]
    with suppress(ValueError):
        spellings.append(" ".join(shlex.split(typed)))
    paths = [os.path.expanduser(spelling) for spelling in spellings]  # noqa: PTH111
    return next(filter(os.path.exists, paths), paths[1])


class RulesForm:
    """The form lasts as long as the start screen, so each game starts from the last one's rules."""

    def __init__(self, terminal: Terminal) -> None:
        self.level: Level | None = None  # None means the player's own.
        self.coached: Seat | None = None
        self.clock: int | None = None
        self._terminal = terminal
        self._rules = CLASSIC
        self._choice = WordChoice()
        self._length_given = False
        self._files: list[WordFile] = []
        self._preview: list[str] = []

    async def fill_in(
        self,
        title: str,
        *,
        your_level: Level | None = None,
        partner: str = "",
        room: bool = False,
        pick_length: PickLength | None = None,
    ) -> Loaded | None:
        """Let the player change things, and return the terms if they then choose to start.

        `your_level` is for a game against the computer, and `partner` for one in which either
        player may have the coach. `pick_length` is for a puzzle, and is as for `load_words`.
        """
        if self._choice.solve and not room:
            await self._look_at_files(replace(self._choice, solve=None, column=None))
        self.level = None
        self.coached = None
        options = partial(self._options, your_level, partner, pick_length is not None, room)
        key: str | None = None
        while key := await self._terminal.choose(
            Menu(title, options, self._preview, start=key or "")
        ):
            try:
                if key == "s":
                    return await load(
                        self._terminal, self._choice, self._rules, self._length_given, pick_length
                    )
                await self._change_rules(key)
                await self._look_at_files(await self._words_after(key))
            except JottoError as error:
                await show_error(self._terminal, error)
        return None

    def _options(
        self, your_level: Level | None, partner: str, alone: bool, room: bool
    ) -> list[Option]:
        rules = self._rules
        choice = self._choice
        labels = {"s": ("Start", "or first change a rule below")}
        if your_level:
            labels["c"] = _level(self.level or your_level, your_level)
        if partner:
            labels["k"] = _coach(self.coached, partner)
        if room:
            labels["v"] = (
                "Words to solve",
                _name(choice.solve) or "a random one, or give your own list",
            )
            labels["t"] = (
                "Clock",
                f"{counted(self.clock, 'second')} a move"
                if self.clock
                else "off: nobody is hurried",
            )
        labels["l"] = (
            "Length",
            f"{rules.length} letters, in games" if room else f"{rules.length} letters",
        )
        labels["r"] = ("Repeated letters", "not in secrets" if rules.distinct else "allowed")
        labels["p"] = (
            "Placement",
            "on: an anagram is told what is in place" if rules.placement else "off",
        )
        if not alone:
            labels["a"] = (
                "Answers",
                "by hand: a wrong one loses" if rules.answers == "hand" else "automatic",
            )
        labels["d"] = ("Assist", "on: shows what the answers imply" if rules.assist else "off")
        labels["w"] = ("Words", _name(choice.words) or "standard English")
        if choice.words or choice.solve:
            labels["i"] = _accents(choice.letters)
        labels["e"] = _secrets(_name(choice.secrets), alone and not choice.words)
        if (file := self._table()) and file.column:
            labels["o"] = "Column", quoting.column_name(file.column)
        return [Option(key, *label) for key, label in labels.items()]

    async def _change_rules(self, key: str) -> None:
        rules = self._rules
        match key:
            case "c":
                if typed := await self._terminal.ask(
                    "Which level, from 1 (forgetful) to 9 (merciless)?"
                ):
                    self.level = parse_level(typed)
            case "k":
                self.coached = _NEXT_COACHED[self.coached]
            case "t" if self.clock:
                self.clock = None
            case "t":
                if typed := await self._terminal.ask("How many seconds for each move?"):
                    self.clock = parse_clock(typed)
            case "l":
                if typed := await self._terminal.ask("How many letters, from 2 to 12?"):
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

    async def _words_after(self, key: str) -> WordChoice:
        choice = self._choice
        match key:
            case "w":
                words = await self._ask_list(
                    choice.words,
                    "Which words may be played? Type or paste them, or name a file.",
                    system_dictionaries(),
                )
                choice = replace(choice, words=words)
            case "e":
                offered = [Path(name) for name in vocabulary.SIZES]
                secrets = await self._ask_list(
                    choice.secrets,
                    "Which words may be secrets? Type or paste them, or name a file.",
                    offered,
                )
                choice = replace(choice, secrets=secrets)
            case "v":
                choice = replace(
                    choice,
                    solve=await self._ask_list(
                        choice.solve,
                        "Which words will everyone solve? Type or paste them, or name a file.",
                        [],
                    ),
                )
            case "i":
                return replace(
                    choice,
                    letters=await self._terminal.ask(
                        "Which accented letters are letters of their own? Type them, or none."
                    ),
                )
            case "o" if file := self._table():
                return replace(choice, column=await self._ask_column(file) or choice.column)
        return choice if choice == self._choice else replace(choice, column=None)

    async def _ask_list(self, given: str | None, question: str, offered: list[Path]) -> str | None:
        """A list that was given already stays, unless the player says otherwise."""
        if given:
            options = [Option(key, label) for key, label in _ABOUT_A_LIST.items()]
            key = await self._terminal.choose(Menu(name_of(given), lambda: options))
            if key != "c":
                return None if key == "n" else given
        typed = await self._terminal.ask(question, offered)
        return path_or_words(typed) if typed else given

    def _table(self) -> "WordFile | None":
        return next((file for file in self._files if file.is_a_table), None)

    async def _ask_column(self, file: WordFile) -> str | None:
        options = [
            Option(str(column.number), quoting.column_name(column))
            for column in file.columns
            if column.number
        ]
        options.append(Option("a", "All of them", "every word of every column"))
        rows = quoting.typical_rows(file.columns)
        key = await self._terminal.choose(
            Menu("Which column has the words?", lambda: options, rows)
        )
        return "all" if key == "a" else key

    async def _look_at_files(self, choice: WordChoice) -> None:
        """A list isn't taken if it can't be opened, or if nobody says which its words are."""
        if not (choice.words or choice.solve):
            choice = replace(choice, letters=None)
        if choice == self._choice:
            return
        files = list((await asyncio.to_thread(open_files, choice)).values())
        if unclear := next((file for file in files if not file.column), None):
            if column := await self._ask_column(unclear):
                await self._look_at_files(replace(choice, column=column))
            return
        preview = await self._preview_of(choice, files)
        if self._terminal.sees_each_key and sum(map(len, preview)) > _LONGEST_PREVIEW:
            await self._terminal.show("Check the words, and then press Enter", preview)
        self._preview = preview
        self._choice = choice
        self._files = files

    async def _preview_of(self, choice: WordChoice, files: list[WordFile]) -> list[str]:
        """A list to solve is short and no rule changes it, so that is shown as it will be."""
        if choice.solve:
            loaded = await load(self._terminal, choice, self._rules, self._length_given)
            return list(loaded.notices)
        chosen = [(file.name, file.column) for file in files if file.column]
        return [line for name, column in chosen for line in quoting.preview(name, column)]


def _name(given: str | None) -> str:
    return name_of(given) if given else ""


async def load(
    terminal: Terminal,
    choice: WordChoice,
    rules: Rules,
    length_given: bool,
    pick_length: PickLength | None = None,
) -> Loaded:
    """A file may take a while, so it is read off the event loop."""

    def read() -> Loaded:
        return load_words(
            choice,
            rules,
            length_given=length_given,
            pick_length=pick_length,
            progress=lambda message: terminal.progress(message),
        )

    return read() if choice == WordChoice() else await asyncio.to_thread(read)


def _level(chosen: Level, yours: Level) -> tuple[str, str]:
    said = f"level {chosen}" if chosen.isdigit() else f"level {number_of(chosen)} ({chosen})"
    return "Computer", f"{said}, your level" if chosen == yours else said


def _coach(seat: Seat | None, partner: str) -> tuple[str, str]:
    if not seat:
        return "Coach", "nobody; it gives one player assist and hints"
    return "Coach", f"{'you have' if seat == 'host' else f'{partner} has'} assist and hints"


def _accents(letters: str | None) -> tuple[str, str]:
    if letters is None:
        return "Accents", "each is a letter of its own"
    return "Accents", "ignored" if letters == "none" else f"ignored, except on {letters}"


def _secrets(file: str, computer_picks: bool) -> tuple[str, str]:
    """With `computer_picks`, the only secret is the computer's, from the standard list."""
    return "Secrets", file or ("everyday words" if computer_picks else "any of the words")
