"""What the page says of a spelling word. It is written for a nine-year-old."""

from jotto_p2p.control.page_views import SpellingView
from jotto_p2p.game.hints import LetterShown
from jotto_p2p.game.spelling import GAP
from jotto_p2p.sentences import rules
from jotto_p2p.sentences.grammar import counted, listed
from jotto_p2p.sentences.results import Outcome

STATUS = "Spell the word"
WELCOME = (
    "There are hidden words to spell. Type any letters, and you are told how many of them are in "
    "the word. Work out the word, and spell it right!"
)


def how_to_solve(placement: bool) -> list[rules.TextLine]:
    lines: list[rules.TextLine] = [
        "Find the hidden word, and spell it right. You can guess any letters, even just one.",
        "The number says how many of your letters are in the word, anywhere.",
        rules.Example("moat", "lemon"),
        "When you nearly have it, you are shown the word with gaps. LEMUN would show LEM_N.",
        "A hint shows you one letter, and counts as three guesses.",
    ]
    if placement:
        lines += [rules.ABOUT_ANAGRAMS, rules.Example("melon", "lemon")]
    return lines


def news(view: SpellingView) -> list[str]:
    """What there is to say after the latest guess or hint."""
    if view.has_ended:
        return []
    alphabet = view.alphabet
    answers = view.mine.answers
    match view.hints[-1:]:
        case [(made, LetterShown(place))] if made == len(answers):
            return [f"Hint: letter {place} is {alphabet.upper(view.shown[place - 1])}."]
    if view.near_miss:
        return [f"Nearly! {alphabet.upper(view.near_miss)}"]
    if not answers:
        length = counted(len(view.shown), "letter")
        return [f"It has {length}. Guess any letters, and you are told how many are in it."]
    guess, said = answers[-1]
    return [f"{alphabet.upper(guess)}: {_how_many(said.count)}"]


def _how_many(count: int) -> str:
    if not count:
        return "none of these letters is in the word."
    return f"{count} of these letters {'is' if count == 1 else 'are'} in the word."


def spoken(view: SpellingView) -> str:
    """The word so far, for a screen reader."""
    return " ".join("gap" if c == GAP else view.alphabet.upper(c) for c in view.shown)


def outcome(view: SpellingView) -> Outcome | None:
    if not view.has_ended:
        return None
    guesses = counted(len(view.mine.turns), "guess")
    effort = listed([guesses, counted(len(view.hints), "hint")] if view.hints else [guesses])
    findings = ["The circled letters of each guess are in the word."] if view.mine.turns else []
    if view.mine.has_found_word:
        return Outcome("You spelt it!", f"It took {effort}.", findings, "won")
    return Outcome("This is the word", f"You stopped after {effort}.", findings, "lost")
