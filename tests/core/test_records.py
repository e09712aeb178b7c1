"""Records behave as frozen attrs classes, from their very first use."""

import copy
import inspect
import pickle

import attrs
import pytest

from tabletop_engines import ScoreLine
from tabletop_engines._core.records import record, replace


@pytest.fixture
def point():
    @record
    class Point:
        x: int
        y: int = 5

        @property
        def total(self):
            return self.x + self.y

    return Point


def test_attrs_knows_a_record_before_one_is_made(point):
    assert attrs.has(point)
    fields = [(field.name, field.type, field.default) for field in attrs.fields(point)]
    assert fields == [("x", int, attrs.NOTHING), ("y", int, 5)]


def test_a_records_signature_is_its_fields(point):
    assert str(inspect.signature(point)) == "(x: int, y: int = 5) -> None"


def test_a_record_is_a_value(point):
    assert point(1) == point(x=1, y=5) != point(1, 6) and point(1).total == 6
    assert hash(point(1)) == hash(point(1, 5)) and repr(point(1)) == "Point(x=1, y=5)"
    assert attrs.asdict(point(1)) == {"x": 1, "y": 5} and point(1) != (1, 5)
    line = ScoreLine("a", 1)
    assert pickle.loads(pickle.dumps(line)) == copy.deepcopy(line) == line
    match point(1):
        case point(x, y):
            assert (x, y) == (1, 5)


def test_a_record_and_its_copies_are_frozen(point):
    for made in (point(1, 2), attrs.evolve(point(1), y=2), replace(point(1), y=2)):
        assert made == point(1, 2) and type(made) is point
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            made.x = 3
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            del made.x
