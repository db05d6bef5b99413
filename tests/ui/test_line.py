import pytest

from jotto_p2p import limits
from jotto_p2p.errors import Refused
from jotto_p2p.peer.actions import Answer, Guess, MarkLetters, Note, Say
from jotto_p2p.peer.view import Phase, Stage
from jotto_p2p.ui.line import Line, Request, offered, parse


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ("\ufeff Crane \r\n", Guess("Crane")),
        ("  ", None),
        ("-xÝ", MarkLetters({"x": "crossed", "y": "crossed"})),
        ("+e ?x, y", MarkLetters({"e": "circled", "x": None, "y": None})),
        ("IE=1", Note("IE=1")),
        ("/SAY  a=b  c", Say("a=b  c")),
        ("/say \ud83d\ude00 \ud83d", Say("😀")),  # As a Windows console hands it over.
        ("?", Request.HELP),
    ],
    ids=ascii,
)
def test_what_a_line_means(table, typed, meaning):
    assert parse(typed, table().begin().host.view) == meaning


@pytest.fixture
def asked_about_parse(table):
    return lambda placement: (
        table(answers="hand", placement=placement).begin().play("parse").guest.view
    )


@pytest.mark.parametrize(
    ("typed", "placement", "said"),
    [
        ("0", True, Answer(0)),
        ("YES", True, Answer(5, solved=True)),
        ("P . . . .", True, Answer(5, (1,))),
        (".....", True, Answer(5, ())),
        ("5", False, Answer(5)),
    ],
)
def test_answers_by_hand(asked_about_parse, typed, placement, said):
    assert parse(typed, asked_about_parse(placement)) == said


@pytest.mark.parametrize(
    ("typed", "placement", "reason"),
    [
        ("6", True, "more than 5"),
        ("5", True, "letters in place"),
        ("x....", True, "line up"),
        ("p...", True, "line up"),
        ("pars.", True, "No other order"),
        ("p....", False, "count from 0 to 5"),
        ("crane", True, "count from 0 to 5"),
    ],
)
def test_an_answer_that_no_word_could_give_is_refused(asked_about_parse, typed, placement, reason):
    with pytest.raises(Refused, match=reason):
        parse(typed, asked_about_parse(placement))


def test_yes_is_a_word_when_a_word_is_wanted(table):
    assert table(length=3).begin("yes", "not").play("yes", "yes").verdict().winner == "guest"


SLIPS = "-", "-1", "-ж", "/nope", "/note", "/unnote x", "/unnote 2", "/say", "/rematch", "/review"


@pytest.mark.parametrize(
    "typed",
    [*SLIPS, "/hint", "/left", "/note " + "x" * 201, "-" + "x" * limits.LINE_CHARACTERS],
    ids=lambda typed: typed[:9],
)
def test_a_slip_is_refused_and_changes_nothing(table, typed):
    game = table().begin()
    game.type("host", "A=1", "B=2", "/unnote 1", "-ab", "?b")
    with pytest.raises(Refused):
        game.type("host", typed)
    sheet, phase = game.host.view.board.sheet, game.host.view.phase
    assert (sheet.notes, sheet.marks, phase) == (("B=2",), {"a": "crossed"}, Phase.MY_GUESS)


@pytest.mark.parametrize(
    ("typed", "question"),
    [("/resign", "Really resign"), ("SPELL", "your own"), ("/close", "for good")],
)
def test_a_person_is_asked_before_what_cant_be_undone(table, typed, question):
    game = table().begin()
    game.cut()
    line, before = Line(game.host, attended=True), game.host.view
    line.enter(typed)
    assert question in line.question
    with pytest.raises(Refused):
        line.enter("no")
    line.enter(typed), line.enter("/help")
    assert not line.question and game.host.view == before
    line.enter(typed), line.enter("Y")
    assert game.host.view.phase is not Phase.MY_GUESS


def test_a_question_lapses_when_the_game_ends(table):
    game = table().begin().play("pears")
    (line := Line(game.host, attended=True)).enter("/resign")
    assert "You have found their word" in line.question
    game.play("horse")
    assert game.host.view.stage is Stage.SHARED and not line.question


def test_only_commands_of_use_are_offered(table):
    game = table().begin()
    assert {"resign", "rematch", "hint"} & set(offered(game.host.view)) == {"resign"}
    game.play("horse", "spell")
    assert {"resign", "rematch", "hint"} & set(offered(game.host.view)) == {"rematch"}


def test_a_yes_to_a_question_that_has_lapsed_is_no_answer_to_a_guess(table):
    game = table(answers="hand").begin().play("horse", "3")
    (line := Line(game.host, attended=True)).enter("/resign")
    game.type("guest", "llama")
    with pytest.raises(Refused, match="moved on"):
        line.enter("yes")
    assert game.host.view.phase is Phase.MY_ANSWER
