"""What only the page says. `offline.js` has the few for when the host is out of reach."""

from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.refusals import NOT_YOUR_TURN
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.terms import (
    AMBIGUOUS,
    NOT_A_LISTED_SECRET,
    NOT_IN_THE_DICTIONARY,
    REPEATS_A_LETTER,
)
from jotto_p2p.display import counting_text
from jotto_p2p.display.news import ACCENTS_ADDED
from jotto_p2p.display.questions import GUESS_OWN_WORD, MOVED_ON
from jotto_p2p.display.rules import HELP_TITLE
from jotto_p2p.display.sheet import CHAT, NOTES, WORDS_LEFT_TITLE

_WANTED = {
    Phase.MY_WORD: "Your word",
    Phase.MY_GUESS: "Your turn",
    Phase.LAST_GUESS: "Your turn",
    Phase.MY_ANSWER: "Your answer",
}
HOST_HAD_A_PROBLEM = "The computer that runs the game had a problem. This page keeps trying."
BAD_REQUEST = "That isn't something that a page may send."


def farewell(host: str, game: GameView | None) -> list[str]:
    """A heading, and what is saved."""
    is_kept = game and (game.link or game.mine.commitment) and game.phase is not Phase.CLOSED
    if game and is_kept and game.stage < Stage.DECIDED:
        return [f"{host} has left", "The game is saved. If they come back, it goes on here."]
    return [f"{host} has left"]


def what_is_wanted(view: GameView) -> str:
    """The words for the tab's title, which are empty unless the game waits for the person."""
    if view.phase is Phase.MY_ANSWER and view.terms.rules.answers == "auto":
        return ""
    return _WANTED.get(view.phase, "")


def prompts(view: GameView) -> tuple[str, str, str]:
    """The prompts for choosing a word, for what comes next, and for a word that is lost."""
    opponent = "the computer" if view.their_seat in view.levels else view.opponent.name
    return (
        f"Hide a word from {opponent}",
        f"Then race to find {opponent}'s word.",
        f"Without it, this page can't answer {opponent}'s guesses, so the game can't go on.",
    )


def signs(rules: Rules) -> list[tuple[str, str]]:
    """Each style of tile, and what it means."""
    meanings = [
        ("crossed", "You crossed it out. Tap a letter of a guess to do that."),
        ("circled", "You circled it. Tap again to do that, and once more to clear it."),
        ("used", "On the keyboard: you have used it in a guess."),
    ]
    if rules.placement:
        meanings.append(("placed", "It is in the right place in an anagram."))
    return [
        *meanings,
        ("star", "That guess was the word."),
        ("right", "At the end: that answer was checked, and was right."),
        ("wrong", "At the end: that answer was wrong."),
    ]


def text(rules: Rules) -> dict[str, str]:
    """Labels and short sentences, by the names that the page's scripts use."""
    return _BUTTONS | _LABELS | _about_the_secret(rules)


_BUTTONS = {
    # These are named after their actions.
    "givename": "Play",
    "resign": "Give up",
    "close": "Close the game",
    "rematch": "Rematch",
    "review": "Review",
    "showwordsleft": "Show",
    "showsecret": "See my word",
    "note": "Add",
    "unnote": "Remove",
    "say": "Send",
    "answer": "Answer",
    "hint": "Hint",
    # These only change the page.
    "acceptRematch": "Accept the rematch",
    "watch": "Watch",
    "back": "Back",
    "yes": "Yes",
    "no": "No",
    "mark": "Mark",
    "undo": "Undo the last mark",
    "done": "Done",
    "enter": "Enter",
    "delete": "Delete",
    "saveLog": "Save the log",
    "copy": "Copy",
    "copied": "Copied",
    "showLetters": "Show the letters",
    "seeSecrets": "See the secrets",
    "sound": "Sound",
    "playHere": "Play here",
    "thatsMyWord": "That's my word",
}
_LABELS = {
    "yourName": "Your name",
    "notes": NOTES,
    "chat": CHAT,
    "help": HELP_TITLE,
    "helpButton": f"{HELP_TITLE}, and giving up",
    "wordsLeft": WORDS_LEFT_TITLE,
    "words": "The words",
    "secrets": "The secrets",
    "signs": "What the signs mean",
    "question": "Are you sure?",
    "playing": "How close?",
    "share": "To share",
    "keyboard": "Keyboard",
    "typed": "Typed",
    "hidden": "hidden",
    "noNotes": "Only you see these. For example, IE=1 says that one of I and E is in the word.",
    "thinking": "Working it out…",
    "lookUp": "Look it up in Wiktionary",
    "howGuessesWork": "Each guess is told how many letters it shares with the word.",
    "counting": counting_text.EXPLANATION,
    "howToMark": "Tap a letter of a guess to cross it out, and again to circle it.",
    "markingOn": "Marking letters",
    "marking": "Keys cross out and circle, and don't type.",
    "howMany": "How many letters match? Tap your word to see it.",
    "whichInPlace": "Which letters are in their place?",
    "chooseCount": "Choose how many letters match.",
    "noneInPlace": "All the letters, and none of them in its place?",
    "isSealed": "is sealed",
    "seal": "seal",
    "fits": "it fits",
    "doesNotFit": "it does NOT fit",
    "aboutSeals": "A seal is a fingerprint of a word. It hides the word, and no other word fits "
    "it. At the end, this page checks each word against its seal.",
    "checked": "Your phone checked their word too.",
    "checkFailed": "Your phone checked their word, and it doesn't fit what you were told.",
    "lostWord": "This browser has lost your word",
    "noStorage": "This browser can't store anything",
    "allowStorage": "Your word has to be kept here. Allow this site to store data, or use another "
    "browser.",
    "noSpace": "Your word couldn't be stored on this device, so nothing was sent. Free some "
    "space and try again.",
    "notStored": "Your word couldn't be stored on this device, so nothing was sent. Reload this "
    "page and try again.",
    "waiting": "Waiting to be sent",
    "ifHostIsBack": ", if the host comes back",
    "sending": "Sending",
    "notSent": "Not sent",
    "mayBeTheirTurn": "With no connection, this page can't tell whose turn it is.",
    "backAgain": "Press Back again to leave this page. The game stays open. To end it, tap ?",
}


def _about_the_secret(rules: Rules) -> dict[str, str]:
    """The page must say these by itself, since the host is never given the secret."""
    return {
        "wrongLength": f"Words in this game have {rules.length} letters.",
        "ambiguous": AMBIGUOUS,
        "notInList": NOT_IN_THE_DICTIONARY,
        "notASecret": NOT_A_LISTED_SECRET,
        "repeats": REPEATS_A_LETTER,
        "notYourTurn": NOT_YOUR_TURN,
        "movedOn": MOVED_ON,
        "ownWord": GUESS_OWN_WORD,
        "accentsAdded": ACCENTS_ADDED,
    }
