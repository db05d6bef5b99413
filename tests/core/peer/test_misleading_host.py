"""A host whose offer is within the protocol, but is made to trip an honest guest up."""

import pytest
from msgspec.structs import replace

from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.net.messages import Refusal
from jotto_p2p.display import rules
from jotto_p2p.display.news import news
from jotto_p2p.terminal.plain.transcript import Transcript
from protocol.scribe import Scribe
from tests.support.table import feed
from tests.support.told import text_of

HALF_CYRILLIC = "h\u043ers\u0435"


def test_an_offer_that_mixes_scripts_is_refused(table):
    game = table([HALF_CYRILLIC, "pears", "spell"]).connect()
    with pytest.raises(Invalid, match="letters of different"):
        game.settle()


def test_a_stored_log_that_mixes_scripts_still_opens():
    log = Scribe(words=[HALF_CYRILLIC, "pears", "spell"]).started()
    log.turns(HALF_CYRILLIC, "spell").revealed()
    assert audit({"": log.data}).verdict.kind == "clean"


@pytest.mark.parametrize(
    ("words", "shown"),
    [(["a\u0261ain", "again"], "besides A to Z: ɡ."), (["\u0441\u043e\u0440" * 2], "Cyrillic: О")],
    ids=["Latin", "Cyrillic"],
)
def test_letters_beyond_a_to_z_are_shown_before_a_word_is_chosen(table, words, shown):
    guest = table(words, length=len(words[0])).connect().settle().guest
    told = " ".join(Transcript().new_lines(guest.view))
    assert shown.lower() in told.lower()


@pytest.mark.parametrize(("typed", "added"), [("spell", True), ("SPÉLL", False), ("Pears", False)])
def test_a_player_is_told_when_accents_were_added_to_their_word(table, typed, added):
    game = table(["pears", "spéll"]).connect().settle()
    game.type("guest", typed)
    assert ("Accents were added" in text_of(news(game.guest.view))) == added


def test_new_terms_after_a_forgotten_rematch_are_shown(table):
    game = table().begin().play("horse", "spell")
    game.type("host", "/rematch")
    game.type("guest", "/rematch")
    transcript = Transcript()
    list(transcript.new_lines(game.guest.view))
    feed(game.guest, game.wires["guest"], Refusal("unknown-game"))
    game.host.series.discard_game()
    game.rules = replace(CLASSIC, answers="hand")
    game.restart("host")
    game.connect().settle()
    assert game.guest.view.board.score.rematches == 0
    assert "by hand" in " ".join(transcript.new_lines(game.guest.view))


def test_only_legal_secrets_are_counted_and_listed(table):
    game = table(secrets=["llama", "pears", "spell"], distinct=True).connect().settle()
    terms = game.guest.view.terms
    assert "A secret is one of 1 word." in rules.in_full(terms)
    assert rules.legal_words(terms)[:2] == ["Secrets:", "pears"]


@pytest.mark.parametrize(
    "name",
    ["alice\ufe00", "al\u200dice", "a lice", "\u0430lice", "ALICE\u3164", "ａｌｉｃｅ"],
    ids=ascii,
)
def test_a_name_that_looks_like_a_known_one_gets_the_warning(table, name):
    home = table().guest.home
    home.remember(Player("alice", "ab" * 32))
    assert home.key_status(Player(name, "cd" * 32)) == "changed"


def test_a_name_that_looks_different_gets_no_warning(table):
    home = table().guest.home
    home.remember(Player("alice", "ab" * 32))
    assert home.key_status(Player("alicia", "cd" * 32)) == "new"
