"""Replays beside syrupy, pandas, polars, Arrow, matplotlib and a real kernel."""

import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from nbclient import NotebookClient

from tabletop_engines import GAME_NAMES
from tests.support import finished, usual

EXAMPLES = Path(__file__).parents[2] / "docs/examples/replays"


def python(folder, *arguments):
    environment = {**os.environ, "MPLBACKEND": "agg", "NO_COLOR": "1"}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_rows_of_several_matches_go_everywhere_with_no_options(name, tmp_path):
    rows = [row for policy in ("random", "bot") for row in finished(usual(name), policy).rows()]
    pd.DataFrame(rows).to_parquet(tmp_path / "pandas")
    pl.DataFrame(rows).write_parquet(tmp_path / "polars")
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "arrow")
    for writer in ("pandas", "polars", "arrow"):
        assert pq.read_table(tmp_path / writer).to_pylist() == rows


def test_a_golden_test_fails_as_a_diff_of_numbered_steps(tmp_path):
    source, file = (EXAMPLES / "test_golden.py").read_text("utf-8"), tmp_path / "test_golden.py"
    file.write_text(source, "utf-8")
    assert python(tmp_path, "-m", "pytest", "--snapshot-update").returncode == 0
    assert python(tmp_path, "-m", "pytest").returncode == 0
    file.write_text(source.replace("move rocket", "move zeppelin"), "utf-8")
    report = " ".join(python(tmp_path, "-m", "pytest").stdout.split())
    assert "- 4. Player 1: move rocket track" in report
    assert "+ 4. Player 1: move zeppelin track" in report


def test_the_analysis_example_draws_its_plot(tmp_path):
    ran = python(tmp_path, EXAMPLES / "analysis.py")
    assert ran.returncode == 0, ran.stderr
    assert "layers" in ran.stdout and (tmp_path / "score.png").read_bytes()[1:4] == b"PNG"


def test_each_value_draws_itself_in_a_kernel():
    start = """
from tabletop_engines import Match, bots
from tabletop_engines.prospector import GAME
match = bots.play_out(Match.start(GAME, GAME.new_game(players=4, seed=1)), [GAME.bot] * 4)
frame = match.goto(20).frame(0)
"""
    drawn = {
        "match": "text/html",
        "match.goto(9).story(0)": "text/html",
        "frame": "text/html",
        "match.result": "text/html",
        "frame.view": "image/svg+xml",
        "GAME.panels(frame.view)[0]": "image/svg+xml",
    }
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, [start, *drawn])])
    NotebookClient(notebook, timeout=300).execute()
    for cell, kind in zip(notebook.cells[1:], drawn.values(), strict=True):
        (output,) = cell.outputs
        assert output.data.keys() == {"text/plain", kind}
    assert len(nbformat.writes(notebook)) < 2_000_000
