import pytest
from msgspec.structs import replace

from jotto_p2p.errors import UsageError
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.game.wordfile import parse_word_file

CLEAN = "cafes\nhorse\nllama\n"
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 with no bom": CLEAN.encode("utf-16-le"),
    "cp1252": "cafés\r\nhorse\r\nllama\r\n".encode("cp1252"),
    "accents": "Cafés\nhorse\nllama",
    "old mac": CLEAN.replace("\n", "\r"),
    "capitals and spaces": "  CAFES \n\tHorse\t\nllama\xa0\n",
    "blank lines and repeats": "\n\ncafes\n\nhorse\nHORSE\nllama\n\n",
    "other lengths and non-words": "ox\ncafes\nhorse\ncan't\nsheep2\nсrane\nmoose-like\nllama",
    "comments": "# Farms\ncafes  # which sells\n#sheep\nhorse\nllama#1\n",
    "title": "Words for kids\n" + CLEAN,
    "title of two five-letter words": "Short words\n\n" + CLEAN,
    "title of two lines": "Words for kids\nSaved on Monday\n\n" + CLEAN,
    "title of one word": "Farms\n\n" + CLEAN,
    "title of one word in capitals": "FARMS\r\n\r\n" + CLEAN,
    "title with a colon": "Words:\n" + CLEAN,
    "title underlined": "Words\n=====\n" + CLEAN,
    "title underlined with dashes": "Words\n-----\n" + CLEAN,
    "title in capitals above capitalised words": "FARMS\n\n" + CLEAN.title(),
    "title between rules": "=====\nFarms\n=====\n" + CLEAN,
    "sections with colons": "Shops:\ncafes\nFarms:\nhorse\nllama\n",
    "sections underlined": "Shops\n=====\ncafes\n\nFarms\n-----\nhorse\nllama\n",
    "sections set off": "Shops\n\ncafes\n\nFarms\n\nhorse\nllama\nox\n",
    "a rule between words": "cafes\nhorse\n-----\nllama\n",
    "a capital in a spaced list": "cafes\n\nHorse\n\nllama\n\nox\n\nyak",
    "definitions below": "cafes:\n  the shops\nhorse:\n  a beast\nllama:\n  a woolly one\n",
    "a definition left out": "cafes: shops\nhorse:\nllama: woolly\nox: a beast\n",
    "definitions": "cafes - small shops\nhorse - large beast\nllama - woolly one\n",
    "definitions after spaces": "cafes small shops\nhorse a large beast\nllama woolly one\n",
    "definitions after tabs": "Words for kids\ncafes\tsmall shops\nhorse\ta beast\nllama\twoolly\n",
    "title above definitions": "Words for kids\ncafes: shops\nhorse: a beast\nllama: woolly\n",
    "some definitions": "cafes (small shops)\nhorse\nllama (a beast)\n",
    "one-word definitions": "cafes: shops\nhorse - steed\nllama\tbeast\n",
    "counts": "cafes 12\nhorse 7\nllama 3\n",
    "spreadsheet": '"entry","count"\r\n"cafes",12\r\n"horse",7\r\n"llama",3\r\n',
    "spreadsheet of definitions": "Words;Meaning\ncafes;shops\nhorse;a beast\nllama;woolly\n",
    "spreadsheet with a gap": "My list\nword,count\ncafes,n/a\nhorse,7\nllama,3\n",
    "spreadsheet with a title row": "Farms,\n,\nWords,Count\ncafes,1\nhorse,7\nllama,3\n",
    "spreadsheet of categories": "Word,Kind\ncafes,place\nhorse,beast\nllama,beast\n",
    "empty columns": "cafes,,\nhorse,,\n,,\nllama,,\n",
    "numbered": "1. cafes\n2. horse\n10) llama\n",
    "bullets": "- cafes\n* horse\n• llama\n",
}


def parse(data, rules=CLASSIC):
    return parse_word_file(data if isinstance(data, bytes) else data.encode(), "list.txt", rules)


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_clean_list(form):
    assert parse(SAVED[form]).words.words == ("cafes", "horse", "llama")


def test_the_host_learns_what_was_taken_for_a_title():
    assert parse(SAVED["title of two lines"]).titles == {1: "words", 2: "saved"}
    assert parse(SAVED["sections with colons"]).titles == {1: "shops", 3: "farms"}
    assert parse(CLEAN).titles == {}


@pytest.mark.parametrize(
    ("text", "doubtful"),
    [
        ("Farms\n" + CLEAN, {1: "farms"}),
        ("Farms\n\n" + CLEAN.title(), {1: "farms"}),
        ("cafes,12\nhorse,7\nTotal,19\n", {3: "total"}),
        ("cafes\nhorse\n\nBirds\nrobin\neagle\n", {4: "birds"}),
        (CLEAN + "peach melba\n", {4: "peach"}),
        ("Animals\n" + CLEAN, {}),
        (CLEAN.title(), {}),
        (CLEAN.replace("\n", "\n\n"), {}),
        (CLEAN + "total\n", {}),
    ],
)
def test_a_word_that_may_be_something_else_is_taken_and_pointed_out(text, doubtful):
    assert parse(text).doubtful == doubtful


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no word of 5 letters"),
        ("ox\ngiraffe\n", "no word of 5 letters"),
        ("cafes, horse, llama\n", "line 1 of list.txt has several words"),
        ("cafes horse\nllama sheep\n", "several words"),
        ("cafes, ox, horse, giraffe, llama, sheep\n", "several words"),
        (b"PK\x03\x04\x81\x8d\x00\xd8\x00\xd8\x9d", "isn't a text file|no word"),
    ],
)
def test_a_file_that_cant_be_used_names_the_cause(data, cause):
    with pytest.raises(UsageError, match=cause):
        parse(data)


def test_distinct_needs_a_word_that_can_be_a_secret():
    with pytest.raises(UsageError, match="no word of 5 different letters"):
        parse("llama\nspell\n", replace(CLASSIC, distinct=True))
