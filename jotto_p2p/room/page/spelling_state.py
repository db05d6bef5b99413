"""A spelling word, as its player's page is told it."""

from msgspec.structs import replace

from jotto_p2p.core.game.scoring import letters_that_count
from jotto_p2p.display import sheet
from jotto_p2p.room.limits import MOST_EXTRA
from jotto_p2p.room.page import spelling_text
from jotto_p2p.room.words.spelling_view import SpellingView
from jotto_p2p.web import shapes
from jotto_p2p.web.game_state import sheet_state
from jotto_p2p.web.keyboards import key_rows
from jotto_p2p.web.sheet_state import column_state, outcome_state
from jotto_p2p.web.terms_state import letters_state, rule_line_state


def spelling_state(view: SpellingView) -> shapes.Game:
    word = view.their_word
    target = shapes.Target(sheet.THE_WORD, word, link=None)
    column = column_state(view.mine, view.alphabet, not word, target)
    board = shapes.Board([column], outcome_state(spelling_text.outcome(view)))
    counted = [letters_that_count(turn.guess, word) for turn in view.mine.turns if word]
    longest = len(view.shown) + MOST_EXTRA
    return replace(
        sheet_state(view, view.allowed, board, spelling_text.STATUS),
        messages=[shapes.Message(line) for line in spelling_text.news(view)],
        shows_hint=True,
        word_terms=spelling_terms_state(view),
        spelling=shapes.Spelling(
            view.shown, spelling_text.spoken(view), longest, view.too_many, counted
        ),
    )


def spelling_terms_state(view: SpellingView) -> shapes.WordTerms:
    return shapes.WordTerms(
        length=len(view.shown),
        custom=False,
        letters=letters_state(view.alphabet),
        keys=key_rows(view.terms.words, view.alphabet),
        variant=[],
        how_to_play=[
            rule_line_state(line) for line in spelling_text.how_to_solve(view.terms.rules.placement)
        ],
    )
