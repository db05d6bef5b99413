"""A room's folder. Only its `logs/` may be shared: the rest has keys, notes and the room's word."""

import secrets
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from jotto_p2p import limits
from jotto_p2p.errors import Invalid, JottoError, UsageError
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.words import WordList
from jotto_p2p.log.entries import decode
from jotto_p2p.log.referee import Player
from jotto_p2p.messages import Message, Problem
from jotto_p2p.storage.files import make_folder, read_up_to, replace_file
from jotto_p2p.storage.home import Home, latest_first
from jotto_p2p.storage.lock import Lock


class PersonRecord(Struct):
    folder: str
    key: str
    name: str
    browser: str  # A hash of its id. If empty, whoever gives the name may take it.
    removed: bool = False
    words_lost: list[str] = []  # The games whose word this person will never open.


class RoomRecord(Struct):
    """This is format 1 of rooms."""

    version: Literal[1]
    clock: int | None  # Seconds for a move.
    bind: str
    to_play: str  # The tokens in the two links.
    to_watch: str
    word: str  # For everyone to solve.
    word_number: int = 1
    address: str = ""  # Where the people's browsers reached the room, and so keep their words.
    locked: bool = False
    people: list[PersonRecord] = []

    @property
    def port(self) -> int:
        return int(self.address.rpartition(":")[2] or 0)

    @property
    def puzzle_id(self) -> str:
        return f"word-{self.word_number}"


class _StoredTerms(Struct):
    rules: Rules
    words: WordList


class _PersonsHome(Home):
    def remember(self, player: Player) -> None:
        """The room knows its people, so they needn't each keep a list."""


class RoomFolder:
    def __init__(self, path: Path, warn: Callable[[Message], None]) -> None:
        self.path = path
        self.logs = path / "logs"
        self._warn = warn
        self._lock = Lock(path / "room.lock")

    @staticmethod
    def create(home: Home, terms: Terms) -> "RoomFolder":
        name = f"{datetime.now():%Y-%m-%d}-{secrets.token_hex(3)}"
        folder = RoomFolder(home.folder / "rooms" / name, home.warn)
        make_folder(folder.path)  # First, so that only its owner can look inside.
        make_folder(folder.logs)
        stored = _StoredTerms(terms.rules, terms.words)
        replace_file(folder.path / "terms.json", msgspec.json.encode(stored))
        return folder

    @staticmethod
    def latest(home: Home) -> "RoomFolder | None":
        """One that nobody came into is passed over, so that it can't hide the one before."""
        records = latest_first(home.folder.glob("rooms/*/room.json"))
        used = [record for record in records if (record.parent / "people").exists()]
        return RoomFolder((used or records)[0].parent, home.warn) if records else None

    def hold(self) -> None:
        if not self._lock.hold():
            raise JottoError(Problem.ROOM_OPEN_ELSEWHERE)

    def release(self) -> None:
        self._lock.release()

    def read(self) -> tuple[RoomRecord, Terms]:
        try:
            record = decode(self._bytes_of("room.json"), msgspec.json.Decoder(RoomRecord))
            stored = decode(self._bytes_of("terms.json"), msgspec.json.Decoder(_StoredTerms))
        except (UsageError, Invalid) as error:
            raise JottoError(Problem.DAMAGED_ROOM, path=self.path, cause=error.message) from None
        return record, Terms(stored.rules, stored.words)

    def write(self, encoded_record: bytes) -> None:
        make_folder(self.path)
        replace_file(self.path / "room.json", encoded_record)

    def new_person(self, name: str, browser: str) -> PersonRecord:
        person = PersonRecord(secrets.token_hex(8), "", name, browser)
        home = self.home_of(person)
        home.prepare()
        person.key = home.key.public
        return person

    def home_of(self, person: PersonRecord, shared: bool = False) -> Home:
        """With `shared`, its logs go in the room's `logs/`."""
        folder = self.path / "people" / Path(person.folder).name
        return _PersonsHome(folder, self._warn, self.logs if shared else None)

    def computers_home(self) -> Home:
        return _PersonsHome(self.path / "computer", self._warn)

    def _bytes_of(self, name: str) -> bytes:
        return read_up_to(self.path / name, limits.LOG_BYTES)
