"""Audit each log in a folder: python audit_all.py FOLDER"""

import sys
from pathlib import Path

import jotto_p2p as jotto

for log in sorted(Path(sys.argv[1]).glob("*.jsonl")):
    try:
        print(log.name, jotto.audit(log).verdict)
    except jotto.JottoError as error:
        print(error)
