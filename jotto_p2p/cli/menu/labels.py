"""The start screen and the pages that it leads to."""

from datetime import date

from jotto_p2p.computer import level_text
from jotto_p2p.computer.levels import Level
from jotto_p2p.core.game.rules import Rules, Seat
from jotto_p2p.core.grammar import counted
from jotto_p2p.display.rules import variants
from jotto_p2p.puzzles.puzzle import Puzzle

Label = tuple[str, str]  # An option's name, and a few words about it.

# Any menu.
BACK = "back"
QUIT = "quit"
MORE = "↓ more"
FAILED = "That didn't work"
NONE = "There are none."
TYPE_A_CHOICE = "Type your choice, or q to go back."
NOT_A_CHOICE = "Type the letter or number before one of the choices, or q."
GONE = "gone"

# The first page.
START = "Find their word before they find yours"
NEW_HERE = "New?"
ALONE = "Alone"
TOGETHER = "Together"
YOU = "You"
PLAY_COMPUTER: Label = "Play the computer", "at your level, or any of nine"
PUZZLE: Label = "Puzzle", "a random word, and no race"
ENTER_CODE: Label = "Enter a code", "a word that a friend sent"
SEND_WORD: Label = "Send a word", "as a code, to solve at any time"
INVITE_PHONE: Label = "Invite a phone", "they just scan a code"
ROOM: Label = "Open a room", "a family or a class, on their phones"
NEW_ROOM: Label = "A new room", "with a new link"
REOPEN_ROOM: Label = "Reopen the latest room", "with its people, games and points"
HOST: Label = "Host a game", "a friend with jotto joins you"
JOIN: Label = "Join a game", "one nearby, or by its address"
SHARE_KEYBOARD: Label = "Share this keyboard", "two of you, taking turns"
PAST_GAMES: Label = "Past games", "scores, audits and reviews"
STATISTICS: Label = "Statistics", "guesses and skill over time"
LEARN: Label = "Learn to play", "in one minute"
YOUR_NAME = "Your name"
RESUME = "Resume a game"
ASK_NAME = "What is your name?"
ASK_ADDRESS = "What address does the host's screen show?"


def daily(done: bool, streak: int) -> Label:
    about = "done for today" if done else "the same word for everyone"
    return "Daily puzzle", f"{about}; streak {streak}" if streak else about


def resume(unfinished: int) -> Label:
    return RESUME, f"{unfinished:,} unfinished"


def ask_partner(name: str) -> str:
    return f"Who is playing {name}?"


def pairing(name: str, partner: str) -> str:
    return f"{name} against {partner}"


def plain_question(question: str) -> str:
    return f"{question} (a blank line goes back)"


def files_on_offer(paths: list[str]) -> str:
    return f"You can also type: {', '.join(paths)}"


# The form for the rules.
BEGIN: Label = "Start", "or first change a rule below"
THE_PHONE = "the phone"
ASK_LEVEL = "Which level, from 1 (forgetful) to 9 (merciless)?"
ASK_LENGTH = "How many letters, from 2 to 12?"
COLUMN = "Column"
ASK_COLUMN = "Which column has the words?"
ASK_CLOCK = "How many seconds for each move?"
ASK_WORD_FILE = "Which words may be played? Type or paste them, or name a file."
ASK_SECRETS_FILE = "Which words may be secrets? Type or paste them, or name a file."
ASK_SOLVE_FILE = "Which words will everyone solve? Type or paste them, or name a file."
ABOUT_A_LIST = {"k": "Keep this list", "c": "Change it for another", "n": "Use no list"}
END_WITH_A_BLANK_LINE = "Add any more words, and then a blank line."
WHAT_WAS_TAKEN = "Check the words, and then press Enter"
EVERY_WORD: Label = "All of them", "every word of every column"
ASK_ACCENTS = "Which accented letters are letters of their own? Type them, or none."


def level(chosen: Level, yours: Level) -> Label:
    said = level_text.named(chosen)
    return "Computer", f"{said}, your level" if chosen == yours else said


def coach(seat: Seat | None, partner: str) -> Label:
    if not seat:
        return "Coach", "nobody; it gives one player assist and hints"
    return "Coach", f"{'you have' if seat == 'host' else f'{partner} has'} assist and hints"


def length(rules: Rules, room: bool) -> Label:
    return "Length", f"{rules.length} letters, in games" if room else f"{rules.length} letters"


def repeats(rules: Rules) -> Label:
    return "Repeated letters", "not in secrets" if rules.distinct else "allowed"


def placement(rules: Rules) -> Label:
    return "Placement", "on: an anagram is told what is in place" if rules.placement else "off"


def answers(rules: Rules) -> Label:
    return "Answers", "by hand: a wrong one loses" if rules.answers == "hand" else "automatic"


def clock(seconds: int | None) -> Label:
    return "Clock", f"{counted(seconds, 'second')} a move" if seconds else "off: nobody is hurried"


def assist(rules: Rules) -> Label:
    return "Assist", "on: shows what the answers imply" if rules.assist else "off"


def words(file: str) -> Label:
    return "Words", file or "standard English"


def accents(letters: str | None) -> Label:
    if letters is None:
        return "Accents", "each is a letter of its own"
    return "Accents", "ignored" if letters == "none" else f"ignored, except on {letters}"


def to_solve(file: str) -> Label:
    return "Words to solve", file or "a random one, or give your own list"


def secrets(file: str, computer_picks: bool) -> Label:
    """With `computer_picks`, the only secret is the computer's, from the standard list."""
    return "Secrets", file or ("everyday words" if computer_picks else "any of the words")


# Games nearby.
TYPE_AN_ADDRESS: Label = "Type an address", "as the host's screen shows it"
ABOUT_NEARBY = "Games nearby show up here. Some networks hide them: then type the address."


def nearby_game(rules: Rules, custom_list: bool, address: str) -> str:
    parts = [f"{rules.length} letters"]
    if custom_list:
        parts.append("own words")
    return f"{', '.join(parts + variants(rules))}, at {address}"


# Games already begun.
AUDIT: Label = "Audit", "every answer checked"
REVIEW: Label = "Review", "how the word could be worked out"
CLOSE: Label = "Close it", "end it for good"
THINKING = "Thinking it over…"
DAMAGED = "damaged"
READING_LOGS = "Reading the logs"
RATING_GAMES = "Rating your latest games"


def unfinished_puzzle(puzzle: Puzzle) -> Label:
    return _puzzle_name(puzzle.day), counted(len(puzzle.guesses), "guess")


def _puzzle_name(day: date | None) -> str:
    return f"Daily puzzle of {day}" if day else "Puzzle"
