"""A player's level, as it is kept in `level.json`."""

from contextlib import suppress
from typing import Literal

from filelock import FileLock
from msgspec import Struct, json

from jotto_p2p.coach.store import read_hints
from jotto_p2p.computer.ladder import FIRST_LEVEL, LevelGame, LevelMove, level_after
from jotto_p2p.core.errors import Invalid, UsageError
from jotto_p2p.core.game.rules import Level
from jotto_p2p.core.storage.files import SaveError, read_json, replace_file, saving
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.saved import SavedGame
from jotto_p2p.history.level_migration import latest_level_game, level_in_release_5


class _Stored(Struct):
    """This is format 1 of the file."""

    version: Literal[1]
    level: Level
    after: dict[str, Level]  # The level after each game that has been counted, by the game's id.


class Ladder:
    """Make one before a game ends, so that the game isn't taken for an earlier release's."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._path = home.folder / "level.json"
        self._stored = self._read() or self._start()

    @property
    def level(self) -> Level:
        return self._stored.level

    @property
    def is_new(self) -> bool:
        """Whether no game has been counted yet."""
        return not self._stored.after

    def level_just_after(self, game: LevelGame) -> Level:
        return self._stored.after.get(game.id) or level_in_release_5(game)

    def count(self, saved: SavedGame) -> LevelMove | None:
        """Move the level by a game that has ended, unless that game has moved it already.

        Returns None if the game wasn't against the computer, or has no result.
        """

        level = saved.private.setup.opponent_level
        result = saved.result_if_closed().result
        if not level or result == "void":
            return None
        referee = saved.referee
        was_aided = referee.rules.assist or bool(read_hints(self._home, referee.id))
        game = LevelGame(referee.id, level, result, was_aided)
        with saving(self._path), FileLock(self._home.open / "level.lock"):
            self._stored = self._read() or self._stored  # Another terminal may have moved it.
            before = self.level
            if game.id not in self._stored.after:
                now = level_after(game, before)
                self._stored = _Stored(1, now, self._stored.after | {game.id: now})
                replace_file(self._path, json.encode(self._stored))
        return LevelMove(game, before, self.level)

    def _read(self) -> _Stored | None:
        with suppress(UsageError, Invalid):
            return read_json(self._path, _Stored)
        return None

    def _start(self) -> _Stored:
        """Store the level that the history gives. A damaged file is set aside."""
        stored = _Stored(1, FIRST_LEVEL, {})
        if latest := latest_level_game(self._home.quietly()):
            level = level_in_release_5(latest)
            stored = _Stored(1, level, {latest.id: level})
        with suppress(SaveError):  # Statistics may be read from a folder that can't be written.
            self._home.restore_file(self._path, json.encode(stored))
        return stored
