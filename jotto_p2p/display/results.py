"""How a game or a puzzle came out."""

from typing import Literal, NamedTuple

from jotto_p2p.computer import level_text
from jotto_p2p.core import limits
from jotto_p2p.core.control.parts import Board, Column, Ruling, Stage, Verdict
from jotto_p2p.core.control.views import GameView, Phase, PuzzleResult, PuzzleView, SolvingView
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.rules import OTHER, Cause, Seat
from jotto_p2p.core.game.series_score import SeriesScore
from jotto_p2p.core.grammar import counted, listed, phones_wake
from jotto_p2p.core.log.verdict import Fault
from jotto_p2p.display import closing, sheet
from jotto_p2p.display.sheet import who
from jotto_p2p.room.scoring.verdict import sealed_finder

SAVED = "Saved, for you to resume."
MORE_FINDINGS = "There is more, which `jotto audit` lists."

_OWED = {
    "accept": "to accept the game",
    "commit": "to choose a word",
    "coin": "to flip the coin",
    "guess": "to make the next guess",
    "answer": "to answer",
    "stop": "to stop the game",
    "reveal": "to open the sealed word",
}
_FAULTS = {
    "bad-reveal": "opened a word, or a share of the coin, that isn't the one that was sealed.",
    "illegal-secret": "chose a secret that the rules don't allow.",
    "illegal-move": "signed a move that was out of turn or against the rules.",
    "fork": (
        "signed two versions of one move. Resuming from an old backup can do that, and so can "
        "cheating."
    ),
}

Players = dict[Seat, Column]
Mood = Literal["won", "lost", "tied", "none"]  # For whoever is reading. A watcher sees "won".


class Outcome(NamedTuple):
    headline: str
    how: str
    findings: list[str]  # One for each fault comes first.
    mood: Mood

    @property
    def summary(self) -> str:
        return f"{self.headline} {self.how}".strip()


def outcome(view: SolvingView) -> Outcome | None:
    """The outcome of a game or a puzzle, or None until play has stopped."""
    if isinstance(view, PuzzleView):
        return _of_puzzle(view, view.result) if view.result else None
    told = of_board(view.board, view.terms.alphabet)
    if not told or not view.board.verdict:
        return None
    findings = list(told.findings)
    if view.mine.has_found_word and view.mine.turns[-1] not in view.board.verdict.turns:
        guesses = counted(len(view.mine.turns), "guess")
        findings.append(f"You went on, and found the word in {guesses}. The result stands.")
    if view.hints and not view.board.coached_name:
        findings.append(f"You had {counted(len(view.hints), 'hint')}.")
    return told._replace(findings=findings)


def of_board(board: Board, alphabet: Alphabet) -> Outcome | None:
    if not board.verdict:
        return None
    return of_verdict(board.verdict, board.columns, alphabet, board.ruling)


def of_verdict(
    verdict: Verdict, players: Players, alphabet: Alphabet, ruling: Ruling | None = None
) -> Outcome:
    findings = [_fault(fault, players, alphabet) for fault in verdict.faults]
    if verdict.played_clean and not any(player.is_computer for player in players.values()):
        findings.append(_all_right(sum(turn.said is not None for turn in verdict.turns)))
    findings += [f"{who(player)} had the coach." for player in players.values() if player.has_coach]
    how = _how(verdict, players)
    if ruling and ruling.cause and not verdict.faults:
        how = _why_the_room_stopped_it(ruling.cause, verdict, players)
    if ruling and ruling.is_played_out:
        findings.insert(0, _played_out(verdict, players))
    if ruling and (ruling.winner or ruling.is_final):
        findings += _unopened(verdict, players, ruling)
    elif ruling and (finder := sealed_finder(verdict)) and not players[finder].is_you:
        findings.append(f"There is no result until {phones_wake([players[finder].name])}.")
    else:
        findings += [_awaited(players[seat], owed) for seat, owed in verdict.owed.items()]
    return Outcome(
        headline(verdict, players, ruling), how, findings, _mood(verdict, players, ruling)
    )


def _awaited(player: Column, owed: str) -> str:
    """A player's own program opens their word, so that is nothing for them to do."""
    if not player.is_you:
        return f"{player.name} has yet {_OWED[owed]}."
    return "Checking the answers…" if owed == "reveal" else f"You have yet {_OWED[owed]}."


def _played_out(verdict: Verdict, players: Players) -> str:
    last = verdict.turns[-1]
    finder = players[OTHER[last.by]]
    unanswered = f"{who(finder)} didn't answer the last guess"
    word = "your word" if finder.is_you else f"{finder.name}'s word"
    if last.said:
        return f"{unanswered}, so the answer comes from {word}."
    return f"{unanswered}. Only {word} can answer it now."


def _all_right(answers: int) -> str:
    few = {0: "Both words were checked.", 1: "The answer was right.", 2: "Both answers were right."}
    return few.get(answers, f"All {answers:,} answers were right.")


def _winner(verdict: Verdict, ruling: Ruling | None) -> Seat | None:
    return verdict.winner or (ruling.winner if ruling else None)


def _mood(verdict: Verdict, players: Players, ruling: Ruling | None) -> Mood:
    if winner := _winner(verdict, ruling):
        return "lost" if players[OTHER[winner]].is_you else "won"
    return "tied" if verdict.played_clean else "none"


def _why_the_room_stopped_it(cause: Cause, verdict: Verdict, players: Players) -> str:
    player = players[verdict.stopped[0]]
    match cause:
        case "time" if verdict.ending == "called-off":
            return f"{who(player)} didn't choose a word in time."
        case "time":
            return f"{who(player)} ran out of time."
        case "word-lost":
            return f"{sheet.word_heading(player)} was left on another phone or browser."
        case "removed":
            return f"{who(player)} was removed from the room."
        case "room-ended":
            return f"{who(player)} still had to move when the room ended."


def _unopened(verdict: Verdict, players: Players, ruling: Ruling) -> list[str]:
    """Why a room's result isn't the audit's, or why there is none."""
    words = [sheet.word_heading(players[seat]) for seat in verdict.owed]
    if verdict.winner or not words:
        return []
    if not ruling.winner:
        return [f"{word} was never opened, so its answers can't be checked." for word in words]
    if ruling.is_final:
        return [f"{words[0]} was never opened, which loses the game."]
    return [f"{words[0]} hasn't been opened. That loses the game, unless it is opened later."]


def headline(verdict: Verdict, players: Players, ruling: Ruling | None = None) -> str:
    at_fault = {fault.by for fault in verdict.faults}
    if seat := _winner(verdict, ruling):
        winner = players[seat]
        how = " by forfeit" if at_fault else ""
        return f"You win{how}!" if winner.is_you else f"{winner.name} wins{how}."
    if len(at_fault) == 2:
        return "Nobody wins: both players forfeit."
    if at_fault:
        return f"{_forfeits(players[at_fault.pop()])}."
    if verdict.ending == "called-off":
        return "The game was called off."
    if verdict.kind == "clean":
        return "It's a tie."
    return "No result." if ruling and ruling.is_final else "No result yet."


def _forfeits(player: Column) -> str:
    return "You forfeit" if player.is_you else f"{player.name} forfeits"


def _how(verdict: Verdict, players: Players) -> str:
    at_fault = {fault.by for fault in verdict.faults}
    if at_fault and verdict.winner:
        return f"{_forfeits(players[OTHER[verdict.winner]])} the game."
    if at_fault:
        return "A win counts once the winner's word is open." if len(at_fault) == 1 else ""
    found = [turn for turn in verdict.turns if turn.solved]
    stopped = [who(players[seat]) for seat in verdict.stopped]
    match verdict.ending:
        case "solved":
            finder = who(players[found[0].by])
            return f"{finder} found the word in {counted(found[0].number, 'guess')}."
        case "tie" if stopped:
            return "Both resigned at once."
        case "tie":
            return f"Both found the word in {counted(found[0].number, 'guess')}."
        case "resigned":
            return f"{stopped[0]} resigned."
        case "called-off":
            return f"{listed(stopped)} stopped it before play began."
        case "limit":
            return f"Neither word was found in {limits.GUESSES} guesses."
    return ""


def _fault(fault: Fault, players: Players, alphabet: Alphabet) -> str:
    culprit = who(players[fault.by])
    turn = fault.turn
    if not turn:
        return f"{culprit} {_FAULTS[fault.kind]}"
    if fault.kind == "impossible-answers":
        return f"{culprit} gave answers that no legal word fits, by guess {turn.number}."
    assert turn.said and turn.truth
    guess = alphabet.upper(turn.guess)
    word = alphabet.upper(players[fault.by].word or "")
    if turn.said.solved != turn.truth.solved:
        slip = f"said that {guess} was {'the word' if turn.said.solved else 'not the word'}"
        slip += f", but the word is {word}"
    elif turn.said.count != turn.truth.count:
        shared = counted(turn.said.count, "letter")
        slip = f"said that {guess} shares {shared} with {word}, but it shares {turn.truth.count}"
    else:
        slip = f"named the wrong letters of {guess} as being in place in {word}"
    return f"{culprit} {slip}. That is a wrong answer to guess {turn.number}."


def _of_puzzle(view: PuzzleView, result: PuzzleResult) -> Outcome:
    if view.lesson:
        return Outcome("You found it!", "", [], "won")
    findings = []
    if helps := _helps(len(view.hints), view.terms.rules.assist):
        findings.append(f"You had {listed(helps)}.")
    if result.streak is not None:
        findings.append(f"Daily streak: {counted(result.streak, 'day')}.")
    par = f"A careful player needs about {counted(result.par, 'guess')} (par)."
    if not view.mine.has_found_word:
        return Outcome(f"{guesses_taken(view)}.", par, findings, "lost")
    over = len(view.mine.turns) - result.par
    against = "You took just that many."
    if over:
        against = f"You took {abs(over)} {'more' if over > 0 else 'fewer'}."
    return Outcome(f"{guesses_taken(view)}!", f"{par} {against}", findings, "won")


def puzzle_to_share(view: PuzzleView, result: PuzzleResult) -> str:
    return f"{guesses_taken(view)}{_hints(view)}; par {result.par}."


def guesses_taken(view: PuzzleView) -> str:
    guesses = counted(len(view.mine.turns), "guess")
    return f"Solved in {guesses}" if view.mine.has_found_word else f"Gave up after {guesses}"


def _hints(view: PuzzleView) -> str:
    return help_used(len(view.hints), view.terms.rules.assist)


def help_used(hints: int, assist: bool, coached: str = "") -> str:
    """`coached` names whoever had the coach. Only they had hints, so those go without saying."""
    used = [*_helps(0, assist), coach_for(coached)] if coached else _helps(hints, assist)
    return f", with {listed(used)}" if used else ""


def coach_for(name: str) -> str:
    return f"the coach for {name}"


def _helps(hints: int, assist: bool) -> list[str]:
    used = [counted(hints, "hint")] if hints else []
    if assist:
        used.append("assist")
    return used


def series_score(board: Board) -> str:
    """The score of a game and its rematches, which is empty until the first rematch."""
    return _score(board.score, board) if board.score.rematches else ""


def all_time_score(view: GameView) -> str:
    """The score over all games. It is empty unless the two had played before this series."""
    score = view.board.score
    all_games = view.all_time_score
    if not all_games or (all_games.wins, all_games.ties) == (score.wins, score.ties):
        return ""
    return f"Over all your games: {_score(all_games, view.board)}."


def _score(score: SeriesScore, board: Board) -> str:
    (left_seat, left), (right_seat, right) = board.columns.items()
    said = f"{who(left)} {score.wins[left_seat]} - {score.wins[right_seat]} {who(right)}"
    return f"{said}, {score.ties} tied" if score.ties else said


def summary(view: SolvingView) -> list[str]:
    """How things stand, for the lines that stay in the terminal."""
    if isinstance(view, GameView):
        return [*_game_summary(view), f"Log: {view.log}"]
    if not view.result:
        return ["The puzzle is unfinished, and saved. To go on: jotto resume"]
    told = _of_puzzle(view, view.result)
    word = view.terms.alphabet.upper(view.result.word)
    return [told.summary, f"The word was {word}.", *told.findings]


def _game_summary(view: GameView) -> list[str]:
    lines = []
    if view.phase is Phase.CLOSED:
        lines.append(closing.as_it_ended(view))
    told = outcome(view)
    if told and view.phase is not Phase.CLOSED:
        lines.append(told.summary)
        if view.newly_beaten:
            lines += level_text.occasion(view.newly_beaten)
        for column in (view.mine, view.theirs):
            if column.word:
                word = view.terms.alphabet.upper(column.word)
                lines.append(f"{sheet.word_heading(column)} was {word}.")
        lines += told.findings
        if score := series_score(view.board):
            lines.append(f"Score: {score}.")
        if all_games := all_time_score(view):
            lines.append(all_games)
    if view.stage < Stage.DECIDED and view.phase is not Phase.CLOSED:
        lines.append("The game is unfinished, and saved. To go on: jotto resume")
    return lines
