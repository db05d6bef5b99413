"""What a room has to tell whoever runs it, so that no error is silent."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from jotto_p2p.room.overview import Report


class Reports:
    """Any thread may add to these."""

    def __init__(self, file: Path) -> None:
        """`file` is for tracebacks."""
        self.told: list[Report] = []
        self._file = file
        self._origins: set[object] = set()

    def tell(self, text: str, *names: str) -> None:
        """Give the reply to an order. `names` are those of the people that it mentions."""
        self.told.append(Report(text, names))

    def add(self, text: str, *names: str) -> None:
        """Give a warning. It is told once, however often its cause comes up."""
        if Report(text, names) not in self.told:
            self.tell(text, *names)

    def add_error(self, error: Exception) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        origin = type(error), *((frame.filename, frame.lineno) for frame in frames[-1:])
        if origin in self._origins:
            return
        self._origins.add(origin)
        with suppress(OSError), self._file.open("a", encoding="utf-8", errors="replace") as file:
            print(f"{datetime.now():%Y-%m-%d %H:%M:%S}", file=file)
            traceback.print_exception(error, file=file)
        # The error's own text may quote a word, and the terminal may be on a projector.
        self.add(
            f"The room had an unexpected {type(error).__name__}, and goes on. The details are in "
            f"{self._file}"
        )
