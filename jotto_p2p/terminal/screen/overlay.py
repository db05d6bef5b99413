"""The pages that open on top of the game's: help, lists, the invitation and the review."""

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.views import GameView, LobbyView
from jotto_p2p.display import sheet
from jotto_p2p.display.review import review_view
from jotto_p2p.display.views import PlayerController, PlayerView, SolvingView
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.terminal import commands
from jotto_p2p.terminal.pages import page_for
from jotto_p2p.terminal.screen import lobby
from jotto_p2p.terminal.screen.application import Screen
from jotto_p2p.terminal.screen.canvas import Canvas, Row
from jotto_p2p.terminal.screen.line_page import Content
from jotto_p2p.terminal.screen.pager import Pager, drawing_of
from jotto_p2p.terminal.screen.review_pane import ReviewPane


def overlay_for(action: Action, controller: PlayerController, screen: Screen) -> Content | None:
    """The page that an action opens, if any. The lobby shows its invitation itself."""
    view = controller.view
    if isinstance(action, actions.Invite) and isinstance(view, GameView):

        def draw(width: int, height: int) -> list[Row]:
            now = controller.view
            return (
                lobby.invitation(now, width, height)
                if isinstance(now, LobbyView | GameView)
                else []
            )

        return Content(Canvas(draw), {}, [commands.BACK_KEY])
    if isinstance(action, actions.Review) and isinstance(view, SolvingView):
        return _review(view, screen)
    if page := page_for(action, view, sees_each_key=True):
        title, lines = page
        return Content.of(Pager(title, drawing_of([*lines, *_only_on_screen(action, view)])))
    return None


def _only_on_screen(action: Action, view: PlayerView) -> list[str]:
    """Plain mode has no keys to explain, and has printed all the chat and hints already."""
    match action, view:
        case actions.Help(), _:
            return commands.KEYS_HELP
        case actions.ShowSheet(), GameView(chat=chat) as game if chat:
            return [sheet.speaker(line, game) + line.text for line in chat]
        case actions.ShowSheet(), GameView() | PuzzleView() as solving:
            return sheet.hints_given(solving)
    return []


def _review(view: SolvingView, screen: Screen) -> Content:
    pane = ReviewPane()

    def show_progress(text: str) -> None:
        pane.say(text)
        screen.invalidate()

    async def work_it_out() -> None:
        pane.show(await review_view(view, show_progress))
        screen.invalidate()

    screen.create_background_task(work_it_out())
    return Content(pane.canvas, pane.keys, commands.REVIEW_KEYS)
