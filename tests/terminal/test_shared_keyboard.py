"""Two people at one keyboard take any action that is allowed. Each must land on the right one."""

from collections import Counter
from contextlib import suppress
from random import Random
from unittest import mock

import pytest
from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.local_guest import local_guest
from jotto_p2p.core.peer.memory_link import MemoryLink
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.display.questions import question_before
from jotto_p2p.display.status import status
from jotto_p2p.terminal.pages import page_for
from jotto_p2p.terminal.shared_keyboard import SharedKeyboard
from tests.support.table import choose, enter

WORDS = "build", "crane", "horse", "moist", "ocean", "train"
# How readily an action is picked. Any other has 1.
WEIGHTS = {actions.Guess: 8, actions.Answer: 8, actions.Choose: 8, actions.Close: 0.02}
# A page seals its own word, and /undo is the input line's work.
NOT_AT_A_KEYBOARD = {actions.Seal, actions.Undo}


class Keyboard:
    def __init__(self, folder, coached=None, **rules):
        home = Home(folder, print)
        home.prepare()
        terms = Terms(replace(CLASSIC, **rules), WordList("few", WORDS))
        host = Host(home, "Dad", Setup(open=True, partner="Kim", coached=coached), terms)
        guest = local_guest(
            host, home.of_local_player("people", "kim"), "Kim", Setup(partner="Dad")
        )
        self.link = MemoryLink(host, guest)
        self.link.deliver()
        self.people = {"Dad": host, "Kim": guest}
        self.shared = SharedKeyboard(host, guest, self.link, hands_over=True)

    def named(self):
        """Whose sheet is up, and whose turn it is, as the prompt says."""
        said = status(self.shared.view)
        names = sorted((name for name in self.people if name in said), key=said.index)
        return (names[0], names[-1]) if names else (self.shared.view.me.name, None)

    def own(self):
        """What belongs to each person, by the kind of action that changes it."""
        return {
            name: {
                actions.Choose: peer.view.secret,
                actions.Guess: len(peer.view.mine.turns),
                actions.Answer: len(peer.view.theirs.answers),
                actions.Hint: peer.view.hints,
                actions.MarkLetters: peer.view.sheet.changes,
                actions.Note: peer.view.sheet.changes,
                actions.Unnote: peer.view.sheet.changes,
                actions.Resign: peer.game.referee.side(peer.seat).stop,
            }
            for name, peer in self.people.items()
        }


def action_of(kind, view, random):
    match kind:
        case actions.Choose | actions.Guess | actions.Check:
            return kind(random.choice(WORDS))
        case actions.Answer:
            return kind(*score(view.theirs.turns[-1].guess, view.secret, True))
        case actions.MarkLetters:
            return kind({random.choice("aeo"): "crossed"})
        case actions.Note:
            return kind("A=1")
        case actions.Unnote:
            return kind(1)
    return kind()


def take_a_step(keyboard, random, counts):
    view = keyboard.shared.view
    kinds = sorted(view.allowed - NOT_AT_A_KEYBOARD, key=lambda kind: kind.__name__)
    (kind,) = random.choices(kinds, [WEIGHTS.get(kind, 1) for kind in kinds])
    action = action_of(kind, view, random)
    sheet, turn = keyboard.named()
    meant = sheet if issubclass(kind, actions.SheetChange) else turn
    question = question_before(action, view)
    before = keyboard.own()
    with suppress(Refused):
        keyboard.shared.act(action)
        counts[kind, view.phase is Phase.HANDOVER] += 1
        if kind in before["Dad"]:
            changed = {
                name for name, own in keyboard.own().items() if own[kind] != before[name][kind]
            }
            assert changed == {meant} or (kind is actions.Hint and not changed)
    if kind is actions.Resign and view.board.first:
        after = keyboard.shared.view
        winner = after.board.columns[after.board.verdict.winner].name
        assert winner != turn and question.startswith(turn) and winner in question
    if kind is actions.ShowSecret and view.stage is Stage.PLAYING:
        assert f"{sheet}'s word" in question and view.secret == before[sheet][actions.Choose]
    if kind is actions.Check:
        title, lines = page_for(action, view)
        assert all(sheet in line for line in (title, *lines))


@pytest.mark.parametrize("answers", ["auto", "hand"])
@mock.patch("os.fsync", lambda _: None)
def test_each_action_lands_on_the_person_whom_the_screen_names(tmp_path, answers):
    counts = Counter()
    for seed in range(20):
        random = Random(seed)
        coached = random.choice([None, "host", "guest"])
        keyboard = Keyboard(tmp_path / str(seed), coached, answers=answers)
        for _ in range(200):
            if keyboard.shared.view.phase is not Phase.CLOSED:
                take_a_step(keyboard, random, counts)
        for peer in keyboard.people.values():
            peer.series.save_and_release()
    at_a_handover = actions.Resign, actions.Guess, actions.Hint, actions.Note
    assert all(counts[kind, True] for kind in at_a_handover)


def test_the_loser_who_resigns_with_the_winners_sheet_up_loses(tmp_path):
    keyboard = Keyboard(tmp_path)
    choose(keyboard.people["Dad"], "crane", coin=1), choose(keyboard.people["Kim"], "ocean")
    keyboard.link.deliver()
    enter(keyboard.shared, "crane")
    assert status(keyboard.shared.view) == "Kim's sheet, Dad's turn"
    enter(keyboard.shared, "/resign")
    assert keyboard.shared.view.board.verdict.winner == "guest"
