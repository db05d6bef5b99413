"""Write schema.json from the types that the program itself decodes.

python -m protocol.make_schema
"""

import json
from pathlib import Path

import msgspec

from jotto_p2p.core.log.entries import Line
from jotto_p2p.core.net.messages import LinkMessage

PATH = Path(__file__).with_name("schema.json")


def schema():
    lines, definitions = msgspec.json.schema_components([Line, LinkMessage])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "One line of a jotto-p2p log, in format 1 or 2, or of a link",
        "anyOf": list(lines),
        "$defs": definitions,
    }


if __name__ == "__main__":
    PATH.write_text(json.dumps(schema(), indent=2) + "\n", newline="\n")
