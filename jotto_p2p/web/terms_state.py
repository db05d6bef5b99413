"""The terms, as a page is told them once."""

from functools import lru_cache

from jotto_p2p.core import limits
from jotto_p2p.core.game.letters import Alphabet, bare
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.display import counting_text, rules
from jotto_p2p.web import shapes, wording
from jotto_p2p.web.keyboards import key_rows
from jotto_p2p.web.sheet_state import score_state

_ASSIST_SIGNS = [
    ("surely-in", "The answers show that it is in the word."),
    ("surely-out", "The answers show that it isn't."),
    ("contradicted", "Your mark goes against the answers."),
]


def terms_state(terms: Terms, refused_secrets: list[str], labels: dict[str, str]) -> shapes.Terms:
    return shapes.Terms(
        rules=terms.rules,
        words=" ".join(terms.words.words),
        secrets=terms.listed_secrets,
        refused_secrets=refused_secrets,
        custom=terms.words.custom,
        letters=letters_state(terms.alphabet),
        keys=key_rows(terms.words, terms.alphabet),
        variant=rules.in_full(terms),
        how_to_play=[rule_line_state(line) for line in rules.how_to_play(terms.rules)],
        signs=wording.signs(terms.rules),
        assist_signs=_ASSIST_SIGNS,
        counting_signs=counting_text.SIGNS,
        counting=counting_text.CLASHES | counting_text.WORDS | {"several": counting_text.SEVERAL},
        text=wording.text(terms.rules) | labels,
    )


@lru_cache(maxsize=limits.LISTS_KEPT)
def letters_state(alphabet: Alphabet) -> dict[str, shapes.Letter]:
    return {c: shapes.Letter(alphabet.upper(c), bare(c)) for c in alphabet.letters}


def rule_line_state(line: rules.TextLine) -> shapes.RuleLine:
    if isinstance(line, str):
        return shapes.RuleLine(line)
    return shapes.RuleLine(line.caption, line.guess, score_state(line.said))
