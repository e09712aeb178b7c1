"""Counting games, each with one faulty part: `bot_exits`, `rule_spins`, `drawing_blocks`..."""

import os
import sys
import threading
from multiprocessing import parent_process
from pathlib import Path
from typing import Annotated

from tabletop_engines import authoring as te

GOAL = 6
FAULTS = ("raises", "exits", "blocks", "spins")


def fail(name):
    Path(os.environ["FAULT_MARKS"], name).touch()  # A test waits for this.
    if name.endswith("exits"):
        sys.exit(3)
    if name.endswith(("blocks", "spins")):  # `hasty.py` waits for this.
        number = os.getpid() if parent_process() else threading.get_native_id()
        Path(os.environ["FAULT_MARKS"], f"stuck-{number}").touch()
    if name.endswith("blocks"):
        threading.Event().wait()
    while name.endswith("spins"):
        pass
    raise KeyError("a secret card")


def game(part, fault):
    name = f"{part}_{fault}"

    @te.record
    class Count(te.State):
        total: Annotated[int, te.Range(0, GOAL + 1)] = 0

        def points(self, seat: int) -> dict[str, int]:
            return {"total": self.total}

    @te.record
    class Added(te.Event[Count]):
        amount: Annotated[int, te.Range(1, 2)]

        def fold(self, s: Count) -> Count:
            return te.replace(s, total=s.total + self.amount)

    @te.record
    class Add(te.Action[Count]):
        amount: Annotated[int, te.Range(1, 2)]

        def play(self, turn: te.Turn[Count]) -> None:
            if part == "rule" and turn.seat == 1:
                fail(name)
            turn.emit(Added(self.amount))
            return turn.end_game() if turn.state.total >= GOAL else turn.pass_to(turn.next_seat)

    for made in (Count, Added, Add):  # Pickle finds a class by its name.
        made.__qualname__ = f"{made.__name__}_{name}"
        globals()[made.__qualname__] = made

    def faulty(*_):
        fail(name)

    parts = {"bot": {"bot": faulty}, "drawing": {"show": te.Show(panels=faulty)}, "rule": {}}
    return te.define(name, Count, players=[2], actions=[Add], events=[Added], **parts[part])


for part in ("bot", "rule", "drawing"):
    globals().update({f"{part}_{fault}": game(part, fault) for fault in FAULTS})
