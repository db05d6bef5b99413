"""Every sentence is in this package, and every message has one that fits its details."""

import ast
import inspect
import re
import string
from pathlib import Path

import pytest

import jotto_p2p
from jotto_p2p import messages
from jotto_p2p.messages import Message, News
from jotto_p2p.sentences.messages import ERROR_TEMPLATES, TEMPLATES, say

SOURCE = Path(jotto_p2p.__file__).parent
ENUMS = {enum.__name__: enum for enum in messages.Kind.__args__}
OTHER_MODULES = {
    path.relative_to(SOURCE): ast.parse(path.read_text("utf-8"))
    for path in SOURCE.rglob("*.py")
    if path.parent.name != "sentences"
}


def kind_named_by(node):
    if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in ENUMS:
        return ENUMS[node.value.id][node.attr]
    return None


def details_needed_by(template):
    if callable(template):
        return set(inspect.signature(template).parameters)
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


@pytest.mark.parametrize("enum", ENUMS.values(), ids=ENUMS)
def test_every_kind_has_a_template(enum):
    assert set(enum) <= TEMPLATES.keys()


def test_every_kind_is_used():
    used = {kind_named_by(node) for tree in OTHER_MODULES.values() for node in ast.walk(tree)}
    assert TEMPLATES.keys() - used == set()


def test_every_message_is_given_the_details_that_its_template_needs():
    calls = [
        node
        for tree in OTHER_MODULES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and node.args and kind_named_by(node.args[0])
    ]
    assert len(calls) > 100
    for call in calls:
        kind = kind_named_by(call.args[0])
        given = {keyword.arg for keyword in call.keywords}
        templates = ERROR_TEMPLATES.get(kind) or [TEMPLATES[kind]]
        needed = set().union(*map(details_needed_by, templates))
        assert None in given or given == needed, kind


def test_no_other_package_holds_a_sentence():
    found = []
    for path, tree in OTHER_MODULES.items():
        if path.name in ("links.py", "keyboards.py"):  # A list of words, and rows of keys.
            continue
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
            if (
                is_text
                and node not in docstrings
                and re.search(r"(^| )\w+ \w+ [a-z]{2}", node.value)
            ):
                found.append((path, node.value))
    assert found == []


def test_a_name_is_never_read_as_a_template():
    assert say(Message.of(News.OPPONENT_LEFT, name="{name} {0}")) == "{name} {0} has left."
