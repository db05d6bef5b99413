"""The terms, as a page is told them once."""

from functools import lru_cache

from jotto_p2p.core import limits
from jotto_p2p.core.game.letters import Alphabet, bare
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.display import counting_text, rules
from jotto_p2p.room.page import spelling_text
from jotto_p2p.web import shapes, wording
from jotto_p2p.web.keyboards import key_rows
from jotto_p2p.web.sheet_state import score_state
from jotto_p2p.web.views import SpellingView


def terms_state(terms: Terms, refused_secrets: list[str]) -> shapes.Terms:
    return shapes.Terms(
        rules=terms.rules,
        words=" ".join(terms.words.words),
        secrets=terms.listed_secrets,
        refused_secrets=refused_secrets,
        custom=terms.words.custom,
        letters=_letters(terms.alphabet),
        keys=key_rows(terms.words, terms.alphabet),
        variant=rules.in_full(terms),
        how_to_play=[_line(line) for line in rules.how_to_play(terms.rules)],
        signs=wording.signs(terms.rules),
        assist_signs=wording.ASSIST_SIGNS,
        counting_signs=counting_text.SIGNS,
        counting=counting_text.CLASHES | counting_text.WORDS | {"several": counting_text.SEVERAL},
        text=wording.text(terms.rules),
    )


def puzzle_terms_state(terms: Terms) -> shapes.WordTerms:
    """A room's random word has the same dictionary as its games."""
    return shapes.WordTerms(
        length=terms.rules.length,
        custom=terms.words.custom,
        letters=_letters(terms.alphabet),
        keys=key_rows(terms.words, terms.alphabet),
        variant=rules.variants_in_full(terms.rules),
        how_to_play=[_line(line) for line in rules.how_to_play(terms.rules, alone=True)],
    )


def spelling_terms_state(view: SpellingView) -> shapes.WordTerms:
    return shapes.WordTerms(
        length=len(view.shown),
        custom=False,
        letters=_letters(view.alphabet),
        keys=key_rows(view.language, view.alphabet),
        variant=[],
        how_to_play=[_line(line) for line in spelling_text.how_to_solve(view.placement)],
    )


@lru_cache(maxsize=limits.LISTS_KEPT)
def _letters(alphabet: Alphabet) -> dict[str, shapes.Letter]:
    return {c: shapes.Letter(alphabet.upper(c), bare(c)) for c in alphabet.letters}


def _line(line: rules.TextLine) -> shapes.RuleLine:
    if isinstance(line, str):
        return shapes.RuleLine(line)
    return shapes.RuleLine(line.caption, line.guess, score_state(line.said))
