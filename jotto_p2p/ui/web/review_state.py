"""A review as the page is told it."""

from jotto_p2p.coach.analysis import Analysis
from jotto_p2p.coach.review import Reviewed
from jotto_p2p.coach.takeaways import Split
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.sentences import review as sentences
from jotto_p2p.sentences.sheet import answer_in_a_list
from jotto_p2p.ui.review import Review
from jotto_p2p.ui.web import shapes
from jotto_p2p.ui.web.sheet_state import score_state


def review_state(review: Review) -> shapes.Review:
    return shapes.Review(
        players=[_player(analysis, review.terms.alphabet) for analysis in review.players],
        columns=sentences.COLUMNS,
        own_way=sentences.OWN_WAY,
        note=sentences.LEGEND if review.players else sentences.NOTHING,
    )


def _player(analysis: Analysis, alphabet: Alphabet) -> shapes.ReviewedPlayer:
    return shapes.ReviewedPlayer(
        heading=sentences.summary(analysis),
        counted=sentences.what_is_counted(analysis),
        rows=[_row(step, analysis.words_at_start) for step in analysis.steps],
        remarks=sentences.remarks(analysis, alphabet),
        few=[
            shapes.FewLeft(
                sentences.few_left(few, analysis.player.source, alphabet),
                [_split(split, alphabet) for split in few.splits],
            )
            for few in analysis.few_left
        ],
        way=[shapes.Step(guess, score_state(said)) for guess, said in analysis.own_way],
    )


def _row(step: Reviewed, start: int) -> shapes.ReviewRow:
    likely, others = sentences.words_left(step)
    return shapes.ReviewRow(
        guess=step.guess.word,
        said=score_state(step.said),
        left=sentences.likely_left(likely, others),
        unlikely=sentences.and_others(others if likely else 0),
        bar=sentences.bar_length(likely or others, start, 100),
        skill=step.skill,
        luck=sentences.luck_of(step),
        better=step.better.word if step.better else "",
    )


def _split(split: Split, alphabet: Alphabet) -> shapes.Split:
    shown = alphabet.upper(split.guess)
    groups = [shapes.Group(answer_in_a_list(shown, said), words) for said, words in split.groups]
    return shapes.Split(split.guess, groups)
