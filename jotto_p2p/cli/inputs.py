"""Turning the files that a command names into word lists and audits."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from jotto_p2p import limits
from jotto_p2p.errors import JottoError, UsageError
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.words import WordList, standard_list
from jotto_p2p.log.audit import Audit, InvalidLog, audit
from jotto_p2p.storage.files import read_up_to
from jotto_p2p.storage.home import Home
from jotto_p2p.text import counted, harmless_name
from jotto_p2p.ui.wording import Telling


class InvalidLogError(JottoError):
    exit_code = 4

    def __init__(self, invalid: InvalidLog, copies: dict[str, bytes]) -> None:
        self.invalid = invalid
        file, line = invalid.where
        hint = (
            "It may be no Jotto log, or damaged, or altered. Anyone could have done that, so "
            "nobody is blamed. Audit the other player's copy."
        )
        # A player must not be able to void a result by handing in a spoilt copy.
        for other in copies.keys() - {file}:
            with suppress(InvalidLog):
                alone = audit({other: copies[other]})
                headline = Telling(alone.referee, alone.verdict).outcome().headline
                hint = f"By itself, {other} says: {alone.verdict.kind}. {headline}"
        super().__init__(f"{file} is invalid at line {line}: {invalid}", hint)


class Loaded(NamedTuple):
    """The legal words, and what the host should know about how they were read."""

    words: WordList
    notices: list[str]


def load_words(path: Path | None, rules: Rules) -> Loaded:
    if path is None:
        return Loaded(standard_list(rules.length), [])
    from jotto_p2p.game.wordfile import MENTIONED, parse_word_file

    data = read_up_to(path, limits.WORD_FILE_BYTES)
    if len(data) > limits.WORD_FILE_BYTES:
        raise UsageError(
            f"{path} is over {limits.WORD_FILE_BYTES // 10**6} MB", "Use a shorter list."
        )
    words, titles, doubtful = parse_word_file(data, harmless_name(path.name), rules)
    notices = [f"Took {counted(len(words), 'word')} of {rules.length} letters from {words.name}."]
    for opening, lines in (
        ("Skipped as a title", titles),
        ("Taken as a word (a # before it skips it)", doubtful),
    ):
        named = [f"{word.upper()} (line {number})" for number, word in lines.items()]
        if named:
            more = " and others" if named[MENTIONED:] else ""
            notices.append(f"{opening}: {', '.join(named[:MENTIONED])}{more}.")
    return Loaded(words, notices)


def audit_logs(home: Home, *given: str | None) -> Audit:
    """Audit copies of a log, each given by its path, its game's id, or as None for the latest."""
    copies = {
        str(path): read_up_to(Path(path), limits.LOG_BYTES)
        for path in (_locate(home, g) for g in given)
    }
    try:
        return audit(copies)
    except InvalidLog as invalid:
        raise InvalidLogError(invalid, copies) from None


def _locate(home: Home, given: str | None) -> str | Path:
    # A path that names no file must not fall back on our own copy, whose name is much the same.
    logs = home.find_logs(given) if given is None or given.isalnum() else []
    if given is not None and (not logs or Path(given).exists()):
        return given
    for log in logs:
        try:
            audit({"": read_up_to(log, limits.LOG_BYTES)}, quick=True)
        except InvalidLog as invalid:
            # No game at all. One that is damaged further on is reported as invalid.
            if invalid.where.line == 1:
                home.damaged(log, invalid)
                continue
        return log
    raise UsageError(f"there is no game in {home.games}", "Name a log, or play a game first.")
