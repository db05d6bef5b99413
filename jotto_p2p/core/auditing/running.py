"""Auditing the logs that a player names."""

from contextlib import suppress
from pathlib import Path

from jotto_p2p.core import limits
from jotto_p2p.core.auditing.text import AuditText, audit_headline
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.log.audit import Audit, InvalidLine, audit
from jotto_p2p.core.storage.files import read_up_to
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.logs import read_copies
from jotto_p2p.core.text import sanitized


class InvalidLog(JottoError):
    """A file is no log, or is damaged or altered. `line` is the first that is at fault."""

    exit_code = 4

    def __init__(self, invalid: InvalidLine, copies: dict[str, bytes]) -> None:
        file, line = invalid.where
        hint = (
            "It may be no Jotto log, or damaged, or altered. Anyone could have done that, so "
            "nobody is blamed. Audit the other player's copy."
        )
        # A player must not be able to void a result by handing in a spoilt copy.
        for other in copies.keys() - {file}:
            with suppress(InvalidLine):
                alone = audit({other: copies[other]})
                hint = f"By itself, {other} says: {alone.verdict.kind}. {audit_headline(alone)}"
        super().__init__(f"{file} is invalid at line {line}: {invalid}", hint)
        self.line = line
        self.invalid = invalid


def audit_logs(home: Home, *given: str | None) -> Audit:
    """Each is a path, the start of a game's id, or None for the latest game."""
    return audit_copies(read_copies(home, *given))


def audit_copies(copies: dict[str, bytes]) -> Audit:
    try:
        return audit(copies)
    except InvalidLine as invalid:
        raise InvalidLog(invalid, copies) from None


def audit_page(*logs: str) -> list[str | AuditText]:
    """Where a log is, and its audit; or else why there is none."""
    try:
        copies = {log: read_up_to(Path(log), limits.LOG_BYTES) for log in logs}
        return [f"Log: {sanitized(logs[0])}", "", AuditText(audit_copies(copies))]
    except JottoError as error:
        return [*map(sanitized, error.lines())]
