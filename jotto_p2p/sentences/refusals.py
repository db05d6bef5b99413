"""Why an action wasn't taken."""

from jotto_p2p import limits
from jotto_p2p.messages import Reason
from jotto_p2p.sentences.grammar import Template, listed
from jotto_p2p.sentences.questions import HOW_TO_REPLY

_HOW_TO_PLACE = "type the letters that are in place, with dots for the rest, like {example}"

REFUSALS: dict[Reason, Template] = {
    # The word.
    Reason.AMBIGUOUS_WORD: "That could be more than one word. Type it with its accents.",
    Reason.NOT_ONLY_LETTERS: "A word has only letters: no digits, spaces, hyphens or apostrophes.",
    Reason.OUTSIDE_A_TO_Z: "That has a letter outside A to Z. Check your keyboard layout.",
    Reason.OUTSIDE_ALPHABET: (
        "That has a letter outside this game's alphabet. Check your keyboard layout."
    ),
    Reason.WRONG_LENGTH: "Words in this game have {wanted} letters, and that has {typed}.",
    Reason.NOT_IN_STANDARD_LIST: "That isn't in the game's dictionary.",
    Reason.NOT_IN_CUSTOM_LIST: "That isn't in the word list of this game.",
    Reason.NOT_A_LISTED_SECRET: "That may be guessed, but it isn't on this game's list of secrets.",
    Reason.REPEATED_LETTER: "In this game a secret can't repeat a letter.",
    Reason.ALREADY_GUESSED: "You have already guessed that word.",
    # The moment.
    Reason.NOT_BEGUN: "The game hasn't begun yet.",
    Reason.NOT_YOUR_TURN: "It isn't your turn, so that wasn't sent.",
    Reason.NOT_CAUGHT_UP: "You can't move until the link to your opponent is back.",
    Reason.NOT_CONNECTED: "Your opponent isn't connected, so that wasn't sent.",
    Reason.GAME_OVER: "The game is over.",
    Reason.PUZZLE_OVER: "The puzzle is over.",
    Reason.TOO_EARLY_FOR_REMATCH: "A rematch must wait until both words have been opened.",
    Reason.REMATCH_ALREADY_OFFERED: "You have already offered a rematch.",
    Reason.TOO_EARLY_FOR_REVIEW: "The review comes once the game is over.",
    Reason.NOBODY_ASKING: "Nobody is asking for the seat.",
    Reason.QUESTION_CHANGED: "Things moved on after that question was asked, so nothing was done.",
    Reason.ANSWERED_NO: "Nothing was done.",
    # The kind of game.
    Reason.ONLY_THE_HOST: "Only the host can do that.",
    Reason.NEEDS_OPPONENT: "That needs an opponent, and a puzzle has none.",
    Reason.NEEDS_ASSIST: "The words that still fit are listed only when assist is on.",
    Reason.NO_HINTS: "Hints are for puzzles, and for your turn against levels 1 to 8.",
    Reason.NEEDS_THE_COACH: "That is for the player who has the coach, on their turn.",
    Reason.NOT_A_ROOMS_LEVEL: "A room doesn't have that level.",
    Reason.NOT_WHAT_THE_LESSON_ASKS: "That isn't what the lesson asks for.",
    Reason.ASSIST_IS_ON: "Assist is on already.",
    Reason.ASSIST_IS_A_RULE: (
        "In a game, assist is a rule for both players. Choose it when you start a new game."
    ),
    Reason.NOTHING_IS_NEXT: "That is for the end of a puzzle, or of a game against the computer.",
    Reason.REMATCH_KEEPS_RULES: (
        "A rematch keeps these rules. To change them, /quit and start a new game."
    ),
    Reason.NOTHING_MAY_FOLLOW: "Type /{command} with nothing after it.",
    Reason.NO_COUNTING: "In a game with answers by hand, you do your own counting.",
    Reason.NOTHING_TO_COUNT: "Letters can be checked only while you are looking for a word.",
    Reason.NO_CHAT: "Chat is for an opponent on another device.",
    Reason.NO_WORD_TO_SHOW: "You have no word to peek at.",
    Reason.WORD_WOULD_STAY_VISIBLE: (
        "Plain mode can't hide a word again once it is printed, so the other player would see it."
    ),
    Reason.COMPUTER_IS_PLAYING: "The computer is playing this seat.",
    # Marks, notes and chat.
    Reason.MARK_OUTSIDE_ALPHABET: "Only the letters of this game's alphabet can be marked.",
    Reason.NOTHING_TO_UNDO: "There is no change of marks to take back.",
    Reason.EMPTY_NOTE: "That note is empty.",
    Reason.NOTE_TOO_LONG: f"A note has at most {limits.NOTE_CHARACTERS} characters.",
    Reason.TOO_MANY_NOTES: f"The sheet holds {limits.NOTES} notes, and it is full.",
    Reason.NO_SUCH_NOTE: "There is no note {number}.",
    Reason.EMPTY_CHAT: "That message is empty.",
    Reason.CHAT_TOO_LONG: f"A message has at most {limits.CHAT_CHARACTERS} characters.",
    Reason.CHAT_TOO_FAST: "That's too fast, so it wasn't sent. Wait a second.",
    # An answer by hand.
    Reason.COUNT_TOO_HIGH: "The count can't be more than {length}.",
    Reason.PLACES_NEEDED: "All {length}? Type yes if it is your word. If not, " + _HOW_TO_PLACE,
    Reason.NOT_AN_ANSWER: "Answer with a count from 0 to {length}, or yes if that is your word.",
    Reason.PLACES_MISALIGNED: "That doesn't line up with {guess}. Please " + _HOW_TO_PLACE,
    Reason.PLACES_IMPOSSIBLE: "No other order of {guess} has just those letters in place.",
    # A line typed at a terminal.
    Reason.LINE_TOO_LONG: f"A line has at most {limits.LINE_CHARACTERS} characters.",
    Reason.YES_OR_NO_NEEDED: lambda question: HOW_TO_REPLY[question],
    Reason.SLASH_NEEDED: "Commands start with a slash: /{command}",
    Reason.UNKNOWN_COMMAND: "There is no such command.",
    Reason.MISSPELT_COMMAND: "There is no such command. Did you mean /{command}?",
    Reason.NOTE_USAGE: "/note TEXT adds a note, and /unnote N removes note number N.",
    Reason.MARK_USAGE: "To mark letters: -abc crosses out, +abc circles, ?abc unmarks.",
    Reason.CHECK_USAGE: "Type /check and then some letters, such as /check porch",
    # A request from a browser.
    Reason.BAD_REQUEST: "That isn't something that a page may send.",
    Reason.UNREADABLE_LOG: "The log can't be read on the host's computer.",
    Reason.NAME_IS_PRESENT: (
        "{name} is here already. If that is you, close your other page, wait ten seconds and try "
        "again. If not, choose another name."
    ),
    Reason.NAME_WAS_REMOVED: "That name was removed from the room. Choose another.",
    Reason.NAME_NEEDED: "Type your name first.",
    Reason.LETTER_NOT_NAMED: "That has a letter beyond A to Z that --letters doesn't name.",
    Reason.ROOM_FULL: f"The room is full: it takes {limits.PEOPLE} people.",
    Reason.ROOM_LOCKED: "The room is locked. Ask whoever runs it to let you in.",
    Reason.ROOM_CANT_SAVE: "The room's computer can't save just now. Tell whoever runs it.",
    Reason.OUT_OF_TIME: "Your time has run out.",
    Reason.GAME_IS_STARTING: "Your game is starting.",
    Reason.ROOM_IS_PAUSED: "The room is paused.",
    Reason.VULGAR_WORD: "That word isn't allowed in this room. Try another.",
    Reason.WHICH_NAME: lambda names: f"That could be {listed(names, 'or')}. Type more of the name.",
    Reason.BAD_LENGTH_TO_SOLVE: (
        f"A word has {limits.LENGTHS[0]} to {limits.LENGTHS[-1]} letters, and that has {{typed}}."
    ),
    Reason.OTHER_SCRIPT: (
        "That has a letter of another script, or one that can't be played. Check your keyboard."
    ),
    Reason.TYPED_DIFFERENTLY: "Those two differ. Type the word again, or a blank line to add none.",
    Reason.NOT_ON_THE_KEYS: "Use only the letters that are on the keys.",
    Reason.LONGER_THAN_THE_WORD: "That is too long. The word has only {wanted} letters.",
    Reason.NO_NEW_WORD: "The room has had every word that it could pick. Type one.",
    Reason.ALREADY_OPEN: "The room isn't paused or ended, so there is nothing to start.",
    Reason.NOBODY_OF_THAT_NAME: "Nobody in the room has that name. Type /remove and then a name.",
    Reason.WORD_IS_TYPED_UNSEEN: "Type /word by itself. The word comes next, where it is hidden.",
    Reason.ONLY_IN_A_ROOM: "That is for running a room.",
    Reason.NOT_IN_A_ROOM: (
        "This terminal only runs the room. To play, open the link in a browser. Type /help to see "
        "the commands."
    ),
    Reason.NAME_TAKEN: "Someone here is called {name} already. Choose another name.",
    Reason.OTHER_TAB: "The game is open in another tab",
    Reason.TOO_MANY_PAGES: "Too many people have this link open. This page will keep trying.",
    Reason.TOO_MANY_WATCHERS: (
        f"{limits.WATCHERS} people are watching already. This page will keep trying."
    ),
    Reason.HOST_HAD_PROBLEM: (
        "The computer that runs the game had a problem. This page keeps trying."
    ),
    Reason.TOO_MANY_REQUESTS: "This page has too many requests open.",
}
