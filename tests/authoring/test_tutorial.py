"""The tutorial works at the end of each section, in a file that is edited as it says."""

import ast
import re
import runpy
from pathlib import Path

from tabletop_engines import Match

PAGE = Path(__file__).parents[2] / "docs/guides/write-a-game.md"
LAST = ("GAME", "__main__")


def name_of(node):
    match node:
        case ast.ClassDef() | ast.FunctionDef():
            return node.name
        case ast.Assign():
            return node.targets[0].id
        case ast.If():
            return "__main__"
    return ast.unparse(node)


def stages():
    """Yield the whole file after each section, from the first that defines the game."""
    parts = {}
    for section in PAGE.read_text("utf-8").split("\n## "):
        code = "".join(re.findall(r"^```python\n(.*?)^```", section, re.M | re.S))
        parts |= {name_of(node): ast.unparse(node) for node in ast.parse(code).body}
        if code and "GAME" in parts:
            order = [*(name for name in parts if name not in LAST), *LAST]
            source = "\n\n".join(parts[name] for name in order)
            yield (
                source.replace("revision=1", "revision=2") if "`revision=2`" in section else source
            )


def test_the_file_runs_after_each_section(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    revisions = []
    for source in stages():
        Path("goof.py").write_text(source, encoding="utf-8")
        game = runpy.run_path("goof.py", run_name="__main__")["GAME"]
        revisions.append((game.name, "revision=2" in source))
    assert revisions == [("goof", False)] * 4 + [("goof", True)]
    assert Match.load("tie.jsonl", game).deciding == (0, 1)
