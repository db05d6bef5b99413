"""Where a file's words are found. tests/match/test_wordlists.py has which of them are taken."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jotto_p2p.errors import UsageError
from jotto_p2p.game.wordfile import WordFile
from jotto_p2p.game.words import standard_list
from jotto_p2p.sentences.messages import say

CLEAN = "cafes\nhorse\nllama\n"
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 with no bom": CLEAN.encode("utf-16-le"),
    "old mac": CLEAN.replace("\n", "\r"),
    "capitals and spaces": "  CAFES \n\tHorse\t\nllama\xa0\n",
    "blank lines and repeats": "\n\ncafes\n\nhorse\nHORSE\nllama\n\n",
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
    "spreadsheet with a gap among many": "word,count\ncafes,n/a\nhorse,7\nllama,3\nox,1\nyak,2",
    "empty columns": "cafes,,\nhorse,,\n,,\nllama,,\n",
    "numbered": "1. cafes\n2. horse\n10) llama\n",
    "bullets": "- cafes\n* horse\n• llama\n",
    "markdown": "|Word|Kind|\n|---|---|\n| **cafes** | place |\n|horse|beast|\n|llama|pet|",
    "two files joined": "\ufeffcafes\n\ufeffhorse\nllama\n\x1a",
    "padded": "cafes\0\nhorse\nllama\n",
    "a glossary": "cafes\tbistros\nhorse\tsteed\nllama\tcamelid\nox\tbeast\n",
    "a first word with a definition": "cafes (small shops)\nhorse\nllama\nox\n",
    "a definition that quotes": 'cafes - "shops"\nhorse - a "steed"\nllama - a beast',
    "scores first": "12.5 CAFES\n9.25 HORSE\n-3 LLAMA",
    "numbers in the first columns": "id,rank,word\n0,1,cafes\n1,2,horse\n2,3,llama",
    "hunspell": "3\ncafes/S\nhorse/MDSRG\nllama\n",
    "json": '["cafes","horse","llama"]',
    "json wrapped": '[\n  "cafes", "horse",\n  "llama"\n]',
    "json in an object": '{"words": ["cafes", "horse"], "other": ["llama"]}',
    "json records": '[{"entry":"cafes","count":1},{"entry":"horse"},{"entry":"llama"}]',
    "json keys": '{"cafes": 1, "horse": 1, "llama": 1}',
    "json definitions": '{"cafes": "small shops", "horse": "a steed", "llama": "a beast"}',
    "a program": "[\n'cafes',\n'horse',\n'llama',\n]\nconst x = 1",
    "a program with comments": "// Don't\nconst WORDS = [ // Jo's\n'cafes', 'horse', 'llama'];",
    "a tuple": 'WORDS = (\n    "cafes", "horse",\n    "llama",\n)',
    "one row": "cafes, horse, llama\n",
    "a row in brackets": "[cafes, horse, llama]",
    "a quoted row": '"cafes","horse","llama"',
    "a numbered row": "1. cafes 2. horse 3. llama",
    "rows with labels": "Week 1: cafes, ox, horse\nWeek 2: llama, yak, giraffe",
    "sorted rows of two": "bee cafes\ngiraffe horse\nllama yak",
    "ragged rows": "cafes horse\nllama\n",
    "rows of any lengths": "cafes, horse, oak\nllama, elm, spruce",
    "rows of any lengths by spaces": "cafes horse oak\nllama elm spruce",
    "rows with a phrase": "cafes, ice tea, horse, ox, llama",
    "rows with a title and a comment": "Words for kids\ncafes, horse # sheep\nllama, horse\n",
}


def opened(data):
    return WordFile(data if isinstance(data, bytes) else data.encode(), "list.txt", print)


def five(data):
    return sorted({word for _, small in opened(data) for word in small.split() if len(word) == 5})


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_clean_list(form):
    assert five(SAVED[form]) == ["cafes", "horse", "llama"]


@pytest.mark.parametrize("between", [",", ", ", "\t", " ", ";", " | "])
@pytest.mark.parametrize("width", [2, 7, 300])
def test_rows_of_any_width_give_every_word(between, width):
    words = list(standard_list(5).words[::38][:300])
    assert (
        five("\n".join(between.join(words[at : at + width]) for at in range(0, 300, width)))
        == words
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_accents_survive_every_encoding(encoding):
    assert five("Cafés\r\nstänk\r\ngröße\r\n".encode(encoding)) == ["cafés", "größe", "stänk"]
    assert five("füßen\n".encode(encoding)) == ["füßen"]


def test_json_may_escape_its_letters():
    assert five(json.dumps(["ärlig", "книга"])) == ["ärlig", "книга"]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Farms\n" + CLEAN, "farms"),
        ("cafes,12\nhorse,7\nTotal,19\n", "total"),
        ("cafes\nhorse\n\nBirds:\nrobin\neagle\n", "birds"),
        (CLEAN + "peach melba\n", "peach"),
        ("words\n" + CLEAN, "words"),
        ('{"title": "My list", "year": 2, "words": ["horse"]}', "horse"),
    ],
)
def test_in_doubt_the_word_is_taken(text, word):
    assert word in five(text)


@pytest.mark.parametrize(
    ("data", "notice"),
    [
        (CLEAN, "the first word of each line"),
        (SAVED["one row"], "rows of words"),
        (SAVED["json"], "quoted words"),
        (SAVED["title of two lines"], "title: Words for kids, Saved on Monday"),
        (SAVED["hunspell"], "other forms"),
        ("stänk\nstank\n".encode("cp1252"), "Windows-1252"),
    ],
)
def test_the_host_learns_how_it_was_read(data, notice):
    assert notice in " ".join(map(say, opened(data).notices))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x81\x8d\x00\xd8\x00\xd8\x9d", "isn't a text file"),
        (b"{\\rtf1\\ansi cafes\\par horse}", "isn't a text file"),
        ("книга\nслово\nвойна\n".encode("cp1251"), "that jotto can"),
    ],
)
def test_a_file_that_cant_be_read_names_the_cause(data, cause):
    with pytest.raises(UsageError) as error:
        opened(data)
    assert cause in say(error.value.message)


@given(st.lists(st.sampled_from([*"\n\r\t ,:#/'\"[{=-1éİ\u0308", "word", "\\u000a", "\\ud800"])))
def test_each_word_comes_both_as_written_and_in_lower_case(pieces):
    for written, small in opened(("maple" + "".join(pieces)).encode("utf-8-sig")):
        assert written.count("\n") == small.count("\n")
