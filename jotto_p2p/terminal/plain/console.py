"""Lines from standard input without blocking the game, and lines to standard output."""

import asyncio
import io
import signal
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress

from jotto_p2p.core import limits
from jotto_p2p.terminal import interface
from jotto_p2p.terminal.signs import drawable


def print_lines(*lines: str) -> None:
    if lines:
        sys.stdout.write(drawable("".join(f"{line}\n" for line in lines)))
        sys.stdout.flush()


class Keyboard:
    """Reads nothing until asked, and then one line, so a script's lines fall due in turn."""

    def __init__(self) -> None:
        self.interactive = interface.is_interactive()
        self._line: asyncio.Future[str | None] | None = None
        self._hidden = False
        if self.interactive and sys.platform != "win32":
            # After Ctrl-Z and `fg`, the shell has turned the echo back on.
            signal.signal(signal.SIGCONT, lambda *_: _set_echo(not self._hidden))

    async def read(self) -> str:
        """Raises `EOFError` at the end of input. A read that is cancelled loses no line."""
        if not self._line:
            result: Future[str | None] = Future()
            self._line = asyncio.wrap_future(result)
            # Not the loop's executor, which would wait for this thread at exit.
            threading.Thread(target=lambda: result.set_result(_read_line()), daemon=True).start()
        line = await asyncio.shield(self._line)
        self._line = None
        if line is None:
            raise EOFError
        return line

    def hide(self, hidden: bool) -> None:
        """Turn a terminal's echo off or on."""
        if self.interactive and hidden != self._hidden:
            self._hidden = hidden
            _set_echo(not hidden)


def _read_line() -> str | None:
    # Unbuffered: a buffer would read ahead, and its lock would be held when Python exits.
    with suppress(OSError):
        if sys.stdin and isinstance(buffer := sys.stdin.buffer, io.BufferedReader):
            line = rest = buffer.raw.readline(limits.MESSAGE_BYTES)
            while len(rest) == limits.MESSAGE_BYTES and not rest.endswith(b"\n"):
                rest = buffer.raw.readline(limits.MESSAGE_BYTES)
            return line.decode(sys.stdin.encoding, errors="replace") if line else None
    return None


def _set_echo(on: bool) -> None:
    if sys.platform == "win32":
        echo = 0x0004
        interface.console_mode(lambda mode: mode | echo if on else mode & ~echo)
    else:
        import termios

        with suppress(termios.error):  # The terminal has gone.
            modes = termios.tcgetattr(sys.stdin)
            modes[3] = modes[3] | termios.ECHO if on else modes[3] & ~termios.ECHO
            termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
