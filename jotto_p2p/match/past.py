"""Looking back at a game: its audit and its review."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from jotto_p2p.errors import JottoError, Unfinished
from jotto_p2p.log.audit import Audit, InvalidLog, audit
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.logs import read_copies
from jotto_p2p.storage.saved import resumable
from jotto_p2p.ui.reports.audit import telling_of

if TYPE_CHECKING:
    from jotto_p2p.ui.review_report import Review


class InvalidLogError(JottoError):
    exit_code = 4

    def __init__(self, invalid: InvalidLog, copies: dict[str, bytes]) -> None:
        self.invalid = invalid
        file, line = invalid.where
        hint = (
            "It may be no Jotto log, or damaged, or altered. Anyone could have done that, so "
            "nobody is blamed. Audit the other player's copy."
        )
        # A player must not be able to void a result by handing in a spoilt copy.
        for other in copies.keys() - {file}:
            with suppress(InvalidLog):
                alone = audit({other: copies[other]})
                headline = telling_of(alone).outcome().headline
                hint = f"By itself, {other} says: {alone.verdict.kind}. {headline}"
        super().__init__(f"{file} is invalid at line {line}: {invalid}", hint)


def audit_logs(home: Home, *given: str | None) -> Audit:
    copies = read_copies(home, *given)
    try:
        return audit(copies)
    except InvalidLog as invalid:
        raise InvalidLogError(invalid, copies) from None


async def review(
    home: Home, found: Audit, fancy: bool, progress: Callable[[str], None]
) -> "Review":
    from jotto_p2p.ui import pages, review_report

    referee = found.referee
    if referee.id and not referee.ending and resumable(home, referee.id):
        raise Unfinished(
            "that game is still being played, and a review would help you with it",
            "The review comes once it is over. `jotto resume` goes on with it.",
        )
    names = {seat: player.name for seat, player in referee.players.items()}
    return await review_report.review(
        referee.rules,
        referee.words,
        pages.hunts(found.verdict.turns, names),
        f"Jotto, {referee.rules.length} letters: {telling_of(found).outcome().headline}",
        fancy=fancy,
        progress=lambda done, total: progress(f"Reviewed {done:,} of {total:,} guesses"),
    )
