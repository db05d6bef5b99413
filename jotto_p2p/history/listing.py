"""What `jotto history` prints, and the start screen's list of past games."""

from collections import Counter
from collections.abc import Iterable

from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.grammar import counted
from jotto_p2p.core.log.keys import fingerprint
from jotto_p2p.core.storage.home import ID_DIGITS
from jotto_p2p.history.games import PastGame, scores
from jotto_p2p.puzzles.puzzle import Puzzle

_NAME_SHOWN = 16
_AGAINST = {
    "won": "You beat {}",
    "lost": "You lost to {}",
    "tied": "You tied with {}",
    "void": "Void, with {}",
    "unfinished": "Unfinished, with {}",
}


def in_order(games: list[PastGame], puzzles: Iterable[Puzzle]) -> list[PastGame | Puzzle]:
    """The latest first."""

    def when(past: PastGame | Puzzle) -> float:
        moment = past.date if isinstance(past, PastGame) else past.ended
        return moment.timestamp() if moment else 0

    return sorted([*games, *puzzles], key=when, reverse=True)


def report(
    games: list[PastGame], puzzles: Iterable[Puzzle], partners: dict[str, list[PastGame]]
) -> list[str]:
    """The latest game comes last, where the eye is when a long list has scrolled by."""
    past = in_order(games, puzzles)
    if not past:
        return ["No games yet. `jotto` starts one."]
    lines = [
        _line(each) if isinstance(each, PastGame) else _puzzle_line(each) for each in past[::-1]
    ]
    scored = against_each(games)
    for name, their_games in partners.items():
        scored += against_each(their_games, name)
    return [*lines, "", *scored] if scored else lines


def against_each(games: list[PastGame], whose: str = "") -> list[str]:
    """The score against each opponent. Two with one name are told apart by their keys."""
    tally = scores(games)
    namesakes = Counter(player.name for player in tally)
    against = f"{whose} against" if whose else "Against"
    lines = []
    for player, results in tally.items():
        name = player.name
        if namesakes[name] > 1:
            name += f" (key {fingerprint(player.key)})"
        score = f"{results['won']} won, {results['lost']} lost, {results['tied']} tied"
        lines.append(f"{against} {name}: {score}")
    return lines


def menu_row(game: PastGame) -> tuple[str, str]:
    """A label and a detail, short enough for 80 columns with the longest words."""
    name = _opponent(game)
    if len(name) > _NAME_SHOWN:
        name = f"{name[: _NAME_SHOWN - 1]}~"
    words = [word or "?" for word in (game.own_word, game.their_word)]
    shown = Alphabet("".join(words)).upper("/".join(words))
    return _day_and_result(game, name), _how_it_stands(game) or shown


def _day_and_result(game: PastGame, opponent: str) -> str:
    """Such as "2026-12-31 You beat Bea (forfeit)"."""
    said = _AGAINST[game.result].format(opponent)
    how = _how_it_ended(game)
    if game.against_self and game.winner:
        said = f"Against yourself: the {game.winner} won"
    elif (game.result, how) == ("lost", "resigned"):
        said, how = f"You resigned to {opponent}", ""
    return f"{game.date.astimezone():%Y-%m-%d} {said}" + (f" ({how})" if how else "")


def puzzle_row(puzzle: Puzzle) -> tuple[str, str]:
    label = f"{puzzle.ended:%Y-%m-%d} {_kind_of(puzzle).capitalize()}: {_puzzle_result(puzzle)}"
    return label, f"{Alphabet(puzzle.secret).upper(puzzle.secret)}, par {puzzle.par}"


def _puzzle_line(puzzle: Puzzle) -> str:
    guesses = counted(len(puzzle.guesses), "guess")
    line = f"{puzzle.name[:ID_DIGITS]:<{ID_DIGITS}}  {puzzle.ended:%Y-%m-%d %H:%M}"
    return (
        f"{line}  {_puzzle_result(puzzle):<20} {guesses:>10}  {_kind_of(puzzle)}, par {puzzle.par}"
    )


def _kind_of(puzzle: Puzzle) -> str:
    if puzzle.day:
        return "daily puzzle"
    return "a friend's word" if puzzle.chosen else "puzzle"


def _puzzle_result(puzzle: Puzzle) -> str:
    return "solved" if puzzle.solved else "gave up"


def title(game: PastGame) -> str:
    said = _day_and_result(game, _opponent(game))
    return f"{said} ({_who_had_the_coach(game)})" if game.coached else said


def _line(game: PastGame) -> str:
    when = f"{game.date.astimezone():%Y-%m-%d %H:%M}"
    guesses = counted(game.guesses, "guess")
    line = f"{game.id[:ID_DIGITS]}  {when}  {_result(game):<20} {guesses:>10}"
    remarks = "; ".join(filter(None, [_how_it_stands(game), _who_had_the_coach(game)]))
    return f"{line}  against {_opponent(game)}" + (f" ({remarks})" if remarks else "")


def _who_had_the_coach(game: PastGame) -> str:
    if not game.coached:
        return ""
    return f"{'you' if game.coached == 'me' else game.opponent.name} had the coach"


def _result(game: PastGame) -> str:
    how = _how_it_ended(game)
    if how == "called off":
        return how
    said = game.result
    if game.against_self and game.winner and not game.closed:
        return f"{game.winner} won ({how})" if how else f"{game.winner} won"
    return f"{said} ({how})" if how else said


def _how_it_ended(game: PastGame) -> str:
    """A word or two for an ending that play didn't reach. It is empty for any other."""
    if game.closed:
        return "walkover" if game.walkover else "closed"
    if game.ending == "called-off":
        return "called off"
    if game.verdict == "forfeit":
        return "forfeit"
    return "resigned" if game.ending == "resigned" else ""


def _how_it_stands(game: PastGame) -> str:
    """How a game with no result stands. It is empty for a game that has one."""
    if game.result != "unfinished":
        return ""
    whose = "your" if game.seat in game.awaiting else "their"
    if game.found and not game.ending:
        return f"{'you' if game.seat in game.found else 'they'} found it, {whose} last guess"
    return f"{whose} word to open" if game.ending else f"{whose} move"


def _opponent(game: PastGame) -> str:
    return "yourself" if game.against_self else game.opponent.name
