"""Playing a game on the full screen: what keys and events do to the view."""

import gc
from functools import partial

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.layout import BufferControl
from prompt_toolkit.layout.processors import ConditionalProcessor, PasswordProcessor

from jotto_p2p.errors import JottoError, Refused
from jotto_p2p.log.entries import Answer, Guess, Stop
from jotto_p2p.peer.base import Peer
from jotto_p2p.peer.events import Began, Event, Logged, Presence, Said, Want
from jotto_p2p.peer.game import Game
from jotto_p2p.ui import narration, pages
from jotto_p2p.ui.line import Request, asked, obey, secret_is_next
from jotto_p2p.ui.screen import keys
from jotto_p2p.ui.screen.canvas import Pager
from jotto_p2p.ui.screen.layout import build_layout
from jotto_p2p.ui.screen.view import View

_KEYS_HELP = [
    "",
    "  F2 peek   F3 review   F4 rematch   Tab notes   PgUp PgDn scroll",
    "  Click a letter to mark it. With assist: [E] in, ·E· out, !E! mismarked.",
]


class ScreenGame:
    def __init__(self, peer: Peer, welcome: narration.Welcome) -> None:
        self._peer = peer
        self._view = View(peer, welcome, self._submit)
        # Three lines, so that a half-typed one waits its turn and a secret is never unmasked.
        self._moves, self._notes, self._secret = (Buffer(multiline=False) for _ in range(3))
        masked = Condition(
            lambda: self._typing.buffer is self._secret and not self._secret.text.startswith("/")
        )
        self._typing = BufferControl(
            input_processors=[ConditionalProcessor(PasswordProcessor("•"), masked)]
        )
        # Catching the mouse stops people from selecting text, such as the address or the review.
        mouse = Condition(lambda: bool(peer.game and peer.game.in_play and not self._view.page))
        self._app = keys.application(build_layout(self._view, self._typing), self._keys(), mouse)
        self._app.before_render += lambda _: self._ring_for_turn()
        self._rung_for: object = None
        self._choose_line()
        peer.listeners.append(self._on_event)

    async def run(self) -> None:
        """Play until the player leaves. The result stays in the terminal."""
        # Each redraw leaves cycles behind. With the start-up's objects out of the collector's
        # reckoning, it gets to those sooner.
        gc.freeze()
        gc.collect()
        try:
            await self._app.run_async(set_exception_handler=False, handle_sigint=False)
        except EOFError:
            pass  # The terminal has gone.
        finally:
            if self._peer.game:
                print(*narration.result(self._peer.game), sep="\n")

    def _keys(self) -> keys.Actions:
        commands = {"f1": "/help", "f2": "/secret", "f3": "/review", "f4": "/rematch"}
        commands |= {"c-c": "/quit", "c-d": "/quit"}
        return {
            **{key: partial(self._submit, line) for key, line in commands.items()},
            **keys.scrolling(self._view.scroll),
            "enter": self._enter,
            "tab": self._switch_notes,
            "escape": self._back,
        }

    def _enter(self) -> None:
        line, buffer = self._typing.buffer.text, self._typing.buffer
        buffer.reset(append_to_history=buffer is self._moves)
        self._view.page, self._view.noting = None, False
        note = buffer is self._notes and line.strip() and not line.startswith("/")
        self._submit(f"/note {line}" if note else line)

    def _switch_notes(self) -> None:
        self._view.noting = not self._view.noting and not secret_is_next(self._peer)
        self._choose_line()

    def _back(self) -> None:
        view = self._view
        view.page, view.noting, view.peeking, view.refusal = None, False, False, ""
        self._choose_line()

    def _choose_line(self) -> None:
        if secret_is_next(self._peer):
            self._typing.buffer = self._secret
        else:
            self._typing.buffer = self._notes if self._view.noting else self._moves

    def _submit(self, line: str) -> None:
        view = self._view
        was_peeking, view.peeking, view.refusal = view.peeking, False, ""
        try:
            match obey(self._peer, line):
                case Request.QUIT:
                    self._exit()
                case Request.SECRET:
                    view.peeking, view.page = not was_peeking, None
                case Request() as request:
                    page = self._page(request)
                    view.page = None if view.page and view.page.title == page.title else page
        except Refused as refusal:
            view.refusal = str(refusal)
        except JottoError as error:
            self._exit(error)
        self._choose_line()

    def _exit(self, error: Exception | None = None) -> None:
        if not self._app.is_done:
            self._app.exit(exception=error) if error else self._app.exit()

    def _page(self, request: Request) -> Pager:
        game = self._peer.game
        match request:
            case Request.SHEET if game:
                chat = [f"{name}: {said}" for name, said in self._view.chat]
                return Pager("The whole sheet", pages.sheet(game) + chat)
            case Request.WORDS if game:
                return Pager("Legal words", pages.words(game))
            case Request.REVIEW if game:
                page = Pager("Review", ["Thinking it over…"])
                self._app.create_background_task(self._review(game, page))
                return page
        return Pager("How to play", pages.HELP + _KEYS_HELP)

    async def _review(self, game: Game, page: Pager) -> None:
        from jotto_p2p.ui.review_report import review

        def progress(done: int, total: int) -> None:
            page.lines = [f"Thinking it over… guess {done} of {total}"]
            self._app.invalidate()

        page.lines = await review(game.referee, fancy=True, progress=progress)
        self._app.invalidate()

    def _on_event(self, event: Event) -> None:
        peer, view = self._peer, self._view
        match event:
            case Began():
                view.page, view.news, view.refusal, view.peeking = None, "", "", False
            case Said(by, said) if peer.game:
                view.chat.append(("You" if by == peer.seat else peer.game.opponent.name, said))
            case Logged(judged) if isinstance(judged.signed.entry, Guess | Answer | Stop):
                view.scrolled_back, view.refusal = 0, ""
                if peer.presence is Presence.CONNECTED:
                    view.news = ""
        view.news = narration.news(peer, event) or view.news
        self._choose_line()
        self._app.invalidate()

    def _ring_for_turn(self) -> None:
        """Once for each thing that is wanted, and not when the computer answers in a blink."""
        peer, want = self._peer, asked(self._peer)
        turn = want, peer.game and peer.game.referee.side(peer.seat).entries
        if turn != self._rung_for and want is not Want.NOTHING and not peer.setup.opponent_level:
            self._app.output.bell()
        self._rung_for = turn
