"""Looking back at a game from its log: the audit and the review."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from jotto_p2p.errors import JottoError, Unfinished
from jotto_p2p.log.audit import Audit, InvalidLog, audit
from jotto_p2p.messages import Problem
from jotto_p2p.sentences.audit import headline
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.logs import read_copies
from jotto_p2p.storage.saved import resumable

if TYPE_CHECKING:
    from jotto_p2p.ui.review import Review


class InvalidLogError(JottoError):
    exit_code = 4

    def __init__(self, invalid: InvalidLog, copies: dict[str, bytes]) -> None:
        self.invalid = invalid
        file, line = invalid.where
        where = {"file": file, "line": line, "cause": invalid.message}
        super().__init__(Problem.INVALID_LOG, **where)
        # A player must not be able to void a result by handing in a spoilt copy.
        for other in copies.keys() - {file}:
            with suppress(InvalidLog):
                alone = audit({other: copies[other]})
                verdict = {"verdict": alone.verdict.kind, "headline": headline(alone)}
                super().__init__(Problem.INVALID_COPY, other=other, **verdict, **where)


def audit_logs(home: Home, *given: str | None) -> Audit:
    copies = read_copies(home, *given)
    try:
        return audit(copies)
    except InvalidLog as invalid:
        raise InvalidLogError(invalid, copies) from None


async def review_log(home: Home, found: Audit, progress: Callable[[str], None]) -> "Review":
    # These load NumPy, which an audit can do without.
    from jotto_p2p.bot.review import players_of
    from jotto_p2p.sentences.review import game_title
    from jotto_p2p.ui.review import review

    referee = found.referee
    if referee.id and not referee.ending and resumable(home, referee.id):
        raise Unfinished(Problem.STILL_PLAYING)
    names = {seat: player.name for seat, player in referee.players.items()}
    title = game_title(referee.rules.length, headline(found))
    return await review(referee.terms, players_of(found.verdict, names), title, progress)
