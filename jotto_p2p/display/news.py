"""The messages that follow from how a game stands, and the actions that each message suggests.

A message is there for as long as it matters, so a front end can show the current ones.
"""

from collections.abc import Collection, Iterable

from jotto_p2p.computer.ladder import how_it_moved
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.board import Board
from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.parts import Message, Stage
from jotto_p2p.core.control.views import GameView, LobbyView, Phase, game_in
from jotto_p2p.core.game.rules import OTHER
from jotto_p2p.display import closing
from jotto_p2p.display.views import PlayerView
from jotto_p2p.history.on_the_ladder import AfterComputer
from jotto_p2p.puzzles.view import PuzzleView

ACCENTS_ADDED = "Accents were added to your word, because the list spells it with them."


def on_offer(kinds: Iterable[ActionKind], allowed: Collection[ActionKind]) -> list[ActionKind]:
    """The kinds that are allowed. Only one next game is offered, so a rematch gives way."""
    hidden = actions.Rematch if actions.Another in allowed else None
    return [kind for kind in kinds if kind in allowed and kind is not hidden]


def news(view: PlayerView) -> list[Message]:
    """What there is to say of the game or the puzzle as it stands."""
    if isinstance(view, PuzzleView):
        if view.lesson:
            return [Message(view.lesson)]
        if view.offers_another:
            return [Message("One more?", (actions.Another,))]
        is_new = not view.mine.turns and not view.has_ended
        return [Message(said) for said in what_the_word_can_be(view) if is_new]
    if not isinstance(view, GameView) or view.phase is Phase.CLOSED:
        return []
    if view.stage is Stage.PLAYING:
        return _about_the_word(view) + [Message(said) for said in _about_play(view)]
    return _after_the_end(view)


def _after_the_end(view: GameView) -> list[Message]:
    name = view.opponent.name
    found = []
    if isinstance(view, AfterComputer) and view.level_move and not view.rematch_offers:
        found.append(Message(how_it_moved(view.level_move)))
    if view.coin_seen:
        said = (
            f"{name} called the game off when their program could have seen how the coin fell. If "
            "that happens again, they may be trying to get the first guess."
        )
        found.append(Message(said))
    if view.rematch_offers == {view.seat}:
        found.append(Message("You offered a rematch."))
    elif view.rematch_offers == {view.their_seat}:
        found.append(Message(f"{name} offers a rematch.", (actions.Rematch,)))
    return found


def what_the_word_can_be(view: PuzzleView) -> list[str]:
    """A line about the puzzle's word. With a list of the player's own, the terms say enough."""
    if view.terms.words.custom or view.terms.words.secrets:
        return []
    if view.source == "daily":
        return ["The word is a common one, and is no plural or past tense."]
    if view.source == "person":
        return [f"Find the hidden word. It has {view.terms.rules.length} letters."]
    return ["The word is an everyday one. It may be a plural or a past tense."]


def _about_the_word(view: GameView) -> list[Message]:
    """News of the player's own word, which lasts until their first guess."""
    found = []
    if view.word_carried_over and not view.mine.turns:
        found.append(Message("The word that you chose for the last guest has carried over."))
    if view.accents_added and not view.mine.turns:
        found.append(Message(ACCENTS_ADDED, (actions.ShowSecret,)))
    return found


def _about_play(view: GameView) -> list[str]:
    if view.board.first:
        return about_turns(view.board)
    found = []
    if view.mine.has_coach and view.mine.is_you:
        found.append("You have the coach. It marks letters for you, and gives you hints.")
    elif coached := view.board.coached_name:
        found.append(f"{coached} has the coach. It marks their letters, and gives hints.")
    return found


def about_turns(board: Board) -> list[str]:
    if not board.first:
        return []
    starter = board.columns[board.first]
    follower = board.columns[OTHER[board.first]]
    if starter.has_found_word and len(follower.turns) == len(starter.turns):
        if starter.is_you:
            return [f"{follower.name} has made the last guess."]
        return [f"The last guess waits for {starter.name}'s answer."]
    if starter.has_found_word:  # Had the follower found one, play would have stopped.
        if starter.is_you:
            return [f"You found the word! {follower.name} has one last guess to tie."]
        if follower.is_you:
            return [f"{starter.name} found your word. You have one last guess to tie."]
        return [f"{starter.name} found the word! {follower.name} has one last guess to tie."]
    return []


def coin_flip(board: Board) -> str:
    """Who goes first. It is empty until the coin is flipped."""
    if not board.first:
        return ""
    starter = board.columns[board.first]
    return f"The coin is flipped: {'you go' if starter.is_you else f'{starter.name} goes'} first."


def coin_news(board: Board) -> list[str]:
    """The coin is news only until the first guess."""
    is_news = board.first and not board.verdict and not board.columns[board.first].turns
    return [coin_flip(board)] if is_news else []


def warnings(view: PlayerView) -> list[Message]:
    """What is wrong with the link."""
    found = []
    if isinstance(view, LobbyView | GameView) and view.link_problem:
        found.append(view.link_problem)
    info = None if isinstance(view, PuzzleView) else view.host_info
    if info and info.page_problem and (isinstance(view, LobbyView) or not info.play_link):
        found.append(Message(info.page_problem))
    game = game_in(view)
    if game and game.opponent_is_away and game.phase is not Phase.CLOSED:
        found.append(_absence(game))
        # A guest who resumes first is told what else they can do only if the host is late.
        is_early = game.seat == "guest" and game.link is LinkState.NONE and not game.link_problem
        if game.stage < Stage.DECIDED and not game.seat_is_free and not is_early:
            counts = closing.counts(game.if_closed[game.seat])
            said = f"You can wait. If you close the game, it will count {counts}."
            found.append(Message(said, (actions.Quit, actions.Close)))
    return found


def _absence(view: GameView) -> Message:
    name = view.opponent.name
    if view.seat_is_free and view.link is LinkState.NONE:
        return Message(
            f"{name} isn't connected yet, and hadn't chosen a word. Until then the seat is free."
        )
    if view.seat_is_free:
        return Message(f"{name} left before choosing a word, so the seat is free again.")
    if view.opponent.key_status == "browser":
        return phone_is_away(view)
    if view.link is LinkState.NONE:
        return Message(f"Waiting for {name} to resume.")
    if view.link is LinkState.LOST:
        return Message(f"The link to {name} is lost.")
    if view.to_move == view.their_seat:
        return Message(f"{name} has left, and it is their move.")
    return Message(f"{name} has left.")


def phone_is_away(view: GameView) -> Message:
    said = f"{view.opponent.name}'s phone is asleep, or out of reach."
    if view.phase is Phase.THEIR_ANSWER:
        said += " Your guess will be answered when it is back."
    return Message(said)
