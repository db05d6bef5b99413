"""The player's side of the sheet, which games and puzzles have alike."""

from collections.abc import Iterable

from jotto_p2p.errors import Refused
from jotto_p2p.game.deduction import Answers, Candidates, after_all
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.sheet import Sheet
from jotto_p2p.game.words import WordList, legal_guess
from jotto_p2p.peer.actions import MarkLetters, Note, Pencil, Unnote
from jotto_p2p.peer.view import Assist
from jotto_p2p.text import harmless

FEW = 20  # Assist lists the words that are left once there are no more than this.


def pencilled(sheet: Sheet, action: Pencil, words: WordList) -> Sheet:
    match action:
        case MarkLetters(changes):
            if not changes.keys() <= set(words.alphabet.letters):
                raise Refused("Only the letters of this game's alphabet can be marked.")
            return sheet.marked(changes)
        case Note(text):
            if not harmless(text):
                raise Refused("/note TEXT adds a note.")
            return sheet.with_note(harmless(text))
        case Unnote(number):
            return sheet.without_note(number)


def fresh_guess(typed: str, earlier: Iterable[str], rules: Rules, words: WordList) -> str:
    if (word := legal_guess(typed, rules, words)) in earlier:
        raise Refused("You have already guessed that word.")
    return word


def assist(fitting: Candidates) -> Assist:
    few = tuple(fitting.words()) if len(fitting) <= FEW else ()
    return Assist(len(fitting), fitting.certain(), few)


def assist_after(answers: Answers, rules: Rules, words: WordList) -> Assist | None:
    """For guesses that no referee has worked in."""
    return assist(after_all(Candidates.at_start(rules, words), answers)) if rules.assist else None
