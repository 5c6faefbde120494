"""Build the wheel, install it in a new environment, and use it from outside the checkout."""

import json
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from support.site import chromium, serve, settled, table, visitor

ROOT = Path(__file__).resolve().parent.parent
ROUTES = ["", "learn", "rules", "practice", "compare", "table", "progress", "settings", "play"]
QUESTION = {"ask": "solve", "game": "bezique", "trump": "H", "hands": ["AS", "TS"], "plays": ""}


def main(folder: Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT], check=True, stdout=subprocess.DEVNULL
    )
    (wheel,) = folder.glob("*.whl")
    top_level = {name.split("/")[0].split("-")[0] for name in ZipFile(wheel).namelist()}
    assert top_level == {"atout"}, top_level
    venv.create(folder / "env", with_pip=True)
    pip, atout = folder / "env/bin/pip", folder / "env/bin/atout"
    subprocess.run([pip, "install", "--quiet", "--constraint", ROOT / "constraints.txt", wheel], check=True)

    answer = subprocess.check_output([atout, "ask"], input=json.dumps(QUESTION), text=True, cwd=folder)
    assert json.loads(answer) == {"values": {"AS": 30}}, answer
    with serve(folder / "data", command=[str(atout), "serve", "--no-browser", "--port"]) as site, chromium() as browser:
        page = visitor(browser, site.url).new_page()
        for route in ROUTES:
            page.goto(f"./{route}?game=bela")
            settled(page)
        assert table(page).locator("button.card").count() == 6
        assert "Traceback" not in site.log.read_text(), site.log.read_text()
    print("The wheel works outside the checkout.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
