"""A new user's machine: a folder outside the checkout, with an empty environment."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parents[2]
OWN_GAMES = ROOT / "docs/examples/own_games"
OWN_NAMES = tuple(sorted(["crazy_eights", *(each.stem for each in OWN_GAMES.glob("*.py"))]))
CLEAN = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "MYPYPATH")}


def run(folder, *command, typed="", fails=False):
    """Return what a command prints; if it is to fail, its errors too."""
    ended = subprocess.run(
        command, cwd=folder, env=CLEAN, input=typed, capture_output=True, encoding="utf-8"
    )
    assert bool(ended.returncode) == fails, ended.stdout + ended.stderr
    return ended.stdout + ended.stderr if fails else ended.stdout


class User:
    def __init__(self, folder, *requirements):
        venv.create(folder / "env")
        self.folder = folder
        self.scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        self.pip("install", "--no-compile", *requirements)

    def pip(self, *arguments):
        pip = sys.executable, "-m", "pip", "--python", self.folder / "env"
        return run(self.folder, *pip, *arguments)

    def run(self, program, *arguments, **options):
        return run(self.folder, self.scripts / program, *arguments, **options)

    def python(self, source, **options):
        (self.folder / "program.py").write_text(source, encoding="utf-8")
        return self.run("python", "program.py", **options)
