"""JSON and YAML as a table: the rows are a list's items, and objects' keys are the columns."""

import json
import re
from collections import defaultdict
from functools import partial
from itertools import chain, islice

from jotto_p2p.core.errors import UsageError
from jotto_p2p.wordfiles.columns import MEND_THE_TABLE, SAMPLE_ROWS, Column, as_pieces
from jotto_p2p.wordfiles.limits import JSON_FILE_BYTES, YAML_FILE_BYTES
from jotto_p2p.wordfiles.source import Source

_MOST_COLUMNS = 100
_KEYS = "keys"
_VALUES = "values"
_SAVE_THE_WORDS_ALONE = "Save the words alone in a .txt file, one on each line."


def columns_in(source: Source) -> list[Column]:
    """The columns of YAML with a list or an object, or of JSON with objects or rows. Else none."""
    try:
        if source.name.lower().endswith((".yaml", ".yml")):
            return _Table(_parse_yaml(source)).columns()
        if re.match(r"\s*+(\{|\[\s*+[\[{])", source.opening):
            return _Table(_parse_json(source)).columns()
    except RecursionError:
        raise UsageError(
            f"{source.name} has lists within lists too many times", hint=_SAVE_THE_WORDS_ALONE
        ) from None
    return []


def _parse_json(source: Source) -> object:
    _check_size(source, JSON_FILE_BYTES)
    try:
        if re.match(r"\{[^\n]*\}\s*\n\{", source.opening):  # One object on each line.
            return [json.loads(line) for line in source.whole().split("\n") if line.strip()]
        return json.loads(source.whole())
    except ValueError as error:
        if source.name.lower().endswith(".json"):
            raise UsageError(
                f"{source.name} can't be read as a table: {error}", hint=MEND_THE_TABLE
            ) from None
        return None  # It may be a list in a program.


def _parse_yaml(source: Source) -> object:
    import yaml  # Slow to import.

    _check_size(source, YAML_FILE_BYTES)
    try:  # This loader makes only text, so the word "no" stays a word.
        documents = list(yaml.load_all(source.whole(), yaml.BaseLoader))
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # The last two: "\UFFFFFFFF".
        cause = " ".join(re.findall(r"(?m)^\S.*|line \d+", str(error)))
        raise UsageError(
            f"{source.name} can't be read as a table: {cause}", hint=MEND_THE_TABLE
        ) from None
    return documents[0] if len(documents) == 1 else documents


def _check_size(source: Source, limit: int) -> None:
    if source.size > limit:
        raise UsageError(
            f"{source.name} is over {limit // 10**6} MB, the limit for its format",
            hint=_SAVE_THE_WORDS_ALONE,
        )


class _Table:
    """Each piece of text goes in the column of the nearest key above it."""

    def __init__(self, document: object) -> None:
        self._cells: defaultdict[str, list[str]] = defaultdict(list)
        self._plain_lists: dict[str, None] = {}  # The columns that are lists of nothing but text.
        self._seen: set[int] = set()
        if isinstance(document, list | dict):
            self._take(document, "", in_a_row=False)

    def columns(self) -> list[Column]:
        """Several plain lists, such as one for each week, are also offered together."""
        longest = max(map(len, self._cells.values()), default=0)
        together = list(chain(*(self._cells[name] for name in self._plain_lists)))
        found = [_column(0, "", together)] if len(self._plain_lists) > 1 else []
        for number, (name, cells) in enumerate(islice(self._cells.items(), _MOST_COLUMNS), 1):
            found.append(_column(number, name, cells))
        # A few tags or settings may come before the list itself.
        sizes = {0: len(together)} | dict(enumerate(map(len, self._cells.values()), 1))
        return sorted(found, key=lambda column: 10 * sizes[column.number] < longest)

    def _take(self, value: object, key: str, in_a_row: bool) -> None:
        if not isinstance(value, list | dict):
            self._cells[key].append(value if isinstance(value, str) else "")
            return
        if id(value) in self._seen:  # YAML's aliases could make a small file hold a huge table.
            return
        self._seen.add(id(value))
        if isinstance(value, list):
            self._take_list(value, key, in_a_row)
        elif not in_a_row and _keys_are_rows(value):
            self._cells[_KEYS] += value
            for each in value.values():
                self._take(each, _VALUES, in_a_row=True)
        else:
            for name, each in value.items():
                if in_a_row or isinstance(each, list | dict):  # Other text is a setting.
                    self._take(each, name, in_a_row)

    def _take_list(self, items: list[object], key: str, in_a_row: bool) -> None:
        if not in_a_row and items and all(isinstance(item, str) for item in items):
            self._plain_lists[key] = None
        for item in items:
            if isinstance(item, list) and not in_a_row and id(item) not in self._seen:
                self._seen.add(id(item))
                for place, cell in enumerate(item, 1):
                    self._take(cell, f"{key} {place}".strip(), in_a_row=True)
            else:
                self._take(item, key, in_a_row=True)


def _keys_are_rows(found: dict[str, object]) -> bool:
    """Whether each key is a word and its value is about it, as in {"maple": 9, "cedar": 4}."""
    values = list(islice(found.values(), SAMPLE_ROWS))
    if not any(isinstance(value, list | dict) for value in values):
        return True
    words = [key for key in islice(found, SAMPLE_ROWS) if key.isalpha() and len(key) > 1]
    if 2 * len(words) <= len(values) or len(values) == 1:
        return False
    # Longer lists are taken to be the words themselves, under headings.
    sizes = [len(value) for value in values if isinstance(value, list)]
    if len(sizes) == len(values):
        return max(sizes) < len(values) and sum(sizes) < 2 * len(values)
    objects = [value for value in values if isinstance(value, dict)]
    return len(objects) == len(values) and bool(objects[0].keys() & objects[1].keys())


def _column(number: int, name: str, cells: list[str]) -> Column:
    return Column(number, name, partial(as_pieces, cells), cells)
