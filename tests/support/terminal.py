"""The real program on a real pseudo-terminal, and the screen as a terminal would draw it."""

import re
import threading
import time

import pexpect
import pyte

from tests.support.processes import PATIENCE, command, environment

PAGE_DOWN = "\x1b[6~"
F1, F2, F3, F4 = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1bOS"
UP, DOWN, PAGE_UP, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[5~", "\x1b"


class Terminal:
    def __init__(self, folder, name, *arguments, env=None, **options):
        self.home, self.raw = folder / name, ""
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self.screen)
        program, *rest = command(*arguments, **options)
        env = environment(folder, name, {"TERM": "xterm-256color"} | (env or {}))
        self.child = pexpect.spawn(program, rest, env=env, dimensions=(24, 80), encoding="utf-8")
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = 0
        self.screen.write_process_input = self.child.send  # Answers "where is the cursor?"

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def rows(self):
        return [self.row(y) for y in range(self.screen.lines)]

    def row(self, y):
        cells = self.screen.buffer[y]
        return "".join(cells[x].data for x in range(self.screen.columns))

    @property
    def echoes(self):
        return self.child.getecho()

    def _read(self):
        data = self.child.read_nonblocking(65536, PATIENCE)
        self.raw += data
        self._stream.feed(data)

    def until(self, condition):
        deadline = time.monotonic() + 2 * PATIENCE  # A live list is redrawn for ever.
        try:
            while not (found := condition()):
                if time.monotonic() > deadline:
                    raise pexpect.TIMEOUT("")
                self._read()
        except (pexpect.EOF, pexpect.TIMEOUT):
            raise AssertionError(f"the screen stayed at:\n{self.text}") from None
        return found

    def expect(self, pattern):
        return self.until(lambda: re.search(pattern, self.text))

    def press(self, keys):
        self.child.send(keys)

    def paste(self, text):
        """From a thread, since the program can't take it all while nobody reads its output."""
        threading.Thread(target=self.press, args=[text], daemon=True).start()

    def type(self, *lines):
        self.press("".join(f"{line}\r" for line in lines))

    def click(self, x, y):
        self.press(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.screen.reset()
        self.child.setwinsize(rows, columns)

    def address(self):
        return self.expect(r"jotto join (\S+) ")[1]

    def wait(self):
        """Return the exit code, having checked that the terminal was put back as it was."""
        try:
            while True:
                self._read()
        except pexpect.EOF:
            pass
        assert self.echoes and "Traceback" not in self.raw
        assert self.raw.count("\x1b[?1049h") == self.raw.count("\x1b[?1049l")
        return self.child.wait()

    @property
    def left_behind(self):
        """What was printed after the full screen closed."""
        return self.raw.rpartition("\x1b[?1049l")[2]

    def close(self):
        if self.child.isalive():
            self.child.kill(9)
            self.child.wait()
        self.child.close()
