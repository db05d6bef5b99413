"""Checking each sentence of a review against its game, by filtering word lists the slow way."""

import asyncio
import re
from collections import Counter
from random import Random

from jotto_p2p.bot import vocabulary
from jotto_p2p.coach.review import PlayerGuesses
from jotto_p2p.game.daily import daily_words
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.game.scoring import score
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.turn import Turn
from jotto_p2p.game.words import standard_list
from jotto_p2p.sentences.sheet import answer
from jotto_p2p.ui.review import review

LEGAL = standard_list(5).words
LIKELY = {
    "daily": set(daily_words()),
    "medium": vocabulary.common(5, vocabulary.EVERYDAY),
    "person": vocabulary.common(5, vocabulary.FAMILIAR),
}


def player(guesses, secret="pears", last=False, name="ana", source="person"):
    scored = [(guess, score(guess, secret, True)) for guess in guesses.split()]
    turns = [Turn(n, guess, said, said) for n, (guess, said) in enumerate(scored, 1)]
    return PlayerGuesses(name, turns, source, last, secret)


def words_in(text):
    return [word.lower() for word in re.findall(r"\b[A-Z]{5}\b", text)]


def figure(text):
    return int(text.replace(",", "")) if text else 0


class Game:
    """A careless player's, who sometimes gives up. Lists are indexed by the guesses made."""

    def __init__(self, seed):
        random = Random(seed)
        self.source = random.choice(list(LIKELY))
        likely = sorted(LIKELY[self.source])
        self.secret = random.choice(LEGAL if self.source == "person" and seed % 3 == 0 else likely)
        self.guesses, self.legal = [], [LEGAL]
        while self.secret not in self.guesses and len(self.guesses) < random.randint(4, 40):
            choices = self.fitting(-1) if random.random() < 0.6 else likely
            guess = random.choice([word for word in choices if word not in self.guesses])
            said = score(guess, self.secret, True)
            self.guesses.append(guess)
            self.legal.append([w for w in self.legal[-1] if score(guess, w, True) == said])

    def fitting(self, made):
        return [word for word in self.legal[made] if word in LIKELY[self.source]] or self.legal[
            made
        ]

    def rarer(self, made):
        return len(self.legal[made]) - len(self.fitting(made)) if self.source == "person" else 0

    def sizes(self, guess, made):
        return Counter(score(guess, word, True) for word in self.fitting(made))

    def average_left(self, guess, made):
        return sum(n * n for n in self.sizes(guess, made).values()) / len(self.fitting(made))


def check_a_review(seed):
    """Raises if a sentence is false, or is of no known form. Counts the sentences of each kind."""
    game = Game(seed)
    guesses = player(" ".join(game.guesses), game.secret, source=game.source)
    reviewed = asyncio.run(review(Terms(CLASSIC, standard_list(5)), [guesses], [""]))
    lines = reviewed.in_sentences()
    summary, counting, *lines = lines[: lines.index("")]
    assert figure(re.search(r"[\d,]+", counting)[0]) == len(game.fitting(0))
    counts, skills, betters, made = Counter(reviews=1), [], [], 0
    for line in lines:
        if re.match(r"\d+\. ", line):
            kind = "guesses"
            skills.append(_check_guess(line, game, betters))
        elif found := re.match(r"Guess (\d+) cost the most\. (.*)", line):
            kind, made = "costliest guesses", int(found[1]) - 1
            assert skills[made] == min(skills)
            for sentence in re.findall(r"\w.*?\.", found[2]):
                _check_reason(sentence, game, made, betters[made])
        elif found := re.match(
            r"Before guess (\d+) it could be (.*?)(?:, or (\S+) rarer .*)?\.$", line
        ):
            kind, made = "lists of words", int(found[1]) - 1
            assert (words_in(found[2]), figure(found[3])) == (game.fitting(made), game.rarer(made))
        elif found := re.match(r"(\w+) gets (.*?)(, or is the word)?\.$", line):
            kind = "splits"
            _check_split(found, game, made)
        else:
            kind, way = "ways of the computer's", words_in(line)
            assert line.startswith("Computer's way") and way.index(game.secret) == len(way) - 1
        counts[kind] += 1
    assert f" {len(game.guesses)} guess" in summary
    assert f"skill {round(sum(skills) / len(skills))}," in summary
    return counts


def _check_guess(line, game, betters):
    form = r"(\d+)\. (\w+) (?:was it|got (\d) and left (\S+) words?(?:, and (\S+) rarer)?)\. "
    found = re.fullmatch(form + r"Skill (\d+), (\w+) luck\.(?: Better: (\w+)\.)?", line)
    number, guess = int(found[1]), found[2].lower()
    said = score(guess, game.secret, True)
    assert guess == game.guesses[number - 1] and said.solved == (found[3] is None)
    if not said.solved:
        told = int(found[3]), figure(found[4]), figure(found[5])
        assert told == (said.count, len(game.fitting(number)), game.rarer(number))
    sizes = game.sizes(guess, number - 1)
    left = sorted(0 if answer.solved else n for answer, n in sizes.items() for _ in range(n))
    if said in sizes and not said.solved:
        assert found[7] != "good" or sizes[said] < left[-1] >= left[len(left) // 2] >= sizes[said]
        assert found[7] != "bad" or sizes[said] > left[0] <= left[len(left) // 2] <= sizes[said]
    betters.append(found[8] and found[8].lower())
    return int(found[6])


def _check_reason(sentence, game, made, better):
    guess, fitting = game.guesses[made], game.fitting(made)
    if found := re.fullmatch(
        r"\w+ couldn't be the word: (\w+) got (\d), and would have got (\d)\.", sentence
    ):
        earlier = found[1].lower()
        assert earlier in game.guesses[:made] and guess not in game.legal[made]
        assert [score(earlier, word, True).count for word in (game.secret, guess)] == [
            int(found[2]),
            int(found[3]),
        ]
    elif "couldn't be the word" in sentence:
        assert guess not in game.legal[made]
    elif sentence.startswith("It was already settled"):
        for letters, side in re.findall(r"(\w(?:(?:, | and )\w)*) (?:is|are) (in|out)\b", sentence):
            for letter in re.findall("[a-z]", re.sub("[a-z]", "", letters).lower()):
                assert letter in guess
                assert all((letter in word) == (side == "in") for word in game.legal[made])
    elif sentence.endswith("worth testing."):
        for letter in re.findall(r"\b[A-Z]\b", sentence):
            share = sum(letter.lower() in word for word in fitting) / len(fitting)
            assert 0.2 <= share <= 0.8 and letter.lower() in set(better) - set(guess)
    else:
        found = re.fullmatch(r"On average (\w+) leaves (\S+) words?, and (\w+) (\S+)\.", sentence)
        for word, told in (found.group(1, 2), found.group(3, 4)):
            assert round(game.average_left(word.lower(), made)) == figure(told)


def _check_split(found, game, made):
    guess, listed = found[1].lower(), []
    for group in found[2].split("; "):
        said, words = group.split(" from ")
        listed += words_in(words)
        assert all(answer(found[1], score(guess, word, True)) == said for word in words_in(words))
    assert sorted(listed + [guess] * bool(found[3])) == game.fitting(made)
