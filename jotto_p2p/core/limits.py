"""The limits that a player or a peer can meet. A test keeps protocol/SPEC.md's alike."""

LENGTHS = range(2, 13)
GUESSES = 500
WORDS = 100_000
LETTERS = 64
LISTS_KEPT = 16  # Word lists whose indexes stay in memory. Puzzles may use one of each length.

NAME_CHARACTERS = 32
CHAT_CHARACTERS = 500
CHAT_BURST = 10  # Then one message a second.
NOTE_CHARACTERS = 200
NOTES = 100

ENTRY_BYTES = 1024
MESSAGE_BYTES = 4096
OFFER_BYTES = 2 * 1024 * 1024
LOG_BYTES = 8_000_000


HANDSHAKES = 64
HANDSHAKE_SECONDS = 10
HEARTBEAT_SECONDS = 5
SILENCE_SECONDS = 15
REDIAL_SECONDS = 1
QUIET_WAIT_SECONDS = 20  # A guest who resumes first waits so long before being told what to try.
SCRIPT_WAIT_SECONDS = 60
