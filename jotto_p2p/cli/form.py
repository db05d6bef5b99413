"""Asking for what a command line would give: the rules, or an address."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from jotto_p2p.cli.arguments import LEVELS, parse_length
from jotto_p2p.cli.inputs import Loaded, load_words
from jotto_p2p.errors import JottoError, UsageError
from jotto_p2p.game.rules import CLASSIC, Level
from jotto_p2p.net.addresses import Address, parse_address
from jotto_p2p.ui.dialogs import Dialogs, Menu, Option, complain

_ABOUT_LEVEL = {"easy": "forgetful", "medium": "a fair match", "hard": "merciless"}


async def ask_address(dialogs: Dialogs) -> Address | None:
    question = "What address does the host's screen show?"
    while typed := await dialogs.ask(question):
        try:
            return parse_address(typed)
        except UsageError as error:
            question = f"{error}. {error.hint}"
    return None


class RulesForm:
    def __init__(self, dialogs: Dialogs) -> None:
        self._dialogs = dialogs
        self.rules = CLASSIC
        self._word_file: Path | None = None
        self.level: Level = "medium"

    async def fill_in(self, title: str, computer: bool) -> Loaded | None:
        """Let the player change things, and return the words if they then choose to start."""
        options = partial(self._options, computer)
        key: str | None = None
        while key := await self._dialogs.choose(Menu(title, options, start=key or "")):
            try:
                if key == "s":
                    return load_words(self._word_file, self.rules)
                await self._change(key)
            except JottoError as error:
                await complain(self._dialogs, error)
        return None

    def _options(self, computer: bool) -> list[Option]:
        rules = self.rules
        placement = "on: an anagram is told what is in place" if rules.placement else "off"
        answers = "by hand: a wrong one forfeits" if rules.answers == "hand" else "automatic"
        level = Option("c", "Computer", f"{self.level}: {_ABOUT_LEVEL[self.level]}")
        return [
            Option("s", "Start", "or first change a rule below"),
            *([level] if computer else []),
            Option("l", "Length", f"{rules.length} letters"),
            Option("r", "Repeated letters", "not in secrets" if rules.distinct else "allowed"),
            Option("p", "Placement", placement),
            Option("a", "Answers", answers),
            Option("d", "Assist", "on: shows what the answers imply" if rules.assist else "off"),
            Option("w", "Words", self._word_file.name if self._word_file else "standard"),
        ]

    async def _change(self, key: str) -> None:
        rules, ask = self.rules, self._dialogs.ask
        match key:
            case "c":
                self.level = LEVELS[(LEVELS.index(self.level) + 1) % len(LEVELS)]
            case "l" if typed := await ask("How many letters, from 2 to 12?"):
                self.rules = replace(rules, length=parse_length(typed))
            case "r":
                self.rules = replace(rules, distinct=not rules.distinct)
            case "p":
                self.rules = replace(rules, placement=not rules.placement)
            case "a":
                self.rules = replace(rules, answers="hand" if rules.answers == "auto" else "auto")
            case "d":
                self.rules = replace(rules, assist=not rules.assist)
            case "w" if self._word_file:
                self._word_file = None
            case "w" if typed := await ask("Which file has the words, one on each line?"):
                self._word_file = Path(typed.strip("'\"")).expanduser()
