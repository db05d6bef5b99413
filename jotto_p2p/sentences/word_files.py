"""How a word file was read, and why one can't be used."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from pathlib import PurePath
from typing import TYPE_CHECKING

from jotto_p2p import limits
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.messages import News, Problem
from jotto_p2p.sentences.grammar import Template, counted, listed
from jotto_p2p.text import sanitized

if TYPE_CHECKING:
    from jotto_p2p.game.wordfile.columns import Column

PASTED = "pasted words"  # In place of a file's name.

_AS_TEXT = "Save it as plain text, in UTF-8."
_WORDS_ALONE = "Save the words alone in a .txt file, one on each line."
_CHECK_THE_COLUMN = "If the words are in another column, name it with --column."
_PASTE = 'paste them in place of the file: on the start screen, or as "maple, cedar, birch".'
_DOZEN = 12
_ROWS_SHOWN = 3
_COLUMNS_SHOWN = 5
_CELL_WIDTH = 12
_QUOTE_WIDTH = 30
_DOCUMENTS = {"pdf": "a PDF", "rtf": "a rich text document", "html": "a web page"}
_OFFICE_FILES = {
    **dict.fromkeys([".docx", ".doc"], "a Word document"),
    **dict.fromkeys([".xlsx", ".xls"], "an Excel workbook"),
    **dict.fromkeys([".pptx", ".ppt"], "a PowerPoint presentation"),
    **dict.fromkeys([".odt", ".pages"], "a word processor's document"),
    **dict.fromkeys([".ods", ".numbers"], "a spreadsheet"),
}
_SHORTER = "Use a shorter list."
_FEWER = "Name the letters beyond A to Z that you want with --letters, or give --letters none."
_WHY_LEFT_OUT = {
    "length": "of other lengths",
    "unplayable": "with a letter that can't be played",
    "not_letters": "with more than letters",
    "repeated": "repeated",
    "not_named": "with letters that --letters doesn't name",
    "script": "with letters of another script",
}


def _words_taken(role: str, file: str, count: int, first: list[str], lengths: list[int]) -> str:
    taken = counted(count, "secret" if role == "secrets" else "word")
    if role == "solve":
        taken += " to solve"
    elif len(lengths) == 1:
        taken += f" of {lengths[0]} letters"
    words = [Alphabet(word).upper(word) for word in first]
    if count > len(words):
        return f"Took {taken} from {file}. The first are {', '.join(words)}."
    return f"Took {taken} from {file}: {', '.join(words)}."


def _lines_without_a_word(count: int, first: list[str], noun: str) -> str:
    return f"{counted(count, noun)} gave no word: {_some_of(map(_quoted, first), count)}."


def _lines_cut_short(count: int, first: list[str], noun: str) -> str:
    said = f"Only the first word was taken from {counted(count, noun)}"
    return f"{said}: {_some_of(map(_quoted, first), count)}." if first else f"{said}."


def _quoted(line: str) -> str:
    shown = sanitized(line)
    return f'"{shown[:_QUOTE_WIDTH]}..."' if len(shown) > _QUOTE_WIDTH else f'"{shown}"'


def _some_of(first: Iterable[str], count: int) -> str:
    named = [sanitized(each) for each in first]
    if count > len(named):
        named.append(f"{count - len(named):,} more")
    return listed(named)


def _letters(strays: list[str]) -> str:
    """An accent that stands alone is shown on a dotted circle."""
    shown = [f"◌{c}" if unicodedata.category(c)[0] == "M" else c for c in strays[:_DOZEN]]
    return _some_of(shown, len(strays))


def column_name(column: "Column") -> str:
    if not column.number:
        return "every word"
    name = f"column {column.number}"
    return f"{name} ({column.heading[:24]})" if column.heading else name


def preview(file: str, column: "Column") -> list[str]:
    """The words of the file's opening, before the rules have a say."""
    words = sanitized(", ".join(column.first_words[:_DOZEN]))
    more = ", ..." if len(column.first_words) > _DOZEN else ""
    lines = [f"From {file}: {words}{more}" if words else f"{file} has no words there."]
    if wordless := column.first_without_a_word:
        lines.append(f"Not taken: {_some_of(map(_quoted, wordless[:_DOZEN]), len(wordless))}.")
    return lines


def typical_rows(columns: Sequence["Column"]) -> list[str]:
    """A few from the middle of the opening, where no title is, under the columns' numbers."""
    shown = [column for column in columns if column.number][:_COLUMNS_SHOWN]
    cells = []
    for column in shown:
        start = max(0, (len(column.opening) - _ROWS_SHOWN + 1) // 2)
        cells.append([f"{column.number} {column.heading}", *column.opening[start:][:_ROWS_SHOWN]])
    width = _CELL_WIDTH * _COLUMNS_SHOWN // max(3, len(shown))
    return [
        " | ".join(f"{sanitized(cell) or '-':<{width}.{width}}" for cell in row)
        for row in zip_longest(*cells, fillvalue="")
    ]


def _unclear(file: str, columns: Sequence["Column"]) -> str:
    said = f"it isn't clear which are the words in {file}"
    return f"{said}, which has {len(columns)} columns" if len(columns) > 1 else said


def _a_document(file: str, kind: str) -> str:
    by_name = _OFFICE_FILES.get(PurePath(file).suffix.lower(), "an office document or an archive")
    return f"{file} is {_DOCUMENTS.get(kind, by_name)}, and not plain text"


def _all_left_out(counts: dict[str, int]) -> str:
    advice = "Name those letters too." if "not_named" in counts else _CHECK_THE_COLUMN
    return f"{_left_out(counts)} {advice}"


def _title_skipped(title: str) -> str:
    return f"Skipped as a title: {_quoted(title)}."


def _column_taken(column: "Column", others: list["Column"]) -> str:
    said = [f"Only {column_name(column)} was read."]
    if others:
        rest = "The other starts" if len(others) == 1 else "The others start"
        starts = [_quoted(each.first_text) for each in others[:_COLUMNS_SHOWN]]
        said.append(f"{rest} with {_some_of(starts, len(others))}.")
    said.append('To change that, give --column, or choose "Column" on the start screen.')
    return " ".join(said)


def _left_out(counts: dict[str, int]) -> str:
    parts = [f"{count:,} {_WHY_LEFT_OUT[why]}" for why, count in counts.items()]
    return f"Left out: {', '.join(parts)}."


def _left_out_by_name(words: list[str], count: int) -> str:
    return f"Left out: {_some_of([word[:30] for word in words], count)}."


def _cant_be_solved(why: str, words: list[str], count: int) -> str:
    reason = _WHY_LEFT_OUT[why]
    if why == "length":
        reason = f"with fewer than {limits.LENGTHS[0]} letters or more than {limits.LENGTHS[-1]}"
    return f"Left out, {reason}: {_some_of([word[:30] for word in words], count)}."


def _few_secrets(file: str, length: int, lengths: dict[int, int]) -> str:
    has = listed(f"{count} of {letters}" for letters, count in lengths.items())
    return f"too few of the words in {file} have {length} letters: it has {has}"


def _too_many_words(file: str, length: int | None) -> str:
    of_length = f" of {length} letters" if length else ""
    return f"{file} has more than {limits.WORDS:,} words{of_length}"


WORD_FILE_NEWS: dict[News, Template] = {
    News.READING_FILE: "Reading {file}: {done:.0%}",
    News.WORDS_TAKEN: _words_taken,
    News.WORDS_KEPT_HIDDEN: lambda file, count: f"Took {counted(count, 'word')} from {file}.",
    News.LEFT_OUT_BY_NAME: _left_out_by_name,
    News.CANT_BE_SOLVED: _cant_be_solved,
    News.LINES_CUT_SHORT: _lines_cut_short,
    News.LINES_WITHOUT_A_WORD: _lines_without_a_word,
    News.ENCODING_GUESSED: "It was read as {encoding}. If letters look wrong, save it as UTF-8.",
    News.COLUMN_TAKEN: _column_taken,
    News.TITLE_SKIPPED: _title_skipped,
    News.HEADINGS_SKIPPED: lambda row: f"Skipped as headings: {_quoted(row)}.",
    News.HUNSPELL_STEMS: "It is a Hunspell file of stems: other forms of words are missing.",
    News.WORDS_LEFT_OUT: _left_out,
    News.CAPITALISED_WORDS: "Written with a capital, so perhaps names: {count:,} of those taken.",
    News.ALPHABET: "The alphabet is {letters}.",
}

WORD_FILE_ERRORS: dict[Problem, tuple[Template, Template]] = {
    Problem.LETTERS_NEED_WORDS: (
        "--letters needs --words or --solve",
        "The standard list has only A to Z.",
    ),
    Problem.BAD_LETTERS: (
        "--letters takes letters, or the word none",
        "Type the letters together.",
    ),
    Problem.NOT_TEXT: ("{file} isn't a text file that jotto can read", _AS_TEXT),
    Problem.NEITHER_FILE_NOR_WORDS: (
        "can't open {given}: there is no such file",
        "Check the path. To give the words themselves, put commas between them.",
    ),
    Problem.A_DOCUMENT: (_a_document, f"Open it, copy the words, and {_PASTE}"),
    Problem.UNCLEAR_WORDS: (
        _unclear,
        "Give --column with a column's number, or --column all for every word. Or copy just the "
        f"words, and {_PASTE}",
    ),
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
    Problem.NO_SUCH_COLUMN: (
        "{file} has no column {wanted}",
        lambda columns: f"It has {len(columns)}. Give a heading, a number or all to --column.",
    ),
    Problem.ALL_LEFT_OUT: ("no word of {length} letters in {file} can be played", _all_left_out),
    Problem.FILE_TOO_BIG: (f"{{file}} is over {limits.WORD_FILE_BYTES // 10**6} MB", _SHORTER),
    Problem.NO_WORDS: (
        "{file} is empty, or has no words where they were looked for",
        f"Put one word on each line. {_CHECK_THE_COLUMN}",
    ),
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
    Problem.NOTHING_TO_SOLVE: ("no word in {file} can be solved", "{why}"),
    Problem.FEW_SECRETS: (
        _few_secrets,
        "Choose one length with --length. In a room, --solve lets everyone solve them all.",
    ),
    Problem.TOO_MANY_LETTERS: (
        f"the words have {{count}} different letters, and a game can have {limits.LETTERS}",
        _FEWER,
    ),
    Problem.UNPLAYABLE_SCRIPT: (
        lambda file, letters: f"{file} is in a script that can't be played: {_letters(letters)}",
        "A letter must fit one cell and run from left to right. Latin, Greek, Cyrillic, Armenian "
        "and Georgian can be played.",
    ),
    Problem.UNPLAYABLE_ACCENTS: (
        lambda file, letters: (
            f"most words in {file} have an accent that can't be played: {_letters(letters)}"
        ),
        "To ignore accents, give the file with --words or --solve, and add --letters none.",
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
