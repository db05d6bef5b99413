import pytest

from jotto_p2p.errors import Refused
from jotto_p2p.game.scoring import Score
from jotto_p2p.peer.events import Want
from jotto_p2p.ui.line import Command, Marks, Reply, parse, read_answer


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ("\ufeff Crane \r\n", Reply("Crane")),
        ("p....", Reply("p....")),
        ("  ", None),
        ("-xY", Marks({"x": "crossed", "y": "crossed"})),
        ("+e ?x, y", Marks({"e": "circled", "x": None, "y": None})),
        ("IE=1", Command("note", "IE=1")),
        ("/SAY  a=b  c", Command("say", "a=b  c")),
        ("?", Command("help")),
    ],
)
def test_what_a_line_means(typed, meaning):
    assert parse(typed) == meaning


@pytest.mark.parametrize(
    ("typed", "placement", "said"),
    [
        ("0", True, Score(0)),
        ("YES", True, Score(5, solved=True)),
        ("P . . . .", True, Score(5, (1,))),
        (".....", True, Score(5, ())),
        ("5", False, Score(5)),
    ],
)
def test_answers_by_hand(typed, placement, said):
    assert read_answer(typed, "parse", placement) == said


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
def test_an_answer_that_no_word_could_give_is_refused(typed, placement, reason):
    with pytest.raises(Refused, match=reason):
        read_answer(typed, "parse", placement)


def test_yes_is_a_word_when_a_word_is_wanted(table):
    assert table(length=3).begin("yes", "not").play("yes", "yes").verdict().winner == "guest"


@pytest.mark.parametrize(
    "typed",
    [
        "-",
        "-1",
        "/nope",
        "/note",
        "/unnote x",
        "/unnote 2",
        "/say",
        "/rematch",
        "/review",
        "/note " + "x" * 201,
    ],
)
def test_a_slip_is_refused_and_changes_nothing(table, typed):
    game = table().begin()
    game.type("host", "A=1", "B=2", "/unnote 1", "-ab", "?b")
    with pytest.raises(Refused):
        game.type("host", typed)
    sheet = game.host.game.sheet
    assert (sheet.notes, sheet.marks, game.host.want) == (("B=2",), {"a": "crossed"}, Want.GUESS)
