import re
from datetime import date
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from jotto_p2p.coach import hints
from jotto_p2p.coach.hint_text import say_hint
from jotto_p2p.coach.kinds import Hints
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.puzzles.daily import daily_word

SOME = WordList("some", standard_list(5).words[::20])
CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абвгдежзийклмнопрстуфхцчшщ")
LISTS = {
    "english": SOME,
    "cyrillic": WordList("ru", tuple(word.translate(CYRILLIC) for word in SOME.words)),
    "secrets": SOME.with_secrets(SOME.words[::9]),
    "short": standard_list(2),
    "long": WordList("long", standard_list(12).words[::50]),
}


def hint(rules, words, answers, sheet, step, source="person"):
    earlier = ((len(answers), "A sentence, as release 3.0.0 stored it."),) * step
    found = hints.hint(Terms(rules, words), source, answers, sheet, earlier)
    assert json.decode(json.encode(((0, found),)), type=Hints) == ((0, found),)
    return say_hint(found, words.alphabet)


def hint_for(secret, guesses, step, source="person", **marks):
    answers = [(guess, score(guess, secret, True)) for guess in guesses.split()]
    return hint(CLASSIC, standard_list(5), answers, Sheet(marks), step, source)


def claims(text):
    """Each letter that the text says is in or out, whether as a premise or as a conclusion."""
    return {
        letter.lower(): side == "in"
        for letters, side in re.findall(r"\b(\w(?:(?:, | and )\w)*) (?:is|are) (in|out)\b", text)
        for letter in re.findall(r"\b\w\b", letters)
    }


@pytest.mark.parametrize("name", LISTS)
def test_a_hint_holds_for_every_word_that_fits_however_the_sheet_is_marked(name):
    words, random, proved = LISTS[name], Random(1), 0
    rules = replace(CLASSIC, length=len(words.words[0]))
    for _ in range(6):
        fitting = words.secrets or words.words
        secret, answers, sheet = random.choice(fitting), [], Sheet()
        for guess in random.sample([word for word in words.words if word != secret], 7):
            answers.append((guess, said := score(guess, secret, True)))
            fitting = [word for word in fitting if score(guess, word, True) == said]
            sheet = sheet.marked({random.choice(guess): random.choice(["circled", "crossed"])})
            nudge, letter, good = (hint(rules, words, answers, sheet, step) for step in range(3))
            assert max(map(len, (nudge, letter, good))) <= 260
            assert not claims(nudge)
            assert bool(claims(letter)) != (letter == good)
            for claimed, is_in in claims(letter).items():
                assert all((claimed in word) == is_in for word in fitting), letter
                sheet = sheet.marked({claimed: "circled" if is_in else "crossed"})
                proved += 1
            tried = re.match(r"Try (\w+)", good)[1].lower()
            assert tried in words and tried not in dict(answers)
            assert ("can't be the word" in good) == (tried not in fitting)
    assert proved > 15


def test_hints_go_from_a_nudge_to_a_letter_to_a_guess():
    nudge, letter, guess = (hint_for("crane", "horse house", step) for step in range(3))
    assert "HORSE and HOUSE" in nudge
    assert letter == (
        "HORSE got 2 and HOUSE got 1. Ignoring order, the only change is from R to U, and it lost "
        "1. So R is in and U is out."
    )
    assert guess.startswith("Try ")


def test_a_proof_builds_on_the_marks_and_tells_something_new():
    assert hint_for("crane", "horse house rusty", 1, r="circled", u="crossed") == (
        "RUSTY got 1. We know that R is in. So S, T and Y are out."
    )


def test_a_wrong_mark_is_pointed_out():
    assert "One of your marks" in hint_for("crane", "moist", 0, m="circled")
    assert claims(hint_for("crane", "moist", 1, m="circled"))["m"] is False


def test_every_hint_tells_something_even_before_anything_is_proved():
    assert re.search(
        r"likely words fit, and [\d,]+ others. Next, .* \w, \w or \w", hint_for("crane", "", 0)
    )
    assert hint_for("crane", "horse", 1).startswith("Try ")


def test_a_dailys_hints_go_by_the_daily_words_and_count_the_others_too():
    guesses = "leave stove spree taken acute cheat exact"
    assert re.match(
        r"2 likely words fit, and \d+ others?\.", hint_for("facet", guesses, 0, "daily")
    )
    assert hint_for("facet", guesses, 2, "daily").split()[1] in ("FACET.", "CADET.")


def test_a_proof_in_a_daily_holds_for_words_that_no_daily_is():
    secret = daily_word(date(2026, 12, 8))
    assert all(score(g, "tangy", True) == score(g, secret, True) for g in ("minty", "gripe"))
    for letter, is_in in claims(hint_for(secret, "minty gripe", 1, "daily")).items():
        assert (letter in "tangy") == is_in


def test_a_guess_that_got_nothing_is_pointed_at_once_for_all_its_letters():
    terms, answers, given = Terms(CLASSIC, standard_list(5)), [], ()
    for guess in ("moist", "blank"):
        answers.append((guess, score(guess, "crane", True)))
        given += ((len(answers), hints.hint(terms, "daily", answers, Sheet(), given)),)
    first, second = (say_hint(each, terms.alphabet) for _, each in given)
    assert "MOIST: you can be sure of all 5 letters" in first and "MOIST:" not in second
