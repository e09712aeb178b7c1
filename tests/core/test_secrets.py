"""Every secret mark is honoured, or its class is refused. Annotations here are all strings."""

from __future__ import annotations

import pytest

from tabletop_engines._core.rules.redaction import redact, redacted_field
from tabletop_engines.authoring import DefinitionError, Sealed, Seat, Secret, Tagged, record


@record
class Packet:
    size: int
    card: Secret[int]


@record
class Share:
    seat: Seat
    card: Secret[int]


@record
class Dealt(Tagged):
    seat: Seat
    packet: Packet | None
    shares: tuple[Share, ...]
    cards: tuple[Secret[int], ...]
    burnt: Sealed[int]


DEALT = Dealt(0, Packet(1, 7), (Share(0, 3), Share(1, 4)), (5, 6), 9)


@pytest.mark.parametrize(
    ("seat", "seen"),
    [
        (0, Dealt(0, Packet(1, 7), (Share(0, 3), Share(1, None)), (5, 6), None)),
        (1, Dealt(0, Packet(1, None), (Share(0, None), Share(1, 4)), (None, None), None)),
        (None, Dealt(0, Packet(1, None), (Share(0, None), Share(1, None)), (None, None), None)),
    ],
)
def test_a_secret_belongs_to_the_nearest_seat_however_deep_it_lies(seat, seen):
    assert redact(DEALT, seat) == seen


def test_a_redacted_event_is_known_for_one():
    assert redacted_field(DEALT) is None and redacted_field(redact(DEALT, 1)) == "packet"


def test_a_secret_with_no_owner_is_refused():
    @record
    class Found(Tagged):
        packet: Packet

    with pytest.raises(DefinitionError, match=r"packet\.card is Secret, but whose"):
        redact(Found(Packet(1, 7)), 0)


def test_a_secret_in_a_container_that_cannot_be_rebuilt_is_refused():
    @record
    class Bagged(Tagged):
        seat: Seat
        bag: frozenset[Packet]

    with pytest.raises(
        DefinitionError,
        match=r"Bagged\.bag is a frozenset that holds a secret that cannot be hidden",
    ):
        redact(Bagged(0, frozenset()), 1)


def test_annotations_that_cannot_be_read_are_refused():
    local = Secret[int]

    @record
    class Drew(Tagged):
        seat: Seat
        card: local

    with pytest.raises(DefinitionError, match="the fields of Drew cannot be read"):
        redact(Drew(0, 7), 1)
