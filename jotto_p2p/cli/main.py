"""Runs a command, and turns whatever stops it into an exit code and two lines."""

import errno
import io
import logging
import os
import sys
from argparse import Namespace
from contextlib import suppress

from jotto_p2p.cli.arguments import parse_arguments
from jotto_p2p.core.errors import JottoError, UsageError, foreseen
from jotto_p2p.core.net.timeouts import USUAL, Timeouts
from jotto_p2p.core.storage.home import Home, default_folder
from jotto_p2p.core.text import sanitized

_INTERRUPTED = 130
_BROKEN_PIPE = 141
_ONLY_READING = "audit", "review", "standings", "history", "stats", "words", "solve", "challenge"


def main(argv: list[str] | None = None, timeouts: Timeouts = USUAL) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may not fit the locale.
    logging.getLogger().addHandler(logging.NullHandler())  # Libraries must not write on the screen.
    command = None
    try:
        arguments = parse_arguments(argv)
        command = arguments.command
        return _run(arguments, timeouts)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        code = _report(error)
        return UsageError.exit_code if (command, code) == ("audit", 1) else code  # 1 is a verdict.


def _run(arguments: Namespace, timeouts: Timeouts) -> int:
    if os.environ.get("JOTTO_PLAIN", "0") not in ("", "0"):
        arguments.plain = True
    home = Home(default_folder(), _warn)
    # Each half loads libraries that the other has no use for.
    if arguments.command in _ONLY_READING:
        from jotto_p2p.cli import reading

        code: int = getattr(reading, arguments.command)(arguments, home)
    else:
        from jotto_p2p.cli import playing

        code = playing.run(arguments, home, timeouts)
    sys.stdout.flush()
    return code


def _warn(message: str) -> None:
    print(sanitized(f"warning: {message}"), file=sys.stderr)


def _report(error: Exception) -> int:
    if isinstance(error, OSError):  # Every other file has its own error, so this is the output.
        with suppress(OSError):  # Python would flush again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # As with `| head`. Windows says EINVAL.
            return _BROKEN_PIPE
        if error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            error = JottoError(f"can't write the output: {error.strerror}", hint="Free some space.")
    if not isinstance(error, JottoError) and os.environ.get("JOTTO_DEBUG"):
        raise error
    with suppress(OSError):
        print(*map(sanitized, foreseen(error).lines()), sep="\n", file=sys.stderr)
    return error.exit_code if isinstance(error, JottoError) else JottoError.exit_code
