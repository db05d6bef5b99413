"""Turning the files that a command names into word lists and audits."""

from pathlib import Path

from jotto_p2p import limits
from jotto_p2p.errors import UsageError
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.words import WordList, standard_list
from jotto_p2p.storage.files import read_up_to
from jotto_p2p.storage.home import Home
from jotto_p2p.text import counted, harmless_name


def load_words(path: Path | None, rules: Rules) -> tuple[WordList, list[str]]:
    """The legal words, and what the host should know about how they were read."""
    if path is None:
        return standard_list(rules.length), []
    from jotto_p2p.game.wordfile import parse_word_file

    data = read_up_to(path, limits.WORD_FILE_BYTES)
    if len(data) > limits.WORD_FILE_BYTES:
        raise UsageError(
            f"{path} is over {limits.WORD_FILE_BYTES // 10**6} MB", "Use a shorter list."
        )
    words, titles = parse_word_file(data, harmless_name(path.name), rules)
    notices = [f"Took {counted(len(words), 'word')} of {rules.length} letters from {words.name}."]
    if titles:
        notices.append(f"Its title, up to line {titles[-1]}, was skipped.")
    return words, notices


def read_log(home: Home, given: str | None) -> tuple[str, bytes]:
    """A log's name and bytes, given its path, its game's id, or nothing for the latest."""
    if given and (Path(given).exists() or not home.find_logs(given)):
        return given, read_up_to(Path(given), limits.LOG_BYTES)
    if not (logs := home.find_logs(given)):
        raise UsageError(f"there is no game in {home.games}", "Name a log, or play a game first.")
    return str(logs[0]), read_up_to(logs[0], limits.LOG_BYTES)
