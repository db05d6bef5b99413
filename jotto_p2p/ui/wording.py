"""Rules, answers and verdicts in a player's words. ASCII only, so that any terminal shows them."""

from typing import NamedTuple

from jotto_p2p import limits
from jotto_p2p.game.rules import OTHER, SEATS, Rules, Seat
from jotto_p2p.game.scoring import Score
from jotto_p2p.game.words import WordList
from jotto_p2p.log.entries import Accept, Answer, Coin, Commit, Guess, Reveal, Stop
from jotto_p2p.log.referee import Referee
from jotto_p2p.log.verdict import Fault, Verdict
from jotto_p2p.text import counted, listed

_OWED = {
    Accept: "to accept the game",
    Commit: "to choose a word",
    Coin: "to flip the coin",
    Guess: "to guess",
    Answer: "to answer",
    Stop: "to stop the game",
    Reveal: "to open the sealed word",
}


def variants(rules: Rules) -> list[str]:
    """What sets these rules apart from the usual ones."""
    unusual = {
        "no repeats in secrets": rules.distinct,
        "no placement": not rules.placement,
        "answers by hand": rules.answers == "hand",
        "assist": rules.assist,
    }
    return [name for name, applies in unusual.items() if applies]


def rules_in_brief(rules: Rules, words: WordList) -> list[str]:
    source = (
        f"{counted(len(words), 'word')} from {words.name}" if words.custom else "standard words"
    )
    return [f"{rules.length} letters", source, *variants(rules)]


def rules_in_full(rules: Rules, words: WordList) -> list[str]:
    source = (
        f"the host's list {words.name} (/words shows it)" if words.custom else "the standard list"
    )
    lines = [f"Words have {rules.length} letters and come from {source}."]
    if rules.distinct:
        lines.append("A secret can't repeat a letter; a guess can.")
    if not rules.placement:
        lines.append("No placement: an anagram of the secret is told only its count.")
    if rules.answers == "hand":
        lines.append("You work out each answer by hand, and a wrong one forfeits the game.")
    if rules.assist:
        lines.append("Assist is on: you both see what follows from the answers.")
    return lines


def answer(guess: str, said: Score | None) -> str:
    if said is None:
        return "not answered"
    if said.solved:
        return "that's the word" if said.count == len(guess) else f"solved, yet {said.count}"
    if said.placed is None:
        return str(said.count)
    places = [f"{guess[p - 1 : p].upper()} in place {p}" for p in said.placed]
    return f"{said.count}, with {listed(places) if places else 'none in place'}"


class Outcome(NamedTuple):
    headline: str
    how: str
    findings: list[str]

    @property
    def summary(self) -> str:
        return f"{self.headline} {self.how}".strip()


class Telling:
    """A game's outcome as told to one of its players, or with no seat, to anyone."""

    def __init__(self, referee: Referee, verdict: Verdict, me: Seat | None = None) -> None:
        self._referee, self._verdict, self._me = referee, verdict, me

    def who(self, seat: Seat) -> str:
        if seat == self._me:
            return "You"
        player = self._referee.players.get(seat)
        if not player:
            return "A guest"
        return player.name if self._me else f"{player.name} ({seat})"

    def outcome(self) -> Outcome:
        return Outcome(self._headline(), self._how(), self._findings())

    def fault(self, fault: Fault) -> str:
        who, turn = self.who(fault.by), fault.turn
        match fault.kind:
            case "wrong-answer" if turn and turn.said and turn.truth:
                return (
                    f"{who} gave a wrong answer to guess {turn.number}, {turn.guess.upper()}. "
                    f"Said: {answer(turn.guess, turn.said)}. "
                    f"Right: {answer(turn.guess, turn.truth)}."
                )
            case "impossible-answers" if turn:
                return f"{who} gave answers that no legal word fits, as of guess {turn.number}."
            case "bad-reveal":
                return f"{who} opened a word or coin share other than the one sealed."
            case "illegal-secret":
                return f"{who} chose a secret that the rules don't allow."
            case "fork":
                return (
                    f"{who} signed two versions of one move. Resuming from an old backup can do "
                    "that, and so can cheating."
                )
        return f"{who} signed a move that was out of turn or against the rules."

    def _does(self, seat: Seat, verb: str) -> str:
        return f"{self.who(seat)} {verb}{'' if seat == self._me else 's'}"

    def _headline(self) -> str:
        verdict = self._verdict
        at_fault = {fault.by for fault in verdict.faults}
        if verdict.winner:
            cheer = "!" if verdict.winner == self._me else "."
            return f"{self._does(verdict.winner, 'win')}{' by forfeit' if at_fault else ''}{cheer}"
        if len(at_fault) == 2:
            return "Nobody wins: both players forfeit."
        if at_fault:
            return f"{self._does(at_fault.pop(), 'forfeit')}."
        if verdict.ending == "called-off":
            return "The game was called off."
        return "It's a tie." if verdict.kind == "clean" else "No result yet."

    def _how(self) -> str:
        verdict, sides = self._verdict, [self._referee.side(seat) for seat in SEATS]
        if verdict.faults:
            culprits = {fault.by for fault in verdict.faults}
            if verdict.winner:
                return f"{self._does(OTHER[verdict.winner], 'forfeit')} the game."
            return "A win counts once the winner's word is open." if len(culprits) == 1 else ""
        guesses = counted(sides[0].answers, "guess")
        stopped = [self.who(side.seat) for side in sides if side.stop in ("resigned", "called-off")]
        match verdict.ending:
            case "solved":
                finder = next(OTHER[side.seat] for side in sides if side.found)
                return f"{self.who(finder)} found the word in {guesses}."
            case "tie":
                return "Both resigned at once." if stopped else f"Both found the word in {guesses}."
            case "resigned":
                return f"{stopped[0]} resigned."
            case "called-off":
                return f"{listed(stopped)} stopped it before play began."
            case "limit":
                return f"Neither word was found in {limits.GUESSES} guesses."
        return ""

    def _findings(self) -> list[str]:
        verdict = self._verdict
        findings = [self.fault(fault) for fault in verdict.faults]
        if verdict.played_clean:
            answers = counted(sum(turn.said is not None for turn in verdict.turns), "answer")
            findings.append(f"Audit clean: {answers} checked against the sealed words, none wrong.")
        for seat in verdict.awaiting:
            if owed := self._referee.owed(seat):
                findings.append(
                    f"{self.who(seat)} {'have' if seat == self._me else 'has'} yet {_OWED[owed]}."
                )
        return findings
