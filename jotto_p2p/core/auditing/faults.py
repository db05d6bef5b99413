"""Each kind of fault in an audit's words: what was done, and how the log shows it."""

from typing import NamedTuple

from jotto_p2p.core.control.outcome import Players, say_fault
from jotto_p2p.core.game.scoring import answer_in_words, letters_that_count
from jotto_p2p.core.grammar import listed
from jotto_p2p.core.log.audit import Audit
from jotto_p2p.core.log.entries import Answer, Coin, Commit, Guess, Move, Reveal, Stop
from jotto_p2p.core.log.referee import Referee
from jotto_p2p.core.log.verdict import Fault, LoggedTurn

_MOVES: dict[type, str] = {
    Commit: "sealed a word",
    Coin: "opened their number for the coin flip",
    Guess: "made a guess",
    Answer: "gave an answer",
    Stop: "stopped the game",
    Reveal: "opened a word",
}


class Told(NamedTuple):
    deed: str  # A few words that follow the player's name, for the verdict.
    in_full: str


def tell(fault: Fault, found: Audit, players: Players) -> Told:
    referee = found.referee
    alphabet = referee.words.alphabet
    name = players[fault.by].name
    move = referee.entries[fault.entry].signed.entry
    assert isinstance(move, Move)
    match fault.kind, move:
        case "wrong-answer", _:
            return Told("gave a wrong answer", say_fault(fault, players, alphabet))
        case "impossible-answers", _:
            said = f"{say_fault(fault, players, alphabet)} So one is wrong, whatever was sealed."
            return Told("gave answers that no word fits", said)
        case "bad-reveal", Reveal(word=word):
            return Told(
                "opened a word that doesn't fit its seal",
                f"{name} opened {alphabet.upper(word)}, which doesn't fit the seal that {name} "
                f"signed ({_seal_at(move, found)}). So the word, or the random salt that goes with "
                "it, is not what was sealed. Nobody may change their word during play.",
            )
        case "bad-reveal", _:
            return Told(
                "changed their part of the coin flip",
                f"{name} opened a number for the coin flip that doesn't fit the one that {name} "
                f"sealed ({_seal_at(move, found)}). Each player seals a random number, and the "
                "two decide who starts. So changing one could steer the coin.",
            )
        case "illegal-secret", Reveal(word=word):
            return Told(
                "hid a word that the rules don't allow",
                f"{name}'s word, {alphabet.upper(word)}, fits its seal. But it can't be a secret "
                "in "
                f"this game, since {_why_no_secret(word, referee)}.",
            )
        case "illegal-move", Guess(word=word) if word not in referee.words:
            said = f"{name} guessed {alphabet.upper(word)}, which isn't in this game's word list."
            return Told("guessed a word that isn't allowed", said)
        case "illegal-move", _:
            said = (
                f"{name} {_MOVES[type(move)]} at a point where the order of play allows no such "
                "move."
            )
            return Told("moved out of turn", said)
    rival = referee.chains[move.seat][referee.entries[move.prev].side.entries]
    return Told(
        "signed two versions of one move",
        f"{name} signed two versions of one move: this, and another "
        f"({found.place_of(rival.signed.hash)}). Rewriting a log does that. So can resuming a "
        "game from an old backup, and the log can't say which it was.",
    )


def why_wrong(turn: LoggedTurn, word: str, referee: Referee) -> str:
    """Set a wrong answer right, in a way that anyone can check against the opened word."""
    assert turn.said and turn.truth
    upper = referee.words.alphabet.upper
    guess = upper(turn.guess)
    if turn.truth.solved:
        return "it is the word"
    if turn.said.solved:
        return f"the word is {upper(word)}"
    if turn.said.count == turn.truth.count:
        return f"against {upper(word)} it gets {answer_in_words(guess, turn.truth)}"
    counted = zip(guess, letters_that_count(turn.guess, word), strict=True)
    shared = [letter for letter, counts in counted if counts]
    return f"it shares {listed(shared or ['no letter'])} with {upper(word)}"


def _seal_at(move: Move, found: Audit) -> str:
    """A fault on a fork's other branch isn't reported, so the seat's chain has the seal."""
    sealing = found.referee.sealing(move.seat)
    assert sealing
    return found.place_of(sealing.hash)


def _why_no_secret(word: str, referee: Referee) -> str:
    if len(word) != referee.rules.length:
        return f"it doesn't have {referee.rules.length} letters"
    if word not in referee.words:
        return "it isn't in the word list"
    if referee.words.secrets and word not in referee.words.secrets:
        return "it isn't on the list of secrets"
    return "it repeats a letter"
