"""A player's own marks and notes. Nobody else sees them, and they are in no log."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.letters import LETTERS

Mark = Literal["crossed", "circled"]


class Sheet(Struct, frozen=True):
    marks: dict[Annotated[str, Meta(pattern=f"^[{LETTERS}]$", max_length=1)], Mark] = {}
    notes: tuple[str, ...] = ()
    changes: int = 0  # Rises with each, to at least the serial that a page gave it.

    def marked(self, changes: dict[str, Mark | None]) -> "Sheet":
        merged = {**self.marks, **changes}
        marks = {letter: mark for letter, mark in merged.items() if mark}
        return Sheet(marks, self.notes, self.changes + 1)

    def with_note(self, note: str) -> "Sheet":
        return Sheet(self.marks, (*self.notes, note), self.changes + 1)

    def without_note(self, number: int) -> "Sheet":
        if not 1 <= number <= len(self.notes):
            raise Refused(f"There is no note {number}.")
        return Sheet(self.marks, self.notes[: number - 1] + self.notes[number:], self.changes + 1)

    def contradicted(self, certain: dict[str, bool]) -> list[str]:
        """The marked letters that are certainly the other way."""
        return sorted(
            letter
            for letter, mark in self.marks.items()
            if letter in certain and certain[letter] != (mark == "circled")
        )
