"""Checking each sentence of a review or a hint, by filtering the whole legal list the slow way."""

import re
from collections import Counter
from itertools import product
from math import log2

from jotto_p2p.coach.review import PlayerGuesses
from jotto_p2p.computer import vocabulary
from jotto_p2p.computer.levels import LEVELS
from jotto_p2p.computer.vocabulary import daily_words
from jotto_p2p.core.game.scoring import answer_in_words, score
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.core.game.words import standard_list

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
    if found := re.search(
        r"is from (.*?) to (.*), and it (?:(gained|lost) (\d)|made no diff)", text
    ):
        (one, before), (other, after) = got.items()
        for named, word, rest in ((found[1], one, other), (found[2], other, one)):
            assert Counter(letters_in(named)) == Counter(word) - Counter(rest)
            extra = letters_in(" ".join(re.findall(r"an extra \w", named)))
            assert extra == [letter for letter in letters_in(named) if letter in rest]
        assert set(one) & set(other), "they have other letters"
        assert after - before == figure(found[4]) * (-1 if found[3] == "lost" else 1)
    premises, conclusion = map(claims_in, re.split(r"So |fits that, so |answers, so ", text))
    assert conclusion and holds(premises, truth.legal[made])
    # It follows from what it cites alone: for every word in the list, or for any letters at all.
    if "No possible secret" in text:
        allowed = truth.fitting_only(got) if got else truth.legal[made]
    else:
        allowed = _any_letters_that_get(got)
    allowed = [word for word in allowed if holds(premises, [word])]
    assert holds(conclusion, allowed)
    for letter, times in re.findall(r"has (\w) at least (\d) times", text):
        assert all(word.count(letter.lower()) >= int(times) for word in allowed)
    return premises, conclusion


def _any_letters_that_get(got):
    first, *rest = map(Counter, got)
    most = first | rest[0] if rest else first
    for times in product(*(range(n + 1) for n in most.values())):
        held = dict(zip(most, times, strict=True))
        if all(sum(min(held[c], g.count(c)) for c in set(g)) == n for g, n in got.items()):
            yield "".join(letter * n for letter, n in held.items())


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
    summary, legend, *lines = lines
    assert figure(re.search(r"([\d,]+) words count as likely", legend)[1]) == len(truth.likely(0))
    counts, skills, known = Counter(reviews=1), [], {}
    for line in map(str.strip, lines):
        made = len(skills)
        if line.startswith("Guess "):
            kind, in_this_row = "guesses", 0
            skills.append(_check_guess(line, truth, made))
        elif re.match(r"[A-Z]{5} got", line):
            kind = "proofs from two rows" if "only change" in line else "proofs from one row"
            premises, conclusion = check_proof(line, truth, made)
            assert premises.items() <= known.items(), "it leans on a step that wasn't shown"
            assert not conclusion.keys() & known.keys()
            known |= conclusion
            in_this_row += 1
            assert in_this_row <= 3
        elif line.startswith("More steps like these"):
            kind = "sums of further steps"
            assert in_this_row and holds(claims_in(line), truth.legal[made])
            known |= claims_in(line)
        elif line.startswith("Proved so far"):
            kind = "alphabets"
            assert claims_in(line) == known
        elif " was a better guess. " in line:
            kind = "better guesses"
            better, *reasons = re.findall(r"\w.*?\.", line)
            assert reasons and skills[-1] <= 95
            for reason in reasons:
                _check_reason(reason, truth, made - 1, words_in(better)[0])
        elif " changes only one letter of " in line:
            kind = "guesses that are easy to reason from"
            guess, other = words_in(line)
            assert guess == truth.guesses[made - 1] and other in truth.guesses[: made - 1]
            assert (Counter(guess) - Counter(other)).total() == 1 and skills[-1] <= 95
        elif line.startswith("There is no proof to show"):
            kind = "games with no proof"
            assert not known
        elif line.startswith("It was"):
            kind = "finds"
            _check_find(line, truth)
        else:
            kind = "counts of words left"
            _check_left(line, truth, made)
        counts[kind] += 1
    guesses = f"{'' if truth.secret in truth.guesses else 'not found in '}{len(truth.guesses)}"
    word = "" if truth.secret in truth.guesses else f". The word was {truth.secret.upper()}."
    skill = round(sum(skills) / len(skills))
    assert re.search(rf": {guesses} guess(es)?, skill {skill}{word}$", summary)
    assert len(skills) == len(truth.guesses)
    return counts


def _check_guess(line, truth, made):
    form = r"Guess (\d+): (\w+) (?:was the word|got (.*))\. Skill (\d+)(?:, (\w+) luck)?\."
    number, guess, got, skill, luck = re.fullmatch(form, line).groups()
    said = score(guess.lower(), truth.secret, True)
    assert (int(number), guess.lower()) == (made + 1, truth.guesses[made])
    assert got == (None if said.solved else answer_in_words(guess, said))
    assert luck == _luck(said, truth.sizes(guess.lower(), made))
    return int(skill)


def _luck(said, sizes):
    """An answer that removes the last likely word can't be compared with the others."""
    if said not in sizes:
        return "good" if said.solved else None
    lefts = [
        0 if answer_in_words.solved else n for answer_in_words, n in sizes.items() for _ in range(n)
    ]
    left = 0 if said.solved else sizes[said]
    lead = (sum(n > left for n in lefts) - sum(n < left for n in lefts)) / len(lefts)
    return "good" if lead >= 0.4 else "bad" if lead <= -0.4 else "even"


def _meant(is_likely, truth, made):
    """A sentence is about every word that fits, unless it says that it is about the likely ones."""
    return truth.likely(made) if is_likely else list(truth.legal[made])


def _check_find(line, truth):
    assert truth.guesses[-1] == truth.secret
    if found := re.fullmatch(r"It wasn't a likely word, but .* among the (\S+) that fitted.", line):
        assert truth.secret not in truth.likely(-2) and figure(found[1]) == len(truth.legal[-2])
    else:
        found = re.fullmatch(r"It was (?:the only|one of (\S+)) (likely )?words? left\.", line)
        words = _meant(found[2], truth, -2)
        assert truth.secret in words and len(words) == (figure(found[1]) or 1)


def _check_left(line, truth, made):
    first = r"(?:No likely word is left|This answer leaves (\S+) (likely )?words?(: .*?)?)\."
    found = re.fullmatch(first + r"(?: (\S+) unlikely words? still fits?(: .*)?\.)?", line)
    count, is_likely, names, others, other_names = found.groups()
    words = _meant(is_likely or not count, truth, made)
    unlikely = [word for word in truth.legal[made] if word not in words]
    assert not (others and set(unlikely) & set(truth.likely(made)))
    for told, named, meant in ((count, names, words), (others, other_names, unlikely)):
        assert figure(told) == len(meant)
        assert words_in(named or "") == (vocabulary.polite(meant) if len(meant) <= 12 else [])


def _check_reason(sentence, truth, made, better):
    guess, fitting = truth.guesses[made], truth.fitting(made)
    if re.search(r"(\d|each|split the) (likely )?word", sentence) and "It tests" not in sentence:
        assert ("likely word" in sentence) == (len(fitting) < len(truth.legal[made]))
    if sentence.startswith("It could have been the word"):
        assert better in truth.legal[made] and guess not in truth.legal[made]
    elif sentence.startswith("Both could have been the word"):
        assert better in fitting and guess in truth.legal[made] and guess not in fitting
    elif sentence.startswith("It tests"):
        for letter in letters_in(sentence):
            share = sum(letter in word for word in fitting) / len(fitting)
            assert 0.2 <= share <= 0.8 and letter in set(better) - set(guess)
    elif " can't tell " in sentence:
        named, *alike = words_in(sentence)
        assert named == guess and len(alike) > 1 and set(alike) <= set(fitting)
        assert len({score(guess, word, True) for word in alike}) == 1
    elif found := re.search(r"gets a different answer from each|at most (\d+) ", sentence):
        most = max(truth.sizes(better, made).values())
        assert most == int(found[1] or 1) < max(truth.sizes(guess, made).values())
    elif sentence.endswith("more evenly."):
        assert _unevenness(truth.sizes(better, made)) < _unevenness(truth.sizes(guess, made))
    else:
        found = re.fullmatch(
            r"Before .*, (\w+) .* leave (\S+) .*, and (\w+) only (\S+)\.", sentence
        )
        assert words_in(sentence) == [guess, better] and figure(found[4]) < figure(found[2])
        for word, told in ((guess, found[2]), (better, found[4])):
            assert round(truth.average_left(word, made)) == figure(told)


def _unevenness(sizes):
    return round(sum(size * log2(size) for size in sizes.values()), 9)
