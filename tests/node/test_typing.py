"""User code under mypy and pyright, which runs on Node."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = Path(__file__).with_name("user_code.py")
CHECKERS = {"mypy": ["--strict"], "pyright": ["--pythonpath", sys.executable]}


@pytest.mark.parametrize("checker", CHECKERS)
def test_a_checker_objects_to_just_the_wrong_lines(checker):
    command = [sys.executable, "-m", checker, *CHECKERS[checker], PROGRAM]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    found = {int(line) for line in re.findall(r"user_code\.py:(\d+):[\d -]*error", printed)}
    lines = enumerate(PROGRAM.read_text().splitlines(), 1)
    assert found == {number for number, line in lines if line.endswith("# wrong")}, printed
