"""All that two players agree on before a game: the rules and the words."""

from functools import cached_property

from msgspec import Struct

from jotto_p2p.errors import Refused
from jotto_p2p.game.letters import A_TO_Z, Alphabet
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.words import WordList
from jotto_p2p.messages import Reason


class Terms(Struct, frozen=True, dict=True):
    rules: Rules
    words: WordList

    @property
    def alphabet(self) -> Alphabet:
        return self.words.alphabet

    def same_as(self, other: "Terms") -> bool:
        """The name of the list makes no difference."""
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
                raise Refused(Reason.AMBIGUOUS_WORD)
        word = self.alphabet.spell(typed.strip())
        if not word.isalpha():
            raise Refused(Reason.NOT_ONLY_LETTERS)
        if not set(word) <= set(self.alphabet.letters):
            english = self.alphabet is A_TO_Z
            raise Refused(Reason.OUTSIDE_A_TO_Z if english else Reason.OUTSIDE_ALPHABET)
        if len(word) != self.rules.length:
            raise Refused(Reason.WRONG_LENGTH, wanted=self.rules.length, typed=len(word))
        if self.words.custom:
            raise Refused(Reason.NOT_IN_CUSTOM_LIST)
        raise Refused(Reason.NOT_IN_STANDARD_LIST)

    def new_guess(self, typed: str, earlier: list[str]) -> str:
        word = self.legal_guess(typed)
        if word in earlier:
            raise Refused(Reason.ALREADY_GUESSED)
        return word

    def legal_secret(self, typed: str) -> str:
        word = self.legal_guess(typed)
        if self.words.secrets and word not in self.words.secrets:
            raise Refused(Reason.NOT_A_LISTED_SECRET)
        if not self.words.allows_secret(word, self.rules):
            raise Refused(Reason.REPEATED_LETTER)
        return word

    def adds_accents(self, typed: str, word: str) -> bool:
        """Whether `typed` was taken as this word only because its accents were filled in."""
        return word not in (typed.strip(), self.alphabet.spell(typed.strip()))
