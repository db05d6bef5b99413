"""In real Chromium: the sheet's counting, and the page's copy of it against Python's vectors."""

from random import Random

import pytest

from jotto_p2p.core.game.letters import bare
from jotto_p2p.display.count import clash_with_marks, count
from tests.support.counting import vectors

pytestmark = pytest.mark.browser
SEEN = ".count-line p"
HEARD = ".count-line [aria-live]"


def as_json(value):
    if hasattr(value, "_asdict"):
        return {name: as_json(each) for name, each in value._asdict().items()}
    return list(map(as_json, value)) if isinstance(value, list | tuple) else value


def test_the_pages_copy_passes_the_same_vectors(computed):
    cases, counts = [], []
    for vector in vectors():
        typed, answers, rules, *_ = vector
        letters = {letter: {"bare": bare(letter)} for letter in vector.alphabet.letters}
        terms = {
            "rules": {"length": rules.length, "placement": rules.placement},
            "letters": letters,
        }
        cases.append([typed, [{"guess": g, "said": as_json(said)} for g, said in answers], terms])
        counts.append(count(typed, answers, rules, vector.alphabet))
    assert computed("counting.js", "count", cases) == as_json(counts)

    chance = Random(1)
    marked = [
        (*answer, {c: chance.choice(["circled", "crossed", None]) for c in vector.letters})
        for vector in vectors()
        for answer in vector.answers
    ]
    clashes = [clash_with_marks(*each) for each in marked]
    assert computed("counting.js", "clashWithMarks", as_json(marked)) == as_json(clashes)


@pytest.fixture
def ben(at_my_turn):
    """He has guessed BUILD (0) and HORSE (2) at CRANE, and it is Ana's turn."""
    ana, ben = at_my_turn()
    ana.type("train")
    ben.guess("build", "horse")
    ben.sees("HORSE (H O R S E): 2")
    return ben


def test_typed_letters_light_up_and_a_row_disagrees_even_on_the_opponents_turn(ben):
    ben.page.keyboard.type("eb")
    assert ben.reads(".lit") == ["B", "E"] and ben.reads("li.disagrees .word") == ["BUILD"]
    assert ben.reads(SEEN) == ["BUILD would get at least 1, not 0."]
    assert ben.violations() == []


def test_a_screen_reader_hears_the_line_only_once_the_word_is_full(ben):
    ben.page.keyboard.type("blus")
    assert ben.reads(HEARD) == [""]
    ben.page.keyboard.type("t")
    assert ben.reads(HEARD) == ["BUILD would get 3, not 0. 2 rows disagree."]


def test_a_word_that_no_row_rules_out_is_said_to_agree(ben):
    ben.page.keyboard.type("grape")
    assert ben.reads(SEEN) == ben.reads(HEARD) == ["Agrees with all your answers."]


def test_marks_that_dont_fit_flag_their_row_and_undo_takes_them_back_in_turn(ben):
    ben.type("+eb")
    assert ben.reads("li:has(.flag) .word") == ["BUILD"]
    assert ben.reads(SEEN) == ["BUILD got 0, but you circled 1."]
    ben.tap("Undo")
    assert ben.reads(".key.circled") == ["E"] and not ben.reads(".flag")
    ben.tap("Undo")
    assert not ben.reads(".key.circled")
    assert not ben.page.get_by_role("button", name="Undo").count()


def test_someone_who_has_scrolled_up_can_type_and_is_told_of_a_row_out_of_sight(at_my_turn):
    ana, ben = at_my_turn(width=320, height=454)
    words = ["build", "light", "night", "might", "sight", "fight", "dumpy", "moist"]
    ana.type(*words[:-1])
    ben.guess(*words)
    ben.sees("MOIST (M O I S T): 0")
    ben.page.keyboard.type("u")
    assert ben.reads(SEEN)[0].startswith("BUILD")
    ben.page.locator("ol").first.evaluate("list => list.scrollTo(0, 0)")
    ben.page.keyboard.type("z")
    assert ben.reads(SEEN)[0].startswith("DUMPY")
    ben.is_whole(ben.page.locator("li.disagrees").first)
    ben.is_whole(ben.page.locator(".draft"))


def test_the_help_explains_it(ben):
    ben.tap("How to play")
    ben.sees("The sheet counts for you")


def test_with_answers_by_hand_the_page_counts_nothing(at_my_turn):
    ana, ben = at_my_turn("--answers", "hand")
    ben.guess("build")
    ana.type("0")
    ben.sees("BUILD (B U I L D): 0")
    ben.page.keyboard.type("bu")
    assert not ben.page.locator(".lit, .disagrees, .count-line").count()


def test_typed_letters_outlast_a_reload_and_an_entered_guess_doesnt_come_back(at_my_turn):
    _, ben = at_my_turn()
    assert ben.reads(".draft .word") == [""]
    ben.page.keyboard.type("bui")
    ben.page.reload()
    ben.sees("Typed: B U I")
    ben.type("ld")
    ben.sees("BUILD (B U I L D): 0")
    ben.page.reload()
    ben.sees("BUILD (B U I L D): 0")
    assert ben.reads(".draft .word") == [""]


def test_a_whole_word_is_counted_exactly_as_it_is_spelt(host, phone):
    ana, link = host("--open", "--words", "fågel, galen, gåvor, gåtan, ocean")
    ana.type("fågel")
    ben = phone(link)
    ben.begin("ben", "ocean")
    if "you go" in ana.expect("The coin is flipped: .*")[0]:
        ana.type("galen")
    ben.wants("Your turn")
    ben.type("gavor")
    ben.sees("GÅVOR: 2")
    ben.page.keyboard.type("galen")
    assert ben.reads(SEEN) == ["GÅVOR would get 1, not 2."]
