from datetime import date, timedelta
from hashlib import sha256

from jotto_p2p.computer import vocabulary
from jotto_p2p.computer.vocabulary import WORDS_FOLDER
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.puzzles.daily import daily_word

FILE = WORDS_FOLDER / "daily.txt"
WORDS = FILE.read_text().split()


def test_no_date_ever_changes_its_word():
    assert sha256(FILE.read_bytes()).hexdigest() == (
        "e23e285265a881bfbee9acc519f1cae1921864eeab14220151fe2e49936e48fc"
    )
    days = [date.min, date(2027, 1, 1), date(2027, 1, 2), date(2028, 2, 29), date.max]
    assert list(map(daily_word, days)) == ["crisp", "raise", "crate", "whack", "about"]


def test_none_repeats_until_all_are_used():
    for start in (date(2027, 1, 1), date(2029, 7, 4)):
        run = [daily_word(start + timedelta(days)) for days in range(len(WORDS))]
        assert sorted(run) == sorted(set(WORDS)) != run


def test_they_are_legal_everyday_words_and_none_is_a_plural():
    everyday = vocabulary.common(5, vocabulary.EVERYDAY)
    assert len(WORDS) >= 1500
    assert all(word in standard_list(5) and word in everyday for word in WORDS)
    shorter = vocabulary.common(4, vocabulary.EVERYDAY)
    stems = [word[:-1] for word in WORDS if word[-1] == "s" and word[-2] != "s"]
    assert not shorter.intersection(stems)
