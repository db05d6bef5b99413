"""What can go wrong, sorted by what the player must do about it. Each error's text is English."""

from collections.abc import Sequence


class JottoError(Exception):
    """The program can't go on. The text is the cause, and `hint` says what to do about it."""

    exit_code = 1

    def __init__(self, cause: str, hint: str = "", shown: Sequence[str] = ()) -> None:
        """`shown` has any lines that the hint refers to, such as the first rows of a table."""
        super().__init__(cause)
        self.hint = hint
        self.shown = shown

    def lines(self) -> list[str]:
        """The error as a terminal shows it."""
        return [f"error: {self}", *self.shown, f"hint: {self.hint}"]


class UsageError(JottoError):
    """An argument, or the file that it names, is at fault."""

    exit_code = 2


class Unfinished(JottoError):
    """A script's game was left saved, because its input ended or its opponent went."""

    exit_code = 3


class Refused(Exception):
    """An action wasn't taken. That costs the player nothing."""

    def __init__(self, reason: str, *suggests: type) -> None:
        """`suggests` has the kinds of action that the player might take instead."""
        super().__init__(reason)
        self.suggests = suggests


class Invalid(Exception):
    """Bytes that the protocol doesn't allow. Anyone could have made them, so nobody is blamed.

    The text never quotes the bytes.
    """


def foreseen(error: Exception) -> JottoError:
    """Any error as one that a player can be shown, even if nobody foresaw it."""
    if isinstance(error, JottoError):
        return error
    return JottoError(
        f"unexpected {type(error).__name__}: {error}",
        hint="A game under way is saved, for `jotto resume`. JOTTO_DEBUG=1 shows more.",
    )
