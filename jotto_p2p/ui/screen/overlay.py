"""The pages that open on top of the game's: help, lists, the invitation and the review."""

from functools import partial

from jotto_p2p.control import actions
from jotto_p2p.control.actions import Action
from jotto_p2p.control.controller import Controller
from jotto_p2p.control.views import GameView, LobbyView, PlayerView, PuzzleView, SolvingView
from jotto_p2p.sentences import commands, menus, sheet
from jotto_p2p.ui.pages import page_for
from jotto_p2p.ui.screen import lobby
from jotto_p2p.ui.screen.application import Screen
from jotto_p2p.ui.screen.canvas import Canvas, Row
from jotto_p2p.ui.screen.line_page import Content
from jotto_p2p.ui.screen.pager import Pager, drawing_of


def overlay_for(action: Action, controller: Controller, screen: Screen) -> Content | None:
    """None if the action opens no page. The lobby shows its invitation itself."""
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
        pager = Pager(menus.REVIEW[0], drawing_of([menus.THINKING]))
        screen.create_background_task(_fill_with_review(pager, view, screen))
    elif page := page_for(action, view, sees_each_key=True):
        title, lines = page
        pager = Pager(title, drawing_of([*lines, *_only_on_screen(action, view)]))
    else:
        return None
    return Content.of(pager)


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


async def _fill_with_review(pager: Pager, view: SolvingView, screen: Screen) -> None:
    from jotto_p2p.ui.review import review_view  # These are slow to import.
    from jotto_p2p.ui.screen.review import review_rows

    def show_progress(text: str) -> None:
        pager.replace(drawing_of([text]))
        screen.invalidate()

    review = await review_view(view, show_progress)
    pager.replace(partial(review_rows, review), review.lines_to_share(charts=True))
    screen.invalidate()
