"""What `--help` says, and what `jotto solve` reports as it works."""

from jotto_p2p.core.grammar import counted
from jotto_p2p.core.net.addresses import DEFAULT_PORT
from jotto_p2p.web.limits import DEFAULT_PAGE_PORT

DESCRIPTION = (
    "Jotto, the word game: with a friend on your network or on their phone, against the computer, "
    "or alone. With no command, a start screen leads to everything."
)
EPILOG = "`jotto COMMAND --help` has more. $JOTTO_HOME moves the data folder."
PLAYING_EXIT_CODES = (
    "Exit codes: 0 finished, 1 couldn't host, connect or save, 2 usage, 3 left unfinished."
)
AUDIT_EXIT_CODES = (
    "Exit codes: 0 clean, 1 forfeit, 2 usage or a file error, 3 unfinished, 4 invalid."
)

STANDINGS_EXIT_CODES = "Exit codes: 0 done, 2 usage or a file error, 4 a log was invalid."
ROOM_PORT = f"default: {DEFAULT_PAGE_PORT}, or a free one if that is busy"

COMMANDS = {
    "play": "Play the computer, or someone at this keyboard.",
    "host": "Wait for an opponent to join you.",
    "join": "Join a game, nearby or by address.",
    "room": "Open a room, where up to 100 people play each other on their phones.",
    "daily": "Solve the day's puzzle, the same for everyone.",
    "puzzle": "Solve a puzzle with a random word, or the one that a code names.",
    "challenge": "Turn a word into a code that a friend can solve.",
    "resume": "Go on with an unfinished game.",
    "close": "End an unfinished game for good.",
    "audit": "Check a game's log, offline.",
    "review": "See how the word could be worked out, and how good each guess was.",
    "standings": "Audit a room's or a club's logs, and print the table of points.",
    "history": "List past games and puzzles, and the score against each opponent.",
    "stats": "Chart your guesses and skill over time.",
    "words": "Print the legal guesses, one a line.",
    "solve": "Show the guesses with which the hard level finds a word.",
}

ARGUMENTS = {
    "--length": "letters in a word, 2 to 12 (default: 5)",
    "--distinct": "a secret has no repeated letter; a guess may",
    "--no-placement": "an anagram of the secret is told only its count",
    "--answers": "hand: work out each answer yourself, and lose for a wrong one",
    "--assist": "show what follows from the answers",
    "--words": "take the legal words, and so the alphabet, from this file or list",
    "--letters": "with --words or --solve: the accented letters to keep (default: all)",
    "--column": "the column of the word files that holds the words: a heading, a number or all",
    "--secrets": "secrets come from this list alone, or are everyday or simple words",
    "--name": "your name (default: as on the start screen, or your login)",
    "--plain": "plain lines, with no full screen or charts; or JOTTO_PLAIN=1",
    "--bot": "seat the computer in your place, at a level from 1 to 9",
    "--level": "how well the computer plays; easy is 1, medium 5 and hard 9 (default: your level)",
    "--with": "the other person at this keyboard",
    "--coach": "with --with or --browser: that player has assist and hints, for a fair match",
    "--browser": "also show a link and a QR code for a phone",
    "--browser-port": f"serve the page on this port (default: {DEFAULT_PAGE_PORT}, or a free one)",
    "--port": f"default: {DEFAULT_PORT}, or a free one if that is busy",
    "--bind": "listen on this address alone",
    "--open": "seat the first to come, without asking",
    "--no-announce": "stay off the list of games nearby",
    "--address": "the host's new address; for the host, where to listen",
    "--clock": "the time for each move; running out resigns",
    "--resume": "reopen a room as it was, by its folder or its id (default: the latest)",
    "--solve": "everyone spells the words of this list, whatever their lengths",
    "--csv": "print CSV, in UTF-8",
    "--xlsx": "write a workbook, for a spreadsheet",
    "paths": "a room's folder or id; or logs, and folders of logs (default: the latest room)",
    "--json": "print JSON, for a script",
    "--explain": "add each step in plain words, and commands that check the seals without jotto",
    "--all": "find every legal secret; this can take minutes",
    "address": "IPv4, IPv6 or a host name, with or without :PORT (default: list the games nearby)",
    "code": "from `jotto challenge`, or from a friend's shared lines",
    "day": "default: today",
    "game": "its log, or the start of its id (default: the latest)",
    "log": "a log, or the start of a game's id (default: the latest game)",
    "other": "the other player's copy, to merge with it",
    "word": "the secret to find",
}


def solved_all(lengths: list[int]) -> str:
    total = sum(lengths)
    return f"{counted(total, 'guess')}: mean {total / len(lengths):.4f}, worst {max(lengths)}"
