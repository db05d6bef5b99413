"""The data folder: where things lie in it, the player's key and name, and known opponents."""

import getpass
import os
import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

import platformdirs
from filelock import FileLock

from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.rules import Seat
from jotto_p2p.core.log.keys import SigningKey
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.storage.files import (
    UNEXPECTED_CONTENT,
    free_name_beside,
    make_folder,
    read_start,
    read_up_to,
    replace_file,
    saving,
    temporary_file,
)
from jotto_p2p.core.text import names_look_alike, sanitized, sanitized_name

KeyStatus = Literal["new", "known", "changed", "yourself", "browser"]
LocalPlayer = Literal["computer", "people", "browsers"]
ID_DIGITS = 12  # Of a game's id, in file names and wherever it is shown.


def short_id(log: Path) -> str:
    """The start of the game's id, as the log's name has it."""
    return log.stem.rpartition("-")[0].rpartition("-")[2]


def latest_first(paths: Iterable[Path]) -> list[Path]:
    """The paths that exist, by when they were last written."""
    dated = []
    for path in paths:
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path.name, path))
    return [path for _, _, path in sorted(dated, reverse=True)]


def matching(logs: list[Path], game: str | None) -> list[Path]:
    """The logs that match a path, a file name or the start of a game's id."""
    if game is None:
        return logs
    if re.fullmatch("[0-9a-f]{4,64}", game.lower()):
        return [log for log in logs if short_id(log).startswith(game.lower()[:ID_DIGITS])]
    return [log for log in logs if log.stem == Path(game).stem]


def default_folder() -> Path:
    if chosen := os.environ.get("JOTTO_HOME"):
        return Path(chosen).expanduser().absolute()

    return platformdirs.user_data_path("jotto-p2p", appauthor=False)


class Home:
    def __init__(
        self, folder: Path, warn: Callable[[str], None], games: Path | None = None
    ) -> None:
        """`games` puts the logs somewhere else than in the folder."""
        self.folder = folder
        self.games = games or folder / "games"
        self.open = folder / "open"
        self.name_path = folder / "name.txt"
        self._folders = self.folder, self.games, self.open, folder / "known", folder / "closed"
        self.warn = warn
        self._damaged: set[Path] = set()  # Each is named only once.

    def prepare(self) -> None:
        """Make the folder, and check that it can be written before any game depends on it."""
        self._make_folders()
        for folder in self._folders:
            with saving(folder), temporary_file(folder):
                pass
        _ = self.key, self.known  # Any warning about these must come before the screen is up.

    def restore(self) -> None:
        """Write again the folders and the key, without which no game can be resumed."""
        self._make_folders()
        path = self._key_paths()[-1]
        if self._seed != self._seed_in(path):
            self.restore_file(path, f"{self._seed.hex()}\n".encode())

    def _make_folders(self) -> None:
        for folder in self._folders:
            make_folder(folder)

    def restore_file(self, path: Path, data: bytes) -> None:
        """Make the file hold `data`. If it holds anything that `data` lacks, it is set aside."""
        aside = None
        with saving(path):
            if path.exists():
                found = read_start(path, limits.LOG_BYTES + 1)
                if found == data:
                    return
                foreign_lines = set(found.splitlines()) - {b"", *data.splitlines()}
                if foreign_lines and not data.startswith(found):
                    aside = free_name_beside(path)
        replace_file(path, data, scratch=self.open, aside=aside)
        if aside:
            self.warn(
                f"{path.name} was changed, so it was written again. The changed one is {aside}"
            )

    def warn_of_damage(self, path: Path, cause: str) -> None:
        if path not in self._damaged:
            self._damaged.add(path)
            self.warn(f"{path} is left alone, since it can't be used: {cause}")

    def of_local_player(self, kind: LocalPlayer, name: str) -> "Home":
        """The data folder of someone who has the other seat in this process."""
        return Home(self.folder / kind / name, self.warn)

    def local_players(self, *kinds: LocalPlayer) -> list["Home"]:
        """The data folders of the local players of these kinds, or of every kind."""
        return [
            self.of_local_player(kind, folder.name)
            for kind in kinds or get_args(LocalPlayer)
            for folder in sorted(self.folder.glob(f"{kind}/*"))
        ]

    def logs(self) -> list[Path]:
        """The latest played first."""
        return latest_first(self.games.glob("*.jsonl"))

    def quietly(self) -> "Home":
        """The same folder, with no warnings. A damaged old log is no news in mid-game."""
        return Home(self.folder, lambda _: None)

    def find_logs(self, game: str | None) -> list[Path]:
        return matching(self.logs(), game)

    def read_logs(self, logs: Iterable[Path]) -> Iterator[tuple[Path, bytes]]:
        for log in logs:
            try:
                yield log, read_up_to(log, limits.LOG_BYTES)
            except UsageError as error:
                self.warn_of_damage(log, str(error))

    def new_log(self, game: str, seat: Seat) -> Path:
        return self.games / f"{datetime.now():%Y-%m-%d}-{game[:ID_DIGITS]}-{seat}.jsonl"

    def closed_path(self, game: str, seat: Seat) -> Path:
        """The file that holds the result of a game that the player closed."""
        return self.folder / "closed" / f"{game}-{seat}"

    def coached_path(self, game: str, seat: Seat) -> Path:
        """The empty file that says which seat had the coach, since a log can't hold that."""
        return self.folder / "hints" / f"{game}.coached-{seat}"

    def note_coached(self, game: str, seat: Seat) -> None:
        path = self.coached_path(game, seat)
        make_folder(path.parent)
        replace_file(path, b"")

    @cached_property
    def key(self) -> SigningKey:
        return SigningKey(self._seed)

    def stored_key(self) -> str:
        """The public key, or "" if there is none yet. Unlike `key`, this never writes."""
        seed = self._seed_in(self._key_paths()[-1])
        return SigningKey(seed).public if seed else ""

    @cached_property
    def _seed(self) -> bytes:
        *damaged, path = self._key_paths()
        for each in damaged:
            self.warn_of_damage(each, UNEXPECTED_CONTENT)
        if not path.exists():
            self._make_key(path)
        return self._seed_in(path)

    def _key_paths(self) -> list[Path]:
        """Any damaged key files, which are never overwritten, and then the one to use."""
        paths = [self.folder / "identity.key"]
        while paths[-1].exists() and not self._seed_in(paths[-1]):
            paths.append(self.folder / f"identity-{len(paths) + 1}.key")
        return paths

    def _seed_in(self, path: Path) -> bytes:
        with suppress(ValueError):
            if len(seed := bytes.fromhex(self._read(path))) == 32:
                return seed
        return b""

    def _make_key(self, path: Path) -> None:
        # Two terminals may start at once, and both must end up with the same key.
        with saving(path), FileLock(self.open / "identity.lock"):
            if not path.exists():
                replace_file(path, f"{secrets.token_hex(32)}\n".encode())

    def players_name(self) -> str:
        """The name that the player has set, or else their login."""
        if self.name_path.exists() and (name := self._name_in(self.name_path)):
            return name
        with suppress(KeyError, OSError):  # A container's user may have no name.
            return sanitized_name(getpass.getuser())
        return "player"

    def remember_name(self, name: str) -> None:
        replace_file(self.name_path, f"{name}\n".encode())

    @cached_property
    def known(self) -> dict[str, str]:
        """The name under which each known key last played. A file each, so no write is lost."""
        names = {path.stem: self._name_in(path) for path in self.folder.glob("known/*.txt")}
        return {key: name for key, name in names.items() if name}

    def key_status(self, player: Player) -> KeyStatus:
        if player.key == self.key.public:
            return "yourself"
        # This machine makes the keys of people in browsers, so those keys prove nothing.
        in_browsers = {home.stored_key() for home in self.local_players("browsers")}
        if player.key in in_browsers:
            return "browser"
        namesakes = self.keys_named(player.name) - in_browsers
        if namesakes and player.key not in namesakes:
            return "changed"
        return "known" if player.key in self.known else "new"

    def keys_named(self, name: str) -> set[str]:
        return {key for key, known in self.known.items() if names_look_alike(known, name)}

    def remember(self, player: Player) -> None:
        path = self.folder / "known" / f"{player.key}.txt"
        damaged = player.key not in self.known and path.exists()
        if (
            not damaged
            and player.key != self.key.public
            and self.known.get(player.key) != player.name
        ):
            self._make_folders()
            replace_file(path, f"{player.name}\n".encode())
            self.known[player.key] = player.name

    def _name_in(self, path: Path) -> str | None:
        name = sanitized(self._read(path))
        if name and len(name) <= limits.NAME_CHARACTERS:
            return name
        self.warn_of_damage(path, UNEXPECTED_CONTENT)
        return None

    @staticmethod
    def _read(path: Path) -> str:
        try:
            return read_up_to(path, limits.MESSAGE_BYTES).decode("utf-8-sig")
        except (UsageError, UnicodeError):
            return ""
