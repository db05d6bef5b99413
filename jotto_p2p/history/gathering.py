"""Gathering what `jotto stats` shows."""

from datetime import date
from pathlib import Path

from jotto_p2p.coach.review import PlayerGuesses, mean_skill, players_in
from jotto_p2p.coach.store import read_hints
from jotto_p2p.computer.levels import number_of
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.storage.home import Home
from jotto_p2p.history.cache import cached
from jotto_p2p.history.games import PastGame, level_games, past_games
from jotto_p2p.history.level_store import Ladder
from jotto_p2p.history.stats import Played, Stats
from jotto_p2p.puzzles.puzzle import Puzzle, best_streak
from jotto_p2p.puzzles.store import Puzzles

RATED = 20  # Rating a game is slow, so only the latest are rated.


def gather_stats(home: Home) -> Stats:
    store = Puzzles(home)
    puzzles = store.finished()
    games = past_games(home)
    ended = {game.log: game for game in games if game.ending and not game.against_self}

    ladder = Ladder(home)
    against_computer = list(level_games(home, games))
    levels = {game.id: number_of(ladder.level_just_after(game)) for game in against_computer}

    played: dict[Path, Played] = {}
    for path, game in ended.items():
        if game.guesses or game.id in levels:
            played[path] = _game_played(game)._replace(level=levels.get(game.id))
    for path, puzzle in puzzles.items():
        if puzzle.ended and puzzle.guesses:
            what = "daily" if puzzle.day else "puzzle"
            guesses = len(puzzle.guesses)
            played[path] = Played(puzzle.ended, what, guesses, puzzle.solved, puzzle.par)
    in_order = sorted(played, key=played.__getitem__)

    hinted = {path for path, game in ended.items() if read_hints(home, game.id)}
    hinted |= {path for path, puzzle in puzzles.items() if puzzle.hints}
    to_rate = [path for path in in_order if played[path].guesses and path not in hinted][-RATED:]

    def rate(path: Path, data: bytes) -> int | None:
        if path in ended:
            return _skill_in_game(home, ended[path], data)
        return _skill_in_puzzle(store, puzzles[path])

    skills: dict[Path, int | None] = cached(home, "skill-2", int | None, to_rate, rate)  # type: ignore[arg-type]
    timeline = [played[path]._replace(skill=skills.get(path)) for path in in_order]
    streaks = store.streak(date.today()), best_streak(puzzles.values())
    return Stats(*streaks, list(puzzles.values()), games, timeline, ladder.level, against_computer)


def _game_played(game: PastGame) -> Played:
    when = game.date.astimezone().replace(tzinfo=None)
    return Played(when, game.opponent.name, game.guesses, game.seat in game.found)


def _skill_in_game(home: Home, game: PastGame, data: bytes) -> int | None:
    found = audit({"": data})
    player = players_in(home, found).get(game.seat)
    return mean_skill(found.referee.terms, player) if player else None


def _skill_in_puzzle(store: Puzzles, puzzle: Puzzle) -> int | None:
    return mean_skill(store.terms_of(puzzle), PlayerGuesses("", puzzle.turns, puzzle.source))
