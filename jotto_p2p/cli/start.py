"""The start screen: every command, with no flags to know."""

from pathlib import Path

from msgspec.structs import replace

from jotto_p2p.cli.arguments import LEVELS, parse_length, parse_name
from jotto_p2p.cli.inputs import audit_logs, load_words
from jotto_p2p.cli.session import FINISHED, Session
from jotto_p2p.errors import JottoError, Unfinished
from jotto_p2p.game.rules import CLASSIC, Level
from jotto_p2p.storage.history import PastGame, past_games
from jotto_p2p.storage.home import short_id
from jotto_p2p.storage.saved import Setup, resumable
from jotto_p2p.text import counted
from jotto_p2p.ui import audit_report, history_report, pages
from jotto_p2p.ui.dialogs import Menu, Option
from jotto_p2p.ui.review_report import review

_ABOUT_LEVEL = {"easy": "forgetful", "medium": "a fair match", "hard": "merciless"}


class StartScreen:
    def __init__(self, session: Session) -> None:
        self._session, self._home, self._dialogs = session, session.home, session.dialogs()
        self._rules = CLASSIC
        self._word_file: Path | None = None
        self._level: Level = "medium"

    async def run(self) -> int:
        """Lead to one game, and return its exit code. An error on the way leads back here."""
        title = "Find their word before they find yours"
        key = None
        while key := await self._dialogs.choose(Menu(title, self._options, start=key or "")):
            try:
                if (code := await self._do(key)) is not None:
                    return code
            except Unfinished:
                raise
            except JottoError as error:
                await self._complain(error)
        return FINISHED

    def _options(self) -> list[Option]:
        unfinished = len(resumable(self._home))
        return [
            Option("p", "Play the computer", "easy, medium or hard"),
            Option("h", "Host a game", "a friend joins you"),
            Option("j", "Join a game nearby", "on this network"),
            Option("a", "Join by address", "as the host's screen shows it"),
            Option("r", "Resume a game", counted(unfinished, "game") + " unfinished"),
            Option("g", "Past games", "scores, audits and reviews"),
            Option("n", "Your name", self._session.name),
            Option("l", "Learn to play", "in one screen"),
        ]

    async def _do(self, key: str) -> int | None:
        session, dialogs = self._session, self._dialogs
        match key:
            case "p" if await self._agree_rules("Play the computer"):
                return await session.play(self._rules, self._word_file, self._level)
            case "h" if await self._agree_rules("Host a game", computer=False):
                return await session.host(self._rules, self._word_file, Setup(announce=True), None)
            case "j" | "a":
                from jotto_p2p.cli.nearby import ask_address, pick_nearby

                if address := await (pick_nearby if key == "j" else ask_address)(dialogs):
                    return await session.join(address)
            case "r":
                return await self._resume()
            case "g":
                await self._browse_past()
            case "n" if typed := await dialogs.ask("What is your name?"):
                session.name = parse_name(typed)
                self._home.remember_name(session.name)
            case "l":
                await dialogs.show("How to play", pages.HELP)
        return None

    async def _complain(self, error: JottoError) -> None:
        await self._dialogs.show("That didn't work", [f"error: {error}", f"hint: {error.hint}"])

    async def _agree_rules(self, title: str, computer: bool = True) -> bool:
        key: str | None = None
        while key := await self._dialogs.choose(
            Menu(title, lambda: self._form(computer), start=key or "")
        ):
            try:
                if key == "s":
                    load_words(
                        self._word_file, self._rules
                    )  # Fail here, where it can be put right.
                    return True
                await self._change(key)
            except JottoError as error:
                await self._complain(error)
        return False

    def _form(self, computer: bool) -> list[Option]:
        rules = self._rules
        level = Option("c", "Computer", f"{self._level}: {_ABOUT_LEVEL[self._level]}")
        return [
            Option("s", "Start", "or first change a rule below"),
            *[level] * computer,
            Option("l", "Length", f"{rules.length} letters"),
            Option("r", "Repeated letters", "not in secrets" if rules.distinct else "allowed"),
            Option(
                "p",
                "Placement",
                "on: an anagram is told what is in place" if rules.placement else "off",
            ),
            Option(
                "a",
                "Answers",
                "by hand: a wrong one forfeits" if rules.answers == "hand" else "automatic",
            ),
            Option("d", "Assist", "on: shows what the answers imply" if rules.assist else "off"),
            Option("w", "Words", self._word_file.name if self._word_file else "the standard list"),
        ]

    async def _change(self, key: str) -> None:
        rules, ask = self._rules, self._dialogs.ask
        match key:
            case "c":
                self._level = LEVELS[(LEVELS.index(self._level) + 1) % len(LEVELS)]
            case "l" if typed := await ask("How many letters, from 2 to 12?"):
                self._rules = replace(rules, length=parse_length(typed))
            case "r":
                self._rules = replace(rules, distinct=not rules.distinct)
            case "p":
                self._rules = replace(rules, placement=not rules.placement)
            case "a":
                self._rules = replace(rules, answers="hand" if rules.answers == "auto" else "auto")
            case "d":
                self._rules = replace(rules, assist=not rules.assist)
            case "w" if self._word_file:
                self._word_file = None
            case "w" if typed := await ask("Which file has the words, one on each line?"):
                self._word_file = Path(typed.strip("'\"")).expanduser()

    async def _resume(self) -> int | None:
        logs = resumable(self._home)
        if len(logs) < 2:
            return await self._session.resume(None)
        ids = set(map(short_id, logs))
        games = [game for game in past_games(self._home) if short_id(game.log) in ids]
        game = await self._pick("Resume a game", games, [])
        return await self._session.resume(game.id) if game else None

    async def _browse_past(self) -> None:
        games = past_games(self._home)
        actions = [
            Option("a", "Audit", "every answer checked"),
            Option("r", "Review", "skill and luck"),
        ]
        while game := await self._pick("Past games", games, history_report.standings(games)):
            found = audit_logs(self._home, str(game.log))
            while key := await self._dialogs.choose(
                Menu(history_report.summary(game), lambda: actions)
            ):
                if key == "a":
                    await self._dialogs.show("Audit", audit_report.as_text(found))
                else:
                    await self._dialogs.show(
                        "Review", await review(found.referee, self._dialogs.fancy)
                    )

    async def _pick(self, title: str, games: list[PastGame], notes: list[str]) -> PastGame | None:
        if not games:
            await self._dialogs.show(title, ["There are none yet."])
            return None
        options = [Option(str(n), history_report.summary(game)) for n, game in enumerate(games, 1)]
        key = await self._dialogs.choose(Menu(title, lambda: options, notes))
        return games[int(key) - 1] if key else None
