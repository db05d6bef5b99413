"""What the README and the docs show is what happens."""

import re
from pathlib import Path

import pytest

from jotto_p2p.cli.main import main
from tests.support.processes import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("protocol/*.md")]


@pytest.mark.parametrize(("name", "code"), [("clean", 0), ("forfeit", 1)])
def test_the_example_logs(name, code):
    assert main(["audit", str(ROOT / "docs" / "examples" / f"{name}.jsonl")]) == code


def test_the_audit_page_shows_real_output(capsys):
    main(["audit", str(ROOT / "docs" / "examples" / "forfeit.jsonl")])
    assert capsys.readouterr().out in (ROOT / "docs" / "audit.md").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_documented(capsys, command):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    manual = (ROOT / "docs" / "commands.md").read_text("utf-8")
    assert all(
        option in manual for option in re.findall(r"--[a-z-]+[a-z]", capsys.readouterr().out)
    )
