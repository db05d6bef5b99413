import json

from jotto_p2p.cli.main import main
from protocol.scribe import Scribe


def test_history_scores_by_key_and_counts_each_game_once(home, capsys):
    (games := home / "games").mkdir(parents=True)
    me, rival, namesake = (Scribe(seed).keys["host"] for seed in "abc")

    def save(number, opponent, name, guesses, seats=("host",)):
        log = Scribe(number)
        log.keys = {"host": me, "guest": opponent}
        log.offer(date=f"2026-01-0{number}T00:00:00Z")
        log.accept(name=name)
        for move in (log.commit, log.coin):
            move("host"), move("guest")
        if guesses:
            log.turns(*guesses.split()).revealed()
        for seat in seats:
            (games / f"{number}-{seat}.jsonl").write_bytes(log.data)

    save(1, rival, "Old name", "pears horse")
    save(2, rival, "Bea", "horse spell")
    save(3, rival, "Bea", "pears spell")
    save(4, rival, "Bea", "")
    save(5, namesake, "\x1b[2J\u202eCy", "pears horse")
    save(6, me, "Me", "pears horse", seats=("host", "guest"))
    (games / "empty.jsonl").touch()

    assert main(["history"]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[-3:] == [
        "",
        "Against [2JCy: 1 won, 0 lost, 0 tied",
        "Against Bea: 1 won, 1 lost, 1 tied",
    ]
    assert "empty.jsonl" in err and (games / "empty.jsonl").exists()

    assert main(["history", "--json"]) == 0
    results = [game["result"] for game in json.loads(capsys.readouterr().out)]
    assert results[1:] == ["won", "unfinished", "tied", "lost", "won"]


def test_no_games_is_an_empty_array(capsys):
    assert main(["history", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == []
