"""The limits of a room, and its times."""

from jotto_p2p.core.errors import UsageError

ROOM_FILE_BYTES = 32_000_000  # In format 2, it may hold a dictionary at every length.
PEOPLE = 100  # In a room.
ROOM_PAGES = 120  # Some more, so that those who find it full can be told.
CLOCK_SECONDS = range(1, 3601)
RESERVE_SECONDS = 120  # For a whole game with a clock. It runs once a move's own time is spent.
PATIENCE_SECONDS = 60  # With no clock: the wait before starting one, and the time that it gives.
OPENING_SECONDS = 120  # After which a room notes a word that is owed as unopened.
PAIRING_SECONDS = 5  # How long two who have met are kept waiting for someone new.
MOST_EXTRA = 2  # A guess may be so many letters longer than the word.


def parse_clock(text: str) -> int:
    """The seconds for a move."""
    if text.strip() not in map(str, CLOCK_SECONDS):
        raise UsageError(
            f"'{text}' isn't a time for a move",
            hint=f"Give whole seconds, from {CLOCK_SECONDS[0]} to {CLOCK_SECONDS[-1]:,}.",
        )
    return int(text)
