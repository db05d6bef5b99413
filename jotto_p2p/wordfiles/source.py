"""A word file as text. It is read a piece at a time, which keeps the memory flat."""

import io
import re
from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import TextIO

from jotto_p2p.core.errors import UsageError

_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_CODE_PAGES = ["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "iso8859-2"]
# How each kind of document begins. Office files, old and new, are told apart by their names.
_DOCUMENTS = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "office",
    rb"%PDF": "pdf",
    rb"\{\\rtf": "rtf",
    rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)": "html",
}
_PIECE_CHARACTERS = 200_000
_LONG_BYTES = 5_000_000  # From here on reading is slow enough to tell of, in tenths.
_NAMES = {"pdf": "a PDF", "rtf": "a rich text document", "html": "a web page"}
_OFFICE_FILES = {
    **dict.fromkeys([".docx", ".doc"], "a Word document"),
    **dict.fromkeys([".xlsx", ".xls"], "an Excel workbook"),
    **dict.fromkeys([".pptx", ".ppt"], "a PowerPoint presentation"),
    **dict.fromkeys([".odt", ".pages"], "a word processor's document"),
    **dict.fromkeys([".ods", ".numbers"], "a spreadsheet"),
}


class Source:
    """A file's bytes, or text that was pasted. Only bytes are decoded."""

    def __init__(self, data: bytes | str, name: str, progress: Callable[[float], None]) -> None:
        self.name = name
        self.size = len(data)
        self.encoding = _encoding_of(data, name) if isinstance(data, bytes) else None
        self._data = data
        self._progress = progress
        self.opening = next(self.pieces(), "")

    @property
    def encoding_is_a_guess(self) -> bool:
        return self.encoding not in (None, *_UNICODE)

    def whole(self) -> str:
        return self._open()[0].read()

    def _open(self) -> tuple[TextIO, Callable[[], int]]:
        """The text, and a function that says how much of `size` has been read."""
        if isinstance(self._data, str):
            text = io.StringIO(self._data, newline=None)
            return text, text.tell
        raw = io.BytesIO(self._data)
        return io.TextIOWrapper(raw, self.encoding, errors="replace"), raw.tell

    def pieces(self) -> Iterator[str]:
        """Each ends with a line, or with a word if the line is very long."""
        text, position = self._open()
        rest = ""
        tenths = 0
        while piece := text.read(_PIECE_CHARACTERS) + text.readline(_PIECE_CHARACTERS):
            piece = rest + piece
            cut_short = len(piece) >= 2 * _PIECE_CHARACTERS and re.search(
                r"[^\s,;|]{1,99}\Z", piece[-99:]
            )
            rest = cut_short[0] if cut_short else ""
            yield piece.removesuffix(rest)
            if self.size > _LONG_BYTES and tenths < 10 * position() // self.size < 10:
                tenths = 10 * position() // self.size
                self._progress(tenths / 10)
        yield rest


def _encoding_of(data: bytes, name: str) -> str:
    import chardet  # It is large, and a paste has no use for it.

    for start, kind in _DOCUMENTS.items():
        if re.match(start, data):
            raise UsageError(
                _a_document(name, kind),
                hint="Open it, copy the words, and paste them in place of the file: on the start "
                'screen, or as "maple, cedar, birch".',
            )
    # A sorted dictionary may have its first accent late, so the whole file is looked at.
    encoding = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=_UNICODE + _CODE_PAGES,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if not encoding:
        raise UsageError(
            f"{name} isn't a text file that jotto can read", hint="Save it as plain text, in UTF-8."
        )
    return encoding


def _a_document(file: str, kind: str) -> str:
    by_name = _OFFICE_FILES.get(PurePath(file).suffix.lower(), "an office document or an archive")
    return f"{file} is {_NAMES.get(kind, by_name)}, and not plain text"
