"""What a referee's entries add up to: the turns, the faults and the winner."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal, NamedTuple

from msgspec import Struct

from jotto_p2p.core.game.rules import OTHER, SEATS, Seat
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.core.log.entries import Answer, Move
from jotto_p2p.core.log.position import Ending
from jotto_p2p.core.log.referee import FaultKind, Referee


class LoggedTurn(Turn, frozen=True):
    by: Seat  # The guesser.
    answer: str  # The hash of the answer's entry.


class Fault(NamedTuple):
    by: Seat
    kind: FaultKind
    entry: str  # The hash of the entry that proves it.
    turn: LoggedTurn | None = None


class Verdict(Struct, frozen=True):
    kind: Literal["clean", "forfeit", "unfinished"]
    winner: Seat | None
    ending: Ending | None
    owed: dict[Seat, str]  # The type of entry that is awaited from each seat that owes one.
    stopped: tuple[Seat, ...]  # Who resigned or called off.
    turns: tuple[LoggedTurn, ...]
    faults: tuple[Fault, ...]

    @property
    def awaiting(self) -> tuple[Seat, ...]:
        return tuple(self.owed)

    @property
    def played_clean(self) -> bool:
        """Both words are open and fit every answer. A call-off is clean, but opens nothing."""
        return self.kind == "clean" and self.ending != "called-off"


def verdict_of(referee: Referee) -> Verdict:
    guesses = {seat: guesses_of(referee, seat) for seat in SEATS}
    first = referee.first or "host"
    rounds = zip_longest(guesses[first], guesses[OTHER[first]])
    faults = tuple(f for seat in SEATS for f in _faults(referee, seat, guesses[OTHER[seat]]))
    owed = {seat: kind.__name__.lower() for seat in SEATS if (kind := referee.owed(seat))}
    return Verdict(
        kind="forfeit" if faults else "unfinished" if owed else "clean",
        winner=_winner(referee, {fault.by for fault in faults}),
        ending=_ending(referee, {fault.kind for fault in faults}),
        owed=owed,
        stopped=tuple(s for s in SEATS if referee.side(s).stop in ("resigned", "called-off")),
        turns=tuple(turn for pair in rounds for turn in pair if turn),
        faults=faults,
    )


def guesses_of(referee: Referee, seat: Seat) -> list[LoggedTurn]:
    """One seat's guesses. Each has the answer that it got and, once the word is open, the truth."""
    secret = referee.side(OTHER[seat]).secret
    placement = referee.rules.placement
    turns = []
    # An answer carries the guess that it answered, which after a fork may be on another branch.
    for judged in referee.chains[OTHER[seat]]:
        if judged.asked and isinstance(answer := judged.signed.entry, Answer):
            truth = score(judged.asked, secret, placement) if secret else None
            number = judged.side.answers
            digest = judged.signed.hash
            turns.append(LoggedTurn(number, judged.asked, answer.score, truth, seat, digest))
    side = referee.side(seat)
    if side.guesses > len(turns):
        turns.append(LoggedTurn(len(turns) + 1, side.guess, None, None, seat, ""))
    return turns


def _faults(referee: Referee, seat: Seat, answered: list[LoggedTurn]) -> Iterator[Fault]:
    wrong = [turn for turn in answered if turn.right is False]
    yield from (Fault(seat, "wrong-answer", turn.answer, turn) for turn in wrong)

    secret = referee.side(seat).secret
    one_word_fits = secret and not wrong and referee.words.allows_secret(secret, referee.rules)
    if answered and not one_word_fits and (last := referee.deduce(seat).impossible):
        yield Fault(seat, "impossible-answers", last.signed.hash, answered[last.side.answers - 1])

    chain = referee.chains[seat]
    yield from (Fault(seat, judged.fault, judged.signed.hash) for judged in chain if judged.fault)

    if referee.forked:
        followed = {judged.signed.hash for judged in chain}
        for digest in sorted(referee.entries.keys() - followed):
            entry = referee.entries[digest].signed.entry
            if isinstance(entry, Move) and entry.prev in followed:
                yield Fault(seat, "fork", digest)


def _winner(referee: Referee, at_fault: set[Seat]) -> Seat | None:
    if at_fault:
        losers = at_fault
    elif referee.ending == "resigned":
        losers = {seat for seat in SEATS if referee.side(seat).stop == "resigned"}
    elif referee.ending == "solved":
        losers = {seat for seat in SEATS if referee.side(seat).word_was_found}
    else:
        return None
    # With no fault on its side, an opened word is a legal one that agrees with every answer.
    return next((seat for seat in SEATS if seat not in losers and referee.side(seat).secret), None)


def _ending(referee: Referee, kinds: set[FaultKind]) -> Ending | None:
    """How play ended. A stop that follows impossible answers is no resignation."""
    stopped = any(referee.side(seat).stop == "resigned" for seat in SEATS)
    if "impossible-answers" in kinds and stopped:
        return "fault"
    return referee.ending or ("fault" if kinds else None)
