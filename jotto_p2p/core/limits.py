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
LINE_CHARACTERS = 600

ENTRY_BYTES = 1024
MESSAGE_BYTES = 4096
OFFER_BYTES = 2 * 1024 * 1024
LOG_BYTES = 8_000_000
ROOM_FILE_BYTES = 32_000_000  # In format 2, it may hold a dictionary at every length.
WORD_FILE_BYTES = 100_000_000
JSON_FILE_BYTES = 25_000_000  # Unless it is one list of words. Its parser holds the whole table.
YAML_FILE_BYTES = 1_000_000  # Its parser is slow.

PAGES = 8  # Browsers that have a host's link to play open.
PEOPLE = 100  # In a room.
WORDS_SHOWN = 30  # A list with no more than this is shown whole.
WORDS_TO_SOLVE = 200  # In a list for a room.
FEWEST_SECRETS = 10  # A list may keep fewer only if it keeps most of its words.
ROOM_PAGES = 120  # Some more, so that those who find it full can be told.
WATCHERS = 50
PAGE_REQUESTS = 4  # Open at one time, from one page.
REQUEST_BURST = 60
REQUESTS_A_SECOND = 20  # After a burst, from one page and on one connection.

CLOCK_SECONDS = range(1, 3601)
RESERVE_SECONDS = 120  # For a whole game with a clock. It runs once a move's own time is spent.
PATIENCE_SECONDS = 60  # With no clock: the wait before starting one, and the time that it gives.
OPENING_SECONDS = 120  # After which a room notes a word that is owed as unopened.
PAIRING_SECONDS = 5  # How long two who have met are kept waiting for someone new.

HANDSHAKES = 64
HANDSHAKE_SECONDS = 10
HEARTBEAT_SECONDS = 5
SILENCE_SECONDS = 15
REDIAL_SECONDS = 1
QUIET_WAIT_SECONDS = 20  # A guest who resumes first waits so long before being told what to try.
SCRIPT_WAIT_SECONDS = 60
