"""Building the view of a game. This is the one place that works out its phase."""

from msgspec.structs import replace

from jotto_p2p.core.control.board import Board
from jotto_p2p.core.control.parts import Assist, Column, HostInfo, Person, Stage
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.game.rules import Seat
from jotto_p2p.core.log.entries import Answer, Commit, Guess, Reveal
from jotto_p2p.core.log.referee import Referee
from jotto_p2p.core.log.verdict import guesses_of, verdict_of
from jotto_p2p.core.peer.connection import Connection
from jotto_p2p.core.peer.game import Game
from jotto_p2p.core.peer.series import Series


def game_view(
    me: Person,
    series: Series,
    connection: Connection,
    *,
    host_info: HostInfo | None = None,
    notices: tuple[str, ...] = (),
    seat_is_free: bool = False,
) -> GameView | None:
    """The view of the series' game, or None if there is no game yet."""
    game = series.game
    if not game or not series.opponent:
        return None
    referee = game.referee
    called_off = referee.side(game.their_seat).stop == "called-off"
    levels = {game.seat: series.setup.own_level, game.their_seat: series.setup.opponent_level}
    has_assist = referee.rules.assist or game.seat == series.setup.coached
    return GameView(
        id=referee.id,
        terms=referee.terms,
        sheet=game.saved.private.sheet,
        assist=Assist.of(referee.deduce(game.their_seat).candidates) if has_assist else None,
        notices=notices,
        phase=_phase(game, connection, offered_rematch=game.seat in series.rematch_offers),
        stage=game.stage,
        seat=game.seat,
        me=me,
        opponent=series.opponent,
        board=_board(game, series),
        secret=game.secret.word if game.secret else None,
        word_carried_over=game.word_carried_over,
        accents_added=game.accents_added,
        coin_seen=called_off and referee.side(game.seat).coin is not None,
        if_closed={game.seat: game.saved.result_if_closed()},
        closed_by=game.closed_by,
        log=str(game.saved.log),
        link=None if series.setup.is_local else connection.state,
        link_problem=connection.problem,
        resumed=game is series.resumed_game,
        seat_is_free=seat_is_free,
        autoplay=bool(series.setup.own_level),
        rematch_offers=frozenset(series.rematch_offers),
        chat=series.chat.lines,
        host_info=host_info,
        levels={seat: level for seat, level in levels.items() if level},
    )


def _phase(game: Game, connection: Connection, offered_rematch: bool) -> Phase:
    if game.is_closed:
        return Phase.CLOSED
    if not game.caught_up:
        return Phase.STARTING if connection.state.up else Phase.RESUMING
    if game.stage >= Stage.DECIDED:
        return Phase.REMATCH if offered_rematch else Phase.OVER
    if game.stage is Stage.STOPPED:
        return Phase.MY_REVEAL if game.owed is Reveal else Phase.THEIR_REVEAL

    referee = game.referee
    they_owe = referee.owed(game.their_seat)
    if game.owed is Commit:
        return Phase.MY_WORD
    if not referee.first:
        return Phase.THEIR_WORD if they_owe is Commit else Phase.COIN
    if game.owed is Guess:
        return Phase.LAST_GUESS if referee.side(game.seat).word_was_found else Phase.MY_GUESS
    if game.owed is Answer:
        return Phase.MY_ANSWER
    return Phase.THEIR_ANSWER if they_owe is Answer else Phase.THEIR_GUESS


def _board(game: Game, series: Series) -> Board:
    referee = game.referee
    columns = {
        game.seat: _column(referee, game.seat, is_you=True),
        game.their_seat: _column(referee, game.their_seat, is_you=False),
    }
    if series.setup.opponent_level:
        columns[game.their_seat] = replace(columns[game.their_seat], is_computer=True)
    if coached := series.setup.coached:
        columns[coached] = replace(columns[coached], has_coach=True)
    verdict = verdict_of(referee) if game.stage >= Stage.STOPPED else None
    return Board(columns, referee.first, verdict, series.score)


def _column(referee: Referee, seat: Seat, is_you: bool) -> Column:
    side = referee.side(seat)
    opened = referee.opened(seat)
    return Column(
        name=referee.players[seat].name,
        is_you=is_you,
        turns=tuple(guesses_of(referee, seat)),
        commitment=side.commit.word if side.commit else None,
        word=side.secret,
        false_word=opened.word if opened and not side.secret else None,
        salt=opened.salt if opened else None,
    )
