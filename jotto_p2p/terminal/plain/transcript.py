"""Turning a series of views into lines that are each printed once."""

from collections.abc import Iterator

from jotto_p2p.coach.closeness import opponents_meter
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.parts import Column, HostInfo, Message
from jotto_p2p.core.control.views import GameView, LobbyView
from jotto_p2p.core.game.rules import OTHER
from jotto_p2p.display import counting_text, results, seals, sheet
from jotto_p2p.display.counting import clashes_with_marks
from jotto_p2p.display.news import coin_flip, news, warnings
from jotto_p2p.display.status import puzzle_name
from jotto_p2p.display.views import PlayerView, SolvingView
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.terminal import commands, lobby_text
from jotto_p2p.terminal.pages import terms_in_full

_SEE_HELP = "/help explains how to play."


class Transcript:
    def __init__(self) -> None:
        self.result: list[str] = []  # The lines that told the latest result.
        self._is_first_view = True
        self._host_info = HostInfo()
        self._id = ""  # Of the game or puzzle that has been introduced.
        self._result_id = ""  # Of the one whose result has been told.
        self._answers_told: list[int] = []  # For each column.
        self._openings_told: set[object] = set()  # The seals, and the coin.
        self._hints_told = 0
        self._closeness_told = 1
        self._all_time_score_told = False
        self._chat_told = 0
        self._doubts_told: set[int] = set()
        self._messages_told: list[Message] = []
        self._opponent_was_away = False

    def new_lines(self, view: PlayerView) -> Iterator[str]:
        if self._is_first_view:
            yield from view.notices
        if isinstance(view, LobbyView | GameView):
            yield from self._about_hosting(view)
        if isinstance(view, GameView):
            yield from self._about_game(view)
        elif isinstance(view, PuzzleView):
            yield from self._about_puzzle(view)
        if isinstance(view, SolvingView) and view.has_ended and view.id != self._result_id:
            self._result_id = view.id
            self.result = results.summary(view)
            yield from self.result
        messages = warnings(view) + news(view)
        for message in messages:
            if message not in self._messages_told:
                yield commands.with_commands(message, view)
        self._messages_told = messages
        self._is_first_view = False

    def _about_hosting(self, view: LobbyView | GameView) -> Iterator[str]:
        info = view.host_info
        before = self._host_info
        if info and info is not before:
            self._host_info = info
            if info.port and (info.port, info.addresses) != (before.port, before.addresses):
                yield from _addresses(info)
            if info.play_link != before.play_link:
                yield from invitation(view)

    def _about_game(self, view: GameView) -> Iterator[str]:
        if view.id != self._id:
            yield from self._introduce_game(view)
        all_games = results.all_time_score(view)
        if all_games and not self._all_time_score_told and not view.has_ended:
            self._all_time_score_told = True
            yield all_games
        yield from self._opening(view)
        yield from self._new_answers(view)
        step = opponents_meter(view)
        if step and step != self._closeness_told:
            self._closeness_told = step
            yield sheet.how_close(view.theirs, step)
        yield from self._new_hints(view)
        for line in view.chat:
            if line.number > self._chat_told:
                self._chat_told = line.number
                yield (
                    f"You say: {line.text}"
                    if line.mine
                    else f"{view.opponent.name} says: {line.text}"
                )
            if line.in_doubt and line.number not in self._doubts_told:
                self._doubts_told.add(line.number)
                yield f"This may not have arrived: {line.text}"
        if view.opponent_is_away:
            self._opponent_was_away = True
        elif self._opponent_was_away and view.link is LinkState.CONNECTED:
            self._opponent_was_away = False
            yield f"Connected to {view.opponent.name}."

    def _opening(self, view: GameView) -> Iterator[str]:
        """Each seal and the coin, once, however quickly play has moved on."""
        lines = {each.commitment: seals.when_sealed(each) for each in view.columns if each.seal}
        if view.board.first:
            lines[view.id] = coin_flip(view.board)
        yield from (line for about, line in lines.items() if about not in self._openings_told)
        self._openings_told = set(lines)

    def _introduce_game(self, view: GameView) -> Iterator[str]:
        resumed = view.resumed
        self._start_on(view, skip_answers=resumed)
        if view.board.score.rematches and not resumed:
            yield f"A new game. Score: {results.series_score(view.board)}."
            return
        yield (
            f"Resuming your game against {view.opponent.name}. {_SEE_HELP}"
            if resumed
            else f"A new game against {view.opponent.name}. {_SEE_HELP}"
        )
        if view.link:
            yield lobby_text.acquaintance(view.opponent)
        yield from terms_in_full(view.terms)
        if resumed:
            yield from sheet.whole_sheet(view)
            self._openings_told = {column.commitment for column in view.columns}
            if any(column.turns for column in view.columns):
                self._openings_told.add(view.id)

    def _about_puzzle(self, view: PuzzleView) -> Iterator[str]:
        if view.id != self._id:
            self._start_on(view, skip_answers=True)
            yield f"Jotto {puzzle_name(view)}. {_SEE_HELP}"
            yield from terms_in_full(view.terms)
            if view.mine.turns:
                yield from sheet.whole_sheet(view)
        yield from self._new_answers(view)
        yield from self._new_hints(view)

    def _new_hints(self, view: SolvingView) -> Iterator[str]:
        yield from sheet.hints_given(view)[self._hints_told :]
        self._hints_told = max(self._hints_told, len(view.hints))  # The other seat has none.

    def _start_on(self, view: SolvingView, skip_answers: bool) -> None:
        self._id = view.id
        self._messages_told = []
        self._hints_told = 0
        self._closeness_told = 1
        self._answers_told = [
            len(c.answers) if skip_answers else 0 for c in _in_order_of_play(view)
        ]

    def _new_answers(self, view: SolvingView) -> Iterator[str]:
        columns = _in_order_of_play(view)
        fresh = [
            (turn.number, at)
            for at, column in enumerate(columns)
            for turn in column.turns[self._answers_told[at] :]
            if turn.said
        ]
        for number, at in sorted(fresh):
            column = columns[at]
            self._answers_told[at] = number
            yield sheet.new_answer(column, column.turns[number - 1], view.terms.alphabet)
            if column is view.mine and (clash := clashes_with_marks(view).get(number)):
                yield counting_text.clash_of(number, clash, view)
            if view.assist and column.is_you and not column.has_found_word:
                yield deductions(view)


def _in_order_of_play(view: SolvingView) -> list[Column]:
    """The column of the player who goes first, and then the other."""
    if isinstance(view, PuzzleView) or not view.board.first:
        return view.columns
    return [view.board.columns[view.board.first], view.board.columns[OTHER[view.board.first]]]


def _addresses(info: HostInfo) -> list[str]:
    if not info.addresses:
        return [f"{lobby_text.NO_NETWORK} {lobby_text.GET_A_NETWORK}"]
    lines = [lobby_text.hosting_on(info.port), f"  {lobby_text.join_command(info.addresses[0])}"]
    if len(info.addresses) > 1:
        lines.append(lobby_text.other_addresses(info))
    return lines


def invitation(view: LobbyView | GameView) -> list[str]:
    return [f"{purpose}: {link}" for purpose, link in lobby_text.links(view)]


def deductions(view: SolvingView) -> str:
    if view.assist and view.assist.few:
        return f"{sheet.deductions(view)} {commands.suggestion([actions.ShowWordsLeft])}"
    return sheet.deductions(view)
