"""What can go wrong, sorted by what the player must do about it. Each error carries a message."""

from typing import Any

from jotto_p2p.messages import Flaw, Message, Problem, Reason


class JottoError(Exception):
    """The command can't go on. Shown as an `error:` line and a `hint:` line."""

    exit_code = 1

    def __init__(self, problem: Problem, **details: Any) -> None:
        super().__init__(problem, details)
        self.message = Message(problem, details)


class UsageError(JottoError):
    """An argument, or the file that it names, is at fault."""

    exit_code = 2


class Unfinished(JottoError):
    """A script's game was left saved, because its input ended or its opponent went."""

    exit_code = 3


class Refused(Exception):
    """An action wasn't taken. That costs the player nothing."""

    def __init__(self, reason: Reason, **details: Any) -> None:
        super().__init__(reason, details)
        self.message = Message(reason, details)


class TryLater(Exception):
    """An action wasn't taken for now. The page keeps it, and sends it again."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.message = Message.of(reason)


class Invalid(Exception):
    """Bytes that the protocol doesn't allow. Anyone could have made them, so nobody is blamed.

    The message never quotes the bytes.
    """

    def __init__(self, flaw: Flaw, **details: Any) -> None:
        super().__init__(flaw, details)
        self.flaw = flaw
        self.message = Message(flaw, details)


def cause_of(error: Exception) -> Message:
    """What to tell the player of any error, even one that nobody foresaw."""
    if isinstance(error, JottoError):
        return error.message
    return Message.of(Problem.UNEXPECTED, error=type(error).__name__, cause=str(error))
