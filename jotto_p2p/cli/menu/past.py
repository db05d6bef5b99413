"""The pages about games already begun: resuming or closing one, and looking back."""

import asyncio
from datetime import date
from pathlib import Path

from jotto_p2p.cli import unfinished
from jotto_p2p.cli.menu.form import path_of
from jotto_p2p.cli.puzzles import play
from jotto_p2p.core.auditing.running import audit_logs, audit_page
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.grammar import counted
from jotto_p2p.core.storage.files import read_up_to
from jotto_p2p.core.storage.saved import resumable
from jotto_p2p.display.review import review_log, review_puzzle
from jotto_p2p.history import listing
from jotto_p2p.history.games import PastGame, games_in, open_games, past_games
from jotto_p2p.history.gathering import gather_stats
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.store import Puzzles
from jotto_p2p.terminal.context import Context, Result
from jotto_p2p.terminal.interface import Menu, Option, Terminal, show_error

# Games already begun.
_AUDIT = "Audit", "every answer checked"
_CLOSE = "Close it", "end it for good"


_LATEST = 9  # Games to offer for an audit. Each has a key.


async def resume(context: Context) -> Result | None:
    logs = resumable(context.home)
    puzzles = Puzzles(context.home).unfinished()
    games = {game.log: game for game in open_games(context.home)}
    rows = [listing.menu_row(games[log]) if log in games else (log.name, "damaged") for log in logs]
    rows += map(_unfinished_puzzle, puzzles)
    chosen = 0 if len(rows) == 1 else await _pick(context, "Resume a game", rows)
    if chosen is None:
        return None
    if chosen < len(logs):
        return await unfinished.resume(context, str(logs[chosen]))
    return await play(context, puzzles[chosen - len(logs)])


async def browse(context: Context) -> None:
    chosen: int | None = 0
    while chosen is not None:
        context.terminal.progress("Reading the logs")
        games = await asyncio.to_thread(past_games, context.home)
        past = listing.in_order(games, Puzzles(context.home).finished().values())
        rows = [
            listing.menu_row(p) if isinstance(p, PastGame) else listing.puzzle_row(p) for p in past
        ]
        notes = listing.against_each(games)
        chosen = await _pick(context, "Past games", rows, notes, start=chosen)
        if chosen is not None:
            await _look_at(context, past[chosen])


async def _look_at(context: Context, game: PastGame | Puzzle) -> None:
    terminal = context.terminal
    if isinstance(game, Puzzle):
        review = await review_puzzle(context.home, game, context.name, terminal.progress)
        await terminal.show_review(review)
        return
    log = str(game.log)
    found = audit_logs(context.home, log)
    options = [
        Option("a", *_AUDIT),
        Option("r", "Review", "how the word could be worked out"),
    ]
    if resumable(context.home, log):
        options.append(Option("c", *_CLOSE))
    while key := await terminal.choose(Menu(listing.title(game), lambda: options)):
        if key == "a":
            await terminal.show(_AUDIT[0], audit_page(log))
        elif key == "r":
            await terminal.show_review(await review_log(context.home, found, terminal.progress))
        else:
            result = await unfinished.close(context, log)
            await terminal.show(_CLOSE[0], [result.headline])
            return


async def audit_a_log(context: Context) -> None:
    """Offer the latest games, or take the path of a log that was sent."""
    home = context.home
    terminal = context.terminal
    games = list(games_in(home, home.read_logs(home.logs()[:_LATEST])))
    options = [Option(str(n), *listing.menu_row(game)) for n, game in enumerate(games, 1)]
    options.append(Option("f", "A log that you were sent", "type its path, or drag it here"))
    key: str | None = None
    while key := await terminal.choose(Menu("Audit a log", lambda: options, start=key or "")):
        try:
            logs = await _ask_paths(terminal) if key == "f" else [str(games[int(key) - 1].log)]
            if logs:
                await terminal.show("Audit", audit_page(*logs))
        except JottoError as error:
            await show_error(terminal, error)


async def _ask_paths(terminal: Terminal) -> list[str]:
    """A log's path, and perhaps that of a second copy. It is empty if the player goes back."""
    first = await terminal.ask("Where is the log?")
    if not first:
        return []
    read_up_to(Path(path_of(first)), 0)  # A wrong path is refused before anything more is asked.
    options = [
        Option("a", "Audit this copy"),
        Option("s", "Add a second copy", "the other player's, which settles a dispute"),
    ]
    key = await terminal.choose(Menu("Do you have both players' copies?", lambda: options))
    if key != "s":
        return [path_of(first)] if key else []
    second = await terminal.ask("Where is the second copy?")
    return [path_of(first), path_of(second)] if second else []


async def statistics(context: Context) -> None:
    terminal = context.terminal
    terminal.progress("Rating your latest games")
    gathered = await asyncio.to_thread(gather_stats, context.home)
    await terminal.show_stats(gathered)


async def _pick(
    context: Context,
    title: str,
    rows: list[tuple[str, str]],
    notes: list[str] | None = None,
    start: int = 0,
) -> int | None:
    """The index of the row that was chosen."""
    if not rows:
        await context.terminal.show(title, ["There are none."])
        return None
    options = [Option(str(number), *row) for number, row in enumerate(rows, 1)]
    key = await context.terminal.choose(
        Menu(title, lambda: options, notes or (), start=str(start + 1))
    )
    return int(key) - 1 if key else None


def _unfinished_puzzle(puzzle: Puzzle) -> tuple[str, str]:
    return _puzzle_name(puzzle.day), counted(len(puzzle.guesses), "guess")


def _puzzle_name(day: date | None) -> str:
    return f"Daily puzzle of {day}" if day else "Puzzle"
