"""What the page's scripts do, in Python, for trying the server without a browser."""

import json
import re
import secrets

from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.log.commitments import word_commitment

TOKEN = r"[a-z]{5}(?:-[a-z]{5}){3}"
LINK = rf"http://[\d.]+:\d+/{TOKEN}"
SALT = "ab" * 32


def without_tokens(text):
    """A link ends in four random words, and by chance one may be a secret that a test looks for."""
    return re.sub(TOKEN, "", text)


class Page:
    """One tab. It asks only when it is told to, so a test can let it fall silent."""

    def __init__(self, client, link, browser=None):
        self.client, self.link = client, link
        self.browser = secrets.token_hex(32) if browser is None else browser
        self.tab = secrets.token_hex(32)
        self.state, self.name, self.made, self.heard = {}, "", 0, []
        self.word = None

    async def post(self, path, **fields):
        """The status and the reply."""
        sender = {"browser": self.browser, "tab": self.tab, "claim": not self.heard}
        async with self.client.post(f"{self.link}/{path}", json=sender | fields) as response:
            text = await response.text()
        self.heard.append(without_tokens(text))
        if response.content_type != "application/json":
            return response.status, text
        reply = json.loads(text)
        if "state" in reply and reply["made"] > self.made:
            self.state, self.name, self.made = reply["state"], reply["name"], reply["made"]
        return response.status, reply

    async def look(self):
        status, reply = await self.post("state")
        assert status == 200, reply
        return self.state

    async def until(self, condition):
        await self.look()
        while not condition(self.state):
            status, reply = await self.post("state", since=self.name)
            assert status == 200, reply
        return self.state

    async def may(self, *actions):
        return await self.until(lambda state: state["allowed"].keys() & actions)

    async def act(self, kind, moment=None, **fields):
        moment = self.state["allowed"].get(kind, "") if moment is None else moment
        return (await self.post("act", action={"type": kind, **fields}, moment=moment))[1]

    async def do(self, kind, **fields):
        """Wait until the action is allowed, and see that it is taken."""
        if kind not in self.state.get("allowed", ()):
            await self.may(kind)
        reply = await self.act(kind, **fields)
        assert not reply.keys() & {"stale", "refused"}, reply
        return self.state

    async def seal(self, word):
        state = await self.may("seal")
        self.word = word
        await self.do(
            "seal", commitment=word_commitment(state["id"], state["match"]["seat"], SALT, word)
        )

    async def answer(self):
        guess = (await self.may("answer"))["board"]["columns"][1]["turns"][-1]["guess"]
        await self.do("answer", **score(guess, self.word, True)._asdict())

    async def open(self):
        await self.do("open", word=self.word, salt=SALT)
