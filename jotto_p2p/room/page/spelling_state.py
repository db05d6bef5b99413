"""A spelling word, as its player's page is told it."""

from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.game.scoring import letters_that_count
from jotto_p2p.display import sheet
from jotto_p2p.display.questions import GIVE_UP
from jotto_p2p.room.page import spelling_text
from jotto_p2p.room.words.spelling import MOST_EXTRA
from jotto_p2p.web import shapes
from jotto_p2p.web.sheet_state import column_state, outcome_state
from jotto_p2p.web.terms_state import spelling_terms_state
from jotto_p2p.web.views import SpellingView


def spelling_state(view: SpellingView) -> shapes.Game:
    word = view.word
    target = shapes.Target(sheet.THE_WORD, word, link=None)
    column = column_state(view.mine, view.alphabet, not word, target)
    counted = [letters_that_count(turn.guess, word) for turn in view.mine.turns if word]
    return shapes.Game(
        id=view.id,
        phase=Phase.OVER if word else Phase.MY_GUESS,
        status=spelling_text.STATUS,
        wanted="" if word else spelling_text.STATUS,
        ended=view.has_ended,
        board=shapes.Board([column], outcome_state(spelling_text.outcome(view))),
        messages=[shapes.Message(line) for line in spelling_text.news(view)],
        questions={} if word else {"resign": GIVE_UP},
        marks=view.sheet.marks,
        styles=dict.fromkeys(sorted(view.mine.letters_used), "used") | view.sheet.marks,
        notes=view.sheet.notes,
        serial=view.sheet.changes,
        shows_hint=True,
        word_terms=spelling_terms_state(view),
        spelling=shapes.Spelling(
            view.shown,
            spelling_text.spoken(view),
            len(view.shown) + MOST_EXTRA,
            view.too_many,
            counted,
        ),
    )
