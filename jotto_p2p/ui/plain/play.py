"""Playing a game in plain lines, from a terminal or a pipe."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from jotto_p2p.errors import Refused, Unfinished
from jotto_p2p.jobs import first_to_end
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.view import GUESSING, LinkState, Phase, Stage, View
from jotto_p2p.ui import ending, narration, pages
from jotto_p2p.ui.line import Line, Request
from jotto_p2p.ui.plain.console import Keyboard, tell
from jotto_p2p.ui.plain.telling import Teller, invitation

_FAREWELL_SECONDS = 3  # How long a script waits to hear that the opponent has the whole game.
# In mid-game, a wait for the opponent goes without saying.
_UNSAID = {Phase.STARTING, Phase.COIN, Phase.THEIR_GUESS, Phase.THEIR_ANSWER, Phase.CLOSED}


class PlainGame:
    def __init__(self, chair: Chair, keyboard: Keyboard, patience: Callable[[], float]) -> None:
        self._chair, self._keyboard, self._patience = chair, keyboard, patience
        self._line, self._teller = Line(chair, keyboard.attended), Teller()
        self._prompted: object = None
        self._has_played = self._reviewed = False

    @property
    def last_summary(self) -> list[str]:
        return self._teller.summary

    async def run(self) -> None:
        """Play until the player leaves."""
        patience = [] if self._keyboard.attended else [self._lose_patience()]
        try:
            await first_to_end(self._keep_telling(), self._take_lines(), *patience)
        finally:
            self._keyboard.hide(False)

    async def _keep_telling(self) -> None:
        async for _ in self._chair.views():
            self._tell_all()

    def _tell_all(self) -> None:
        view = self._chair.view
        self._has_played |= view.stage >= Stage.DECIDED
        self._keyboard.hide(view.secret_is_next)
        tell(*self._teller.lines(view), *self._prompt(view))

    def _prompt(self, view: View) -> list[str]:
        question, phase = self._line.question, view.phase
        turn = len(view.mine.turns) if phase in GUESSING else None
        prompt = phase, turn, view.knocking, question, view.asked and view.seat
        if prompt == self._prompted:
            return []
        self._prompted, status = prompt, narration.status(view)
        if question:
            return [f"{question} (yes/no)"]
        if phase is Phase.KNOCKING:
            return [narration.instruction(view), status]
        if view.asked:
            return _asking(view, status)
        if phase is Phase.OVER:
            return [
                f"{status}. You can {'/rematch, ' * (view.company != 'nobody')}/review or /quit."
            ]
        fleeting = view.autoplay or view.company != "network"
        return [] if phase in _UNSAID or (fleeting and view.board) else [f"{status}."]

    async def _take_lines(self) -> None:
        while True:
            if not self._keyboard.attended:
                await self._line_due()
            self._tell_all()
            if (view := self._chair.view).company == "nobody" and self._is_newly_over(view):
                tell(*await self._page(Request.REVIEW, view))
            try:
                line = await self._keyboard.read()
            except EOFError:
                view = self._chair.view
                if self._keyboard.attended:
                    raise
                if view.stage >= Stage.DECIDED:
                    return
                hint = _how_to_go_on(view)
                raise Unfinished("input ended while the game waited for you", hint) from None
            before = self._chair.view
            try:
                request = self._line.enter(line)
            except Refused as refusal:
                tell(str(refusal))
                self._prompted = None
                continue
            if request is Request.QUIT:
                return
            self._tell_all()
            tell(*await self._page(request, before) if request else _echo(before, self._chair.view))

    def _is_newly_over(self, view: View) -> bool:
        reviewed, self._reviewed = self._reviewed, view.phase is Phase.OVER
        return self._reviewed and not reviewed

    async def _page(self, request: Request, before: View) -> list[str]:
        view = self._chair.view
        match request:
            case Request.SECRET if view.company == "keyboard" and self._keyboard.attended:
                return ["A line can't be taken back, so your word would stay in their sight."]
            case Request.SECRET if view.board and view.board.secret:
                return [f"Your word is {pages.spelled(view.board.secret, view)}."]
            case Request.REVIEW:
                review = await pages.review(view, fancy=False)
                return [line for page in [*review.pages, review.share] for line in page]
            case Request.INVITE:  # A new link is told as news.
                await self._chair.until(lambda view: view.venue.play_link or not view.venue.invited)
                return invitation(view) if before.venue.play_link else []
        return pages.page(request, view)[1]

    async def _line_due(self) -> None:
        """Wait until the game wants something of this player, or is over for good."""
        view = await self._chair.until(lambda view: view.asked or view.phase is Phase.OVER)
        if view.stage is Stage.WHOLE:
            with suppress(TimeoutError):
                async with asyncio.timeout(_FAREWELL_SECONDS):
                    await self._chair.until(
                        lambda view: view.stage is not Stage.WHOLE or view.link is LinkState.LEFT
                    )

    async def _lose_patience(self) -> None:
        """A script can't press Ctrl-C, so it must not wait for ever on someone who has gone."""

        def stuck(view: View) -> bool:
            if view.link.up:
                return view.stage is Stage.STOPPED
            resumed = view.board and view.link is LinkState.NONE
            return bool(self._has_played or resumed or not view.seat_is_free)

        with suppress(TimeoutError):
            while True:
                await self._chair.until(stuck)
                async with asyncio.timeout(self._patience()):
                    await self._chair.until(lambda view: not stuck(view))
        if self._chair.view.stage < Stage.DECIDED:
            raise Unfinished(
                f"nothing came from the opponent for {self._patience():.0f} seconds",
                "The game is saved. When they are back, `jotto resume` goes on with it. "
                "If they won't be, `jotto close` ends it.",
            )


def _how_to_go_on(view: View) -> str:
    if view.company == "nobody":
        return "The same command goes on with it."
    if view.company != "network" and view.seat == "host" and not view.mine.commitment:
        return "Pipe in your secret first."
    return "`jotto resume` goes on with it." if view.board else "Pipe in `yes`, or use --open."


def _asking(view: View, status: str) -> list[str]:
    lines = []
    if view.phase is Phase.MY_ANSWER:
        status += f" ({' '.join(view.alphabet.upper(view.theirs.turns[-1].guess))})"
    elif view.phase is Phase.OVERTIME and (told := ending.outcome(view)):
        lines.append(told.summary)
    elif view.company == "keyboard" and view.mine.turns and view.rules.assist:
        lines.append(narration.deductions(view))
    return [*lines, f"{status}. {narration.instruction(view) or 'Type a guess.'}"]


def _echo(before: View, after: View) -> list[str]:
    """What a line changed on the sheet."""
    if not before.board or not after.board or before.seat != after.seat:
        return []
    if before.board.sheet.marks != after.board.sheet.marks:
        return [f"{pages.marks(after)} {narration.contradiction(after)}".strip()]
    if before.board.sheet.notes != after.board.sheet.notes:
        return pages.notes(after) or ["No notes."]
    return []
