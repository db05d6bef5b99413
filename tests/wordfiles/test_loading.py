import subprocess
import sys
from collections import namedtuple
from itertools import islice, product

import pytest
from msgspec.structs import replace

from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.log.entries import offer_of, parse, sign
from jotto_p2p.core.log.keys import SigningKey
from jotto_p2p.core.log.referee import Referee
from jotto_p2p.wordfiles.choice import WordChoice
from jotto_p2p.wordfiles.limits import WORDS_TO_SOLVE
from jotto_p2p.wordfiles.loading import load_words
from jotto_p2p.wordfiles.opening import system_dictionaries

RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
SIXTY_FIVE = "abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿāăąćĉċčď"


Got = namedtuple("Got", ["rules", "words", "notices"])


def offered(rules, words):
    key = SigningKey(bytes(32))
    usual = {"nonce": "0" * 64, "date": "2026-12-30T12:00:00Z", "name": "host", "key": key.public}
    return parse(sign(offer_of(Terms(rules, words), **usual), key).line)


@pytest.fixture
def load(tmp_path):
    """Loads files with these texts, and checks that a guest would be given the same words."""

    def saved(name, text):
        if text in (None, "everyday"):
            return text
        (tmp_path / name).write_bytes(text.encode())
        return str(tmp_path / name)

    def load(
        words=None,
        letters=None,
        secrets=None,
        *,
        given=False,
        progress=print,
        in_full=True,
        column=None,
        pick_length=None,
        **rules,
    ):
        choice = WordChoice(
            saved("list.txt", words), letters, saved("spelling.txt", secrets), column
        )
        rules = replace(CLASSIC, **rules)
        terms, notices, *_ = load_words(
            choice,
            rules,
            length_given=given,
            in_full=in_full,
            pick_length=pick_length,
            progress=progress,
        )
        got = Got(terms.rules, terms.words, list(notices))
        theirs = Referee(offered(got.rules, got.words)).words
        assert (theirs.words, theirs.secrets) == (got.words.words, got.words.secrets)
        return got

    return load


@pytest.mark.parametrize(
    ("text", "letters", "taken"),
    [
        ("stänk stank", None, "stank stänk"),
        ("sta\u0308nk STÄNK", None, "stänk"),
        ("kadın łapka sælge kapak", None, "kadın kapak sælge łapka"),
        ("groß größe blume", None, "blume größe"),
        ("книга слово ВОЙНА", None, "война книга слово"),
        ("KADIN İNCİT Irmak", None, "incit kadın ırmak"),
        ("ΛΌΓΟΣ λόγος", None, "λόγοσ"),
        ("ﬁrst ｈｏｒｓｅ", None, "first horse"),
        ("horse😀 ll😀ma", None, "horse"),
        ("horse can't 4ever x-ray", None, "horse"),
        ("sueño árbol", "ñ", "arbol sueño"),
        ("sueño árbol", "Ñ, N\u0303", "arbol sueño"),
        ("cafés groß łapka сrane 中文中文字 horse", "none", "cafes gross horse"),
        ("война ёршик", "й", "война ершик"),
        ("λόγος", "none", "λογοσ"),
        ("chuẩn", "âơ", "chuân"),
    ],
)
def test_no_word_is_merged_or_dropped_for_its_letters_unless_asked(load, text, letters, taken):
    assert load(text.replace(" ", "\n"), letters).words.words == tuple(taken.split())


def test_the_host_is_told_what_became_of_every_word(load):
    text = "Words for kids\nstänk\nQ\ncan't\nhorse\nHorse\nParis\nłapka\n"
    assert load(text, "ä").notices == [
        "Took 3 words of 5 letters from list.txt: STÄNK, HORSE, PARIS.",
        '1 line gave no word: "Words for kids".',
        "Left out, with more than letters: can't.",
        "Left out: 1 with more than letters, 1 of other lengths, "
        "1 with letters that --letters doesn't name, 1 repeated.",
        "Written with a capital, so perhaps names: 1 of those taken.",
        "The alphabet is AÄEHIKNOPRST.",
    ]


def test_a_long_list_is_shown_by_its_first_dozen(load):
    words = standard_list(5).words[:100]
    took, left_out = load("\n".join([*words, "ox"]), in_full=False).notices
    assert took.endswith(f"The first are {', '.join(words[:12]).upper()}.") and "ox" in left_out


@pytest.mark.parametrize(
    "typed", ["maple, cedar, birch", "Maple,cedar,birch.", "maple\ncedar\nbirch"]
)
def test_a_value_that_names_no_file_may_be_the_list_itself(typed):
    terms, notices, *_ = load_words(WordChoice(secrets=typed), CLASSIC, length_given=False)
    assert terms.words.secrets == ("birch", "cedar", "maple")
    assert "pasted words: MAPLE, CEDAR, BIRCH" in notices[0]


@pytest.mark.parametrize("typed", ["maple", "my list", "trees.txt", "lists/a", "/lists/a,b"])
def test_a_mistyped_path_is_not_taken_for_words(typed):
    with pytest.raises(UsageError) as error:
        load_words(WordChoice(typed), CLASSIC, length_given=False)
    assert "can't open" in str(error.value)


def test_words_are_typed_or_pasted_on_the_start_screen(player, terminal):
    plain = player("ana")
    plain.type("z", "z", "e", "maple cedar birch", "", "e", "k", "s")
    plain.expect("(?s)maple, cedar, birch.*Took 3 words from pasted words")
    screen = terminal("bea")
    screen.expect("Your name")
    screen.press("zz")
    screen.expect("Secrets")
    screen.press("e")
    screen.press("\x1b[200~go\twent\tgone\rsee\tsaw\tseen\rbreak\tbroke\tbroken\r\x1b[201~")
    screen.press("\r")
    screen.expect(r"(?s)Which column.*see +\| saw +\| seen")
    screen.press("2")
    screen.expect("words: went, saw, broke")


def test_a_column_is_for_the_table_and_not_the_plain_list_beside_it(load):
    words = load("horse\nllama", secrets="tree,wrong\nmaple,mapel", column="wrong").words
    assert (words.secrets, words.words) == (("mapel",), ("horse", "llama", "mapel"))


def test_a_ligature_is_typed_as_it_is_in_the_file(load):
    got = load("բարև")
    assert Terms(got.rules, got.words).legal_guess("բարև") == got.words.words[0]


def test_a_puzzle_may_be_any_word_of_a_spelling_list(load):
    text = "ox\ncat\nhorse\ngiraffe\nit's"
    offered = []
    got = load(secrets=text, pick_length=lambda words: offered.extend(words) or 3)
    assert offered == ["ox", "cat", "horse", "giraffe"] and got.words.secrets == ("cat",)


def test_a_word_with_a_letter_of_another_script_is_left_out(load):
    got = load("\ufeffhorse\nh\u043ers\u0435\nllama\n")
    assert got.words.words == ("horse", "llama")
    assert "Left out: 1 with letters of another script." in got.notices


def test_an_apostrophe_that_is_a_letter_belongs_to_any_script(load):
    assert load("м\u02bcята\nкнига").words.words == ("книга", "м\u02bcята")


def test_the_standard_list_needs_no_notice_and_no_reader(load):
    assert load() == (CLASSIC, standard_list(5), [])
    check = "import sys, jotto_p2p.wordfiles.loading; sys.exit('chardet' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True, timeout=60)


def test_a_file_of_one_length_sets_the_length(load):
    rules, words, notices = load("cat\ndog\n")
    assert (rules.length, words.words) == (3, ("cat", "dog"))
    assert "of 3 letters" in " ".join(notices)


def test_a_spelling_list_gives_the_secrets_and_any_word_may_be_guessed(load):
    rules, words, _ = load(secrets="cat\nzzz\n")
    assert (rules.length, words.secrets) == (3, ("cat", "zzz"))
    assert set(words.words) == {"zzz", *standard_list(3).words}
    assert load("ox\ndog\nhorse", secrets="cat").words.words == ("cat", "dog")


def test_everyday_secrets_leave_out_the_obscure(load):
    words = load(secrets="everyday").words
    assert words.words == standard_list(5).words and "qaids" in words
    assert words.allows_secret("horse", CLASSIC) and not words.allows_secret("qaids", CLASSIC)


@pytest.mark.parametrize(
    ("options", "version"),
    [
        ({}, 1),
        ({"words": "horse"}, 1),
        ({"words": "cafés", "letters": "none"}, 1),
        ({"words": "cafés"}, 2),
        ({"secrets": "horse"}, 2),
    ],
)
def test_only_a_game_that_needs_format_2_is_offered_in_it(load, options, version):
    assert offered(*load(**options)[:2]).entry.version == version


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"words": ""}, "is empty"),
        ({"words": "ox\ngiraffe"}, "no word of 5 letters"),
        ({"words": "cat\ndog", "given": True}, "no word of 5 letters"),
        ({"words": "llama\nspell", "distinct": True}, "no word of 5 different letters"),
        ({"secrets": "llama", "distinct": True}, "spelling.txt has no word of 5 different"),
        ({"letters": "ñ"}, "needs --words"),
        ({"words": "horse", "letters": "ñ!"}, "takes letters"),
        ({"secrets": "книга"}, "different scripts"),
        ({"words": "\n".join(letter * 5 for letter in SIXTY_FIVE)}, "65 different letters"),
        ({"words": "ありがとう"}, "script that can't be played"),
        ({"words": "xyzq\u0301"}, "◌\u0301"),
        ({"words": "किताब"}, "script that can't be played"),
        ({"words": "ספרים", "letters": "none"}, "script that can't be played"),
        ({"words": "łapka", "letters": "none"}, "no word of 5 letters in list.txt can be played"),
        ({"column": "2"}, "needs a word file"),
        ({"words": "horse\nllama", "column": "2"}, "has no column 2"),
    ],
)
def test_words_that_cant_be_played_name_the_cause(load, options, cause):
    with pytest.raises(UsageError) as error:
        load(**options)
    assert cause in str(error.value)


def test_a_list_whose_offer_would_be_too_long_is_refused(load):
    words = map("".join, islice(product(RUSSIAN, repeat=12), limits.OFFER_BYTES // 27))
    with pytest.raises(UsageError) as error:
        load("\n".join(words))
    assert "too many to send" in str(error.value)


def test_only_long_reading_shows_progress(load):
    shown = []
    load("horse\n" * 1000, progress=shown.append)
    assert not shown
    load(f"horse - {'x' * 200}\n" * 25_000, progress=shown.append)
    assert list(shown) == [f"Reading list.txt: {n}0%" for n in range(1, 10)]


def test_each_of_the_systems_dictionaries_is_offered_once(tmp_path):
    for name in ("swedish", "README.select-wordlist"):
        (tmp_path / name).touch()
    (tmp_path / "svenska").symlink_to("swedish")
    (tmp_path / "broken").symlink_to("gone")
    (tmp_path / "scowl").mkdir()
    assert [path.name for path in system_dictionaries(tmp_path)] == ["swedish"]
    assert system_dictionaries(tmp_path / "gone") == []


def test_the_start_screens_form_shows_the_first_words_and_offers_the_columns(player, tmp_path):
    (path := tmp_path / "week.csv").write_text("English,Spanish,n\nhorse,yegua,1\ncedar,cedro,2\n")
    ana = player("ana")
    ana.type("z", "z", "w", str(path))
    ana.expect("(?s)week.csv: horse, cedar\n.*o: Column - column 1 .English.")
    ana.type("o", "2")
    ana.expect("week.csv: yegua, cedro")
    ana.type("s", "cedro", "yegua")
    ana.expect("Solved in")


def to_solve(tmp_path, text, **others):
    (tmp_path / "week.txt").write_text(text)
    choice = WordChoice(solve=str(tmp_path / "week.txt"), **others)
    return load_words(choice, CLASSIC, length_given=False)


def test_a_list_to_solve_keeps_every_length_and_names_what_it_leaves_out(tmp_path):
    loaded = to_solve(tmp_path, "lamp\nFebruary\nQ\nnecessary\ndon't\n")
    assert loaded.to_solve == ("lamp", "february", "necessary")
    assert loaded.terms == Terms(CLASSIC, standard_list(5))
    said = " ".join(loaded.notices).lower()
    assert "more than 12: q." in said and "more than letters: don't." in said


def test_a_list_to_solve_that_is_too_long_is_refused_with_its_count(tmp_path):
    words = standard_list(5).words
    assert to_solve(tmp_path, "\n".join(words[:WORDS_TO_SOLVE])).to_solve
    with pytest.raises(UsageError) as error:
        to_solve(tmp_path, "\n".join(words[: WORDS_TO_SOLVE + 1]))
    assert "201" in str(error.value)


def test_a_spelling_list_is_refused_as_secrets_unless_a_length_is_given(load):
    spelling = "lamp\nmaple\nFebruary\nnecessary\nrhythm\n"
    with pytest.raises(UsageError) as error:
        load(secrets=spelling, in_full=False)
    assert "--length" in error.value.hint
    assert load(secrets=spelling, in_full=False, given=True).words.secrets == ("maple",)


@pytest.mark.parametrize(
    ("text", "length", "words"),
    [
        ("the , and , but , for", 3, "and but for the"),
        ("the, but, for , and\n", 3, "and but for the"),
        ("the, but, and for", 3, "but for the"),
        ("•\tfront\n•\tabove\n•\tbelow", 5, "above below front"),
        (
            'WORDS = [\n  "at",\n  "be",\n  "go"\n]\nif (CONFIG.shuffle) {\n  shuffle(WORDS)\n}',
            2,
            "at be go",
        ),
    ],
)
def test_a_list_gives_just_its_words(load, text, length, words):
    assert load(text, given=True, length=length).words.words == tuple(words.split())


def test_a_row_that_is_skipped_as_headings_is_named(load):
    assert (
        'Skipped as headings: "front back".' in load("front\tback\nabove\tup\nbelow\tdown").notices
    )


def test_a_word_with_a_sign_in_it_is_named_and_isnt_counted_by_its_length(load):
    notices = " ".join(load("maple+1\ncedar*2,,3\nocean", column="1").notices)
    assert "maple+1" in notices and "cedar*2" in notices and "other lengths" not in notices


def test_text_with_commas_that_names_no_file_is_a_list():
    choice = WordChoice(solve="busy, island, mouse/mice, February")
    loaded = load_words(choice, CLASSIC, length_given=False)
    assert loaded.to_solve == ("busy", "island", "mouse", "february")


def test_a_paste_is_never_decoded(player):
    prelude = "sys.modules['chardet'] = None"
    run = player("ana", "words", "--words", "fågel, gåvor", typed="", prelude=prelude)
    assert run.wait() == 0 and "fågel\ngåvor\n" in run.output
