"""Turning a series of views into lines that are each said once."""

from collections.abc import Iterator

from jotto_p2p.game.rules import Seat
from jotto_p2p.peer.view import Board, LinkState, Phase, Stage, Venue, View
from jotto_p2p.ui import ending, narration, pages, wording


class Teller:
    def __init__(self) -> None:
        self.summary: list[str] = []  # Of the latest game whose result has been told.
        self._result_told = False
        self._venue: Venue | None = None
        self._game = ""
        self._answers: dict[Seat, int] = {}
        self._chat = 0
        self._doubted: set[int] = set()
        self._standing: list[str] = []  # What was true at the last look, and so has been said.
        self._away = False

    def lines(self, view: View) -> Iterator[str]:
        """What is new in this view."""
        if view.venue is not self._venue:
            yield from _of_venue(view, self._venue)
        if board := view.board:
            if board.id != self._game:
                yield from self._introduce(view, board, resuming=self._venue is None)
            yield from self._of_answers(view, board)
            yield from self._of_chat(view)
        self._venue = view.venue
        if self._away and view.link is LinkState.CONNECTED:
            yield f"Connected to {view.theirs.name}."
        if view.link is LinkState.CONNECTED or not view.link.up:
            self._away = bool(board) and not view.link.up and view.company == "network"
        standing = [*narration.warnings(view), *narration.news(view)]
        yield from (sentence for sentence in standing if sentence not in self._standing)
        self._standing = standing
        decided = view.stage >= Stage.DECIDED and view.phase is not Phase.OVERTIME
        if decided and not self._result_told:
            self.summary, self._result_told = ending.summary(view), True
            yield from self.summary

    def _introduce(self, view: View, board: Board, resuming: bool) -> Iterator[str]:
        self._game, self._result_told, self._standing = board.id, False, []
        self._answers = {
            seat: sum(bool(turn.said) for turn in column.turns) if resuming else 0
            for seat, column in board.columns.items()
        }
        if view.tally.rematches:
            yield f"A new game. Score: {ending.score(view)}."
            return
        opening = "Resuming your game" if resuming else "A new game"
        title = board.solo.title if board.solo else f"{opening} against {view.theirs.name}"
        yield f"{title}. /help explains how to play."
        if view.opponent and view.company == "network":
            yield narration.introduction(view.opponent)
        yield from wording.rules_in_full(view.rules, view.words) if view.words else ()
        if resuming and (view.mine.turns or not board.solo):
            yield from pages.sheet(view)

    def _of_answers(self, view: View, board: Board) -> Iterator[str]:
        fresh = [
            turn
            for seat, column in board.columns.items()
            for turn in column.turns[self._answers[seat] :]
            if turn.said
        ]
        for turn in sorted(fresh, key=lambda turn: (turn.number, turn.by != board.first)):
            self._answers[turn.by] = turn.number
            whose = narration.whose(view, turn.by)
            yield f"{whose} guess {turn.number}, {pages.answered(turn, view)}."
            solving = turn.by == view.seat and not narration.has_found(view, view.seat)
            if board.assist and solving and view.company != "keyboard":
                yield narration.deductions(view)

    def _of_chat(self, view: View) -> Iterator[str]:
        for remark in view.chat:
            if remark.number > self._chat:
                self._chat = remark.number
                who = "You say" if remark.by == view.seat else f"{view.theirs.name} says"
                yield f"{'Hint' if view.company == 'nobody' else who}: {remark.text}"
            if remark.in_doubt and remark.number not in self._doubted:
                self._doubted.add(remark.number)
                yield f"This may not have arrived: {remark.text}"


def _of_venue(view: View, before: Venue | None) -> Iterator[str]:
    venue = view.venue
    if not before:
        yield from venue.notices
    if venue.port and (not before or venue.addresses != before.addresses):
        if venue.addresses:
            best, *others = venue.addresses
            yield f"Hosting on port {venue.port}. Your opponent types:"
            yield f"  jotto join {best}"
            yield from [f"Other addresses of this machine: {', '.join(others)}"] * bool(others)
        else:
            yield "This machine has no network. The address will show as soon as it has one."
    if venue.play_link and (not before or venue.play_link != before.play_link):
        yield from invitation(view)
    if not before and view.company == "network":
        yield f"You are {view.me.name}, with key {view.me.fingerprint}."


def invitation(view: View) -> list[str]:
    return [f"{purpose}: {link}" for purpose, link in narration.links(view)]
