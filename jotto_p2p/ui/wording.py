"""Rules, answers and verdicts in a player's words: ASCII, apart from the game's own letters."""

from typing import NamedTuple

from jotto_p2p import limits
from jotto_p2p.game.letters import A_TO_Z, Alphabet
from jotto_p2p.game.rules import OTHER, Rules, Seat
from jotto_p2p.game.scoring import Score
from jotto_p2p.game.words import WordList
from jotto_p2p.peer.view import Fault, Verdict
from jotto_p2p.text import counted, listed

_OWED = {
    "accept": "to accept the game",
    "commit": "to choose a word",
    "coin": "to flip the coin",
    "guess": "to guess",
    "answer": "to answer",
    "stop": "to stop the game",
    "reveal": "to open the sealed word",
}
COUNTS = {"won": "as a win by walkover", "lost": "as a loss by walkover", "void": "for nothing"}


def closing(opponent: str, result: str) -> str:
    return f"Close the game against {opponent} for good? It will count {COUNTS[result]}."


def closed(opponent: str, result: str) -> str:
    return f"The game against {opponent} is closed. In your record it counts {COUNTS[result]}."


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
    secrets = [counted(len(words.secrets), "secret")] if words.secrets else []
    return [f"{rules.length} letters", source, *secrets, *variants(rules)]


def rules_in_full(rules: Rules, words: WordList) -> list[str]:
    source = f"the list {words.name} (/words shows it)" if words.custom else "the standard list"
    lines = [f"Words have {rules.length} letters and come from {source}."]
    if (alphabet := words.alphabet) is not A_TO_Z:
        lines.append(f"The alphabet is {' '.join(alphabet.upper(alphabet.letters))}.")
    if words.secrets:
        lines.append(f"A secret is one of {counted(len(words.secrets), 'word')}: /words has them.")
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
    """`guess` is as it is shown, in capitals."""
    if said is None:
        return "not answered"
    if said.solved:
        return "that's the word" if said.count == len(guess) else f"solved, yet {said.count}"
    if said.placed is None:
        return str(said.count)
    places = [f"{guess[p - 1 : p]} in place {p}" for p in said.placed]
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

    def __init__(
        self, verdict: Verdict, names: dict[Seat, str], alphabet: Alphabet, me: Seat | None = None
    ) -> None:
        self._verdict, self._names, self._alphabet, self._me = verdict, names, alphabet, me

    def who(self, seat: Seat) -> str:
        return "You" if seat == self._me else self._names.get(seat, "A guest")

    def outcome(self) -> Outcome:
        return Outcome(self._headline(), self._how(), self._findings())

    def fault(self, fault: Fault) -> str:
        who, turn = self.who(fault.by), fault.turn
        match fault.kind:
            case "wrong-answer" if turn and turn.said and turn.truth:
                guess = self._alphabet.upper(turn.guess)
                return (
                    f"{who} gave a wrong answer to guess {turn.number}, {guess}. "
                    f"Said: {answer(guess, turn.said)}. Right: {answer(guess, turn.truth)}."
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
        verdict = self._verdict
        if verdict.faults:
            culprits = {fault.by for fault in verdict.faults}
            if verdict.winner:
                return f"{self._does(OTHER[verdict.winner], 'forfeit')} the game."
            return "A win counts once the winner's word is open." if len(culprits) == 1 else ""
        found = [turn for turn in verdict.turns if turn.said and turn.said.solved]
        guesses = counted(found[0].number, "guess") if found else ""
        stopped = [self.who(seat) for seat in verdict.stopped]
        match verdict.ending:
            case "solved":
                return f"{self.who(found[0].by)} found the word in {guesses}."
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
        for seat, owed in verdict.owed.items():
            has = "have" if seat == self._me else "has"
            findings.append(f"{self.who(seat)} {has} yet {_OWED[owed]}.")
        return findings
