import pytest

from jotto_p2p.core.control.actions import Answer, Guess, Help, MarkLetters, Note, Say
from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.terminal.parse import LINE_CHARACTERS, parse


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
        ("?", Help()),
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
        ("6", True, "The count can't"),
        ("5", True, "Type yes if"),
        ("x....", True, "That doesn't line"),
        ("p...", True, "That doesn't line"),
        ("pars.", True, "just those letters"),
        ("p....", False, "Answer with a"),
        ("crane", True, "Answer with a"),
    ],
)
def test_an_answer_that_no_word_could_give_is_refused(asked_about_parse, typed, placement, reason):
    with pytest.raises(Refused, match=reason):
        parse(typed, asked_about_parse(placement))


def test_yes_is_a_word_when_a_word_is_wanted(table):
    assert table(length=3).begin("yes", "not").play("yes", "yes").verdict().winner == "guest"


SLIPS = {
    "-": "To mark letters",
    "-1": "To mark letters",
    "-ж": "game's alphabet can",
    "/zzz": "no such command",
    "/nope": "Did you mean",
    "/note": "removes note number",
    "/unnote x": "removes note number",
    "/unnote 2": "is no note",
    "/say": "message is empty",
    "/rematch": "rematch must wait",
    "/review": "review comes once",
    "/hint": "turn against levels",
    "/left": "words that still",
    "quit": "Commands start with",
    "/note " + "x" * 201: "note has at",
    "-" + "x" * LINE_CHARACTERS: "line has at",
}


@pytest.mark.parametrize("typed", SLIPS, ids=lambda typed: typed[:9])
def test_a_slip_is_refused_and_changes_nothing(table, typed):
    game = table().begin()
    game.type("host", "A=1", "B=2", "/unnote 1", "-ab", "?b")
    with pytest.raises(Refused, match=SLIPS[typed]):
        game.type("host", typed)
    view = game.host.view
    assert (view.sheet.notes, view.sheet.marks) == (("B=2",), {"a": "crossed"})
    assert view.phase is Phase.MY_GUESS
