"""The library from JavaScript's side: its schema as TypeScript, and its wheel in Pyodide."""

import json
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from tabletop_engines import GAME_NAMES, get_game
from tests.support import finished, usual

HERE = Path(__file__).parent
PACKAGES = ["pyodide", "typescript@5", "json-schema-to-typescript", "fast-json-patch"]


def run(folder, program, *arguments):
    command = [shutil.which(program), *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def prompt_codes(name):
    """Return every code that seat 0 meets in a game."""
    *positions, end = finished(usual(name), "bot").positions()
    return sorted({match.frame(0, last=0).prompt_code for match in (*positions[:200], end)})


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("node")
    (folder / "package.json").write_text("{}")
    installed = run(folder, "npm", "install", "--no-audit", "--no-fund", *PACKAGES)
    assert installed.returncode == 0, installed.stderr
    return folder


@pytest.mark.parametrize("name", GAME_NAMES)
def test_generated_types_accept_a_real_frame_and_refuse_a_wrong_one(project, name):
    game, whole = get_game(name), finished(usual(name), "bot")
    (project / f"{name}.json").write_text(json.dumps(game.schema()))
    types = run(project, "npx", "json2ts", "--maxItems=-1", f"{name}.json", f"{name}.d.ts")
    assert types.returncode == 0, types.stderr

    middle = whole.goto(whole.length // 2)
    frame = middle.frame(game.to_act(middle.state), since=middle.goto(middle.position - 20).token)
    real, last = game.to_json(frame), game.to_json(whole.frame(None, since=whole.undo().token))
    wrong = {**real, "choices": [{**real["choices"][0], "action": {"type": "cheat"}}]}
    preview = game.to_json(game.preview(frame.view, frame.choices[0].action))
    program = [
        f'import type {{ Action, Frame, Preview }} from "./{name}";',
        f"const frame: Frame = {json.dumps(real)};",
        f"const last: Frame = {json.dumps(last)};",
        "const action: Action = frame.choices[0].action;",
        f"const preview: Preview = {json.dumps(preview)};",
        f'const codes: Frame["prompt_code"][] = {json.dumps(prompt_codes(name))};',
        "// @ts-expect-error",
        'const misspelt = frame.prompt_code === "wating";',
        "// @ts-expect-error",
        f"const wrong: Frame = {json.dumps(wrong)};",
    ]
    (project / f"use_{name}.ts").write_text("\n".join(program))
    compiled = run(
        project, "npx", "tsc", "--strict", "--noEmit", "--typeRoots", "none", f"use_{name}.ts"
    )
    assert compiled.returncode == 0, compiled.stdout[:2000]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_typed_deltas_patch_a_view_with_fast_json_patch(project, name):
    game, positions = get_game(name), finished(usual(name), "bot").positions()
    (project / f"wire_{name}.json").write_text(json.dumps(game.schema()))
    files = f"wire_{name}.json", f"wire_{name}.d.ts"
    types = run(project, "npx", "json2ts", "--maxItems=-1", *files)
    assert types.returncode == 0, types.stderr

    first, deltas, views = game.to_json(positions[0].frame(1)), [], []
    for before, match in pairwise(positions[:101]):
        deltas.append(match.delta(1, since=before.token))
        views.append(game.to_json(game.view(match.state, 1)))
    program = [
        'import { applyPatch } from "fast-json-patch";',
        f'import type {{ Delta, Frame, View }} from "./wire_{name}";',
        f"const first: Frame = {json.dumps(first)};",
        *(f"const delta{n}: Delta = {json.dumps(delta)};" for n, delta in enumerate(deltas)),
        "let view: View = first.view;",
        "function receive(delta: Delta): void {",
        "  for (const event of delta.events)",
        "    view = applyPatch(view, event.patch, true).newDocument;",
        "  console.log(JSON.stringify(view));",
        "}",
        *(f"receive(delta{n});" for n in range(len(deltas))),
    ]
    (project / f"patch_{name}.ts").write_text("\n".join(program))
    options = "--strict", "--module", "commonjs", "--typeRoots", "none"
    compiled = run(project, "npx", "tsc", *options, f"patch_{name}.ts")
    assert compiled.returncode == 0, compiled.stdout[:2000]
    patched = run(project, "node", f"patch_{name}.js")
    assert list(map(json.loads, patched.stdout.splitlines())) == views, patched.stderr[-2000:]


def test_the_wheel_plays_every_game_in_pyodide_as_it_does_here(project):
    built = run(".", sys.executable, "-m", "pip", "wheel", "--wheel-dir", project / "wheels", ".")
    assert built.returncode == 0, built.stderr
    shutil.copy(HERE / "play.mjs", project)
    wheels = (project / "wheels").iterdir()
    there = run(project, "node", "play.mjs", HERE / "every_game.py", *wheels)
    here = run(".", sys.executable, HERE / "every_game.py")
    assert there.returncode == 0, there.stderr[-2000:]
    assert there.stdout == here.stdout and len(here.stdout.splitlines()) == len(GAME_NAMES)
