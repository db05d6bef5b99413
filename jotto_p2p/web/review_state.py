"""A review as the page is told it."""

from jotto_p2p.coach import review_text as sentences
from jotto_p2p.coach.analysis import Analysis, Lesson
from jotto_p2p.coach.hint_text import in_and_out, say_proof
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.display.review import Review
from jotto_p2p.web import shapes
from jotto_p2p.web.sheet_state import score_state

_LABELS = {"alphabet": sentences.ALPHABET, "sign": sentences.PROOF_SIGN}


def review_state(review: Review) -> shapes.Review:
    return shapes.Review(
        players=[_player(analysis, review.terms.alphabet) for analysis in review.players],
        labels=sentences.COLUMNS | _LABELS,
        note=sentences.TAP_A_ROW if review.players else sentences.NOTHING,
    )


def _player(analysis: Analysis, alphabet: Alphabet) -> shapes.ReviewedPlayer:
    return shapes.ReviewedPlayer(
        heading=sentences.heading(analysis, alphabet),
        warning=sentences.warning(analysis),
        count_heading=sentences.count_heading(analysis),
        rows=[_row(analysis, lesson, alphabet) for lesson in analysis.lessons],
        opens_at=analysis.most_instructive.number - 1,
        legend=sentences.legend(analysis),
    )


def _row(analysis: Analysis, lesson: Lesson, alphabet: Alphabet) -> shapes.ReviewRow:
    step = lesson.step
    proofs = []
    for proof in lesson.working.shown:
        rows = [
            shapes.QuotedRow(number, guess, score_state(said), letters)
            for number, guess, said, letters in analysis.quoted(proof, lesson)
        ]
        proofs.append(shapes.Proof(rows, say_proof(proof, alphabet)))
    return shapes.ReviewRow(
        guess=step.guess.word,
        said=score_state(step.said),
        left=sentences.count_left(step),
        skill=step.skill,
        luck=sentences.luck_of(step),
        better=step.better.word if step.better else "",
        proofs=proofs,
        known=lesson.working.known,
        about_known=in_and_out(lesson.working.known, alphabet) or sentences.no_proof_yet(analysis),
        remarks=sentences.remarks(lesson, alphabet),
    )
