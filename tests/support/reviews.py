"""Checking each sentence of a review or a hint, by filtering the whole legal list the slow way."""

import re
from collections import Counter

from jotto_p2p.bot import vocabulary
from jotto_p2p.coach.review import PlayerGuesses
from jotto_p2p.game.daily import daily_words
from jotto_p2p.game.levels import LEVELS
from jotto_p2p.game.scoring import score
from jotto_p2p.game.turn import Turn
from jotto_p2p.game.words import standard_list
from jotto_p2p.sentences.sheet import answer

LEGAL = standard_list(5).words
LIKELY = {
    "daily": set(daily_words()),
    "easy": {word for word in vocabulary.common(5, vocabulary.SIMPLE) if len(set(word)) == 5},
    "2": vocabulary.common(5, vocabulary.SIMPLE),
    **dict.fromkeys(LEVELS[2:], vocabulary.common(5, vocabulary.EVERYDAY)),
    "person": vocabulary.common(5, vocabulary.FAMILIAR),
}
_LETTERS = r"\b[A-Z](?:(?:, | and | or )[A-Z])*\b"
_COUNT = r"([\d,]+) (likely )?words?(?: fits?)?(?:,? and ([\d,]+) others?)?"


def player(guesses, secret="pears", last=False, name="ana", source="person"):
    scored = [(guess, score(guess, secret, True)) for guess in guesses.split()]
    turns = [Turn(n, guess, said, said) for n, (guess, said) in enumerate(scored, 1)]
    return PlayerGuesses(name, turns, source, last, secret)


def words_in(text):
    return [word.lower() for word in re.findall(r"\b[A-Z]{5}\b", text)]


def letters_in(text):
    return [letter.lower() for letter in re.findall(r"\b[A-Z]\b", text)]


def claims_in(text):
    """Each letter that the text says is in (True) or out."""
    found = re.findall(rf"({_LETTERS}) (?:is|are) (in|out)\b", text)
    return {letter: side == "in" for letters, side in found for letter in letters_in(letters)}


def figure(text):
    return int(text.replace(",", "")) if text else 0


def holds(claims, words):
    return all((letter in word) == is_in for letter, is_in in claims.items() for word in words)


class Truth:
    """One player's guesses at a word. Lists are indexed by the guesses made."""

    def __init__(self, secret, source):
        self.secret, self.source = secret, source
        self.guesses, self.legal = [], [LEGAL]

    def guess(self, word):
        self.guesses.append(word)
        self.legal.append(self.fitting_only([word], self.legal[-1]))

    def fitting_only(self, guesses, words=LEGAL):
        for guess in guesses:
            said = score(guess, self.secret, True)
            words = [word for word in words if score(guess, word, True) == said]
        return words

    def likely(self, made):
        return [word for word in self.legal[made] if word in LIKELY[self.source]]

    def fitting(self, made):
        return self.likely(made) or list(self.legal[made])

    def sizes(self, guess, made):
        return Counter(score(guess, word, True) for word in self.fitting(made))

    def average_left(self, guess, made):
        return sum(n * n for n in self.sizes(guess, made).values()) / len(self.fitting(made))

    def check_count(self, text, made):
        """A count is of every word that fits, unless it says that it is of the likely ones."""
        first, is_likely, others = re.fullmatch(_COUNT, text).groups()
        assert figure(first) + figure(others) == len(self.legal[made])
        assert bool(is_likely) == bool(others)
        assert not is_likely or figure(first) == len(self.likely(made))


def check_hint(text, truth, marks):
    """Raises if a sentence is false, or is of no known form. Returns the kind of hint."""
    legal = truth.legal[-1]
    if found := re.fullmatch(r"Try (\w+)\. (.*)", text):
        word = found[1].lower()
        assert word in LEGAL and word not in truth.guesses
        assert found[2].startswith("It fits every" if word in legal else "It can't be the word")
        if "tells apart" in text or "splits" in text:
            assert len(truth.sizes(word, -1)) > 1
        return "suggestions"
    if found := re.fullmatch(r"(\d.*?)\. (.*)", text):
        truth.check_count(found[1], -1)
        _check_pointer(found[2], truth, marks)
        return "nudges"
    check_proof(text, truth, -1)
    return "proofs"


def check_proof(text, truth, made):
    """Returns the letters that it takes as known, and those that it proves."""
    got = {guess.lower(): int(n) for guess, n in re.findall(r"([A-Z]{5}) got (\d)", text)}
    assert got.keys() <= set(truth.guesses[: made if made >= 0 else None])
    assert all(score(guess, truth.secret, True).count == n for guess, n in got.items())
    if found := re.search(r"swapping (.*) for (.*) (?:(gained|lost) (\d)|changed nothing)\.", text):
        (one, before), (other, after) = got.items()
        for named, word, rest in ((found[1], one, other), (found[2], other, one)):
            assert Counter(letters_in(named)) == Counter(word) - Counter(rest)
            extra = letters_in(" ".join(re.findall(r"an extra \w", named)))
            assert extra == [letter for letter in letters_in(named) if letter in rest]
        assert set(one) & set(other), "they have other letters"
        assert after - before == figure(found[4]) * (-1 if found[3] == "lost" else 1)
    premises, conclusion = map(claims_in, re.split(r"So |fits that, so |answers, so ", text))
    assert conclusion and holds(premises, truth.legal[made])
    # It follows from what it cites alone, for every word in the list.
    allowed = truth.fitting_only(got) if got else truth.legal[made]
    assert holds(conclusion, [word for word in allowed if holds(premises, [word])])
    return premises, conclusion


def _check_pointer(text, truth, marks):
    legal = truth.legal[-1]
    meant = truth.likely(-1) if text.startswith("The likely") else legal
    if text.startswith("One of your marks"):
        assert any(holds({letter: mark != "circled"}, legal) for letter, mark in marks.items())
    elif found := re.fullmatch(r"Look again at (.*): you can be sure of (?:all )?(\d) .*", text):
        letters = set("".join(words_in(found[1])))
        sure = [c for c in letters if holds({c: True}, legal) or holds({c: False}, legal)]
        assert set(words_in(found[1])) <= set(truth.guesses) and len(sure) >= int(found[2])
    elif text.startswith("Next, find out if it has "):
        assert all(len({c in word for word in legal}) == 2 for c in letters_in(text))
    elif text.endswith("all use the same letters."):
        assert len({frozenset(word) for word in meant}) == 1
    else:
        (word,) = meant
        assert text.endswith(f" starts with {word[0].upper()}.")


def check_review(lines, truth):
    """One player's lines. Raises as `check_hint` does, and counts the sentences of each kind."""
    summary, counting, *lines = lines
    assert figure(re.search(r"([\d,]+) words as likely", counting)[1]) == len(truth.likely(0))
    counts, rows, made = Counter(reviews=1), [], 0
    for line in lines:
        if re.match(r"\d+\. ", line):
            kind = "guesses"
            rows.append(_check_guess(line, truth))
        elif found := re.match(r"Guess (\d+) cost the most\. (.*)", line):
            kind, made = "costliest guesses", int(found[1]) - 1
            assert rows[made]["skill"] == min(row["skill"] for row in rows)
            for sentence in re.findall(r"\w.*?\.", found[2]):
                _check_reason(sentence, truth, made, rows[made]["better"])
        elif " fitted every answer, but lost skill for being unlikely" in line:
            kind = "long shots"
            for word in words_in(line):
                at = truth.guesses.index(word)
                assert word in truth.legal[at] and word not in truth.likely(at)
                assert rows[at]["skill"] < 100
        elif found := re.match(r"(\w+) was a gamble that paid off: (\S+) other", line):
            kind = "gambles"
            assert found[1].lower() == truth.secret == truth.guesses[-1]
            assert figure(found[2]) == len(truth.legal[-2]) - 1
        elif found := re.match(r"Before guess (\d+) (.*?)\.(.*)", line):
            kind, made = "lists of words", int(found[1]) - 1
            _check_list(found[2], found[3], truth, made)
        elif found := re.match(r"(\w+) gets (.*?)(, or is the word)?\.$", line):
            kind = "splits"
            _check_split(found, truth, made)
        else:
            kind, way = "ways of the computer's", words_in(line)
            assert line.startswith("Computer's way") and way.index(truth.secret) == len(way) - 1
        counts[kind] += 1
    _check_summary(summary, rows, truth)
    return counts


def _check_summary(summary, rows, truth):
    assert f" {len(truth.guesses)} guess" in summary and len(rows) == len(truth.guesses)
    assert ("not found" in summary) == (truth.secret not in truth.guesses)
    assert f"skill {round(sum(row['skill'] for row in rows) / len(rows))}," in summary
    said = {row["luck"] for row in rows} - {"even"} or {"even"}
    assert len(said) > 1 or summary.endswith(f"{said.pop()} luck")


def _check_guess(line, truth):
    form = r"(\d+)\. (\w+) (?:was it|got (\d) and left (.*?))\. Skill (\d+), (\w+) luck\."
    found = re.fullmatch(form + r"(?: Better: (\w+)\.)?", line)
    number, guess, count, left, skill, luck, better = found.groups()
    number, guess = int(number), guess.lower()
    said = score(guess, truth.secret, True)
    assert guess == truth.guesses[number - 1] and said.solved == (count is None)
    if not said.solved:
        assert int(count) == said.count
        truth.check_count(left, number)
    sizes = truth.sizes(guess, number - 1)
    lefts = sorted(0 if answer.solved else n for answer, n in sizes.items() for _ in range(n))
    if said in sizes and not said.solved:
        assert luck != "good" or sizes[said] < lefts[-1] >= lefts[len(lefts) // 2] >= sizes[said]
        assert luck != "bad" or sizes[said] > lefts[0] <= lefts[len(lefts) // 2] <= sizes[said]
    return {"skill": int(skill), "luck": luck, "better": better and better.lower()}


def _check_list(first, rest, truth, made):
    if not rest:
        assert first.startswith("it could be") and words_in(first) == list(truth.legal[made])
        return
    assert first.startswith("the likely words") and words_in(first) == truth.likely(made)
    others = set(truth.legal[made]) - set(truth.likely(made))
    assert figure(rest.split()[0]) == len(others)
    named = set(words_in(rest))
    assert named <= others & LIKELY["person"] and bool(named) == bool(others & LIKELY["person"])


def _check_reason(sentence, truth, made, better):
    guess, fitting = truth.guesses[made], truth.fitting(made)
    if "couldn't be the word" in sentence:
        assert guess not in truth.legal[made]
        if found := re.search(r": (\w+) got (\d), and would have got (\d)\.", sentence):
            earlier = found[1].lower()
            counts = [score(earlier, word, True).count for word in (truth.secret, guess)]
            assert earlier in truth.guesses[:made] and counts == [int(found[2]), int(found[3])]
    elif sentence.startswith("It was already settled"):
        settled = claims_in(sentence)
        assert settled and set(settled) <= set(guess) and holds(settled, truth.legal[made])
    elif sentence.endswith("worth testing."):
        for letter in letters_in(sentence):
            share = sum(letter in word for word in fitting) / len(fitting)
            assert 0.2 <= share <= 0.8 and letter in set(better) - set(guess)
    else:
        form = r"On average (\w+) leaves (\S+) (likely )?words?, and (\w+) (\S+)\."
        found = re.fullmatch(form, sentence)
        assert bool(found[3]) == (len(fitting) < len(truth.legal[made]))
        for word, told in (found.group(1, 2), found.group(4, 5)):
            assert round(truth.average_left(word.lower(), made)) == figure(told)


def _check_split(found, truth, made):
    guess, listed = found[1].lower(), []
    for group in found[2].split("; "):
        said, words = group.split(" from ")
        listed += words_in(words)
        assert all(answer(found[1], score(guess, word, True)) == said for word in words_in(words))
    assert sorted(listed + [guess] * bool(found[3])) == truth.fitting(made)
