"""Sending a word to a friend, and playing one that a friend has sent."""

from jotto_p2p.cli.puzzles import from_code
from jotto_p2p.core import limits
from jotto_p2p.core.errors import Refused, UsageError
from jotto_p2p.display import sharing
from jotto_p2p.puzzles.codes import code_for
from jotto_p2p.terminal.context import Context, Result
from jotto_p2p.terminal.interface import Terminal, failure


async def send_a_word(terminal: Terminal) -> None:
    question = sharing.ASK_WORD
    while typed := await terminal.ask(question, hidden=True):
        length = min(max(len(typed), limits.LENGTHS[0]), limits.LENGTHS[-1])
        try:
            code = code_for(typed, length)
        except Refused as refusal:
            question = f"{refusal} {sharing.ASK_WORD}"
        else:
            await terminal.show("Send this to a friend", sharing.invitation(code, length))
            return


async def enter_a_code(context: Context) -> Result | None:
    question = "What is the code?"
    typed: str | None = ""
    while typed := await context.terminal.ask(question, draft=typed or ""):
        try:
            return await from_code(context, typed.removeprefix(sharing.command("")))
        except UsageError as error:
            question = failure(error)
    return None
