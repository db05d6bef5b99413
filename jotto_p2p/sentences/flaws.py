"""What is wrong with a line of a log, a message on the link or a stored file."""

from jotto_p2p import limits
from jotto_p2p.messages import Flaw
from jotto_p2p.sentences.grammar import Template

FLAWS: dict[Flaw, Template] = {
    # Any line.
    Flaw.LINE_TOO_LONG: "the line is longer than any of its kind may be",
    Flaw.NOT_JSON: "the line isn't a whole JSON object",
    Flaw.UNKNOWN_JSON: "the line is JSON, but nothing that a Jotto game holds",
    # An entry.
    Flaw.NOT_CANONICAL: "the entry was reformatted, and is no longer canonical JSON",
    Flaw.NEWER_FORMAT: "the game is in format {version}, which needs a newer jotto",
    Flaw.WRONG_FORMAT: "the offer's version is not the one that its words call for",
    Flaw.FOREIGN_LETTER: "the word has a letter that is in none of the offer's words",
    Flaw.BAD_SIGNATURE: "the signature doesn't match",
    Flaw.WEAK_KEY: "the key is a weak one, for which anyone could sign",
    Flaw.MISSING_ENTRY: "an entry that this one follows is missing or was altered",
    Flaw.WRONG_CHAIN: "the entry is linked to the wrong seat's chain",
    Flaw.NO_OFFER: "a game must open with an offer",
    Flaw.SECOND_OFFER: "this line opens a different game",
    Flaw.SECOND_ACCEPT: "this is a second accept, and a log holds one game",
    # An offer.
    Flaw.BAD_DATE: "the offer's date is not in the calendar",
    Flaw.UNKNOWN_LIST: "the game uses a word list that this jotto lacks; a newer one may have it",
    Flaw.UNSORTED_LIST: "the offer's words are not a sorted list of the game's length",
    Flaw.TOO_MANY_LETTERS: f"the offer's words have more than {limits.LETTERS} different letters",
    Flaw.NO_LEGAL_SECRET: "the offer's word list has no legal secret",
    Flaw.MIXED_SCRIPTS: (
        "its words mix letters of different scripts, which can look alike and trick you into a "
        "wrong answer"
    ),
    # The link.
    Flaw.OUT_OF_PLACE: "a message came out of place",
    Flaw.FORK: "two versions of one move were signed",
    Flaw.WRONG_GUEST: "the accept is not by the player who was seated",
    Flaw.UNWANTED_OFFER: "an offer came that nobody asked this host for",
    Flaw.TERMS_CHANGED: "the rematch has other rules or other words",
    # A file.
    Flaw.EMPTY_FILE: "the file is empty",
    Flaw.LOG_TOO_BIG: f"no log is over {limits.LOG_BYTES // 10**6} MB",
    Flaw.NOT_ACCEPTED: "nobody accepted its offer",
    Flaw.NOT_OUR_LOG: "it isn't the log that this seat kept",
    Flaw.UNEXPECTED_CONTENT: "it doesn't hold what jotto keeps there",
}
