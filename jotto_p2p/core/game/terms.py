"""All that two players agree on before a game: the rules and the words."""

from functools import cached_property

from msgspec import Struct

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.letters import A_TO_Z, Alphabet
from jotto_p2p.core.game.rules import Rules, variants
from jotto_p2p.core.game.words import WordList
from jotto_p2p.core.grammar import counted

NOT_ONLY_LETTERS = "A word has only letters: no digits, spaces, hyphens or apostrophes."
ALREADY_GUESSED = "You have already guessed that word."
AMBIGUOUS = "That could be more than one word. Type it with its accents."
OUTSIDE_ALPHABET = "That has a letter outside this game's alphabet. Check your keyboard layout."
NOT_IN_THE_DICTIONARY = "That isn't in the game's dictionary."
NOT_A_LISTED_SECRET = "That may be guessed, but it isn't on this game's list of secrets."
REPEATS_A_LETTER = "In this game a secret can't repeat a letter."


class NotListed(Refused):
    """A word isn't on a list that the host chose, and that the player can be shown."""


def wrong_length(typed: str, rules: Rules) -> Refused:
    return Refused(f"Words in this game have {rules.length} letters, and that has {len(typed)}.")


class Terms(Struct, frozen=True, dict=True):
    rules: Rules
    words: WordList

    @property
    def alphabet(self) -> Alphabet:
        return self.words.alphabet

    def same_as(self, other: "Terms") -> bool:
        """Whether the rules and the words are the same. The list's name makes no difference."""
        return (
            self.rules == other.rules
            and self.words.words == other.words.words
            and self.words.secrets == other.words.secrets
        )

    @cached_property
    def listed_secrets(self) -> list[str]:
        """The words on the list of secrets that the rules allow. Empty if there is no such list."""
        listed = self.words.secrets or ()
        return [word for word in listed if self.words.allows_secret(word, self.rules)]

    def legal_guess(self, typed: str) -> str:
        """The word as the log spells it. A refusal never quotes it, since it may be a secret."""
        match self.words.meant_by(typed.strip()):
            case [word]:
                return word
            case [_, _, *_]:
                raise Refused(AMBIGUOUS)
        word = self.alphabet.spell(typed.strip())
        if not word.isalpha():
            raise Refused(NOT_ONLY_LETTERS)
        if not set(word) <= set(self.alphabet.letters):
            if self.alphabet is A_TO_Z:
                raise Refused("That has a letter outside A to Z. Check your keyboard layout.")
            raise Refused(OUTSIDE_ALPHABET)
        if len(word) != self.rules.length:
            raise wrong_length(word, self.rules)
        if self.words.custom:
            raise NotListed("That isn't in the word list of this game.")
        raise Refused(NOT_IN_THE_DICTIONARY)

    def new_guess(self, typed: str, earlier: list[str]) -> str:
        word = self.legal_guess(typed)
        if word in earlier:
            raise Refused(ALREADY_GUESSED)
        return word

    def legal_secret(self, typed: str) -> str:
        word = self.legal_guess(typed)
        if self.words.secrets and word not in self.words.secrets:
            raise NotListed(NOT_A_LISTED_SECRET)
        if not self.words.allows_secret(word, self.rules):
            raise Refused(REPEATS_A_LETTER)
        return word

    def adds_accents(self, typed: str, word: str) -> bool:
        """Whether `typed` was taken as this word only because its accents were filled in."""
        return word not in (typed.strip(), self.alphabet.spell(typed.strip()))


def terms_in_brief(terms: Terms, *, name_standard_list: bool) -> list[str]:
    words = terms.words
    parts = [f"{terms.rules.length} letters"]
    if words.custom:
        parts.append(f"{counted(len(words), 'word')} from {words.name}")
    elif name_standard_list:
        parts.append("standard words")
    if words.secrets:
        parts.append(counted(len(terms.listed_secrets), "secret"))
    return parts + variants(terms.rules)
