"""From each view of a room to the state that its page is told."""

from msgspec.structs import replace

from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.parts import Column, Stage, who, whose
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.display import results, rules, sheet
from jotto_p2p.display.review import Review
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.room import wording
from jotto_p2p.room.page import spelling_text
from jotto_p2p.room.page.lobby_state import lobby_state
from jotto_p2p.room.page.moments import room_moments
from jotto_p2p.room.page.shapes import Problem
from jotto_p2p.room.page.spelling_state import spelling_state
from jotto_p2p.room.page.views import MemberView, PhoneView, ProblemView, RoomEntrance, RoomLobby
from jotto_p2p.room.words.spelling_view import SpellingView
from jotto_p2p.web import shapes
from jotto_p2p.web.entrance import ABOUT_JOTTO, entrance_state
from jotto_p2p.web.game_state import game_state, message_state, solving_state
from jotto_p2p.web.keyboards import key_rows
from jotto_p2p.web.sheet_state import column_state, outcome_state, target_state
from jotto_p2p.web.terms_state import letters_state, rule_line_state
from jotto_p2p.web.watching import WatchView, watched_state


def room_state(view: PhoneView, review: Review | None) -> shapes.Screen:
    state: shapes.Screen
    match view:
        case RoomEntrance():
            state = _entrance(view)
        case MemberView():
            state = _in_room(view, review)
        case ProblemView():
            state = Problem(lines=_problem(view))
    return replace(state, allowed=room_moments(view))


def _entrance(view: RoomEntrance) -> shapes.Entrance:
    host = view.host
    state = entrance_state(view)
    if view.asking_as:
        state = replace(state, about=f"Show {host} this number." if view.code else "")
    elif view.own_name:
        way_back = f"Stay as {view.own_name}"
        state = replace(state, heading="Change your name", about="", lines=[], way_back=way_back)
    elif view.is_locked:
        about = (
            f"Ask {host} to unlock it. If you were here before, you can give the same name again."
        )
        state = replace(state, heading=wording.LOCKED, about=about)
    else:
        about = spelling_text.WELCOME if view.has_a_list else ABOUT_JOTTO
        state = replace(state, heading=f"Welcome to {host}'s Jotto room", about=about)
    return replace(
        state,
        code=view.code,
        default_name="",
        names=[*state.names, view.own_name] if view.own_name else state.names,
        paused=wording.PAUSED if view.is_paused else "",
    )


def _in_room(view: MemberView, review: Review | None) -> shapes.Screen:
    state: shapes.Screen
    match showing := view.showing:
        case RoomLobby():
            state = lobby_state(showing, view.words_done, view.words_left)
        case GameView():
            state = _at_table(view, showing, review)
        case PuzzleView():
            state = _at_word(view, puzzle_state(showing, review, view.allowed))
        case SpellingView():
            state = _at_word(view, spelling_state(showing))
        case WatchView():
            state = watched_state(showing)
    messages = [message_state(message, view.allowed) for message in view.messages]
    return replace(
        state,
        owed=[shapes.Sealed(word.id, word.seat, word.commitment) for word in view.owed],
        messages=messages + state.messages,
        keeps_awake=state.keeps_awake or view.is_waiting,
        paused=wording.PAUSED if view.is_paused else "",
    )


def _at_word(view: MemberView, state: shapes.Game) -> shapes.Game:
    which = wording.which_word(view.words_done, view.words_left, state.ended)
    messages = state.messages
    if not state.ended and not state.board.columns[0].turns:
        messages = [
            *messages,
            shapes.Message("Your teacher, or whoever runs the room, will see your guesses."),
        ]
    return replace(state, board=replace(state.board, score=which), messages=messages)


def _at_table(view: MemberView, game: GameView, review: Review | None) -> shapes.Game:
    countdown = None
    if shown := view.countdown:
        label = _countdown_label(game.board.columns[shown.seat], shown.is_reserve)
        notice = (
            f"{game.opponent.name} started the clock. Make your move before it runs out."
            if view.clock_was_started
            else ""
        )
        countdown = shapes.Countdown(label, shown.seat == game.seat, shown.time, notice)
    is_playing = game.stage is Stage.PLAYING
    return replace(
        game_state(game, review, view.allowed),
        countdown=countdown,
        # Against the computer, being away stops the clock.
        if_away=_if_away(view) if is_playing and not game.levels else "",
        may_call_off=is_playing and not game.board.first,
    )


def _problem(view: ProblemView) -> list[str]:
    """A heading and some lines."""
    lines = ["The room had a problem", "It isn't your fault. Whoever runs the room has been told."]
    if view.is_playing:
        lines.append("Try again to go on with your game. If you go to the lobby, you give it up.")
    return lines


def _countdown_label(column: Column, is_reserve: bool) -> str:
    return f"{whose(column)} spare time" if is_reserve else who(column)


def puzzle_terms_state(terms: Terms) -> shapes.WordTerms:
    """A room's random word has the same dictionary as its games."""
    return shapes.WordTerms(
        length=terms.rules.length,
        custom=terms.words.custom,
        letters=letters_state(terms.alphabet),
        keys=key_rows(terms.words, terms.alphabet),
        variant=rules.variants_in_full(terms.rules),
        how_to_play=[rule_line_state(line) for line in rules.how_to_play(terms.rules, alone=True)],
    )


def puzzle_state(view: PuzzleView, review: Review | None, allowed: set[ActionKind]) -> shapes.Game:
    state = solving_state(view, review, allowed, puzzle_board_state(view))
    return replace(state, word_terms=puzzle_terms_state(view.terms))


def puzzle_board_state(view: PuzzleView) -> shapes.Board:
    target = target_state(sheet.THE_WORD, view.their_word, view.terms)
    column = column_state(view.mine, view.terms.alphabet, not view.has_ended, target)
    return shapes.Board([column], outcome_state(results.outcome(view)))


def _if_away(view: MemberView) -> str:
    if view.has_a_clock or view.clock_was_started:
        return "Your time may be running."
    return "If your move takes over a minute, they can start a clock."
