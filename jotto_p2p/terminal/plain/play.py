"""Playing in plain lines, from a terminal or a pipe."""

from collections.abc import Callable

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.parts import Message
from jotto_p2p.core.control.views import GameView, LobbyView, Phase, game_in
from jotto_p2p.core.control.waiting import (
    briefly_while,
    confirmation_is_due,
    give_up_on_absent_opponent,
    word_is_due,
)
from jotto_p2p.core.errors import Refused, Unfinished
from jotto_p2p.core.jobs import first_to_end
from jotto_p2p.display import counting_text, sheet
from jotto_p2p.display.review import review_view
from jotto_p2p.display.views import PlayerController, PlayerView, SolvingView
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.terminal import commands
from jotto_p2p.terminal.line import Line, leaves
from jotto_p2p.terminal.pages import page_for
from jotto_p2p.terminal.plain import prompts
from jotto_p2p.terminal.plain.console import Keyboard, print_lines
from jotto_p2p.terminal.plain.transcript import Transcript, deductions, invitation


class PlainGame:
    def __init__(
        self, controller: PlayerController, keyboard: Keyboard, script_wait: Callable[[], float]
    ) -> None:
        self.transcript = Transcript()
        self._controller = controller
        self._keyboard = keyboard
        self._script_wait = script_wait
        self._line = Line(controller, keyboard.interactive)
        self._prompted: object = None
        self._reviewed = ""  # The id of a puzzle.
        self._waited_for_word_of = ""

    async def run(self) -> None:
        """Play until the player leaves."""
        jobs = [self._keep_printing(), self._take_lines()]
        if not self._keyboard.interactive:
            jobs.append(
                give_up_on_absent_opponent(
                    self._controller, self._script_wait, lambda: bool(self.transcript.result)
                )
            )
        try:
            await first_to_end(*jobs)
        finally:
            self._keyboard.hide(False)

    async def _keep_printing(self) -> None:
        async for _ in self._controller.views():
            await self._print_news()

    async def _print_news(self) -> None:
        await self._wait_for_their_word()
        view = self._controller.view
        self._keyboard.hide(view.secret_is_next)
        lines = list(self.transcript.new_lines(view))
        question = self._line.question
        wanted = prompts.what_is_wanted(view), question
        if wanted != self._prompted:
            self._prompted = wanted
            self._line.question_shown(may_be_typing=True)  # A line is unseen until its Enter.
            lines += prompts.prompt(view, question)
        print_lines(*lines)

    async def _wait_for_their_word(self) -> None:
        """After a forfeit their word is usually a moment away, and a line can't be amended."""
        view = self._controller.view
        if isinstance(view, GameView) and word_is_due(view) and view.id != self._waited_for_word_of:
            await briefly_while(self._controller, word_is_due)
            self._waited_for_word_of = view.id

    async def _take_lines(self) -> None:
        while True:
            if not self._keyboard.interactive:
                await self._until_a_line_is_due()
            await self._print_news()
            view = self._controller.view
            may_review = actions.Review in view.allowed
            if isinstance(view, PuzzleView) and may_review and view.id != self._reviewed:
                self._reviewed = view.id
                print_lines(*await self._reply(actions.Review(), view))
            typed = await self._read()
            if typed is None:
                return
            before = self._controller.view
            try:
                action = self._enter(typed)
            except Refused as refusal:
                print_lines(commands.with_commands(Message.of(refusal), before))
                self._prompted = None
                continue
            if leaves(action, before):
                return
            await self._print_news()
            if action:
                print_lines(*await self._reply(action, before))

    def _enter(self, typed: str) -> Action | None:
        action = self._line.enter(typed)
        question = self._line.question
        if question and isinstance(question.on_yes, actions.ShowSecret):
            self._line.dismiss()
            raise Refused(
                "Plain mode can't hide a word again once it is printed, so the other player would "
                "see it."
            )
        self._line.question_shown(may_be_typing=False)
        return action

    async def _read(self) -> str | None:
        """The next line, or None when a script's input has ended and so has its game."""
        try:
            return await self._keyboard.read()
        except EOFError:
            if self._keyboard.interactive:
                raise
            if self._controller.view.has_ended:
                return None
            raise _input_ended(self._controller.view) from None

    async def _reply(self, action: Action, before: PlayerView) -> list[str]:
        """What an action prints, besides the news that follows from it."""
        view = self._controller.view
        if page := page_for(action, before):
            return list(map(str, page[1]))
        if isinstance(action, actions.Invite):
            return await self._invitation(before)
        if not isinstance(view, SolvingView):
            return []
        match action:
            case actions.ShowSecret() if isinstance(before, GameView):
                return [sheet.secret(before)]
            case actions.Review():
                return (await review_view(view)).in_sentences()
            case actions.Hint() if isinstance(before, SolvingView) and view.hints == before.hints:
                return sheet.hints_given(view)[-1:]  # There was nothing new to say.
            case actions.TurnOnAssist():
                return [deductions(view)]
            case actions.MarkLetters():
                marks = f"{sheet.marks(view)} {sheet.contradiction(view)}".strip()
                return [marks, *counting_text.about_marks(view)]
            case actions.Note() | actions.Unnote():
                return sheet.notes(view) or ["No notes."]
        return []

    async def _invitation(self, before: PlayerView) -> list[str]:
        """A new link is printed as news, so this repeats only one that was there before."""

        def has_link(view: PlayerView) -> bool:
            info = view.host_info if isinstance(view, LobbyView | GameView) else None
            return not info or bool(info.play_link) or not info.invited

        await self._controller.until(has_link)
        return invitation(before) if isinstance(before, LobbyView | GameView) else []

    async def _until_a_line_is_due(self) -> None:
        """Wait until something is wanted of this player, or the game is over for good."""
        await self._controller.until(lambda view: view.wants_input or _is_over(view))
        await self._wait_for_their_word()
        await briefly_while(self._controller, confirmation_is_due)


def _is_over(view: PlayerView) -> bool:
    return view.phase is Phase.OVER if isinstance(view, GameView) else view.has_ended


def _input_ended(view: PlayerView) -> Unfinished:
    game = game_in(view)
    if isinstance(view, PuzzleView):
        hint = "The same command goes on with it."
    elif not game:
        hint = "Pipe in `yes`, or use --open."
    elif not game.link and not game.board.columns["host"].commitment:
        hint = "Pipe in your secret first."
    else:
        hint = "`jotto resume` goes on with it."
    return Unfinished("input ended while the game waited for you", hint)
