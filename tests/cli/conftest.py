from typing import NamedTuple

import pytest

from tabletop_engines._cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run the command in an empty folder. Each answer is typed, or raised if it is an error."""
    monkeypatch.chdir(tmp_path)

    def command(line, *answers, typing=None):
        typed = typing or iter([*answers, EOFError()])

        def ask(prompt):
            print(prompt)
            if isinstance(answer := next(typed), BaseException):
                raise answer
            return answer

        monkeypatch.setattr("builtins.input", ask)
        try:
            status = main(line.split())
        except SystemExit as exit:
            status = exit.code
        return Ran(status, *capsys.readouterr())

    return command
