"""A verdict in words: who won, how, and what the check of the answers found."""

from typing import Literal, NamedTuple

from jotto_p2p.core import limits
from jotto_p2p.core.control.parts import Column, who
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.rules import OTHER, Seat
from jotto_p2p.core.grammar import counted, listed
from jotto_p2p.core.log.verdict import Fault, Verdict

NO_RESULT_YET = "No result yet."
_OWED = {
    "accept": "to accept the game",
    "commit": "to choose a word",
    "coin": "to flip the coin",
    "guess": "to make the next guess",
    "answer": "to answer",
    "stop": "to stop the game",
    "reveal": "to open the sealed word",
}
_FAULTS = {
    "bad-reveal": "opened a word, or a share of the coin, that isn't the one that was sealed.",
    "illegal-secret": "chose a secret that the rules don't allow.",
    "illegal-move": "signed a move that was out of turn or against the rules.",
    "fork": (
        "signed two versions of one move. Resuming from an old backup can do that, and so can "
        "cheating."
    ),
}


Players = dict[Seat, Column]


Mood = Literal["won", "lost", "tied", "none"]  # For whoever is reading. A watcher sees "won".


class Outcome(NamedTuple):
    headline: str
    how: str
    findings: list[str]  # One for each fault comes first.
    mood: Mood

    @property
    def summary(self) -> str:
        return f"{self.headline} {self.how}".strip()


def of_verdict(verdict: Verdict, players: Players, alphabet: Alphabet) -> Outcome:
    findings = what_was_found(verdict, players, alphabet) + what_is_awaited(verdict, players)
    return Outcome(
        headline(verdict, players), _how(verdict, players), findings, _mood(verdict, players)
    )


def what_was_found(verdict: Verdict, players: Players, alphabet: Alphabet) -> list[str]:
    """Each fault, or else that there was none."""
    findings = [say_fault(fault, players, alphabet) for fault in verdict.faults]
    if verdict.played_clean and not any(player.is_computer for player in players.values()):
        findings.append(_all_right(sum(turn.said is not None for turn in verdict.turns)))
    findings += [f"{who(player)} had the coach." for player in players.values() if player.has_coach]
    return findings


def what_is_awaited(verdict: Verdict, players: Players) -> list[str]:
    return [_awaited(players[seat], owed) for seat, owed in verdict.owed.items()]


def _awaited(player: Column, owed: str) -> str:
    """Say what a player owes. Their own program opens their word, so that isn't asked of them."""
    if not player.is_you:
        return f"{player.name} has yet {_OWED[owed]}."
    return "Checking the answers…" if owed == "reveal" else f"You have yet {_OWED[owed]}."


def _all_right(answers: int) -> str:
    few = {0: "Both words were checked.", 1: "The answer was right.", 2: "Both answers were right."}
    return few.get(answers, f"All {answers:,} answers were right.")


def _mood(verdict: Verdict, players: Players) -> Mood:
    if winner := verdict.winner:
        return "lost" if players[OTHER[winner]].is_you else "won"
    return "tied" if verdict.played_clean else "none"


def headline(verdict: Verdict, players: Players) -> str:
    at_fault = {fault.by for fault in verdict.faults}
    if verdict.winner:
        winner = players[verdict.winner]
        how = " by forfeit" if at_fault else ""
        return f"You win{how}!" if winner.is_you else f"{winner.name} wins{how}."
    if len(at_fault) == 2:
        return "Nobody wins: both players forfeit."
    if at_fault:
        return f"{_forfeits(players[at_fault.pop()])}."
    if verdict.ending == "called-off":
        return "The game was called off."
    if verdict.kind == "clean":
        return "It's a tie."
    return NO_RESULT_YET


def _forfeits(player: Column) -> str:
    return "You forfeit" if player.is_you else f"{player.name} forfeits"


def _how(verdict: Verdict, players: Players) -> str:
    at_fault = {fault.by for fault in verdict.faults}
    if at_fault and verdict.winner:
        return f"{_forfeits(players[OTHER[verdict.winner]])} the game."
    if at_fault:
        return "A win counts once the winner's word is open." if len(at_fault) == 1 else ""
    found = [turn for turn in verdict.turns if turn.solved]
    stopped = [who(players[seat]) for seat in verdict.stopped]
    match verdict.ending:
        case "solved":
            finder = who(players[found[0].by])
            return f"{finder} found the word in {counted(found[0].number, 'guess')}."
        case "tie" if stopped:
            return "Both resigned at once."
        case "tie":
            return f"Both found the word in {counted(found[0].number, 'guess')}."
        case "resigned":
            return f"{stopped[0]} resigned."
        case "called-off":
            return f"{listed(stopped)} stopped it before play began."
        case "limit":
            return f"Neither word was found in {limits.GUESSES} guesses."
    return ""


def say_fault(fault: Fault, players: Players, alphabet: Alphabet) -> str:
    culprit = who(players[fault.by])
    turn = fault.turn
    if not turn:
        return f"{culprit} {_FAULTS[fault.kind]}"
    if fault.kind == "impossible-answers":
        return f"{culprit} gave answers that no legal word fits, by guess {turn.number}."
    assert turn.said and turn.truth
    guess = alphabet.upper(turn.guess)
    word = alphabet.upper(players[fault.by].word or "")
    if turn.said.solved != turn.truth.solved:
        slip = f"said that {guess} was {'the word' if turn.said.solved else 'not the word'}"
        slip += f", but the word is {word}"
    elif turn.said.count != turn.truth.count:
        shared = counted(turn.said.count, "letter")
        slip = f"said that {guess} shares {shared} with {word}, but it shares {turn.truth.count}"
    else:
        slip = f"named the wrong letters of {guess} as being in place in {word}"
    return f"{culprit} {slip}. That is a wrong answer to guess {turn.number}."
