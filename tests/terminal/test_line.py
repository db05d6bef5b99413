"""Questions, and which one a yes or a no goes to."""

import pytest

from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.net.link import Caller
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.terminal.line import Line
from tests.support.table import Wire

ASKED_FIRST = {"/resign": "Really resign", "SPELL": "your own secret", "/close": "Close"}
each_question = pytest.mark.parametrize("typed", ASKED_FIRST)


@pytest.fixture
def asked(table, typed):
    """The host and its line, with a question standing."""
    host = table().begin().host
    line = Line(host, interactive=True)
    line.enter(typed)
    return host, line


@each_question
def test_a_person_is_asked_before_what_cant_be_undone(asked, typed):
    host, line = asked
    assert ASKED_FIRST[typed] in line.question.text
    assert host.view.phase is Phase.MY_GUESS


@each_question
def test_yes_goes_ahead(asked):
    host, line = asked
    line.enter("Y")
    assert host.view.phase is not Phase.MY_GUESS


@each_question
def test_no_does_nothing(asked):
    host, line = asked
    with pytest.raises(Refused, match="Nothing was done"):
        line.enter("no")
    assert not line.question and host.view.phase is Phase.MY_GUESS


@each_question
def test_any_other_line_withdraws_the_question(asked):
    host, line = asked
    line.enter("/help")
    assert not line.question and host.view.phase is Phase.MY_GUESS


def test_a_question_lapses_when_the_game_ends(table):
    game = table().begin().play("pears")
    line = Line(game.host, interactive=True)
    line.enter("/resign")
    assert "have found their" in line.question.text
    game.play("horse")
    assert not line.question


def test_a_question_about_closing_lapses_when_its_result_changes(table):
    game = table().begin().play("pears")
    game.cut()
    line = Line(game.host, interactive=True)
    line.enter("/close")
    game.connect().settle()
    with pytest.raises(Refused, match="after that question"):
        line.enter("yes")


def test_a_yes_to_a_question_that_has_lapsed_is_no_answer_to_a_guess(table):
    game = table(answers="hand").begin().play("horse", "3")
    line = Line(game.host, interactive=True)
    line.enter("/resign")
    game.type("guest", "llama")
    with pytest.raises(Refused, match="after that question"):
        line.enter("yes")
    assert game.host.view.phase is Phase.MY_ANSWER


@pytest.fixture
def first_of_two_has_gone(table):
    """Bea and then Cy ask for the seat. The host is asked about Bea, who goes."""
    game = table(setup=Setup()).connect()
    game.host.attach(Wire(Caller(Player("Cy", "ab" * 32), None)))
    line = Line(game.host, interactive=True)
    line.question_shown(may_be_typing=False)
    game.cut()
    return game.host, line


def test_a_yes_that_was_typed_for_one_guest_doesnt_seat_the_next(first_of_two_has_gone):
    host, line = first_of_two_has_gone
    line.question_shown(may_be_typing=True)
    with pytest.raises(Refused, match="after that question"):
        line.enter("yes")
    assert host.view.request.name == "Cy"


def test_a_yes_that_is_typed_after_the_change_seats_the_next(first_of_two_has_gone):
    host, line = first_of_two_has_gone
    line.question_shown(may_be_typing=False)
    line.enter("yes")
    assert not host.seat_is_free
