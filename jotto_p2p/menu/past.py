"""The pages about games already begun: resuming or closing one, and looking back."""

import asyncio

from jotto_p2p.game.letters import Alphabet
from jotto_p2p.match import past, progress, puzzle, unfinished
from jotto_p2p.match.desk import Desk, Result
from jotto_p2p.storage.history import PastGame, open_games, past_games
from jotto_p2p.storage.puzzles import Puzzles
from jotto_p2p.storage.saved import resumable
from jotto_p2p.text import counted
from jotto_p2p.ui.reports import audit, history, stats
from jotto_p2p.ui.terminal import Menu, Option

_NAME_SHOWN = 16
_REPORTS = [Option("a", "Audit", "every answer checked"), Option("r", "Review", "skill and luck")]
_CLOSE = Option("c", "Close it", "stop waiting for its end")


async def resume(desk: Desk) -> Result | None:
    logs, puzzles = resumable(desk.home), Puzzles(desk.home).unfinished()
    games = {game.log: game for game in open_games(desk.home)}
    rows = [_row(games[log]) if log in games else (log.name, "damaged") for log in logs]
    rows += [
        (
            f"Daily puzzle of {each.day}" if each.day else "Puzzle",
            counted(len(each.guesses), "guess"),
        )
        for each in puzzles
    ]
    if (at := 0 if len(rows) == 1 else await _pick(desk, "Resume a game", rows)) is None:
        return None
    if at < len(logs):
        return await unfinished.resume(desk, str(logs[at]))
    return await puzzle.play(desk, puzzles[at - len(logs)])


async def browse(desk: Desk) -> None:
    terminal, at = desk.terminal, None
    terminal.progress("Reading the logs")
    games = await asyncio.to_thread(past_games, desk.home)
    rows, notes = list(map(_row, games)), history.standings(games)
    while (at := await _pick(desk, "Past games", rows, notes, at)) is not None:
        log = str(games[at].log)
        found, is_open = past.audit_logs(desk.home, log), bool(resumable(desk.home, log))
        options = [*_REPORTS, *[_CLOSE] * is_open]
        while key := await terminal.choose(Menu(" ".join(rows[at][0].split()), options.copy)):
            if key == "a":
                await terminal.show("Audit", [audit.as_text(found)])
            elif key == "r":
                review = await past.review(desk.home, found, terminal.fancy, terminal.progress)
                await terminal.show("Review", *review)
            else:
                return await terminal.show(
                    "Close", [[(await unfinished.close(desk, log)).headline]]
                )
    return None


async def statistics(desk: Desk) -> None:
    desk.terminal.progress("Rating your latest games")
    gathered = await asyncio.to_thread(progress.stats, desk.home)
    await desk.terminal.show("Statistics", [stats.as_text(gathered, desk.terminal.fancy)])


def _row(game: PastGame) -> tuple[str, str]:
    """Short enough for 80 columns with the longest words."""
    name = history.opponent(game)
    name = name if len(name) <= _NAME_SHOWN else f"{name[: _NAME_SHOWN - 1]}~"
    words = [word or "?" for word in (game.own_word, game.their_word)]
    shown = Alphabet("".join(words)).upper(" / ".join(words))
    label = f"{game.date.astimezone():%Y-%m-%d} {name:<{_NAME_SHOWN}} {history.result(game)}"
    return label, history.how_it_stood(game) or shown


async def _pick(
    desk: Desk,
    title: str,
    rows: list[tuple[str, str]],
    notes: list[str] | None = None,
    start: int | None = None,
) -> int | None:
    if not rows:
        await desk.terminal.show(title, [["There are none."]])
        return None
    options = [Option(str(number), *row) for number, row in enumerate(rows, 1)]
    menu = Menu(title, lambda: options, notes or (), start=str((start or 0) + 1))
    return int(key) - 1 if (key := await desk.terminal.choose(menu)) else None
