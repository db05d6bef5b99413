"""The real program in a process of its own, on pipes."""

import json
import os
import re
import signal
import subprocess
import sys
import threading

PATIENCE = 30  # Seconds without output. Only a failing test waits this long.
COMMANDS = ["play", "host", "join", "room", "resume", "close", "daily", "puzzle", "challenge"]
COMMANDS += ["audit", "review", "standings", "history", "stats", "words", "solve"]
LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")


def command(*arguments, timeouts=None, hurried=None, caps=None, inside=(), prelude=""):
    """`timeouts` shortens the program's waits, and `caps` sets the system's limits on it.

    Those in `hurried` hold only after `Player.hurry`, so that a slow start can't run into them.
    """
    setup = [
        "import resource, signal, sys, types",
        "from jotto_p2p.cli.main import main",
        "from jotto_p2p.core.net.timeouts import Timeouts",
        # A test presses Enter again as soon as it has read the screen, which no person could.
        "usual = Timeouts(redial=0.05, double_press=0)",
        f"timeouts = types.SimpleNamespace(**vars(usual) | {timeouts or {}})",
        # As at a terminal. A build that runs in the background inherits Ctrl-C as ignored.
        "signal.signal(signal.SIGINT, signal.default_int_handler)",
        f"signal.signal(signal.SIGUSR1, lambda *_: vars(timeouts).update({hurried or {}}))",
    ]
    setup += [
        f"resource.setrlimit(resource.RLIMIT_{n}, ({to},) * 2)" for n, to in (caps or {}).items()
    ]
    program = "\n".join([*setup, prelude, "sys.exit(main(timeouts=timeouts))"])
    return [*inside, sys.executable, "-P", "-c", program, *map(str, arguments)]


def environment(folder, name, extra=None):
    own = {"JOTTO_HOME": str(folder / name), "LOGNAME": name, "LC_ALL": "C.UTF-8"}
    # As for a player. Build machines often set these.
    own |= {"PYTHONUNBUFFERED": "", "PYTHONDONTWRITEBYTECODE": ""}
    return os.environ | own | (extra or {})


class Player:
    """Players with the same name share a data folder. Errors are mixed in with the output."""

    def __init__(self, folder, name, *arguments, typed=None, env=None, **options):
        self.home, self.output = folder / name, ""
        self._read_to, self._ended = 0, False
        self._more = threading.Condition()
        self.process = subprocess.Popen(
            command(*arguments, **options),
            env=environment(folder, name, env),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        threading.Thread(target=self._read, daemon=True).start()
        if typed is not None:
            self.type(*typed.split())
            self.process.stdin.close()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                with self._more:
                    self.output += line.decode(errors="replace")
                    self._more.notify_all()
        with self._more:
            self._ended = True
            self._more.notify_all()

    def _until(self, condition):
        """A slow disk makes a long game take any time at all, so only silence counts as a hang."""
        while not (condition() or self._ended) and self._more.wait(PATIENCE):
            pass

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self.process.stdin.flush()

    def expect(self, pattern):
        """Wait for output that matches, after whatever matched last."""
        regex = re.compile(pattern)
        with self._more:
            self._until(lambda: regex.search(self.output, self._read_to))
            found = regex.search(self.output, self._read_to)
        assert found, f"no {pattern!r} in:\n{self.output}"
        self._read_to = found.end()
        return found

    def address(self):
        return self.expect(r"jotto join (\S+)\n")[1].strip('"')

    def hurry(self):
        self.process.send_signal(signal.SIGUSR1)

    def finish(self):
        """End the input, and return the exit code."""
        self.process.stdin.close()
        return self.wait()

    def wait(self):
        with self._more:
            self._until(lambda: self._ended)
        assert self._ended, self.output
        assert "Traceback" not in self.output and "unexpected" not in self.output
        return self.process.wait()

    def audit(self):
        """The exit code and JSON of `jotto audit` on the latest game."""
        run = Player(self.home.parent, self.home.name, "audit", "--json")
        return run.finish(), json.loads(run.output)

    def close(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
