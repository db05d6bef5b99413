"""Telling the host what a word file gave, and what it didn't. Nothing is dropped unseen."""

from typing import TYPE_CHECKING

from jotto_p2p import limits
from jotto_p2p.app.word_choice import Role
from jotto_p2p.messages import Message, News

if TYPE_CHECKING:
    from jotto_p2p.game.wordfile.reader import WordFile
    from jotto_p2p.game.wordfile.tally import Tally

_FIRST_WORDS = 12  # Of a list that is too long to show whole.
_FIRST_LEFT_OUT = 3


def for_a_game(
    file: "WordFile", role: Role, tally: "Tally", in_full: bool, hidden: bool
) -> list[Message]:
    """With `hidden`, no word is given away. `in_full` adds why the others were left out."""
    words = list(tally.words)
    taken = _taken(file, role, words, _some(words, len(words), _FIRST_WORDS))
    notices = [taken, *file.notices, *_unread(file, tally, all_named=False)]
    if hidden:
        notices = list(map(_without_its_words, notices))
    if not in_full and (count := tally.count_left_out):
        first = [word for sample in tally.left_out.values() for word in sample.first]
        notices.append(Message.of(News.LEFT_OUT_BY_NAME, words=_some(first, count), count=count))
    if in_full and (odd := tally.left_out["not_letters"]).count:
        first = _some(odd.first, odd.count)
        notices.append(
            Message.of(News.CANT_BE_SOLVED, why="not_letters", words=first, count=odd.count)
        )
    if in_full and tally.counts_by_reason:
        notices.append(Message.of(News.WORDS_LEFT_OUT, counts=tally.counts_by_reason))
    if in_full and 0 < (capitals := sum(tally.words.values())) < len(words):
        notices.append(Message.of(News.CAPITALISED_WORDS, count=capitals))
    return notices


def for_solving(file: "WordFile", tally: "Tally") -> list[Message]:
    """A teacher checks every word, so all are named. They come last, as they may fill a screen."""
    words = list(tally.words)
    return [*file.notices, *why_not_solved(file, tally), _taken(file, "solve", words, words)]


def why_not_solved(file: "WordFile", tally: "Tally") -> list[Message]:
    left_out = [
        Message.of(News.CANT_BE_SOLVED, why=why, words=sample.first, count=sample.count)
        for why, sample in tally.left_out.items()
        if sample.count
    ]
    return [*_unread(file, tally, all_named=True), *left_out]


def _without_its_words(notice: Message) -> Message:
    """The notice, quoting neither a word that was taken nor the text beside one."""
    details = notice.details
    match notice.kind:
        case News.WORDS_TAKEN:
            return Message.of(News.WORDS_KEPT_HIDDEN, file=details["file"], count=details["count"])
        case News.LINES_CUT_SHORT:
            return Message(notice.kind, details | {"first": []})
        case News.COLUMN_TAKEN:
            return Message(notice.kind, details | {"others": []})
    return notice


def _taken(file: "WordFile", role: Role, words: list[str], first: list[str]) -> Message:
    lengths = sorted(set(map(len, words)))
    return Message.of(
        News.WORDS_TAKEN, role=role, file=file.name, count=len(words), first=first, lengths=lengths
    )


def _unread(file: "WordFile", tally: "Tally", all_named: bool) -> list[Message]:
    noun = "line" if file.column and file.column.number else "item"
    samples = {
        News.LINES_WITHOUT_A_WORD: tally.without_a_word,
        News.LINES_CUT_SHORT: tally.cut_short,
    }
    notices = []
    for kind, sample in samples.items():
        if sample.count:
            first = sample.first if all_named else _some(sample.first, sample.count)
            notices.append(Message.of(kind, count=sample.count, first=first, noun=noun))
    return notices


def _some(first: list[str], count: int, if_many: int = _FIRST_LEFT_OUT) -> list[str]:
    return first if count <= limits.WORDS_SHOWN else first[:if_many]
