"""How a word file was read, and why one can't be used."""

from jotto_p2p import limits
from jotto_p2p.messages import News, Problem
from jotto_p2p.sentences.grammar import Template, counted

_AS_TEXT = "Save it as plain text, in UTF-8."
_SHORTER = "Use a shorter list."
_FEWER = "Name the letters beyond A to Z that you want with --letters, or give --letters none."
_WHY_LEFT_OUT = {
    "length": "of other lengths",
    "not_letters": "with more than letters",
    "repeated": "repeated",
    "not_named": "with letters that --letters doesn't name",
    "script": "with letters of another script",
}


def _words_taken(count: int, length: int, file: str) -> str:
    return f"Took {counted(count, 'word')} of {length} letters from {file}."


def _secrets_taken(count: int, length: int, file: str) -> str:
    return f"Took {counted(count, 'secret')} of {length} letters from {file}."


def _title_skipped(lines: list[str]) -> str:
    return f"Skipped as a title: {', '.join(lines)}."


def _left_out(counts: dict[str, int]) -> str:
    parts = [f"{count:,} {_WHY_LEFT_OUT[why]}" for why, count in counts.items()]
    return f"Left out: {', '.join(parts)}."


WORD_FILE_NEWS: dict[News, Template] = {
    News.READING_FILE: "Reading {file}: {done:.0%}",
    News.WORDS_TAKEN: _words_taken,
    News.SECRETS_TAKEN: _secrets_taken,
    News.READ_FIRST_WORDS: "Read it as the first word of each line.",
    News.READ_ROWS: "Read it as rows of words.",
    News.READ_QUOTED: "Read it as quoted words.",
    News.READ_QUOTED_AND_KEYS: "Read it as quoted words and keys.",
    News.READ_AS_WINDOWS_1252: "Took it for Windows-1252: if letters look wrong, save as UTF-8.",
    News.TITLE_SKIPPED: _title_skipped,
    News.HUNSPELL_STEMS: "It is a Hunspell file of stems: other forms of words are missing.",
    News.LENGTH_FROM_FILE: "Its words have {length} letters, so this is a game of {length}.",
    News.WORDS_LEFT_OUT: _left_out,
    News.CAPITALISED_WORDS: "Written with a capital, so perhaps names: {count:,} of those taken.",
    News.ALPHABET: "The alphabet is {letters}.",
}

WORD_FILE_ERRORS: dict[Problem, tuple[Template, Template]] = {
    Problem.LETTERS_NEED_WORDS: ("--letters needs --words", "The standard list has only A to Z."),
    Problem.BAD_LETTERS: (
        "--letters takes letters, or the word none",
        "Type the letters together.",
    ),
    Problem.NOT_TEXT: ("{file} isn't a text file that jotto can read", _AS_TEXT),
    Problem.UNKNOWN_ENCODING: ("{file} is in an encoding that jotto can't read", _AS_TEXT),
    Problem.FILE_TOO_BIG: (f"{{file}} is over {limits.WORD_FILE_BYTES // 10**6} MB", _SHORTER),
    Problem.NO_WORDS: ("{file} is empty, or has no words", "Put one word on each line."),
    Problem.NO_WORD_OF_LENGTH: (
        "{file} has no word of {length} letters",
        "Its commonest length is {commonest}. Try another --length.",
    ),
    Problem.NO_LEGAL_SECRET: (
        "{file} has no word of {length} different letters",
        "Try another --length, or without --distinct.",
    ),
    Problem.TOO_MANY_WORDS: (
        f"{{file}} has more than {limits.WORDS:,} words of {{length}} letters",
        _SHORTER,
    ),
    Problem.TOO_MANY_LETTERS: (
        f"the words have {{count}} different letters, and a game can have {limits.LETTERS}",
        _FEWER,
    ),
    Problem.UNPLAYABLE_LETTER: (
        "the words have a letter that can't be shown in one cell, from left to right ({letter})",
        f"Latin, Greek, Cyrillic, Armenian and Georgian letters can be played. {_FEWER}",
    ),
    Problem.MIXED_SCRIPTS: (
        "the secrets and the words that may be guessed are in different scripts",
        "Give --words a list in the same script as the secrets.",
    ),
    Problem.OFFER_TOO_BIG: (
        f"the words are too many to send: a game holds at most {limits.WORDS:,} words, in "
        f"{limits.OFFER_BYTES // 2**20} MB",
        _SHORTER,
    ),
}
