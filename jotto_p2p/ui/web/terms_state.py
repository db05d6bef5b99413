"""The terms, as a page is told them once."""

from functools import lru_cache

from jotto_p2p import limits
from jotto_p2p.game.letters import Alphabet, bare
from jotto_p2p.game.terms import Terms
from jotto_p2p.sentences import counting, page, rules
from jotto_p2p.ui.web import shapes
from jotto_p2p.ui.web.keyboards import key_rows
from jotto_p2p.ui.web.sheet_state import score_state


def terms_state(terms: Terms, refused_secrets: list[str]) -> shapes.Terms:
    return shapes.Terms(
        rules=terms.rules,
        words=" ".join(terms.words.words),
        secrets=terms.listed_secrets,
        refused_secrets=refused_secrets,
        custom=terms.words.custom,
        letters=_letters(terms.alphabet),
        keys=key_rows(terms.words),
        variant=rules.in_full(terms),
        how_to_play=[_line(line) for line in rules.how_to_play(terms.rules)],
        how_to_solve=[_line(line) for line in rules.how_to_play(terms.rules, alone=True)],
        signs=page.signs(terms.rules),
        assist_signs=page.ASSIST_SIGNS,
        counting_signs=counting.SIGNS,
        counting=counting.CLASHES | counting.WORDS | {"several": counting.SEVERAL},
        text=page.text(terms.rules),
    )


def word_terms_state(terms: Terms) -> shapes.WordTerms:
    """It has none of the words, since the hidden one may be in no dictionary."""
    return shapes.WordTerms(
        length=terms.rules.length,
        letters=_letters(terms.alphabet),
        keys=key_rows(terms.words),
        variant=rules.variants_in_full(terms.rules),
    )


@lru_cache(maxsize=limits.LISTS_KEPT)
def _letters(alphabet: Alphabet) -> dict[str, shapes.Letter]:
    return {c: shapes.Letter(alphabet.upper(c), bare(c)) for c in alphabet.letters}


def _line(line: rules.TextLine) -> shapes.RuleLine:
    if isinstance(line, str):
        return shapes.RuleLine(line)
    return shapes.RuleLine(line.caption, line.guess, score_state(line.said))
