import msgspec
import pytest
from msgspec.structs import replace

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList, standard_list

FIVE = standard_list(5)


@pytest.mark.parametrize(
    "word", ["inbox", "admin", "email", "fibre", "apers", "aa", "aw", "ok", "app"]
)
def test_real_words_are_legal(word):
    assert word in standard_list(len(word))


@pytest.mark.parametrize(
    "word", ["bs", "kb", "lm", "zs", "csc", "csch", "dkl", "hhd", "ssh", "london"]
)
def test_abbreviations_and_names_are_not(word):
    assert word not in standard_list(len(word))


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("CRANE", "crane"),
        (" Crane ", "crane"),
        ("cafés", "cafes"),
        ("cafe\u0301s", "cafes"),
        ("ｃｒａｎｅ", "crane"),
    ],
)
def test_case_spaces_and_accents_are_forgiven(typed, word):
    assert Terms(CLASSIC, FIVE).legal_guess(typed) == word


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("cran", "this game have"),
        ("cr4ne", "hyphens or apostrophes"),
        ("can't", "hyphens or apostrophes"),
        ("xqzzy", "the game's dictionary"),
        ("сrane", "letter outside A"),
    ],
)
def test_a_refusal_says_why_and_quotes_nothing(typed, reason):
    with pytest.raises(Refused, match=reason) as refusal:
        Terms(CLASSIC, FIVE).legal_secret(typed)
    assert typed not in str(refusal.value).lower()


def test_distinct_binds_secrets_and_not_guesses():
    rules = replace(CLASSIC, distinct=True)
    assert (
        Terms(rules, FIVE).legal_guess("spell")
        == Terms(CLASSIC, FIVE).legal_secret("spell")
        == "spell"
    )
    with pytest.raises(Refused, match="secret can't repeat"):
        Terms(rules, FIVE).legal_secret("spell")


def listing(words):
    return WordList("few", tuple(sorted(words.split())))


@pytest.mark.parametrize(
    ("words", "typed", "word"),
    [
        ("stänk stank", "STANK", "stank"),
        ("stänk stank", "STA\u0308NK", "stänk"),
        ("cafés horse", "cafes", "cafés"),
        ("cafés horse", "hórse", "horse"),
        ("élève élevé", "elève", "élève"),
        ("größe blume", "GRÖẞE", "größe"),
        ("größe blume", "GROSSE", "größe"),
        ("łapka cœurs", "lapka", "łapka"),
        ("łapka cœurs", "coeurs", "cœurs"),
        ("kadın kadin incit", "KADIN", "kadın"),
        ("kadın incit", "İNCİT", "incit"),
        ("kadın incit", "INCIT", "incit"),
        ("kadın incit", "kadin", "kadın"),
        ("война воина", "ВОЙНА", "война"),
        ("λόγοσ", "λόγος", "λόγοσ"),
        ("λόγοσ", "ΛΟΓΟΣ", "λόγοσ"),
        ("āaaaa Āaaaa", "Āaaaa", "Āaaaa"),
    ],
)
def test_typing_is_forgiven_where_one_word_can_be_meant(words, typed, word):
    assert Terms(CLASSIC, listing(words)).legal_guess(typed) == word


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("stank", "with its accents"),
        ("skåra", "the word list"),
        ("книга", "letter outside this"),
    ],
)
def test_a_refusal_in_another_alphabet_quotes_nothing(typed, reason):
    with pytest.raises(Refused, match=reason) as refusal:
        Terms(CLASSIC, listing("stänk stånk skära")).legal_secret(typed)
    assert str(refusal.value).isascii() and typed not in str(refusal.value)


def test_a_list_of_secrets_binds_secrets_and_not_guesses():
    words = FIVE.with_secrets(["spell", "zzzzz"])
    assert Terms(CLASSIC, words).legal_guess("horse") == "horse"
    assert Terms(CLASSIC, words).legal_secret("ZZZZZ") == "zzzzz"
    with pytest.raises(Refused, match="this game's list"):
        Terms(CLASSIC, words).legal_secret("horse")


def test_a_list_can_be_serialised():
    words = listing("stänk stank").with_secrets(["stank"])
    back = msgspec.json.decode(msgspec.json.encode(words), type=WordList)
    assert (back.words, back.secrets, back.alphabet.letters) == (words.words, ("stank",), "aäknst")
