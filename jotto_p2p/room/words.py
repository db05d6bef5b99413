"""The words for everyone to solve: their dictionaries, and adding another."""

import secrets
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from jotto_p2p import limits
from jotto_p2p.bot.vocabulary import polite
from jotto_p2p.coach.suspects import Suspects
from jotto_p2p.errors import Refused
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.words import WordList, standard_list
from jotto_p2p.messages import Reason
from jotto_p2p.storage.room_record import RoomRecord


class Words:
    """Each is an ordinary puzzle, whose terms know nothing of the other words or of any secrets."""

    def __init__(self, record: RoomRecord, terms: Terms, dictionaries: Sequence[WordList]) -> None:
        """`dictionaries` has the host's own words at other lengths than that of `terms`."""
        self._record = record
        self._terms = terms
        own = terms.words.without_secrets()
        self._dictionaries = {len(each.words[0]): each for each in (*dictionaries, own)}
        self._terms_by_word: dict[str, Terms] = {}
        self._doubted = ""  # The latest that was typed, if it is in no dictionary.

    def terms_of(self, word: str) -> Terms:
        """Its guesses are the dictionary's words of its length, and itself."""
        if word not in self._terms_by_word:
            terms = self._terms_at(len(word))
            words = terms.words
            if word not in words:
                words = WordList(words.name, tuple(sorted((*words.words, word))), words.custom)
            self._terms_by_word[word] = Terms(terms.rules, words)
        return self._terms_by_word[word]

    def add(self, typed: str) -> bool:
        """Make a word everyone's next, and say whether it is new. "" picks one at random."""
        words = self._record.words
        word = self._spelt(typed) if typed else random_word(self._terms, words.values())
        is_new = word not in words.values()
        number = next((n for n, each in words.items() if each == word), max(words) + 1)
        words[number] = word
        self._record.latest_word = number
        return is_new

    def _terms_at(self, length: int) -> Terms:
        lengths = sorted(self._dictionaries) if self._terms.words.custom else limits.LENGTHS
        if length not in lengths:
            raise Refused(Reason.NO_DICTIONARY, lengths=list(lengths))
        rules = replace(self._terms.rules, length=length, distinct=False, answers="auto")
        return Terms(rules, self._dictionaries.get(length) or standard_list(length))

    def _spelt(self, typed: str) -> str:
        """It is typed unseen, so one that is in no dictionary must be typed twice."""
        word = self._terms.alphabet.spell(typed)
        doubted = self._doubted
        self._doubted = ""
        try:
            return self._terms_at(len(word)).legal_guess(typed)
        except Refused as refusal:
            if refusal.message.kind not in (Reason.NOT_IN_STANDARD_LIST, Reason.NOT_IN_CUSTOM_LIST):
                raise
        if word != doubted:
            self._doubted = word
            raise Refused(Reason.TYPE_IT_AGAIN)
        return word


def random_word(terms: Terms, had: Collection[str] = ()) -> str:
    """A word that the room hasn't had. What the terms say of secrets is for games alone."""
    any_word = Terms(replace(terms.rules, distinct=False), terms.words.without_secrets())
    suspects = Suspects.given((), any_word, "medium")
    for choices in (suspects.likely.words(), polite(suspects.legal.words())):
        if new := sorted(set(choices).difference(had)):
            return secrets.choice(new)
    raise Refused(Reason.NO_NEW_WORD)
