"""A player's own pencil marks. Nobody else sees them, and they are in no log."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from jotto_p2p import limits
from jotto_p2p.errors import Refused
from jotto_p2p.game.letters import LETTERS

Mark = Literal["crossed", "circled"]


class Sheet(Struct, frozen=True):
    marks: dict[Annotated[str, Meta(pattern=f"^[{LETTERS}]$", max_length=1)], Mark] = {}
    notes: tuple[str, ...] = ()

    def marked(self, changes: dict[str, Mark | None]) -> "Sheet":
        merged = {**self.marks, **changes}
        return replace(self, marks={letter: mark for letter, mark in merged.items() if mark})

    def with_note(self, note: str) -> "Sheet":
        if len(note) > limits.NOTE_CHARACTERS:
            raise Refused(f"A note has at most {limits.NOTE_CHARACTERS} characters.")
        if len(self.notes) >= limits.NOTES:
            raise Refused(f"The sheet holds {limits.NOTES} notes. /unnote N removes one.")
        return replace(self, notes=(*self.notes, note))

    def without_note(self, number: int) -> "Sheet":
        if not 1 <= number <= len(self.notes):
            raise Refused(f"There is no note {number}.")
        return replace(self, notes=self.notes[: number - 1] + self.notes[number:])

    def contradicted(self, certain: dict[str, bool]) -> list[str]:
        """The marked letters that are certainly the other way."""
        return sorted(
            letter
            for letter, mark in self.marks.items()
            if letter in certain and certain[letter] != (mark == "circled")
        )
