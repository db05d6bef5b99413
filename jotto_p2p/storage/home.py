"""The data folder: where things lie in it, the player's key and name, and known opponents."""

import os
import re
import secrets
import tempfile
from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Literal

from jotto_p2p import limits
from jotto_p2p.errors import UsageError
from jotto_p2p.game.rules import Seat
from jotto_p2p.log.keys import SigningKey
from jotto_p2p.log.referee import Player
from jotto_p2p.storage.files import read_up_to, replace_file, saving
from jotto_p2p.text import harmless

Acquaintance = Literal["new", "known", "changed", "yourself"]
ID_DIGITS = 12  # Of a game's id, in file names and wherever it is shown.


def short_id(log: Path) -> str:
    """The start of the game's id, as the log's name has it."""
    return log.stem.rpartition("-")[0].rpartition("-")[2]


def default_folder() -> Path:
    if chosen := os.environ.get("JOTTO_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("jotto-p2p", appauthor=False)


class Home:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.folder = folder
        self.games = folder / "games"
        self.open = folder / "open"
        self._warn = warn

    def prepare(self) -> None:
        """Find out now, and not in the middle of a game, whether the folder can be written."""
        for folder in (self.folder, self.games, self.open, self.folder / "known"):
            with saving(folder):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=folder).close()
        _ = self.key, self.known  # Any warning about these must come before the screen is up.

    def damaged(self, path: Path, why: object) -> None:
        self._warn(f"{path} is left alone, since it can't be used: {why}")

    def of_companion(self, kind: Literal["computer", "people", "browsers"], name: str) -> "Home":
        """Whoever has the other seat in this process has a key and saved games of their own."""
        return Home(self.folder / kind / name, self._warn)

    def logs(self) -> list[Path]:
        """The latest played first."""
        logs = [path for path in self.games.glob("*.jsonl") if path.exists()]
        return sorted(logs, key=lambda path: (path.stat().st_mtime_ns, path), reverse=True)

    def find_logs(self, game: str | None) -> list[Path]:
        """The logs that match a path, a file name or the start of a game's id."""
        if game is None:
            return self.logs()
        if re.fullmatch("[0-9a-f]{4,64}", game.lower()):
            return [
                log for log in self.logs() if short_id(log).startswith(game.lower()[:ID_DIGITS])
            ]
        return [log for log in self.logs() if log.stem == Path(game).stem]

    def new_log(self, game: str, seat: Seat) -> Path:
        return self.games / f"{datetime.now():%Y-%m-%d}-{game[:ID_DIGITS]}-{seat}.jsonl"

    @cached_property
    def key(self) -> SigningKey:
        """The first key file that is whole. A damaged one is never overwritten."""
        for number in count(1):
            path = self.folder / f"identity{'' if number == 1 else f'-{number}'}.key"
            if not path.exists():
                self._make_key(path)
            try:
                return SigningKey(bytes.fromhex(self._read(path)))
            except ValueError:
                self.damaged(path, "it holds no key")
        raise AssertionError

    def _make_key(self, path: Path) -> None:
        from filelock import FileLock

        # Two terminals may start at once, and both must end up with the same key.
        with saving(path), FileLock(self.open / "identity.lock"):
            if not path.exists():
                replace_file(path, f"{secrets.token_hex(32)}\n".encode())

    def remembered_name(self) -> str | None:
        path = self.folder / "name.txt"
        return self._name_in(path) if path.exists() else None

    def remember_name(self, name: str) -> None:
        replace_file(self.folder / "name.txt", f"{name}\n".encode())

    @cached_property
    def known(self) -> dict[str, str]:
        """The name under which each known key last played. A file each, so no write is lost."""
        names = {path.stem: self._name_in(path) for path in self.folder.glob("known/*.txt")}
        return {key: name for key, name in names.items() if name}

    def recognise(self, player: Player) -> Acquaintance:
        if player.key == self.key.public:
            return "yourself"
        namesakes = {key for key, name in self.known.items() if name.lower() == player.name.lower()}
        if namesakes and player.key not in namesakes:
            return "changed"
        return "known" if player.key in self.known else "new"

    def remember(self, player: Player) -> None:
        path = self.folder / "known" / f"{player.key}.txt"
        damaged = player.key not in self.known and path.exists()
        if (
            not damaged
            and player.key != self.key.public
            and self.known.get(player.key) != player.name
        ):
            replace_file(path, f"{player.name}\n".encode())
            self.known[player.key] = player.name

    def _name_in(self, path: Path) -> str | None:
        name = harmless(self._read(path))
        if name and len(name) <= limits.NAME_CHARACTERS:
            return name
        self.damaged(path, "it holds no name")
        return None

    @staticmethod
    def _read(path: Path) -> str:
        try:
            return read_up_to(path, limits.MESSAGE_BYTES).decode("utf-8-sig")
        except (UsageError, UnicodeError):
            return ""
