"""The data folders that release 2.0.0 left, ready to be played on."""

import json
import shutil
from pathlib import Path

AGAINST_A_BROWSER = "f8b2c494c8a8"


def copy_release_2(folder, address="127.0.0.1"):
    """Copy them into the folder, and return what the browser had in its `localStorage`.

    The browser's game moves to free ports at this address, since tests run side by side.
    """
    released = Path(__file__).parents[1] / "released/2.0.0"
    shutil.copytree(released, folder, dirs_exist_ok=True)
    (path,) = folder.glob(f"ana/open/*{AGAINST_A_BROWSER}*")
    private = json.loads(path.read_bytes())
    private["setup"].update(address=address, port=0, announce=False)
    private["setup"]["invitation"]["port"] = 0
    path.write_text(json.dumps(private))
    return json.loads((folder / "browser.json").read_bytes())
