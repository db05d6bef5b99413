"""Reading the records of rooms from before format 4."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from jotto_p2p.room.scoring.pooled_logs import audit_pool
from jotto_p2p.room.storage.puzzles import RoomPuzzles
from jotto_p2p.room.storage.record import Member, RoomRecord


class Formats2And3(Struct):
    """The field that the records of releases 4.0.0 and 5.0.0 had, and that format 4 hasn't."""

    latest_word: int | None = None

    def migrated(self, record: RoomRecord) -> RoomRecord:
        return replace(record, version=4, added=[self.latest_word] if self.latest_word else [])


class Format1(Struct):
    """A room's record as release 3.0.0 wrote it."""

    version: Literal[1]
    clock: int | None
    bind: str
    to_play: str
    to_watch: str
    word: str
    word_number: int
    address: str
    locked: bool
    people: list[Member]

    def migrated(
        self, puzzles: Iterable[RoomPuzzles], last_opened: float, logs: Path
    ) -> RoomRecord:
        """The same room in format 4. `puzzles` are its members'."""
        # Format 1 kept only the latest word, but the members' puzzles have the earlier ones.
        words = {n: puzzle.secret for own in puzzles for n, puzzle in own.read().items()}
        words[self.word_number] = self.word
        # It noted no word as unopened. A game that had a result must keep one, opened or not.
        unopened = list(audit_pool([logs]).results) if logs.exists() else []
        return RoomRecord(
            clock=self.clock,
            bind=self.bind,
            to_play=self.to_play,
            to_watch=self.to_watch,
            words=dict(sorted(words.items())),
            added=[self.word_number],
            last_opened=last_opened,
            address=self.address,
            locked=self.locked,
            members=self.people,
            unopened=unopened,
        )
