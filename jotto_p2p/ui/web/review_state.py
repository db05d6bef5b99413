"""A review as the page is told it. `page/types.d.ts` has the same shapes."""

from jotto_p2p.coach.analysis import Analysis
from jotto_p2p.coach.review import Reviewed
from jotto_p2p.coach.takeaways import Split
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.sentences import review as sentences
from jotto_p2p.sentences.sheet import answer_in_brief
from jotto_p2p.ui.review import Review


def review_json(review: Review) -> dict[str, object]:
    return {
        "players": [_player(analysis, review.terms.alphabet) for analysis in review.players],
        "columns": sentences.COLUMNS,
        "ownWay": sentences.OWN_WAY,
        "note": sentences.LEGEND if review.players else sentences.NOTHING,
        "share": review.lines_to_share(charts=True),
    }


def _player(analysis: Analysis, alphabet: Alphabet) -> dict[str, object]:
    return {
        "heading": sentences.summary(analysis),
        "counted": sentences.what_is_counted(analysis),
        "rows": [_row(step, analysis.words_at_start) for step in analysis.steps],
        "remarks": sentences.remarks(analysis, alphabet),
        "few": [
            {
                "text": sentences.few_left(few, alphabet),
                "splits": [_split(split, alphabet) for split in few.splits],
            }
            for few in analysis.few_left
        ],
        "way": [{"guess": guess, "said": said._asdict()} for guess, said in analysis.own_way],
    }


def _row(step: Reviewed, start: int) -> dict[str, object]:
    left = 0 if step.said.solved else len(step.after.fitting)
    return {
        "guess": step.guess.word,
        "said": step.said._asdict(),
        "left": f"{left:,}" if left else "",
        "rarer": f"+{step.after.rarer:,}" if step.after.rarer else "",
        "bar": sentences.bar_length(left, start, 100),
        "skill": step.skill,
        "luck": sentences.luck_of(step),
        "better": step.better.word if step.better else "",
    }


def _split(split: Split, alphabet: Alphabet) -> dict[str, object]:
    shown = alphabet.upper(split.guess)
    groups = [
        {"said": answer_in_brief(shown, said), "words": words} for said, words in split.groups
    ]
    return {"guess": split.guess, "groups": groups}
