"""Everything that the program can have to tell a player, as data.

A message is a kind and its details. To find the words for one, search `sentences/` for its kind.
"""

from enum import Enum, auto
from typing import Any

from msgspec import Struct


class _Kinds(Enum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> int:
        """The usual numbers. `Enum` sorts all the earlier ones for each, which slows the launch."""
        return count + 1


class Reason(_Kinds):
    """Why an action was refused. A refusal costs the player nothing."""

    # The word.
    AMBIGUOUS_WORD = auto()
    NOT_ONLY_LETTERS = auto()
    OUTSIDE_A_TO_Z = auto()
    OUTSIDE_ALPHABET = auto()
    WRONG_LENGTH = auto()
    NOT_IN_STANDARD_LIST = auto()
    NOT_IN_CUSTOM_LIST = auto()
    NOT_A_LISTED_SECRET = auto()
    REPEATED_LETTER = auto()
    ALREADY_GUESSED = auto()

    # The moment.
    NOT_BEGUN = auto()
    NOT_YOUR_TURN = auto()
    NOT_CAUGHT_UP = auto()
    NOT_CONNECTED = auto()
    GAME_OVER = auto()
    PUZZLE_OVER = auto()
    TOO_EARLY_FOR_REMATCH = auto()
    REMATCH_ALREADY_OFFERED = auto()
    TOO_EARLY_FOR_REVIEW = auto()
    NOBODY_ASKING = auto()
    QUESTION_CHANGED = auto()
    ANSWERED_NO = auto()

    # The kind of game.
    ONLY_THE_HOST = auto()
    NEEDS_OPPONENT = auto()
    NEEDS_ASSIST = auto()
    NOT_WHAT_THE_LESSON_ASKS = auto()
    ASSIST_IS_ON = auto()
    ASSIST_IS_A_RULE = auto()
    NOTHING_IS_NEXT = auto()
    REMATCH_KEEPS_RULES = auto()
    NOTHING_MAY_FOLLOW = auto()
    NO_HINTS = auto()
    NEEDS_THE_COACH = auto()
    NOT_A_ROOMS_LEVEL = auto()
    NO_COUNTING = auto()
    NOTHING_TO_COUNT = auto()
    NO_CHAT = auto()
    NO_WORD_TO_SHOW = auto()
    WORD_WOULD_STAY_VISIBLE = auto()
    COMPUTER_IS_PLAYING = auto()

    # Marks, notes and chat.
    MARK_OUTSIDE_ALPHABET = auto()
    NOTHING_TO_UNDO = auto()
    EMPTY_NOTE = auto()
    NOTE_TOO_LONG = auto()
    TOO_MANY_NOTES = auto()
    NO_SUCH_NOTE = auto()
    EMPTY_CHAT = auto()
    CHAT_TOO_LONG = auto()
    CHAT_TOO_FAST = auto()

    # An answer by hand.
    COUNT_TOO_HIGH = auto()
    PLACES_NEEDED = auto()
    NOT_AN_ANSWER = auto()
    PLACES_MISALIGNED = auto()
    PLACES_IMPOSSIBLE = auto()

    # A line typed at a terminal.
    LINE_TOO_LONG = auto()
    YES_OR_NO_NEEDED = auto()
    SLASH_NEEDED = auto()
    UNKNOWN_COMMAND = auto()
    MISSPELT_COMMAND = auto()
    NOTE_USAGE = auto()
    MARK_USAGE = auto()
    CHECK_USAGE = auto()

    # In a room.
    NAME_IS_PRESENT = auto()
    NAME_WAS_REMOVED = auto()
    NAME_NEEDED = auto()
    LETTER_NOT_NAMED = auto()
    ROOM_FULL = auto()
    ROOM_LOCKED = auto()
    ROOM_CANT_SAVE = auto()
    GAME_IS_STARTING = auto()
    OUT_OF_TIME = auto()
    ROOM_IS_PAUSED = auto()
    VULGAR_WORD = auto()
    NOBODY_OF_THAT_NAME = auto()
    WHICH_NAME = auto()
    BAD_LENGTH_TO_SOLVE = auto()
    OTHER_SCRIPT = auto()
    TYPED_DIFFERENTLY = auto()
    NOT_ON_THE_KEYS = auto()
    LONGER_THAN_THE_WORD = auto()
    NO_NEW_WORD = auto()
    ALREADY_OPEN = auto()
    WORD_IS_TYPED_UNSEEN = auto()
    ONLY_IN_A_ROOM = auto()
    NOT_IN_A_ROOM = auto()

    # A request from a browser.
    BAD_REQUEST = auto()
    UNREADABLE_LOG = auto()
    NAME_TAKEN = auto()
    OTHER_TAB = auto()
    TOO_MANY_PAGES = auto()
    TOO_MANY_WATCHERS = auto()
    TOO_MANY_REQUESTS = auto()
    HOST_HAD_PROBLEM = auto()


class Ask(_Kinds):
    """A question that takes a yes or a no."""

    SEAT_GUEST = auto()
    RESIGN = auto()
    RESIGN_AFTER_FINDING = auto()
    RESIGN_BY_NAME = auto()
    CALL_OFF = auto()
    GIVE_UP_PUZZLE = auto()
    CLOSE = auto()
    GUESS_OWN_WORD = auto()
    LET_BACK_IN = auto()
    ALLOW_NAME = auto()
    LET_REMOVED_IN = auto()
    QUIT_ROOM = auto()
    REMOVE = auto()
    STOP_GAMES = auto()
    STOP_WAITING = auto()
    ACCEPT_MOVE = auto()
    SHOW_WORD = auto()


class News(_Kinds):
    """Something that happened, and that doesn't stop the program."""

    # In a game.
    WORD_CARRIED_OVER = auto()
    ACCENTS_ADDED = auto()
    MY_WORD_SEALED = auto()
    THEIR_WORD_SEALED = auto()
    I_GO_FIRST = auto()
    PLAYER_GOES_FIRST = auto()
    I_FOUND_THE_WORD = auto()
    THEY_FOUND_THE_WORD = auto()
    PLAYER_FOUND_THE_WORD = auto()
    KEEP_PAGE_AWAKE = auto()
    I_OWE_THE_LAST_ANSWER = auto()
    PLAYER_OWES_THE_LAST_ANSWER = auto()
    COIN_WAS_SEEN = auto()
    I_OFFERED_REMATCH = auto()
    THEY_OFFERED_REMATCH = auto()
    FIRST_ANSWER = auto()
    FIRST_ANAGRAM = auto()
    WORDS_FIT = auto()
    MANY_WORDS_FIT = auto()
    MARKS_CONTRADICTED = auto()
    I_HAVE_THE_COACH = auto()
    PLAYER_HAS_THE_COACH = auto()
    YOUR_LEVEL = auto()
    LEVEL_MOVED = auto()

    # In a puzzle.
    ANOTHER_PUZZLE = auto()
    WORD_IS_DAILY = auto()
    WORD_IS_COMPUTERS = auto()
    WORD_WAS_CHOSEN = auto()

    # In the lesson.
    LESSON_FIRST_GUESS = auto()
    LESSON_CROSS_OUT = auto()
    LESSON_SECOND_GUESS = auto()
    LESSON_CIRCLE = auto()
    LESSON_TYPE_TO_COUNT = auto()
    LESSON_CHECK_TO_COUNT = auto()
    LESSON_THIRD_GUESS = auto()
    LESSON_ANAGRAM = auto()
    LESSON_DONE = auto()

    # On the link.
    OPPONENT_LEFT = auto()
    OPPONENT_LEFT_BEFORE_MOVING = auto()
    LINK_LOST = auto()
    NOT_YET_CONNECTED = auto()
    CAN_WAIT_OR_CLOSE = auto()
    SEAT_FREE_AGAIN = auto()
    SEAT_FREE_UNTIL_BACK = auto()
    BAD_MESSAGE = auto()
    GUEST_IS_NEWER = auto()
    GUEST_MAY_BE_OLDER = auto()
    HOST_NOT_REACHED = auto()
    WRONG_HOST = auto()
    HOST_HAS_ANOTHER_GAME = auto()
    PORT_CHANGED = auto()
    CANT_ANNOUNCE = auto()

    # With browsers.
    CANT_INVITE = auto()
    PAGE_HAD_ERROR = auto()
    PAGE_PORT_CHANGED = auto()
    PAGE_PORT_NEEDED = auto()
    PHONE_AWAY = auto()
    GUESS_WAITS_FOR_PHONE = auto()
    DECLINED = auto()
    SEAT_WENT_TO_ANOTHER = auto()

    # In a room.
    NEW_WORD = auto()
    STILL_WAITING = auto()
    MAY_START_CLOCK = auto()
    LAST_GAME = auto()
    GAME_DROPPED = auto()
    GAME_STOPPED = auto()
    REMOVED = auto()
    NAME_WITHHELD = auto()
    IN_ANOTHER_BROWSER = auto()

    # At a room's terminal.
    ROOM_REOPENED = auto()
    ROOM_PASSED_OVER = auto()
    ROOM_HAD_ERROR = auto()
    KEY_REPLACED = auto()
    LOG_RESTORED = auto()
    GAME_LOST = auto()
    GAME_GIVEN_UP = auto()
    NAME_TAKEN_AGAIN = auto()
    OPENING_WALL = auto()
    WORD_ADDED = auto()
    WORD_DRAWN = auto()
    WORD_WAS_THERE = auto()
    SOMEONE_REMOVED = auto()
    WORDS_TO_SOLVE = auto()
    WORKBOOK_SAVED = auto()
    WORKBOOK_NOT_SAVED = auto()
    GAME_IS_BEING_PLAYED = auto()
    GAME_WAITS_FOR_A_WORD = auto()
    UNOPENED_WORD_DECIDED = auto()
    ROOM_IS_HELD_UP = auto()
    ROOM_HAS_MOVED = auto()
    ROOM_PORT_CHANGED = auto()

    # In working out standings.
    INVALID_LOG_LEFT_OUT = auto()
    NO_RESULT_LEFT_OUT = auto()
    OWN_GAME_LEFT_OUT = auto()
    NO_LOG_FOUND = auto()
    ONLY_THE_LOGS = auto()

    # In the data folder.
    FILE_DAMAGED = auto()
    FILE_RESTORED = auto()

    # In reading a word file.
    READING_FILE = auto()
    WORDS_TAKEN = auto()
    WORDS_KEPT_HIDDEN = auto()
    LEFT_OUT_BY_NAME = auto()
    CANT_BE_SOLVED = auto()
    LINES_CUT_SHORT = auto()
    LINES_WITHOUT_A_WORD = auto()
    ENCODING_GUESSED = auto()
    COLUMN_TAKEN = auto()
    TITLE_SKIPPED = auto()
    HEADINGS_SKIPPED = auto()
    HUNSPELL_STEMS = auto()
    WORDS_LEFT_OUT = auto()
    CAPITALISED_WORDS = auto()
    ALPHABET = auto()


class Problem(_Kinds):
    """Why a command can't go on."""

    # The command line.
    WRONG_USAGE = auto()
    UNKNOWN_ARGUMENTS = auto()
    BAD_NAME = auto()
    SAME_NAME = auto()
    BAD_LENGTH = auto()
    BAD_CODE = auto()
    RULES_WITH_CODE = auto()
    BAD_CHALLENGE = auto()
    BAD_DATE = auto()
    FUTURE_DATE = auto()
    BAD_SECRET = auto()
    BAD_ADDRESS = auto()
    PARTIAL_ADDRESS = auto()
    BAD_PORT = auto()

    # Hosting.
    PORT_IN_USE = auto()
    PORT_RESERVED = auto()
    CANT_LISTEN = auto()
    CANT_LISTEN_AGAIN = auto()
    CANT_WRITE_CERTIFICATE = auto()

    # A room.
    BAD_CLOCK = auto()
    RULES_ON_RESUME = auto()
    BAD_LEVEL = auto()
    COACH_NEEDS_ONE_MACHINE = auto()
    NO_ROOM = auto()
    NO_SUCH_ROOM = auto()
    WHICH_ROOM = auto()
    ROOM_OPEN_ELSEWHERE = auto()
    DAMAGED_ROOM = auto()
    CANT_SERVE_ROOM_AGAIN = auto()

    # Joining.
    UNKNOWN_HOST_NAME = auto()
    CONNECTION_REFUSED = auto()
    CONNECTION_TIMED_OUT = auto()
    NO_ROUTE = auto()
    NO_CONNECTION = auto()
    NOT_A_JOTTO_HOST = auto()
    LINK_NOT_PRIVATE = auto()
    HOST_IS_NEWER = auto()
    UNUSABLE_OFFER = auto()
    HOST_LEFT = auto()
    DECLINED = auto()
    SEAT_TAKEN = auto()
    CANT_SEARCH = auto()
    NO_GAME_NEARBY = auto()

    # Files.
    CANT_OPEN = auto()
    CANT_SAVE = auto()
    CANT_WRITE_OUTPUT = auto()
    CANT_WRITE_FILE = auto()
    FILE_EXISTS = auto()
    NO_GAMES = auto()
    ONLY_A_ROOM_TO_RESUME = auto()
    NO_UNFINISHED_GAME = auto()
    NO_SUCH_UNFINISHED_GAME = auto()
    OPEN_ELSEWHERE = auto()
    NO_LONGER_SAVING = auto()
    DAMAGED_GAME = auto()
    DAMAGED_PUZZLE = auto()
    WRONG_KEY = auto()
    WRONG_SECRET = auto()
    OTHER_SEAT_GONE = auto()
    INVALID_LOG = auto()
    INVALID_COPY = auto()
    STILL_PLAYING = auto()

    # Word files.
    LETTERS_NEED_WORDS = auto()
    BAD_LETTERS = auto()
    NOT_TEXT = auto()
    NEITHER_FILE_NOR_WORDS = auto()
    A_DOCUMENT = auto()
    UNCLEAR_WORDS = auto()
    BAD_TABLE = auto()
    NESTED_TOO_DEEPLY = auto()
    TOO_BIG_TO_PARSE = auto()
    COLUMN_NEEDS_FILE = auto()
    NO_SUCH_COLUMN = auto()
    ALL_LEFT_OUT = auto()
    FILE_TOO_BIG = auto()
    NO_WORDS = auto()
    NO_WORD_OF_LENGTH = auto()
    NO_LEGAL_SECRET = auto()
    TOO_MANY_WORDS = auto()
    TOO_MANY_TO_SOLVE = auto()
    NOTHING_TO_SOLVE = auto()
    FEW_SECRETS = auto()
    TOO_MANY_LETTERS = auto()
    UNPLAYABLE_SCRIPT = auto()
    UNPLAYABLE_ACCENTS = auto()
    MIXED_SCRIPTS = auto()
    OFFER_TOO_BIG = auto()

    # A script.
    INPUT_ENDED = auto()
    INPUT_ENDED_IN_PUZZLE = auto()
    INPUT_ENDED_IN_LOBBY = auto()
    INPUT_ENDED_BEFORE_SECRET = auto()
    OPPONENT_SILENT = auto()

    UNEXPECTED = auto()


class Flaw(_Kinds):
    """What is wrong with a line of a log, a message on the link or a stored file."""

    # Any line.
    LINE_TOO_LONG = auto()
    NOT_JSON = auto()
    UNKNOWN_JSON = auto()

    # An entry.
    NOT_CANONICAL = auto()
    NEWER_FORMAT = auto()
    WRONG_FORMAT = auto()
    FOREIGN_LETTER = auto()
    BAD_SIGNATURE = auto()
    WEAK_KEY = auto()
    MISSING_ENTRY = auto()
    WRONG_CHAIN = auto()
    NO_OFFER = auto()
    SECOND_OFFER = auto()
    SECOND_ACCEPT = auto()

    # An offer.
    BAD_DATE = auto()
    UNKNOWN_LIST = auto()
    UNSORTED_LIST = auto()
    TOO_MANY_LETTERS = auto()
    NO_LEGAL_SECRET = auto()
    MIXED_SCRIPTS = auto()

    # The link.
    OUT_OF_PLACE = auto()
    FORK = auto()
    WRONG_GUEST = auto()
    UNWANTED_OFFER = auto()
    TERMS_CHANGED = auto()

    # A file.
    EMPTY_FILE = auto()
    LOG_TOO_BIG = auto()
    NOT_ACCEPTED = auto()
    NOT_OUR_LOG = auto()
    UNEXPECTED_CONTENT = auto()


Kind = Reason | Ask | News | Problem | Flaw


class Message(Struct, frozen=True):
    kind: Kind
    details: dict[str, Any]  # Names, numbers and paths. A cause is another message.

    @staticmethod
    def of(kind: Kind, **details: Any) -> "Message":
        return Message(kind, details)
