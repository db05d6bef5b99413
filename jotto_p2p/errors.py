"""What can go wrong, sorted by what the player must do about it."""


class JottoError(Exception):
    """The command can't go on. Shown as an `error:` line and a `hint:` line."""

    exit_code = 1

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


class UsageError(JottoError):
    """An argument, or the file that it names, is at fault."""

    exit_code = 2


class Unfinished(JottoError):
    """A script's game was left saved, for want of input or of an opponent."""

    exit_code = 3


class Refused(Exception):
    """What the player typed wasn't taken. It costs nothing, and the message says why."""


class Invalid(Exception):
    """Bytes that the protocol doesn't allow. Anyone could have made them, so nobody is blamed.

    The message never quotes the bytes.
    """
