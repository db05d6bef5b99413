"""The messages that follow from how a game stands, and the actions that each message suggests.

A message is there for as long as it matters, so a front end can show the current ones.
"""

from collections.abc import Collection, Iterable

from jotto_p2p.control import actions
from jotto_p2p.control.actions import ActionKind
from jotto_p2p.control.page_views import WatchView
from jotto_p2p.control.parts import Board, LinkState, Stage
from jotto_p2p.control.views import (
    GameView,
    LobbyView,
    Phase,
    PlayerView,
    PuzzleView,
    SolvingView,
    game_in,
)
from jotto_p2p.game.rules import OTHER
from jotto_p2p.messages import Kind, Message, News, Reason

AFTER_THE_END: tuple[ActionKind, ...] = (
    actions.Rematch,
    actions.Another,
    actions.Review,
    actions.Quit,
)
_SUGGESTED: dict[Kind, tuple[ActionKind, ...]] = {
    News.ACCENTS_ADDED: (actions.ShowSecret,),
    News.THEY_OFFERED_REMATCH: (actions.Rematch,),
    News.ANOTHER_PUZZLE: (actions.Another,),
    News.HOST_HAS_ANOTHER_GAME: (actions.Close,),
    News.WORDS_FIT: (actions.ShowWordsLeft,),
    News.CAN_WAIT_OR_CLOSE: (actions.Quit, actions.Close),
    News.MAY_START_CLOCK: (actions.StartClock,),
    Reason.NEEDS_ASSIST: (actions.TurnOnAssist,),
    Reason.NOT_IN_CUSTOM_LIST: (actions.ShowWords,),
    Reason.NOT_A_LISTED_SECRET: (actions.ShowWords,),
    Reason.NOT_CAUGHT_UP: (actions.Quit,),
    Reason.GAME_OVER: AFTER_THE_END,
    Reason.PUZZLE_OVER: AFTER_THE_END,
    Reason.TOO_MANY_NOTES: (actions.Unnote,),
    Reason.UNKNOWN_COMMAND: (actions.Help,),
}


def suggested_actions(message: Message, allowed: Collection[ActionKind]) -> list[ActionKind]:
    """A terminal shows these as commands, and the page as buttons."""
    return on_offer(_SUGGESTED.get(message.kind, ()), allowed)


def on_offer(kinds: Iterable[ActionKind], allowed: Collection[ActionKind]) -> list[ActionKind]:
    """The kinds that are allowed. Only one next game is offered, so a rematch gives way."""
    hidden = actions.Rematch if actions.Another in allowed else None
    return [kind for kind in kinds if kind in allowed and kind is not hidden]


def news(view: PlayerView) -> list[Message]:
    if isinstance(view, PuzzleView):
        if view.lesson:
            return [view.lesson]
        if view.offers_another:
            return [Message.of(News.ANOTHER_PUZZLE)]
        return [] if view.mine.turns or view.has_ended else what_the_word_can_be(view)
    if not isinstance(view, GameView) or view.phase is Phase.CLOSED:
        return []
    if view.stage is Stage.PLAYING:
        return _about_the_word(view) + _about_play(view)
    found = []
    if view.level_move and not view.rematch_offers:
        found.append(Message.of(News.LEVEL_MOVED, move=view.level_move))
    if view.coin_seen:
        found.append(Message.of(News.COIN_WAS_SEEN, name=view.opponent.name))
    if view.rematch_offers == {view.seat}:
        found.append(Message.of(News.I_OFFERED_REMATCH))
    elif view.rematch_offers == {view.their_seat}:
        found.append(Message.of(News.THEY_OFFERED_REMATCH, name=view.opponent.name))
    return found


def what_the_word_can_be(view: PuzzleView) -> list[Message]:
    """A line about the puzzle's word. With a list of the player's own, the terms say enough."""
    if view.terms.words.custom or view.terms.words.secrets:
        return []
    if view.source == "daily":
        return [Message.of(News.WORD_IS_DAILY)]
    if view.source == "person":
        return [Message.of(News.WORD_WAS_CHOSEN, length=view.terms.rules.length)]
    return [Message.of(News.WORD_IS_COMPUTERS)]


def _about_the_word(view: GameView) -> list[Message]:
    """News of the player's own word, which lasts until their first guess."""
    found = []
    if view.word_carried_over and not view.mine.turns:
        found.append(Message.of(News.WORD_CARRIED_OVER))
    if view.accents_added and not view.mine.turns:
        found.append(Message.of(News.ACCENTS_ADDED))
    return found


def _about_play(view: GameView) -> list[Message]:
    if view.board.first:
        return _about_turns(view.board)
    found = []
    if view.mine.has_coach and view.mine.is_you:
        found.append(Message.of(News.I_HAVE_THE_COACH))
    elif coached := view.board.coached_name:
        found.append(Message.of(News.PLAYER_HAS_THE_COACH, name=coached))
    if view.mine.commitment and not view.shared_keyboard:
        found.append(Message.of(News.MY_WORD_SEALED))
    if view.theirs.commitment:
        found.append(Message.of(News.THEIR_WORD_SEALED, name=view.opponent.name))
    return found


def news_for_watchers(view: WatchView) -> list[Message]:
    return [] if view.board.verdict else _about_turns(view.board)


def _about_turns(board: Board) -> list[Message]:
    if not board.first:
        return []
    starter = board.columns[board.first]
    follower = board.columns[OTHER[board.first]]
    if starter.has_found_word and len(follower.turns) == len(starter.turns):
        if starter.is_you:
            return [Message.of(News.I_OWE_THE_LAST_ANSWER, name=follower.name)]
        return [Message.of(News.PLAYER_OWES_THE_LAST_ANSWER, name=starter.name)]
    if starter.has_found_word:  # Had the follower found one, play would have stopped.
        if starter.is_you:
            return [Message.of(News.I_FOUND_THE_WORD, name=follower.name)]
        if follower.is_you:
            return [Message.of(News.THEY_FOUND_THE_WORD, name=starter.name)]
        return [Message.of(News.PLAYER_FOUND_THE_WORD, name=starter.name, other=follower.name)]
    if starter.is_you and not starter.turns:
        return [Message.of(News.I_GO_FIRST)]
    if not starter.turns or (follower.is_you and not follower.turns):
        return [Message.of(News.PLAYER_GOES_FIRST, name=starter.name)]
    return []


def explanations(view: SolvingView) -> list[Message]:
    """What only the page spells out, such as what the first answer means."""
    answers = view.mine.answers
    if isinstance(view, GameView) and view.phase is Phase.THEIR_GUESS and view.mine.has_found_word:
        return [Message.of(News.KEEP_PAGE_AWAKE)]
    if actions.Review in view.allowed or not answers or view.mine.has_found_word:
        return []
    name = view.opponent.name if isinstance(view, GameView) else ""
    found = []
    guess, said = answers[-1]
    anagrams = sum(each.count == len(guess) for _, each in answers)
    shown = view.terms.alphabet.upper(guess)
    if said.count == len(guess) and anagrams == 1:
        placed = None if said.placed is None else [shown[p - 1 : p] for p in said.placed]
        found.append(Message.of(News.FIRST_ANAGRAM, name=name, placed=placed))
    elif len(answers) == 1:
        found.append(Message.of(News.FIRST_ANSWER, guess=shown, name=name, count=said.count))
    if view.contradicted_marks:
        letters = [view.terms.alphabet.upper(letter) for letter in view.contradicted_marks]
        found.append(Message.of(News.MARKS_CONTRADICTED, letters=letters))
    if view.assist:
        kind = News.WORDS_FIT if view.assist.few else News.MANY_WORDS_FIT
        found.append(Message.of(kind, count=view.assist.left))
    return found


def warnings(view: PlayerView) -> list[Message]:
    """What is wrong with the link."""
    found = []
    if isinstance(view, LobbyView | GameView) and view.link_problem:
        found.append(view.link_problem)
    info = None if isinstance(view, PuzzleView) else view.host_info
    if info and info.page_problem and (isinstance(view, LobbyView) or not info.play_link):
        found.append(info.page_problem)
    game = game_in(view)
    if game and game.opponent_is_away and game.phase is not Phase.CLOSED:
        found += _about_absence(game)
    return found


def _about_absence(view: GameView) -> list[Message]:
    name = view.opponent.name
    if view.seat_is_free and view.link is LinkState.NONE:
        return [Message.of(News.SEAT_FREE_UNTIL_BACK, name=name)]
    if view.seat_is_free:
        return [Message.of(News.SEAT_FREE_AGAIN, name=name)]
    if view.seat == "guest" and view.link is LinkState.NONE and not view.link_problem:
        return [Message.of(News.NOT_YET_CONNECTED, name=name)]  # The rest comes if they are late.
    if view.opponent.key_status == "browser":
        waits = view.phase is Phase.THEIR_ANSWER
        absence = News.GUESS_WAITS_FOR_PHONE if waits else News.PHONE_AWAY
    elif view.link is LinkState.NONE:
        absence = News.NOT_YET_CONNECTED
    elif view.link is LinkState.LOST:
        absence = News.LINK_LOST
    elif view.to_move == view.their_seat:
        absence = News.OPPONENT_LEFT_BEFORE_MOVING
    else:
        absence = News.OPPONENT_LEFT
    found = [Message.of(absence, name=name)]
    if view.stage < Stage.DECIDED:
        found.append(Message.of(News.CAN_WAIT_OR_CLOSE, result=view.if_closed[view.seat]))
    return found
