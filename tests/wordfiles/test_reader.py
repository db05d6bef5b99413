"""Where a file's words are found. tests/app/test_wordlists.py has which of them are taken."""

import csv
import io
import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.wordfiles.reader import WordFile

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
    "definitions": "cafes - small shops\nhorse - large beast\nllama - woolly one\n",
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
    "a spreadsheet's errors": "rank,word\n#N/A,cafes\n#DIV/0!,horse\n3,llama\n",
    "empty columns": "cafes,,\nhorse,,\n,,\nllama,,\n",
    "numbered": "1. cafes\n2. horse\n10) llama\n",
    "bullets": "- cafes\n* horse\n• llama\n",
    "markdown": "|Word|Kind|\n|---|---|\n| **cafes** | place |\n|horse|beast|\n|llama|pet|",
    "two files joined": "\ufeffcafes\n\ufeffhorse\nllama\n\x1a",
    "a glossary": "cafes\tbistros\nhorse\tsteed\nllama\tcamelid\nox\tbeast\n",
    "a first word with a definition": "cafes (small shops)\nhorse\nllama\nox\n",
    "a definition that quotes": 'cafes - "shops"\nhorse - a "steed"\nllama - a beast',
    "scores first": "12.5 CAFES\n9.25 HORSE\n-3 LLAMA",
    "numbers in the first columns": "id,rank,word\n0,1,cafes\n1,2,horse\n2,3,llama",
    "hunspell": "3\ncafes/S\nhorse/MDSRG\nllama\n",
    "json": '["cafes","horse","llama"]',
    "json wrapped": '[\n  "cafes", "horse",\n  "llama"\n]',
    "json in an object": '{"common": ["cafes", "horse"], "other": ["llama"]}',
    "json records": '[{"entry":"cafes","count":1},{"entry":"horse"},{"entry":"llama"}]',
    "json keys": '{"cafes": 1, "horse": 1, "llama": 1}',
    "json definitions": '{"cafes": "small shops", "horse": "a steed", "llama": "a beast"}',
    "a program": "[\n'cafes',\n'horse',\n'llama',\n]\nconst x = 1",
    "a program with comments": "// Don't\nconst WORDS = [ // Jo's\n'cafes', 'horse', 'llama'];",
    "a tuple": 'WORDS = (\n    "cafes", "horse",\n    "llama",\n)',
    "json from a chat": '```json\n["cafes", "horse", "llama"]\n```',
    "a row in a sentence": "The words are: cafes, horse and llama.",
    "a row that wraps": "cafes, ox, yak,\nhorse, elk, bison bull,\nllama",
    "one row": "cafes, horse, llama\n",
    "a row in brackets": "[cafes, horse, llama]",
    "a quoted row": '"cafes","horse","llama"',
    "a numbered row": "1. cafes 2. horse 3. llama",
    "ragged rows": "cafes horse\nllama\n",
    "rows with a phrase": "cafes, ice tea, horse, ox, llama",
    "rows with a title and a comment": "Words for kids\ncafes, horse # sheep\nllama, horse\n",
}


def opened(data, name="list.txt", column=None):
    return WordFile(data if isinstance(data, bytes) else data.encode(), name, column)


def every(*arguments):
    return sorted({word for batch in opened(*arguments) for word in batch.small.split()})


def five(*arguments):
    return [word for word in every(*arguments) if len(word) == 5]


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
        ('{"title": "My list", "year": 2, "words": ["horse"]}', "horse"),
    ],
)
def test_in_doubt_the_word_is_taken(text, word):
    assert word in five(text)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.csv", "level,word\nbasic,maple\nbasic,cedar"),
        ("list.csv", "easy,maple\neasy,cedar"),
        ("list.csv", "Word\nmaple\ncedar"),
        ("list.csv", "meaning,count,word\nwhite bark,9,cedar\na tree,3,maple"),
        ("list.csv", 'rank;note;word\n1;"two\nlines; here";maple\n2;a tree;cedar'),
        ("cards.txt", "#separator:tab\nBasic\tTrees\tmaple\ta tree\nBasic\tTrees\tcedar\ta tree"),
        ("words.yaml", '- word: maple\n  wrong: ["mapel"]\n- word: cedar'),
        ("words.yaml", "voice: alice\nweek1:\n  - maple\nweek2:\n  - cedar"),
        ("words.yml", "maple: [mapel]\ncedar: [ceder]"),
        ("words.yml", "- name: first\n  words: [maple]\n- name: other\n  words: [cedar]"),
        ("words.json", '[{"wrong": "mapel", "word": "maple"}, {"word": "cedar"}]'),
        ("words.json", '[[9, "maple"], [4, "cedar"]]'),
        ("words.json", '{"maple": {"is": "a tree", "n": 1}, "cedar": {"is": "a tree"}}'),
        ("words.json", '{"1": "maple", "2": "cedar"}'),
        ("words.jsonl", '{"kind": "plant", "w": "maple"}\n{"kind": "plant", "w": "cedar"}'),
        ("list.txt", "maple\npolar bear\ncedar\nSight words\nmaple"),
        ("list.txt", "Level 1\nmaple\nmaple\n\nTrees:\ncedar"),
        ("list.txt", "maple - a tree\npolar bear - a beast\ncedar - a tree"),
        ("list.md", "- [ ] maple\n- [x] cedar"),
    ],
)
def test_the_words_are_one_column_of_a_table(name, text):
    assert every(text, name) == ["cedar", "maple"]


@pytest.mark.parametrize("column", ["2", "Spanish", "spanish"])
def test_a_column_can_be_named(column):
    text = "English,Spanish\nhorse,yegua\ncedar,cedro\nice cream,helado"
    assert {"cedro", "yegua"} <= set(five(text, "list.csv", column))
    assert not {"cedar", "horse"} & set(five(text, "list.csv", column))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("mačka šotor žival mleko", "iso8859-2"),
        ("książ łąka żółty święta pięść ściana dźwięk", "cp1250"),
        ("книга слово война", "cp1251"),
        ("λόγος κόσμο θάλασσα", "cp1253"),
        ("kadın ağaç şehir ışık", "cp1254"),
    ],
)
def test_a_code_page_gives_the_same_words_as_utf_8(text, encoding):
    lines = text.replace(" ", "\r\n")
    assert every(lines.encode(encoding)) == every(lines)


def test_a_first_accent_late_in_a_long_file_is_seen():
    assert "größe" in five(("horse\n" * 100_000 + "größe\nstänk\n").encode("cp1252"))


def test_no_word_is_cut_in_two_in_one_very_long_row():
    assert every("cafes, horse, llama, " * 50_000) == ["cafes", "horse", "llama"]


@pytest.mark.parametrize("write", [json.dumps, ", ".join], ids=["json", "row"])
def test_a_very_long_row_is_no_table_even_if_it_has_the_word_word(write):
    assert every(write(["cafes", "word", "horse"] * 50_000)) == ["cafes", "horse", "word"]


def test_a_spreadsheet_may_have_long_cells_of_many_lines():
    words = standard_list(6).words[:300]
    essay = "a line of it, and\n" * 100
    assert every("".join(f'{word},"{essay}"\n' for word in words)) == list(words)


SHAPES = {
    "lines.txt": lambda words: "\n".join(words),
    "numbered.txt": lambda words: "".join(f"{n}. {w.title()}\r\n" for n, w in enumerate(words)),
    "defined.txt": lambda words: "".join(f"{word} - a thing, of a kind\n" for word in words),
    "row.txt": ", ".join,
    "ranked.csv": lambda words: "".join(f'{n},"a, b",{w}\r\n' for n, w in enumerate(words)),
    "headed.csv": lambda words: "Kind;Word\n" + "".join(f"{w[::-1]};{w}\n" for w in words),
    "cards.tsv": lambda words: "".join(f"Deck\t{word}\ta thing\n" for word in words),
    "table.md": lambda words: "|n|word|\n|-|-|\n" + "".join(f"| 1 | {w} |\n" for w in words),
    "list.json": json.dumps,
    "rows.json": lambda words: json.dumps([{"id": 1, "text": word} for word in words]),
    "keys.json": lambda words: json.dumps(dict.fromkeys(words, 1), ensure_ascii=False),
    "list.yaml": lambda words: yaml.safe_dump({"by": "me", "list": words}, allow_unicode=True),
    "rows.yaml": lambda words: yaml.safe_dump([{"bad": [w[::-1]], "word": w} for w in words]),
    "list.py": lambda words: f"WORDS = {words!r}",
}


@given(
    st.lists(
        st.sampled_from([*standard_list(5).words[::97], "größe", "stänk"]), min_size=3, unique=True
    ),
    st.sampled_from(sorted(SHAPES)),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]),
)
@settings(max_examples=300)
def test_one_list_in_any_shape_and_encoding_gives_the_same_words(words, name, encoding):
    assert every(SHAPES[name](words).encode(encoding), name) == sorted(words)


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("Trees 3\n1.\tmaple\n2.\tcedar\n3.\tbirch\n4.\talder", None, "alder birch cedar maple"),
        (
            'maple\t[\'meɪpəl] a "broad" tree\ncedar\t[\'siːdə] an "aroma"\n'
            "birch\t['bɜːtʃ] a tree",
            None,
            "birch cedar maple",
        ),
        ("der Tisch\ndie Lampe\ndas Regal\nder Stuhl", None, "lampe regal stuhl tisch"),
        ("to climb\tklettern\nto dance\ttanzen\nto laugh\tlachen", None, "climb dance laugh"),
        (
            "- silva, silvae, f. woods\n- porta, portae, f. entry\n- nauta, nautae, m. sailor\n"
            "- lūna, lūnae, f. light",
            None,
            "lūna nauta porta silva",
        ),
        ("Wolke = cloud\nSturm = storm\nRegen = rain\nNebel = light mist", "2", "cloud rain storm"),
        ("rank,word\n#1,maple\n#2,cedar\n#3,birch", None, "birch cedar maple"),
        ("maple | [ˈmeɪpl] | клён, явор\ncedar | [ˈsiːdə] | кедр, сосна", None, "cedar maple"),
        ("abandon v. to leave\nmaple n. a tree\nhot dog.", None, "abandon maple"),
        ("Spelling, week 3:\nmaple, polar bear, cedar", None, "cedar maple"),
        ("My list\nmaple, polar bear, cedar", None, "cedar maple"),
    ],
)
def test_a_list_from_a_lesson_gives_its_words_and_no_others(text, column, words):
    assert every(text, "list.txt", column) == words.split()


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("cafes small shops\nhorse a large beast\nllama woolly one", "1"),
        ("cafes, horse, oak\nllama, elm, spruce", "all"),
        ("cafes horse oak\nllama elm spruce", "all"),
        ("bee cafes\ngiraffe horse\nllama yak", "all"),
        ("Week 1: cafes, ox, horse\nWeek 2: llama, yak, giraffe", "all"),
        ("small shops,cafes\nlarge beast,horse\nwoolly one,llama", "2"),
    ],
)
def test_where_it_cant_tell_it_shows_the_columns_and_asks(text, column):
    with pytest.raises(UsageError) as error:
        every(text)
    _, numbers, *rows, advice = error.value.lines()
    assert numbers.split()[:3] == ["1", "|", "2"] and "llama" in " ".join(rows)
    assert "--column" in advice and "paste" in advice
    assert five(text, "list.txt", column) == ["cafes", "horse", "llama"]


@pytest.mark.parametrize(
    ("data", "name", "said"),
    [
        (SAVED["hunspell"], "en.dic", "other forms"),
        ("stänk\nstank\n".encode("cp1252"), "list.txt", "cp1252"),
        (
            SAVED["a glossary"],
            "list.txt",
            'Only column 1 was read. The other starts with "b',
        ),
        (SAVED["title of one word"], "list.txt", 'title: "Farms"'),
    ],
)
def test_the_host_learns_how_it_was_read(data, name, said):
    assert said in " ".join(opened(data, name).notices())


def test_a_column_of_numbers_isnt_worth_telling_of():
    assert list(opened("1.\tmaple\n2.\tcedar").notices()) == []


def test_aliases_cant_make_a_small_file_a_huge_table():
    levels = [f"l{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    assert every("\n".join(["l0: &a0 [maple, cedar]", *levels]), "bomb.yaml") == ["cedar", "maple"]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"PK\x03\x04\x81\x8d\x00\xd8\x00\xd8\x9d", "list.xlsx", "an Excel workbook"),
        (b"PK\x03\x04", "list.docx", "a Word document"),
        (b"%PDF-1.7", "list.pdf", "a PDF"),
        (b"<!DOCTYPE html><p>maple", "list.html", "a web page"),
        (b"\x81\x8d\x00\xd8\x00\xd8\x9d\x00\x00", "list.txt", "isn't a text file"),
        (b"{\\rtf1\\ansi cafes\\par horse}", "list.rtf", "a rich text document"),
        ('[{"word": "maple"},]', "list.json", "can't be read as a table"),
        ("- maple\n  - [cedar\nx: 1", "list.yaml", "line "),
        ('- "\\UFFFFFFFF"', "list.yaml", "can't be read as a table"),
        ("[" * 100_000, "list.json", "lists within lists"),
        ("[" * 5_000, "list.yaml", "lists within lists"),
        ("- maple\n" * 130_000, "list.yaml", "over 1 MB"),
        ("word,n\n" + "maple,1\n" * 500 + '"cedar,2\nbirch,3\n', "list.csv", "can't be read"),
    ],
    ids=range(13),
)
def test_a_file_that_cant_be_read_names_the_cause(data, name, cause):
    with pytest.raises(UsageError) as error:
        every(data, name)
    assert cause in str(error.value)
    assert ("paste" in error.value.hint) == cause.startswith(("a ", "an "))


@given(st.lists(st.sampled_from([*"\n\r\t ,:#/'\"[{=-1éİ\u0308", "word", "\\u000a", "\\ud800"])))
def test_each_word_comes_both_as_written_and_in_lower_case(pieces):
    file = opened(("maple" + "".join(pieces)).encode("utf-8-sig"))
    for batch in file if file.column else ():
        assert len(batch.written) == len(batch.small.split("\n")) or not batch.small


@pytest.mark.parametrize(
    "meaning", ["a tree\n(1850)", "a tree\n", "two kinds:\nred, sugar", "# a\n\n// b", "kinds:"]
)
@pytest.mark.parametrize("headings", ["word,meaning\n", "# Trees\nword,meaning\n", ""])
@pytest.mark.parametrize("rows_before", [0, 398, 450])
def test_a_cell_may_have_any_lines_wherever_it_is(meaning, headings, rows_before):
    earlier = standard_list(6).words[:rows_before]
    rows = "".join(f"{word},a thing\n" for word in earlier)
    text = f'{headings}{rows}maple,"{meaning}"\ncedar,"a tree, too"\nocean,water'
    assert every(text) == sorted([*earlier, "cedar", "maple", "ocean"])


AWKWARD = [*"\n\r\t ,;:|=#\"'-(é1", "\r\n", "//", " - ", "word", "tree", "Two words", "#REF!"]
CELLS = st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join)


@given(
    st.dictionaries(
        st.sampled_from(standard_list(5).words[::97]), st.tuples(CELLS, CELLS), min_size=1
    ),
    st.integers(0, 2),
    st.sampled_from([",", ";", "\t"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
@settings(max_examples=300)
def test_whatever_csv_writes_beside_a_column_of_words_it_gives_those(rows, at, delimiter, quoting):
    written = io.StringIO()
    writer = csv.writer(written, delimiter=delimiter, quoting=quoting)
    for word, others in [("Word", ("Meaning", "Notes")), *rows.items()]:
        writer.writerow([*others[:at], word, *others[at:]])
    assert every(written.getvalue()) == sorted(rows)


def test_a_spreadsheets_row_may_end_in_a_colon():
    assert every("maple,two kinds:\ncedar,a tree\nLearn these, too:\nbirch,") == [
        "birch",
        "cedar",
        "maple",
    ]


@pytest.mark.parametrize("number", ["{}.\t", "{}. ", "{}\t", "•\t"])
@pytest.mark.parametrize("numbered", [2, 4, 5])
def test_a_line_that_lost_its_number_still_gives_its_word(number, numbered):
    words = ["dream", "drink", "score", "think", "scarf", "prank", "wasps", "maple"]
    lines = [number.format(n + 1) + word if n < numbered else word for n, word in enumerate(words)]
    assert every("\n".join(lines)) == sorted(words)


@pytest.mark.parametrize(
    ("text", "column", "without_a_word", "cut_short"),
    [
        ("quick(ly)\nmouse/mice\ngarden # a place", None, [], ["quick(ly)", "mouse/mice"]),
        ("maple\nTrees:\ncedar\n(birch)\n(?)", None, ["Trees:", "(birch)"], []),
        ("maple - a tree\nTrees:\ncedar - a tree", None, ["Trees:"], []),
        ("maple,acer\ncedar\nTrees:\nbirch,\nalder,alnus", "2", ["cedar", "Trees:", "birch"], []),
        ("Farms,\nword,n\nmaple,1\n# cedar,2\nbirch,3", None, ["Farms"], []),
        ("Learn these, please:\nmaple, cedar", None, ["Learn these, please:"], []),
        ('["maple", "polar bear", "cedar", "birch", "alder"]', None, ["polar bear"], []),
        ("maple\n" * 500 + "polar bear", None, ["polar bear"], []),
    ],
)
def test_text_that_gave_no_word_is_named(text, column, without_a_word, cut_short):
    batches = list(opened(text, column=column))
    assert [line for batch in batches for line in batch.without_a_word] == without_a_word
    assert [line for batch in batches for line in batch.cut_short] == cut_short
