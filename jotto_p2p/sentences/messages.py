"""Putting a message into words. Each kind of message has its template in one of these tables."""

import inspect

from jotto_p2p.messages import Kind, Message, Problem
from jotto_p2p.sentences.errors import ERRORS
from jotto_p2p.sentences.flaws import FLAWS
from jotto_p2p.sentences.grammar import Template
from jotto_p2p.sentences.news import NEWS
from jotto_p2p.sentences.questions import QUESTIONS
from jotto_p2p.sentences.refusals import REFUSALS
from jotto_p2p.sentences.word_files import WORD_FILE_ERRORS, WORD_FILE_NEWS, typical_rows

ERROR_TEMPLATES = ERRORS | WORD_FILE_ERRORS
TEMPLATES: dict[Kind, Template] = {
    kind: template
    for table in (REFUSALS, QUESTIONS, NEWS, WORD_FILE_NEWS, FLAWS)
    for kind, template in table.items()
}
TEMPLATES.update((problem, cause) for problem, (cause, _) in ERROR_TEMPLATES.items())


def say(message: Message) -> str:
    return _fill_in(TEMPLATES[message.kind], message)


def hint(message: Message) -> str:
    """What to do about a problem."""
    assert isinstance(message.kind, Problem)
    return _fill_in(ERROR_TEMPLATES[message.kind][1], message)


def error_lines(message: Message) -> list[str]:
    """An error and its hint. An error about a word file's columns shows them too."""
    rows = typical_rows(message.details.get("columns", ()))
    return [f"error: {say(message)}", *rows, f"hint: {hint(message)}"]


def warning_line(message: Message) -> str:
    return f"warning: {say(message)}"


def failure(message: Message) -> str:
    """A problem on one line, for a menu that goes on."""
    return f"That didn't work: {say(message)}. {hint(message)}"


def _in_words(detail: object) -> object:
    """A detail may itself be a message, or a list of them."""
    if isinstance(detail, list) and detail and isinstance(detail[0], Message):
        return " ".join(map(say, detail))
    return say(detail) if isinstance(detail, Message) else detail


def _fill_in(template: Template, message: Message) -> str:
    details = {name: _in_words(value) for name, value in message.details.items()}
    if isinstance(template, str):
        return template.format(**details)
    # A cause and its hint share their details, and each takes those that it needs.
    return template(**{name: details[name] for name in inspect.signature(template).parameters})
