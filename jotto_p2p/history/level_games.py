"""Picking out the games against the computer from a player's history."""

from collections.abc import Iterable, Iterator

from jotto_p2p.coach.store import read_hints
from jotto_p2p.computer.ladder import LevelGame
from jotto_p2p.computer.levels import levels_by_key
from jotto_p2p.core.storage.home import Home
from jotto_p2p.history.games import PastGame


def level_games(home: Home, games: Iterable[PastGame]) -> Iterator[LevelGame]:
    """Those of the games that were against the computer, and have a result."""
    levels = levels_by_key(home)
    for game in games:
        level = levels.get(game.opponent.key)
        if level and game.result in ("won", "lost", "tied"):
            was_aided = game.rules.assist or bool(read_hints(home, game.id))
            yield LevelGame(game.id, level, game.result, was_aided)
