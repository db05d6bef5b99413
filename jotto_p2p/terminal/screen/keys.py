"""Turning what a terminal sends into keys. A sequence is one key that is known, or else nothing."""

import re
import sys

from prompt_toolkit.input import Input
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.keys import Keys

ESCAPE_SECONDS = 0.2  # How long to wait for the rest of a sequence, which SSH may split.

_ESCAPE = "\x1b"
# Text, or one whole sequence as ECMA-48 frames it.
_PIECE = re.compile(
    r"""[^\x1b]+
      | \x1b+ (?: \[M...                              # A click, in the oldest form.
                | \[\[.                               # F1 to F5 on the Linux console.
                | (?!\[[M\[]) [\[NO] [ -?]* (?: [^ -?\x1b] | (?=\x1b) )  # ESC [13;2u, ESC OP
                | [\]PX^_] .*? (?: \x07 | \x1b\\ )    # A terminal's reply, such as its title.
                | [ -/]+ [^ -/]                       # ESC (B
                | [^\x1b\[NO\]PX^_ -/]                # Alt and a key.
              )""",
    re.VERBOSE | re.DOTALL,
)
_MOUSE = re.compile(r"\x1b\[(<?\d+;\d+;\d+[mM]|M[ -#@-C`a]..)")  # Such as ESC [<0;12;5M

# A keypad in application mode sends ESC O and a letter that is 64 above the key's own character.
ANSI_SEQUENCES.update({f"\x1bO{chr(ord(key) + 64)}": key for key in "*+,-./0123456789"})  # type: ignore[misc]
ANSI_SEQUENCES["\x1bOM"] = Keys.Enter
# Enter with Shift, Alt or Ctrl, as newer terminals send it.
ANSI_SEQUENCES.update({f"\x1b[13;{held}u": Keys.Enter for held in range(1, 9)})


class _WholeSequences(Vt100Parser):
    """The library's parser takes a sequence that it doesn't know for Esc, and types the rest."""

    _unfinished = ""

    def feed(self, data: str) -> None:
        text = self._unfinished + data
        self._unfinished = ""
        while not self._in_bracketed_paste and (piece := _PIECE.match(text)):
            self._take(piece[0])
            text = text[piece.end() :]
        if self._in_bracketed_paste:
            super().feed(text)
        else:
            self._unfinished = text

    def flush(self) -> None:
        """Nothing more has come for a while. So Esc by itself is that key, however often."""
        text = self._unfinished
        self._unfinished = ""
        for piece in [text] if text.strip(_ESCAPE) else list(text):
            self._take(piece)

    def _take(self, piece: str) -> None:
        is_one_key = isinstance(ANSI_SEQUENCES.get(piece), str)  # With Alt, the library has two.
        if is_one_key or _MOUSE.fullmatch(piece) or not piece.startswith(_ESCAPE):
            super().feed(piece)
            super().flush()


def read_whole_sequences(source: Input) -> None:
    """Replace the input's parser. Windows' classic console sends no sequences, and has none."""
    owner: object = source
    name = "vt100_parser"
    if sys.platform == "win32":
        owner = getattr(source, "console_input_reader", None)
        name = "_vt100_parser"
    if parser := getattr(owner, name, None):
        setattr(owner, name, _WholeSequences(parser.feed_key_callback))
