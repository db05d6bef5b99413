"""What the page says of a spelling word. It is written for a nine-year-old."""

from jotto_p2p.core.control.outcome import Outcome
from jotto_p2p.core.game.letters import bare
from jotto_p2p.core.grammar import counted, listed, ordinal
from jotto_p2p.display import rules
from jotto_p2p.room.words.spelling import GAP
from jotto_p2p.room.words.spelling_view import SpellingView
from jotto_p2p.web.explanations import what_a_count_means

STATUS = "Spell the word"
WELCOME = (
    "There are hidden words to spell. Type any letters, and you are told how many of them are in "
    "the word. Work out the word, and spell it right!"
)
_ABOUT_CIRCLES = "A letter is circled as many times as the word has it."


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
    lines = [_latest(view)]
    if GAP not in view.shown:
        lines.append("You have all its letters. Now type it!")
    elif view.hints and not view.has_a_hint_left:
        lines.append("There are no more hints. To give up, tap ? at the top.")
    return lines


def _latest(view: SpellingView) -> str:
    alphabet = view.alphabet
    answers = view.mine.answers
    if place := view.hinted_place:
        return f"Hint: letter {place} is {alphabet.upper(view.shown[place - 1])}."
    if answers and view.too_many[-1]:
        return _what_is_too_many(alphabet.upper(answers[-1][0]), view.too_many[-1])
    if view.is_near:
        return f"Nearly! {alphabet.upper(view.shown)}"
    if answers:
        guess, said = answers[-1]
        return _about_a_guess(alphabet.upper(guess), said.count, len(view.shown))
    has_accents = any(bare(letter) != letter for letter in alphabet.letters)
    how = f"It has {len(view.shown)} letters. Guess any letters, to see how many are in it."
    return f"{how} Accents count." if has_accents else how


def _what_is_too_many(guess: str, places: list[int]) -> str:
    """Name the letters at these places, as in "Take out the 2nd M"."""
    named = []
    for place in places:
        letter = guess[place]
        which = f"{ordinal(guess.count(letter, 0, place + 1))} " if guess.count(letter) > 1 else ""
        named.append(f"the {which}{letter}")
    return f"Nearly! {guess} is too long. Take out {listed(named)}."


def _about_a_guess(guess: str, count: int, length: int) -> str:
    if count == length == len(guess):
        return f"{guess} has all the right letters, in the wrong order."
    if len(guess) == 1:
        return f"{guess} {'is' if count else 'is not'} in the word."
    return what_a_count_means(guess, count)


def spoken(view: SpellingView) -> str:
    """The word so far, for a screen reader."""
    return " ".join("gap" if c == GAP else view.alphabet.upper(c) for c in view.shown)


def outcome(view: SpellingView) -> Outcome | None:
    if not view.has_ended:
        return None
    guesses = counted(len(view.mine.turns), "guess")
    effort = listed([guesses, counted(len(view.hints), "hint")] if view.hints else [guesses])
    findings = [_ABOUT_CIRCLES] if view.mine.turns else []
    if view.mine.has_found_word:
        return Outcome("You spelt it!", f"It took {effort}.", findings, "won")
    return Outcome("This is the word", f"You stopped after {effort}.", findings, "lost")
