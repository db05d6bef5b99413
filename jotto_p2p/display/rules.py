"""How to play, and the terms of one game."""

from typing import NamedTuple

from jotto_p2p.core.game.letters import A_TO_Z, scripts_of
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.scoring import Score, answer_in_words, letters_that_count
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.grammar import counted, in_rows, listed
from jotto_p2p.puzzles.puzzle import score_any_length

HELP_TITLE = "How to play"
WORDS_TITLE = "Legal words"
ABOUT_ANAGRAMS = "With all the letters in the wrong order, you see which are in place."


class Example(NamedTuple):
    """A guess at a word, which the full screen and the page draw as tiles."""

    guess: str
    word: str

    @property
    def said(self) -> Score:
        return score_any_length(self.guess, self.word, placement=True)

    @property
    def letters_that_count(self) -> list[bool]:
        return letters_that_count(self.guess, self.word)

    @property
    def caption(self) -> str:
        return f"if the word is {self.word.upper()}"

    def __str__(self) -> str:
        guess = self.guess.upper()
        return f"  {guess} gets {answer_in_words(guess, self.said)}, {self.caption}."


TextLine = str | Example


def how_to_play(rules: Rules, alone: bool = False) -> list[TextLine]:
    scoring: list[TextLine] = [
        "A guess is told how many of its letters are in the word, anywhere.",
        Example("storm", "lemon"),
        "A repeated letter counts twice only if both words repeat it.",
        Example("melee", "lemon"),
    ]
    if rules.placement:
        scoring += [ABOUT_ANAGRAMS, Example("melon", "lemon")]
    if alone:
        return [
            "Find the hidden word. Par is how many guesses a careful player needs for it.",
            *scoring,
        ]
    return [
        "You each hide a word, then take turns guessing the other's.",
        *scoring,
        "Find the word first to win. Whoever went second gets a last guess to tie.",
        "Both words are opened at the end, and a wrong answer loses the game.",
    ]


IN_TWO_LINES = [
    "Hide a word, then race to find theirs. Each guess is told",
    "how many letters it shares with the word, in any order.",
]


def in_full(terms: Terms, in_a_room: bool = False) -> list[str]:
    rules = terms.rules
    source = terms.words.name if terms.words.custom else "the standard list"
    words = "In games, words" if in_a_room else "Words"  # A word to solve may have any length.
    lines = [f"{words} have {rules.length} letters and come from {source}."]
    if terms.alphabet is not A_TO_Z:
        lines.append(unusual_letters(terms))
    if terms.words.secrets:
        lines.append(f"A secret is one of {counted(len(terms.listed_secrets), 'word')}.")
    return lines + variants_in_full(rules)


def variants_in_full(rules: Rules) -> list[str]:
    lines = []
    if rules.distinct:
        lines.append("A secret can't repeat a letter, but a guess can.")
    if not rules.placement:
        lines.append("No placement: an anagram of the secret is told only its count.")
    if rules.answers == "hand":
        lines.append("You work out each answer by hand, and a wrong one loses the game.")
    if rules.assist:
        lines.append("Assist is on: the sheet shows what follows from the answers.")
    return lines


def unusual_letters(terms: Terms) -> str:
    """Each letter beyond A to Z, since some look just like one of those."""
    alphabet = terms.alphabet
    letters = " ".join(alphabet.upper(c) for c in alphabet.letters if not c.isascii())
    scripts = sorted(scripts_of(alphabet.letters))
    if scripts in ([], ["Latin"]):
        return f"These are letters of their own, besides A to Z: {letters}."
    return f"The letters are {listed(scripts)}: {letters}."


def legal_words(terms: Terms, alone: bool = False) -> list[str]:
    """In a puzzle, a list of one secret is left out, since it would be the word."""
    length = terms.rules.length
    if terms.words.custom:
        guesses = in_rows(terms.words.words)
    else:
        guesses = [
            f"The standard list has {len(standard_list(length)):,} words of {length} letters.",
            "Plurals and British spellings can be guessed. Names and abbreviations can't.",
        ]
    if not terms.words.secrets or (alone and len(terms.listed_secrets) == 1):
        return guesses
    return ["Secrets:", *in_rows(terms.listed_secrets), "", "Guesses:", *guesses]
