"""A review as the page is told it. `page/types.d.ts` has the same shapes."""

from jotto_p2p.bot.review import Reviewed
from jotto_p2p.sentences import review as sentences
from jotto_p2p.ui.review import Review


def review_json(review: Review) -> dict[str, object]:
    alphabet = review.terms.alphabet
    players = [
        {
            "heading": sentences.summary(player, steps, charts=False),
            "rows": [_row(step, len(steps[0].before)) for step in steps],
            "lines": sentences.below_the_chart(player, steps, alphabet),
        }
        for player, steps in review.players
    ]
    return {
        "players": players,
        "columns": sentences.PAGE_COLUMNS,
        "note": sentences.PAGE_LEGEND if players else sentences.NOTHING,
        "share": review.lines_to_share(charts=True),
    }


def _row(step: Reviewed, start: int) -> dict[str, object]:
    return {
        "guess": step.guess.word,
        "said": "★" if step.said.solved else str(step.said.count),
        "left": f"{step.after:,}",
        "bar": sentences.bar_length(step.after, start, 100),
        "skill": step.skill,
        "luck": sentences.luck_in_words(step.luck),
        "better": step.better.word if step.better else "",
    }
