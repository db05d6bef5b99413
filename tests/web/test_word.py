"""What the page does with a secret word, checked against Python."""

import hashlib
import json
import random
import re

import msgspec
import pytest

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList
from jotto_p2p.core.log.commitments import word_commitment
from jotto_p2p.web.terms_state import terms_state

pytestmark = pytest.mark.browser


def test_hashes_seals_and_scores(computed):
    chance = random.Random(1)

    def word(length=5):
        return "".join(chance.choices("abяß", k=length))

    texts = [word(length) for length in range(140)] + ["a" * n for n in range(50, 130)]
    hashes = [hashlib.sha256(text.encode()).hexdigest() for text in texts]
    assert computed("sha256.js", "sha256", [[text] for text in texts]) == hashes
    seals = [[hashes[n], "guest", hashes[-n], word(n)] for n in range(2, 13)]
    assert computed("word.js", "commitment", seals) == [word_commitment(*seal) for seal in seals]
    turns = [[word(n), word(n), chance.random() < 0.7] for n in (2, 3, 5, 12) for _ in range(150)]
    scores = json.loads(json.dumps([score(*turn)._asdict() for turn in turns]))
    assert computed("word.js", "score", turns) == scores


def test_which_secrets_are_allowed(computed):
    def is_allowed(text, terms):
        try:
            return bool(terms.legal_secret(text))
        except Refused:
            return False

    listed = WordList("few", ("cafés", "côtes", "côtés", "größe", "horse", "llama", "sælge"))
    typed = ["cafes", "cotes", "côtes", "cotés", "grosse", "saelge", "llama", "hörse", "hors"]
    for words in (listed, listed.with_secrets(["cafés"])):
        terms = Terms(Rules(5, True, True, "auto", False), words)
        told = msgspec.to_builtins(terms_state(terms, [], {})) | {"words": words.words}
        objections = computed("word.js", "objection", [[text, told] for text in typed])
        assert [not each for each in objections] == [is_allowed(text, terms) for text in typed]
        assert set(objections) - {""} <= told["text"].keys()


def test_the_hosts_word_is_checked_against_its_seal_and_its_answers(computed):
    def case(word, count):
        turn = {"guess": "horse", "said": {"count": count, "placed": None, "solved": False}}
        sealed = word_commitment("1", "host", "2", "crane")
        theirs = {"game": "1", "seat": "host", "commitment": sealed, "word": word, "salt": "2"}
        return [theirs, [turn], {"rules": {}}]

    cases = [case("crane", 2), case("crank", 1), case("crane", 3)]
    assert computed("word.js", "bearsOut", cases) == [True, False, False]


def test_each_word_is_sealed_with_a_fresh_salt(host, phone):
    ana, link = host("--open")
    ana.type("crane", "/resign", "/rematch", "horse", "/resign")
    ben = phone(link)
    ben.gives_name("ben")
    for _ in range(2):
        ben.wants("Your word")
        ben.type("ocean")
        if "ben goes" in ana.expect("flipped: .*")[0]:
            ben.guess("build")
        ben.sees("ana resigned")
        ben.tap("Rematch|Accept")
    salts = re.findall(r'"salt":"(\w+)"', "".join(ben.sent))
    assert len(set(salts)) == 2 and all(len(set(salt)) > 4 for salt in salts)
