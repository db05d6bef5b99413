"""Which lists a player has asked for. A puzzle may store this, so no field's name may change."""

from msgspec import Struct


class WordChoice(Struct, frozen=True):
    """Each list is a path, or the words themselves."""

    words: str | None = None  # None is the standard list.
    letters: str | None = None  # The accented letters to keep, or "none". None keeps them all.
    secrets: str | None = None  # Or "everyday", or "simple".
    column: str | None = None
    solve: str | None = None  # Only a room has one.
