"""The start screen: every command, with no flags to know."""

from jotto_p2p.cli.arguments import parse_name
from jotto_p2p.cli.form import RulesForm, ask_address
from jotto_p2p.cli.inputs import audit_logs
from jotto_p2p.cli.session import FINISHED, Session
from jotto_p2p.errors import JottoError, Unfinished
from jotto_p2p.storage.history import PastGame, past_games
from jotto_p2p.storage.home import short_id
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import resumable
from jotto_p2p.text import counted
from jotto_p2p.ui import audit_report, history_report, pages
from jotto_p2p.ui.dialogs import Menu, Option, complain
from jotto_p2p.ui.review_report import review


class StartScreen:
    def __init__(self, session: Session) -> None:
        self._session, self._home, self._dialogs = session, session.home, session.dialogs()
        self._form = RulesForm(self._dialogs)

    async def run(self) -> int:
        """Lead to one game, and return its exit code. An error on the way leads back here."""
        key = None
        while key := await self._dialogs.choose(self._menu(start=key or "")):
            try:
                if (code := await self._do(key)) is not None:
                    return code
            except Unfinished:
                raise
            except JottoError as error:
                await complain(self._dialogs, error)
        return FINISHED

    def _menu(self, start: str) -> Menu:
        unfinished = len(resumable(self._home))  # Here, since options are asked for at each redraw.
        options = [
            Option("p", "Play the computer", "easy, medium or hard"),
            Option("h", "Host a game", "a friend joins you"),
            Option("j", "Join a game nearby", "on this network"),
            Option("a", "Join by address", "as the host's screen shows it"),
            Option("r", "Resume a game", counted(unfinished, "game") + " unfinished"),
            Option("g", "Past games", "scores, audits and reviews"),
            Option("n", "Your name", self._session.name),
            Option("l", "Learn to play", "in one screen"),
        ]
        return Menu("Find their word before they find yours", lambda: options, start=start)

    async def _do(self, key: str) -> int | None:
        session, dialogs, form = self._session, self._dialogs, self._form
        match key:
            case "p" if words := await form.fill_in("Play the computer", computer=True):
                return await session.play(form.rules, words, form.level)
            case "h" if words := await form.fill_in("Host a game", computer=False):
                return await session.host(form.rules, words, Setup(announce=True), None)
            case "j":
                from jotto_p2p.cli.nearby import pick_nearby

                if address := await pick_nearby(dialogs):
                    return await session.join(address)
            case "a" if address := await ask_address(dialogs):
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

    async def _resume(self) -> int | None:
        logs = resumable(self._home)
        if len(logs) == 1:
            return await self._session.resume(None)
        ids = set(map(short_id, logs))
        games = [game for game in past_games(self._home) if short_id(game.log) in ids]
        game = await self._pick("Resume a game", games, [])
        return await self._session.resume(game.id) if game else None

    async def _browse_past(self) -> None:
        games, dialogs = past_games(self._home), self._dialogs
        while game := await self._pick("Past games", games, history_report.standings(games)):
            found = audit_logs(self._home, str(game.log))
            while key := await dialogs.choose(Menu(history_report.summary(game), _reports)):
                if key == "a":
                    await dialogs.show("Audit", audit_report.as_text(found))
                else:
                    await dialogs.show("Review", await review(found.referee, dialogs.fancy))

    async def _pick(self, title: str, games: list[PastGame], notes: list[str]) -> PastGame | None:
        if not games:
            await self._dialogs.show(title, ["There are none."])
            return None
        options = [Option(str(n), history_report.summary(game)) for n, game in enumerate(games, 1)]
        key = await self._dialogs.choose(Menu(title, lambda: options, notes))
        return games[int(key) - 1] if key else None


def _reports() -> list[Option]:
    return [Option("a", "Audit", "every answer checked"), Option("r", "Review", "skill and luck")]
