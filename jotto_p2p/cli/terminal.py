"""What the terminal can do."""

import codecs
import locale
import os
import sys


def shows_unicode() -> bool:
    # Under LC_ALL=C Python writes UTF-8 anyway, so the locale is asked too. Windows has no use
    # for one at a console.
    encodings = [sys.stdout.encoding, *([] if sys.platform == "win32" else [locale.getencoding()])]
    return all(codecs.lookup(encoding).name == "utf-8" for encoding in encodings)


def has_full_screen() -> bool:
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    dumb = os.environ.get("TERM", "" if sys.platform == "win32" else "dumb") in ("dumb", "unknown")
    return terminal and not dumb and shows_unicode()
