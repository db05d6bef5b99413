"""An audit as text, for someone who has never heard of a hash."""

import shutil
from collections.abc import Iterator
from typing import Literal, NamedTuple

from jotto_p2p.core.auditing import faults
from jotto_p2p.core.auditing.explaining import Literally, explanation
from jotto_p2p.core.control.outcome import Players, headline, of_verdict, what_is_awaited
from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.game.rules import OTHER, SEATS, Seat
from jotto_p2p.core.game.scoring import answer_in_words
from jotto_p2p.core.game.terms import terms_in_brief
from jotto_p2p.core.log.audit import Audit
from jotto_p2p.core.log.commitments import short_seal
from jotto_p2p.core.log.keys import fingerprint
from jotto_p2p.core.log.verdict import LoggedTurn
from jotto_p2p.core.storage.home import ID_DIGITS
from jotto_p2p.core.text import cells, names_look_alike, sanitized, wrap

Tone = Literal["", "heading", "good", "warning"]
_TONES: dict[str, Tone] = {"clean": "good", "forfeit": "warning", "unfinished": "heading"}


class Line(NamedTuple):
    text: str
    tone: Tone = ""
    indent: int = 2  # Of what wraps, so that no name can start a line and pass for the verdict.


class AuditText:
    """The one report that the command, /audit and the start screen all show."""

    def __init__(self, found: Audit, how_to_explain: str = "", explain: bool = False) -> None:
        """`how_to_explain` completes "To check the seals without this program,"."""
        self._found = found
        self._referee = found.referee
        self._players = _players(found)
        self._explain = explain
        self._how_to_explain = how_to_explain or "run `jotto audit --explain` on its log"

    def __str__(self) -> str:
        return "\n".join(line.text for line in self.lines(shutil.get_terminal_size().columns))

    def lines(self, width: int) -> list[Line]:
        """The report, wrapped between words. The verdict is the whole of the last line."""
        shown = []
        for part in (self._heading(), self._seals(), self._turns(), self._findings()):
            if rows := _wrapped(part, width):
                shown += [*rows, Line("")]
        if self._explain:
            for step in explanation(self._found):
                rows_of_step = [step] if isinstance(step, Literally) else wrap(step, width)
                shown += map(Line, rows_of_step)
        elif any(map(self._referee.opened, SEATS)):
            said = f"To check the seals without this program, {self._how_to_explain}."
            shown += map(Line, wrap(said, width))
        return shown + self._verdict(width)

    def _heading(self) -> Iterator[Line]:
        referee = self._referee
        game = referee.id[:ID_DIGITS] or "(not accepted)"
        yield Line(f"Jotto game {game}, {referee.date:%Y-%m-%d %H:%M} UTC", "heading")
        yield Line(f"Rules: {', '.join(terms_in_brief(referee.terms, name_standard_list=True))}")
        for seat, player in referee.players.items():
            yield Line(f"{seat.title()}: {player.name}, key {fingerprint(player.key)}")
        if len(self._found.copies) > 1:
            for number, file in enumerate(self._found.copies, 1):
                yield Line(f"Copy {number}: {sanitized(file)}")

    def _seals(self) -> Iterator[Line]:
        sealed = "sealed" if all(map(self._referee.sealing, SEATS)) else "seals"
        yield Line(
            f"Each player {sealed} a word before the first guess. A seal is a salted SHA-256 "
            "hash: it hides the word, and no other word fits it.",
            indent=0,
        )
        yield Line("")
        yield from map(self._seal, self._referee.players)

    def _seal(self, seat: Seat) -> Line:
        referee = self._referee
        side = referee.side(seat)
        name = self._padded_name(seat)
        sealing = referee.sealing(seat)
        if not sealing or not side.commit:
            return Line(f"  {name}  sealed no word", indent=4)
        sealed = f"sealed {short_seal(side.commit.word)} ({self._found.place_of(sealing.hash)})"
        opening = referee.opening(seat)
        opened = referee.opened(seat)
        if not opening or not opened:
            return Line(f"  {name}  {sealed}  not opened", indent=4)
        word = f"{referee.words.alphabet.upper(opened.word)} ({self._found.place_of(opening.hash)})"
        if side.secret:
            return Line(f"  {name}  {sealed}  opened {word}  it fits", "good", 4)
        return Line(f"  {name}  {sealed}  opened {word}  NO FIT", "warning", 4)

    def _turns(self) -> Iterator[Line]:
        if self._found.verdict.turns:
            guess = "Guess".ljust(self._referee.rules.length)
            by = "Answered by".ljust(cells(self._padded_name("host")))
            yield Line(f"  Turn  {guess}  {by}  Answer", "heading", 8)
            yield from map(self._turn, self._found.verdict.turns)

    def _turn(self, turn: LoggedTurn) -> Line:
        answerer = OTHER[turn.by]
        guess = self._referee.words.alphabet.upper(turn.guess)
        name = self._padded_name(answerer, at_least=len("Answered by"))
        row = f"{turn.number:>6}  {guess:<5}  {name}  {answer_in_words(guess, turn.said)}"
        if turn.right is False:
            why = faults.why_wrong(turn, self._players[answerer].word or "", self._referee)
            return Line(f"{row}   WRONG: {why} ({self._found.place_of(turn.answer)})", "warning", 8)
        return Line(f"{row}   (unchecked)" if turn.said and turn.right is None else row, indent=8)

    def _findings(self) -> Iterator[Line]:
        referee = self._referee
        verdict = self._found.verdict
        if referee.first:
            yield Line(f"The coin gave the first guess to {self._players[referee.first].name}.")
        yield Line("Every entry of the log is signed with its player's key, so none is forged.")
        if verdict.played_clean:
            yield Line("Both words fit their seals, and no answer was wrong.", "good")
        for fault in verdict.faults:
            told = faults.tell(fault, self._found, self._players)
            yield Line(
                f"{self._found.place_of(fault.entry).capitalize()}: {told.in_full}", "warning"
            )
        for seat in dict.fromkeys(f.by for f in verdict.faults if f.kind == "wrong-answer"):
            owner = self._players[seat]
            word = referee.words.alphabet.upper(owner.word or "")
            yield Line(f"As {word} fits the seal, it was {owner.name}'s word all along.")
        if verdict.awaiting:
            awaited = " ".join(what_is_awaited(verdict, self._players))
            last = self._found.place_of(next(reversed(referee.entries)))
            yield Line(f"The log stops early: its latest entry is at {last}. {awaited}")
        yield from map(Line, self._next_steps())

    def _next_steps(self) -> Iterator[str]:
        verdict = self._found.verdict
        is_one_copy = len(self._found.copies) == 1
        if verdict.faults:
            yield (
                "A fault loses the game, even if it was a slip. If you are blamed and doubt this "
                "log, audit it beside your own copy: jotto audit LOG OTHER_COPY"
            )
        if verdict.awaiting:
            yield "If the game is yours, `jotto resume` goes on with it, or `jotto close` ends it."
        if verdict.awaiting and is_one_copy:
            yield "A copy that was cut short looks the same: audit it beside the other player's."
        elif verdict.ending == "called-off" and is_one_copy:
            yield (
                "This is only one player's word. A player can sign a call-off after losing, and "
                "put "
                "it in place of the rest of the game. Ask for the other player's copy, and audit "
                "the "
                "two together."
            )

    def _verdict(self, width: int) -> list[Line]:
        """Scripts read the last line. So if the reason won't fit there, it comes before."""
        verdict = self._found.verdict
        reason = of_verdict(verdict, self._players, self._referee.words.alphabet).summary
        if verdict.faults and verdict.winner:
            deed = faults.tell(verdict.faults[0], self._found, self._players).deed
            loser = self._players[OTHER[verdict.winner]].name
            reason = f"{loser} {deed}, so {self._players[verdict.winner].name} wins."
        tone = _TONES[verdict.kind]
        last = f"Verdict: {verdict.kind}."
        if cells(f"{last} {reason}") <= width:
            return [Line(f"{last} {reason}", tone)]
        return [*_wrapped(iter([Line(f"Result: {reason}", tone)]), width), Line(last, tone)]

    def _padded_name(self, seat: Seat, at_least: int = 0) -> str:
        name = self._players[seat].name
        width = max(at_least, *(cells(player.name) for player in self._players.values()))
        return name + " " * (width - cells(name))


def audit_headline(found: Audit) -> str:
    return headline(found.verdict, _players(found))


def _players(found: Audit) -> Players:
    """Two players whose names look alike are each given with their seat."""
    names = {seat: player.name for seat, player in found.referee.players.items()}
    names.setdefault("guest", "A guest")
    if names_look_alike(*names.values()):
        names = {seat: f"{name} ({seat})" for seat, name in names.items()}
    return {
        seat: Column(names[seat], False, word=found.referee.side(seat).secret) for seat in SEATS
    }


def _wrapped(lines: Iterator[Line], width: int) -> list[Line]:
    return [Line(row, line.tone) for line in lines for row in wrap(line.text, width, line.indent)]
