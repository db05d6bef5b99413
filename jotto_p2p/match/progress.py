"""Gathering what `jotto stats` shows."""

from datetime import date
from pathlib import Path

from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.log.audit import audit
from jotto_p2p.storage.cache import cached
from jotto_p2p.storage.history import PastGame, past_games
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.puzzles import Puzzles
from jotto_p2p.ui.reports.stats import Played, Stats

RATED = 20  # Rating a game is slow, so only the latest are rated.


def stats(home: Home) -> Stats:
    store, games = Puzzles(home), past_games(home)
    puzzles = store.finished()
    decided = {g.log: g for g in games if g.ending and g.guesses and not g.against_self}
    played = {
        path: Played(
            game.date.astimezone().replace(tzinfo=None), game.guesses, game.seat in game.found
        )
        for path, game in decided.items()
    } | {
        path: Played(puzzle.ended, len(puzzle.guesses), puzzle.solved)
        for path, puzzle in puzzles.items()
        if puzzle.ended and puzzle.guesses
    }
    in_order = sorted(played, key=played.__getitem__)

    def rate(path: Path, data: bytes) -> int | None:
        return (
            _of_game(decided[path], data) if path in decided else _of_puzzle(store, puzzles[path])
        )

    skills: dict[Path, int | None] = cached(home, "skill", int | None, in_order[-RATED:], rate)  # type: ignore[arg-type]
    timeline = [played[path]._replace(skill=skills.get(path)) for path in in_order]
    return Stats(store.streak(date.today()), list(puzzles.values()), games, timeline)


def _of_game(game: PastGame, data: bytes) -> int | None:
    from jotto_p2p.bot.review import skills
    from jotto_p2p.ui.pages import hunts

    found = audit({"": data}, quick=True)
    own = hunts(found.verdict.turns, {game.seat: ""})
    return skills(found.referee.rules, found.referee.words, own)[0]


def _of_puzzle(store: Puzzles, puzzle: Puzzle) -> int | None:
    from jotto_p2p.bot.review import skills
    from jotto_p2p.match.puzzle import turns_of
    from jotto_p2p.ui.pages import hunts

    return skills(puzzle.rules, store.words_of(puzzle), hunts(turns_of(puzzle), {"host": ""}))[0]
