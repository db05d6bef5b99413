"""What a room's results must be, worked out from each log and from the words on the phones."""

import io

import openpyxl

from jotto_p2p.core.game.rules import OTHER, SEATS
from jotto_p2p.core.game.scoring import score
from jotto_p2p.room.marks.exports import standings_json
from jotto_p2p.room.marks.workbook import workbook


def points_of(result, referee, seat):
    if not result:
        return 0
    return 1 if result.winner is None else 2 * (result.winner == referee.players[seat].key)


def check_result(found, result, words, counts):
    """`found` is a game's audit, and `words` has what each seat sealed, opened or not."""
    referee, verdict = found.referee, found.verdict
    if verdict.ending in (None, "called-off"):
        assert not result, "a game that wasn't played has a result"
        return
    is_open = {seat: bool(referee.side(seat).secret) for seat in SEATS}
    lied = {seat: _lied(verdict, seat, words[seat]) for seat in SEATS}
    deserved = _points_with_both_open(verdict, words, lied)
    for seat in SEATS:
        points, other = points_of(result, referee, seat), OTHER[seat]
        if not is_open[seat]:
            assert points == 0, "a sealed word has points"
            continue
        assert not (points and lied[seat]), "a liar has points"
        if _found_it(verdict, other) and not _found_it(verdict, seat):
            counts["games that only the other was told they had found"] += 1
            assert not points or _is_excused(verdict, other, words, lied), "the finder lost"
        if is_open[other]:
            assert points == deserved[seat], "a game with both words open has the wrong result"
        elif _found_it(verdict, other) and not _found_it(verdict, seat) and not verdict.faults:
            assert not result, "a finder's sealed word has given a result"
            counts["finders whose word stayed sealed"] += 1
        elif lied[other] and _gave_up(verdict, seat):
            counts["liars whose victim had resigned"] += 1
        else:
            assert points >= deserved[seat], "a sealed word cost the opponent a point"
            counts["words that stayed sealed"] += 1
        if _found_it(verdict, seat) and not lied[seat] and not _gave_up(verdict, seat):
            assert points, "a finder has no points"
            counts["finders with points"] += 1
            counts["games played out"] += seat in verdict.stopped


def _is_excused(verdict, finder, words, lied):
    """Whether the finder's opponent may have points. A removal shows as giving up."""
    last = verdict.turns[-1]
    right_and_unanswered = last.by != finder and not last.said and last.guess == words[finder]
    return lied[finder] or _gave_up(verdict, finder) or right_and_unanswered


def _lied(verdict, seat, word):
    answered = [turn for turn in verdict.turns if turn.by != seat and turn.said]
    return any(turn.said != score(turn.guess, word, True) for turn in answered)


def _found_it(verdict, seat):
    return any(turn.solved for turn in verdict.turns if turn.by == seat)


def _gave_up(verdict, seat):
    """It stopped, and not just with the answer to a last guess still to give."""
    owed_the_last_answer = _found_it(verdict, seat) and verdict.turns[-1].by != seat
    return seat in verdict.stopped and not owed_the_last_answer


def _points_with_both_open(verdict, words, lied):
    """Whoever stalls is resigned, so stalling shows here as giving up."""
    losers = [seat for seat in SEATS if lied[seat]]
    losers = losers or [seat for seat in SEATS if _gave_up(verdict, seat)]
    if not losers:
        guessed = {turn.by for turn in verdict.turns if turn.guess == words[OTHER[turn.by]]}
        losers = [seat for seat in SEATS if seat not in guessed]
    return {seat: (2 * (seat not in losers) if losers else 1) for seat in SEATS}


def check_rankings_agree(wall, marks):
    """`wall` is the room as a projector's page is told it. `marks` is what `standings` read."""
    games = [(row["rank"], row["name"]) for row in wall["standings"]]
    words = [(row["rank"], row["name"]) for row in wall["solves"]]
    rows = standings_json(marks.rankings)
    by_words = [(row["word_rank"], row["name"]) for row in rows if row["word_rank"]]
    assert sorted(by_words) == sorted(words)
    assert [(row["rank"], row["name"]) for row in rows if row["rank"]] == games
    assert all(bool(row["rank"]) == bool(row["played"]) for row in rows)
    assert all(name in wall["awaited"] for name in marks.rankings.awaited)
    book = openpyxl.load_workbook(io.BytesIO(workbook(marks)))
    for title, shown in (("Standings", games), ("Words found", words)):
        ranked = list(book[title].values)[1:] if title in book else []
        assert [row[:2] for row in ranked if row[0]] == shown
