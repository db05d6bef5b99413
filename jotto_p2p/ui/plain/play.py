"""Playing a game in plain lines, from a terminal or a pipe."""

import asyncio
from contextlib import suppress

from jotto_p2p import limits
from jotto_p2p.errors import Refused, Unfinished
from jotto_p2p.game.rules import OTHER
from jotto_p2p.log.entries import Answer
from jotto_p2p.log.keys import fingerprint
from jotto_p2p.log.referee import Judged
from jotto_p2p.peer.base import Peer
from jotto_p2p.peer.events import Began, Event, Logged, Presence, Said, Want
from jotto_p2p.peer.game import Game
from jotto_p2p.peer.jobs import first_to_end
from jotto_p2p.ui import narration, pages, wording
from jotto_p2p.ui.line import Request, asked, obey, secret_is_next
from jotto_p2p.ui.plain.console import Keyboard, tell

_FAREWELL_SECONDS = 3  # How long a script waits to hear that the opponent has the whole game.


class PlainGame:
    def __init__(self, peer: Peer, welcome: narration.Welcome, keyboard: Keyboard) -> None:
        self._peer, self._welcome, self._keyboard = peer, welcome, keyboard
        self._prompted: object = None
        self._told_result_of: Game | None = None
        peer.listeners.append(self._on_event)

    async def run(self) -> None:
        """Play until the player leaves."""
        try:
            self._keyboard.hide(secret_is_next(self._peer))
            self._greet()
            patience = [] if self._keyboard.is_terminal else [self._lose_patience()]
            await first_to_end(self._take_lines(), self._keep_prompting(), *patience)
        finally:
            self._keyboard.hide(False)
            if (game := self._peer.game) and game is not self._told_result_of:
                tell(*narration.result(game))

    # Output.

    def _greet(self) -> None:
        peer, (addresses, notices) = self._peer, self._welcome
        tell(*notices)
        if addresses:
            tell(f"Hosting on port {addresses[0].port}. Your opponent types:")
            tell(f"  jotto join {addresses[0].to_type}")
            if others := [address.to_type for address in addresses[1:]]:
                tell(f"Other addresses of this machine: {', '.join(others)}")
        if not peer.setup.opponent_level:
            tell(f"You are {peer.me.name}, with key {fingerprint(peer.me.key.public)}.")
        if peer.game:
            self._introduce(peer.game, "Resuming your game")
            tell(*pages.sheet(peer.game))

    def _introduce(self, game: Game, opening: str) -> None:
        tell(f"{opening} against {game.opponent.name}. /help explains how to play.")
        if not self._peer.setup.opponent_level:
            tell(narration.introduction(game.opponent, self._peer.acquaintance))
        tell(*wording.rules_in_full(game.rules, game.referee.words))

    def _on_event(self, event: Event) -> None:
        peer, game = self._peer, self._peer.game
        self._keyboard.hide(secret_is_next(peer))
        match event:
            case Began() if game:
                self._introduce(game, "A new game")
            case Said(by, text) if game:
                tell(
                    f"You say: {text}" if by == peer.seat else f"{game.opponent.name} says: {text}"
                )
            case Logged(judged) if game:
                self._tell_answer(game, judged)
        if news := narration.news(peer, event):
            tell(news)
        if game and game.finished and game is not self._told_result_of:
            self._told_result_of = game
            tell(*narration.result(game))

    def _tell_answer(self, game: Game, judged: Judged) -> None:
        if judged.asked and isinstance(answer := judged.signed.entry, Answer):
            mine = answer.seat != game.seat
            whose = narration.whose(game, OTHER[answer.seat])
            said = wording.answer(judged.asked, answer.score)
            tell(f"{whose} guess {judged.side.answers}, {pages.spelled(judged.asked)}: {said}.")
            if mine and game.rules.assist and not answer.solved:
                tell(narration.deductions(game))

    async def _keep_prompting(self) -> None:
        while True:
            self._prompt()
            await self._peer.changed()

    def _prompt(self) -> None:
        peer, game, want = self._peer, self._peer.game, asked(self._peer)
        status = narration.status(peer)
        if want is Want.ANSWER and game:
            status = f"Your answer to {pages.spelled(game.their_guess)}"
        turn = game.referee.side(game.seat).guesses if game and want is Want.GUESS else None
        if (prompt := (status, turn, peer.knocking)) == self._prompted:
            return
        self._prompted = prompt
        if peer.knocking:
            tell(narration.instruction(peer), status)
        elif want is not Want.NOTHING:
            tell(f"{status}. {narration.instruction(peer) or 'Type a guess.'}")
        elif status == narration.GAME_OVER:
            tell(f"{status}. You can /rematch, /review or /quit.")
        elif not peer.starting and not (game and game.in_play):
            tell(f"{status}.")  # In mid-game, a wait for the opponent goes without saying.

    # Input.

    async def _take_lines(self) -> None:
        peer = self._peer
        while True:
            if not self._keyboard.is_terminal:
                await self._line_due()
            self._prompt()
            try:
                line = await self._keyboard.read()
            except EOFError:
                if self._keyboard.is_terminal or (peer.game and peer.game.finished):
                    return
                hint = (
                    "`jotto resume` goes on with it."
                    if peer.game
                    else "Pipe in `yes`, or use --open."
                )
                raise Unfinished("input ended while the game waited for you", hint) from None
            sheet = peer.game.sheet if peer.game else None
            try:
                request = obey(peer, line)
            except Refused as refusal:
                tell(str(refusal))
                self._prompted = None
                continue
            if request is Request.QUIT:
                return
            if request:
                tell(*await self._page(request))
            elif (game := peer.game) and sheet and game.sheet.marks != sheet.marks:
                tell(f"{pages.marks(game)} {narration.contradiction(game)}".strip())
            elif game and sheet and game.sheet.notes != sheet.notes:
                tell(*pages.notes(game) or ["No notes."])

    async def _page(self, request: Request) -> list[str]:
        game = self._peer.game
        match request:
            case Request.SHEET if game:
                return pages.sheet(game)
            case Request.WORDS if game:
                return pages.words(game)
            case Request.SECRET if game and game.secret:
                return [f"Your word is {pages.spelled(game.secret)}."]
            case Request.REVIEW if game:
                from jotto_p2p.ui.review_report import review

                return await review(game.referee, fancy=False)
        return pages.HELP

    async def _line_due(self) -> None:
        """Wait until the game wants something of this player, or is over for good."""
        peer = self._peer

        def over() -> bool:
            game = peer.game
            return (
                bool(game and game.caught_up and game.finished)
                and peer.seat not in peer.rematch_offers
            )

        await peer.until(lambda: asked(peer) is not Want.NOTHING or over())
        if (game := peer.game) and over():
            with suppress(TimeoutError):
                async with asyncio.timeout(_FAREWELL_SECONDS if game.complete else 0):
                    await peer.until(lambda: game.settled or peer.presence is Presence.LEFT)

    async def _lose_patience(self) -> None:
        """A script can't press Ctrl-C, so it must not wait for ever on someone who has gone."""
        peer = self._peer

        def stuck() -> bool:
            game = peer.game
            if peer.presence in (Presence.CONNECTED, Presence.DECIDING):
                return bool(game and game.over and not game.finished)
            expecting_someone = self._told_result_of or (game and not game.caught_up)
            return bool(expecting_someone) or not (peer.seat == "host" and peer.in_lobby)

        with suppress(TimeoutError):
            while True:
                await peer.until(stuck)
                async with asyncio.timeout(limits.PIPE_PATIENCE_SECONDS):
                    await peer.until(lambda: not stuck())
        if not (peer.game and peer.game.finished):
            raise Unfinished(
                f"nothing came from the opponent for {limits.PIPE_PATIENCE_SECONDS} seconds",
                "The game is saved. When they are back, `jotto resume` goes on with it.",
            )
