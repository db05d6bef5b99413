"""Where the host says that the words are: in files, or in what was typed or pasted."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from jotto_p2p.computer import vocabulary
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.storage.files import read_up_to
from jotto_p2p.core.text import as_typed, sanitized_name
from jotto_p2p.wordfiles.choice import WordChoice
from jotto_p2p.wordfiles.limits import WORD_FILE_BYTES
from jotto_p2p.wordfiles.quoting import PASTED
from jotto_p2p.wordfiles.reader import WordFile

Progress = Callable[[str], None]
Role = Literal["secrets", "words", "solve"]


def lists_in(choice: WordChoice) -> dict[Role, str]:
    """The secrets come first, so that a spelling list sets the length for a dictionary."""
    given: dict[Role, str | None] = {
        "secrets": None if choice.secrets in vocabulary.SIZES else choice.secrets,
        "words": choice.words,
        "solve": choice.solve,
    }
    return {role: each for role, each in given.items() if each is not None}


def from_any_folder(choice: WordChoice) -> WordChoice:
    """The same choice, with its paths in full."""
    files = {
        role: given for role, given in lists_in(choice).items() if not is_the_list_itself(given)
    }
    return replace(choice, **{role: str(Path(given).absolute()) for role, given in files.items()})


def is_the_list_itself(given: str) -> bool:
    """A list itself names no file, and has words between commas or on several lines."""
    return has_several_items(given) and not looks_like_a_path(given)


def name_of(given: str) -> str:
    if is_the_list_itself(given):
        return PASTED
    path = Path(given)
    return sanitized_name(path.stem[:24] + path.suffix if len(path.name) > 32 else path.name)


def open_files(choice: WordChoice, progress: Progress = lambda _: None) -> dict[Role, WordFile]:
    """Beside a table, a plain list needn't have the column that is named."""
    files = {role: _open(given, None, progress) for role, given in lists_in(choice).items()}
    if choice.column is None:
        return files
    tables = [role for role, file in files.items() if file.is_a_table]
    for role in tables or list(files)[:1]:
        files[role] = _open(lists_in(choice)[role], choice.column, progress)
    return files


def system_dictionaries(folder: Path = Path("/usr/share/dict")) -> list[Path]:
    """Each dictionary once, though many have a second name that links to them."""
    paths = {path.resolve() for path in folder.glob("*") if not path.name.startswith("README")}
    return sorted(path for path in paths if path.is_file())


def _open(given: str, column: str | None, progress: Progress) -> WordFile:
    name = name_of(given)
    data: bytes | str
    if is_the_list_itself(given):
        data = as_typed(given)
    elif given and not looks_like_a_path(given):
        raise UsageError(
            f"can't open {given}: there is no such file",
            hint="Check the path. To give the words themselves, put commas between them.",
        )
    else:
        data = read_up_to(Path(given), WORD_FILE_BYTES)
    if len(data) > WORD_FILE_BYTES:
        raise UsageError(
            f"{name} is over {WORD_FILE_BYTES // 10**6} MB", hint="Use a shorter list."
        )

    def tell(done: float) -> None:
        progress(f"Reading {name}: {done:.0%}")

    return WordFile(data, name, column and column.strip(), tell)


def has_several_items(typed: str) -> bool:
    """Whether it has words between commas, or several lines."""
    return "\n" in typed or bool(re.search(r"\w\W*,\W*\w", typed))


def looks_like_a_path(typed: str) -> bool:
    """Whether it names a file, or was surely meant to."""
    if has_several_items(typed):
        was_meant_to = "\n" not in typed and Path(typed).is_absolute()
    else:
        was_meant_to = bool(re.search(r"[/\\]|\w\.\w{1,5}\W*$", typed))  # A folder, or an ending.
    return was_meant_to or os.path.exists(typed)  # noqa: PTH110
