"""Records behave as frozen attrs classes, from their very first use."""

import copy
import inspect
import pickle
import sys
import weakref
from enum import IntEnum
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

import attrs
import pytest

from tabletop_engines import GAME_NAMES, ScoreLine
from tabletop_engines.authoring import Interned, record, replace
from tests.support import usual

T = TypeVar("T")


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


@record
class Base:
    x: int


@record
class Child(Base):
    limit: ClassVar[int] = 3
    y: int

    @cached_property
    def total(self):
        return self.x + self.y


@record
class Holder(Generic[T]):
    item: T


@record
class Spot(Interned):
    hex: tuple[int, int]
    seat: int = 0


def test_inherited_fields_count_and_class_variables_do_not():
    assert Child(1, 2) != Child(9, 2) and replace(Child(1, 2), x=9) == Child(9, 2)
    assert [field.name for field in attrs.fields(Child)] == ["x", "y"]


def test_a_copy_works_its_cached_values_out_again():
    child = Child(1, 2)
    assert (child.total, replace(child, y=5).total) == (3, 6)


def test_a_record_may_be_generic_and_weakly_referred_to():
    held = Holder[int](3)
    assert weakref.ref(held)() is held and replace(held, item=4) == Holder(4)


@pytest.mark.skipif(sys.version_info < (3, 13), reason="copy.replace is new in 3.13")
def test_the_standard_library_copies_a_record():
    assert copy.replace(Child(1, 2), y=3) == Child(1, 3)


def test_a_copy_passes_through_a_records_own_converter():
    @record
    class Named:
        name: str = attrs.field(converter=str.title)

    assert replace(Named("a"), name="red").name == "Red"


def test_interned_records_are_shared_but_never_with_a_look_alike():
    sloppy = Spot((True, 2.0))
    assert Spot((1, 2)) is Spot((1, 2)) is not sloppy and Spot((1, 2), True).seat is True
    assert Spot([1, 2]).hex == [1, 2] and replace(Spot((1, 2)), seat=1) == Spot((1, 2), seat=1)
    assert Spot((1, 2)).seat == 0 and pickle.loads(pickle.dumps(Spot((1, 2)))) == Spot((1, 2))
    assert list(inspect.signature(Spot).parameters) == ["hex", "seat"]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_copies_of_a_component_set_are_read_through_only_once(name, monkeypatch):
    ours = usual(name).start(0).state.components
    theirs = pickle.loads(pickle.dumps(ours))
    assert theirs is not ours and theirs == ours
    part = type(attrs.astuple(ours, recurse=False)[0])
    for method in ("__eq__", "__hash__", "__repr__"):
        monkeypatch.setattr(part, method, lambda *_: pytest.fail("it was read through again"))
    assert theirs == ours and hash(theirs) == hash(ours)


def test_a_field_that_is_set_apart_stays_apart_in_subclasses():
    @record
    class Noted:
        x: int
        remark: str = attrs.field(eq=False, repr=False)

    @record
    class Later(Noted):
        y: int

    assert Later(1, "a", 2) == Later(1, "b", 2) != Later(1, "a", 3)
    assert "remark" not in repr(Later(1, "a", 2))


def test_pytest_names_the_field_that_differs(point):
    with pytest.raises(AssertionError, match=r"(?s)Differing attributes:.*\['y'\]"):
        assert point(1, 2) == point(1, 3)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_frames_repr_leaves_the_components_out(name):
    frame = usual(name).start(0).frame(None)
    assert "components=..." in repr(frame) and repr(frame.view.components)[:60] not in repr(frame)


def test_interning_keeps_apart_the_equal_members_of_two_enums():
    suit, rank = IntEnum("Suit", "HEARTS"), IntEnum("Rank", "ACE")
    Spot((suit.HEARTS,))
    assert Spot((rank.ACE,)).hex[0] is rank.ACE
