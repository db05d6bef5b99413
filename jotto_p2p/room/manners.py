"""Keeping a room fit for children: which names, secrets and guesses are vulgar."""

import re

from msgspec.structs import replace

from jotto_p2p.computer import vocabulary
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.deduction import Candidates, after_all
from jotto_p2p.core.game.letters import fold
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.text import appearance
from jotto_p2p.display.views import SolvingView

_BETWEEN_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z])")  # As in BigShot.
_AS_LETTERS = str.maketrans("013457@$!", "oieastasi")  # As in h3ll0.
_IN_NO_NAME = ("fuck", "bitch", "asshole", "shithead", "dickhead", "bullshit", "nigger", "faggot")
VULGAR = "That word isn't allowed in this room. Try another."


def is_doubtful(name: str) -> bool:
    """Whether a name has a vulgar word in it, however that is dressed up. Some real names do."""
    apart = _BETWEEN_WORDS.sub(" ", name)
    spellings = [fold(apart), fold(name).translate(_AS_LETTERS), fold(apart).translate(_AS_LETTERS)]
    words = {appearance(word) for each in spellings for word in re.findall(r"[^\W\d_]+", each)}
    words.add("".join(filter(str.isalpha, appearance(name))))  # As in "d a.m n".
    return any(map(_is_rude, words))


def _is_rude(word: str) -> bool:
    """A word within another counts only if no real name has it, unlike that in Harshita."""
    if word in vocabulary.vulgar() or word in vocabulary.slurs():
        return True
    return any(part in word for part in _IN_NO_NAME)


def vulgar_words(terms: Terms) -> list[str]:
    """The standard list's vulgar words. Whoever runs the room answers for any that they supply."""
    words = terms.words
    if words.custom:
        return []
    vulgar = (word for word in vocabulary.vulgar() if len(word) == terms.rules.length)
    return sorted(set(vulgar).difference(words.secrets or ()))


def check_guess(typed: str, view: SolvingView) -> None:
    """Refuse a vulgar guess, unless only vulgar words fit: an altered page could hide one."""
    terms = view.terms
    guess = terms.legal_guess(typed)
    if guess not in vocabulary.vulgar():
        return
    vulgar = vulgar_words(terms)
    fitting = after_all(Candidates.at_start(terms.rules, terms.words), view.mine.answers)
    if guess in vulgar and len(fitting.among(vulgar)) < len(fitting):
        raise Refused(VULGAR)


def without_vulgar_words(view: SolvingView) -> SolvingView:
    """Assist shows them as stars, so that its count stays right, unless no other word fits."""
    if not view.assist or not view.assist.few:
        return view
    vulgar = set(vulgar_words(view.terms))
    if vulgar.issuperset(view.assist.few):
        return view
    few = tuple("*" * len(word) if word in vulgar else word for word in view.assist.few)
    return replace(view, assist=replace(view.assist, few=few))
