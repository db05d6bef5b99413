"""How a word file was read, and why one can't be used."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from jotto_p2p import limits
from jotto_p2p.messages import News, Problem
from jotto_p2p.sentences.grammar import Template, counted, listed
from jotto_p2p.text import sanitized

if TYPE_CHECKING:
    from jotto_p2p.game.wordfile.columns import Column

_AS_TEXT = "Save it as plain text, in UTF-8."
_WORDS_ALONE = "Save the words alone in a .txt file, one on each line."
_CHECK_THE_COLUMN = "If the words are in another column, name it with --column."
_CELLS_SHOWN = 3
_WORDS_SHOWN = 6
_COLUMNS_SHOWN = 6
_LEFT_OUT_SHOWN = 30
_SHORTER = "Use a shorter list."
_FEWER = "Name the letters beyond A to Z that you want with --letters, or give --letters none."
_WHY_LEFT_OUT = {
    "length": "of other lengths",
    "phrase": "of several words, or headings",
    "unplayable": "with a letter that can't be played",
    "not_letters": "with more than letters",
    "repeated": "repeated",
    "not_named": "with letters that --letters doesn't name",
    "script": "with letters of another script",
}


def _taken(what: str, length: int, file: str, left: int) -> str:
    said = f"Took {what} of {length} letters from {file}"
    return f"{said}, and left out {left:,}." if left else f"{said}."


def _words_taken(count: int, length: int, file: str, left: int) -> str:
    return _taken(counted(count, "word"), length, file, left)


def _secrets_taken(count: int, length: int, file: str, left: int) -> str:
    return _taken(counted(count, "secret"), length, file, left)


def column_name(column: "Column") -> str:
    if not column.number:
        return "all columns"
    return (
        f"column {column.number}, {column.heading[:24]}"
        if column.heading
        else f"column {column.number}"
    )


def first_cells(column: "Column") -> str:
    return ", ".join(cell[:20] for cell in column.first_cells[:_CELLS_SHOWN])


def preview(file: str, column: "Column") -> str:
    words = ", ".join(column.first_words[:_WORDS_SHOWN])
    return f"{file} begins: {words}" if words else f"{file} has no words there."


def _described(columns: Sequence["Column"]) -> str:
    shown = [column for column in columns if column.first_cells][:_COLUMNS_SHOWN]
    return "; ".join(f"{column_name(column)} ({first_cells(column)})" for column in shown)


def _column_taken(taken: "Column") -> str:
    return f"The words are from {_described([taken])}."


def _column_in_doubt(taken: "Column", others: Sequence["Column"]) -> str:
    return f"{_column_taken(taken)} --column can choose instead: {_described(others)}."


def _columns_on_offer(columns: Sequence["Column"]) -> str:
    return f"Give a heading or a number, or leave out --column. It has {_described(columns)}."


def _all_left_out(counts: dict[str, int]) -> str:
    advice = "Name those letters too." if "not_named" in counts else _CHECK_THE_COLUMN
    return f"{_left_out(counts)} {advice}"


def _title_skipped(lines: list[str]) -> str:
    return f"Skipped as a title: {', '.join(lines)}."


def _left_out(counts: dict[str, int]) -> str:
    parts = [f"{count:,} {_WHY_LEFT_OUT[why]}" for why, count in counts.items()]
    return f"Left out: {', '.join(parts)}."


def _left_out_by_name(words: list[str], count: int) -> str:
    named = [sanitized(word)[:30] for word in words[:_LEFT_OUT_SHOWN]]
    if count > len(named):
        named.append(f"{count - len(named):,} more")
    return f"Left out: {listed(named)}."


def _few_secrets(file: str, length: int, lengths: dict[int, int]) -> str:
    has = listed(f"{count} of {letters}" for letters, count in lengths.items())
    return f"too few of the words in {file} have {length} letters: it has {has}"


def _too_many_words(file: str, length: int | None) -> str:
    of_length = f" of {length} letters" if length else ""
    return f"{file} has more than {limits.WORDS:,} words{of_length}"


WORD_FILE_NEWS: dict[News, Template] = {
    News.READING_FILE: "Reading {file}: {done:.0%}",
    News.WORDS_TAKEN: _words_taken,
    News.SECRETS_TAKEN: _secrets_taken,
    News.WORDS_TO_SOLVE_TAKEN: lambda count, file: (
        f"Took {counted(count, 'word')} to solve from {file}."
    ),
    News.LEFT_OUT_BY_NAME: _left_out_by_name,
    News.READ_FIRST_WORDS: "Most of its lines have several words, so the first of each was taken.",
    News.ENCODING_GUESSED: "It was read as {encoding}. If letters look wrong, save it as UTF-8.",
    News.COLUMN_TAKEN: _column_taken,
    News.COLUMN_IN_DOUBT: _column_in_doubt,
    News.TITLE_SKIPPED: _title_skipped,
    News.HUNSPELL_STEMS: "It is a Hunspell file of stems: other forms of words are missing.",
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
    Problem.BAD_TABLE: (
        "{file} can't be read as a table: {cause}",
        "Mend it, or save the words alone in a .txt file, one on each line.",
    ),
    Problem.NESTED_TOO_DEEPLY: ("{file} has lists within lists too many times", _WORDS_ALONE),
    Problem.TOO_BIG_TO_PARSE: (
        "{file} is over {megabytes} MB, the limit for its format",
        _WORDS_ALONE,
    ),
    Problem.COLUMN_NEEDS_FILE: (
        "--column needs a word file",
        "Give one with --words, --secrets or --solve.",
    ),
    Problem.NO_SUCH_COLUMN: ("{file} has no column {wanted}", _columns_on_offer),
    Problem.ALL_LEFT_OUT: ("no word of {length} letters in {file} can be played", _all_left_out),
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
    Problem.TOO_MANY_WORDS: (_too_many_words, _SHORTER),
    Problem.TOO_MANY_TO_SOLVE: (
        f"{{file}} has {{count:,}} words, and a list to solve may have {limits.WORDS_TO_SOLVE}",
        _SHORTER,
    ),
    Problem.FEW_SECRETS: (
        _few_secrets,
        "Choose one length with --length. In a room, --solve lets everyone solve them all.",
    ),
    Problem.TOO_MANY_LETTERS: (
        f"the words have {{count}} different letters, and a game can have {limits.LETTERS}",
        _FEWER,
    ),
    Problem.UNPLAYABLE_SCRIPT: (
        "{file} is in a script that can't be played: it has {letter}",
        "A letter must fit one cell and run from left to right. Latin, Greek, Cyrillic, Armenian "
        "and Georgian can be played.",
    ),
    Problem.UNPLAYABLE_ACCENTS: (
        "most words in {file} have an accent that can't be played, such as {letter}",
        "To ignore accents, give the file with --words and --letters none.",
    ),
    Problem.MIXED_SCRIPTS: (
        "the hidden words and those that may be guessed are in different scripts",
        "Give --words a dictionary in the same script as the hidden words.",
    ),
    Problem.OFFER_TOO_BIG: (
        f"the words are too many to send: a game holds at most {limits.WORDS:,} words, in "
        f"{limits.OFFER_BYTES // 2**20} MB",
        _SHORTER,
    ),
}
