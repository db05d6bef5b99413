"""A room's folder. Only its `logs/` may be shared: the rest has keys, notes and words."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, json

from jotto_p2p.core.errors import Invalid, JottoError, UsageError
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.storage.files import make_folder, read_json, replace_file
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.lock import Lock
from jotto_p2p.room.limits import ROOM_FILE_BYTES
from jotto_p2p.room.storage.migrations import Format1, Formats2And3
from jotto_p2p.room.storage.puzzles import RoomPuzzles
from jotto_p2p.room.storage.record import Member, RoomRecord

_T = TypeVar("_T")


class _StoredTerms(Struct):
    rules: Rules
    words: WordList


class _Versioned(Struct):
    version: int


class _MembersHome(Home):
    def remember(self, player: Player) -> None:
        """The room knows its members, so they needn't each keep a list."""


class RoomFolder:
    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self.logs = path / "logs"
        self.errors = path / "errors.txt"
        self.warn = warn
        self._lock = Lock(path / "room.lock")
        # A home remembers its key, and so can write it again if the file is deleted.
        self._homes: dict[tuple[Path, bool], Home] = {}

    @staticmethod
    def create(home: Home, terms: Terms) -> "RoomFolder":
        name = f"{datetime.now():%Y-%m-%d}-{secrets.token_hex(3)}"
        folder = RoomFolder(home.folder / "rooms" / name, home.warn)
        make_folder(folder.path)  # First, so that only its owner can look inside.
        make_folder(folder.logs)
        stored = _StoredTerms(terms.rules, terms.words)
        replace_file(folder.path / "terms.json", json.encode(stored))
        return folder

    @property
    def id(self) -> str:
        return self.path.name.rpartition("-")[2]

    @property
    def had_anyone(self) -> bool:
        return (self.path / "people").exists()

    def hold(self) -> None:
        if not self._lock.hold():
            raise JottoError(
                "that room is open in another jotto", hint="Go on there, or /quit it first."
            )

    def release(self) -> None:
        self._lock.release()

    def read_record(self) -> RoomRecord:
        version = self._read("room.json", _Versioned).version
        if version == 1:
            old = self._read("room.json", Format1)
            return old.migrated(map(self.puzzles_of, old.people), self.last_played(), self.logs)
        record = self._read("room.json", RoomRecord)
        return record if version == 4 else self._read("room.json", Formats2And3).migrated(record)

    def read_terms(self) -> Terms:
        stored = self._read("terms.json", _StoredTerms)
        return Terms(stored.rules, stored.words)

    def last_played(self) -> float:
        """When the files were last written. It serves if the record is damaged or too old."""
        times = [0.0]
        for path in (self.path / "terms.json", *self.logs.glob("*.jsonl")):
            with suppress(OSError):
                times.append(path.stat().st_mtime)
        return max(times)

    def write(self, encoded_record: bytes) -> None:
        make_folder(self.path)
        replace_file(self.path / "room.json", encoded_record)

    def new_member(self, browser: str) -> Member:
        """A member with a key, and as yet no name."""
        member = Member(secrets.token_hex(8), "", "", browser)
        member.key = self._load_key(member)
        return member

    def replace_lost_key(self, member: Member) -> bool:
        """Give a member whose key is gone another, and say whether that was needed."""
        key = self._load_key(member)
        is_new = key not in member.keys
        if is_new:
            member.later_keys.append(key)
        return is_new

    def home_of(self, member: Member, shared: bool = False) -> Home:
        """A member's data folder. With `shared`, its logs go in the room's `logs/`."""
        return self._home(self.path / "people" / Path(member.folder).name, shared)

    def computers_home(self) -> Home:
        return self._home(self.path / "computer", shared=False)

    def puzzles_of(self, member: Member) -> RoomPuzzles:
        return RoomPuzzles(self.home_of(member))

    def _home(self, folder: Path, shared: bool) -> Home:
        if (folder, shared) not in self._homes:
            games = self.logs if shared else None
            self._homes[folder, shared] = _MembersHome(folder, self._pass_on, games)
        return self._homes[folder, shared]

    def _pass_on(self, warning: str) -> None:
        self.warn(warning)  # A room that is opened takes over the warnings.

    def _load_key(self, member: Member) -> str:
        self.home_of(member).restore()
        return self.home_of(member, shared=True).key.public

    def _read(self, name: str, kind: type[_T]) -> _T:
        path = self.path / name
        try:
            return read_json(path, kind, ROOM_FILE_BYTES)
        except (UsageError, Invalid) as error:
            raise JottoError(
                f"{path} is missing or damaged: {error}",
                hint=f"Restore that file if you can. The room's logs are still in {self.logs}",
            ) from None
