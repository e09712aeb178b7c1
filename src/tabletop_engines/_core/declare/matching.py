"""Putting each card in a slot where it may lie, so that every way of doing it is as likely.

A set of slots is a bit mask.
"""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from ..model.chance import Dice

_Room: TypeAlias = tuple[int, ...]
"""How many slots are still free in each class of slots."""

_MOST_ROOMS = 20_000  # Counting stops here, and any way that fits has to do.
_WORD = 2**32


def bits(mask: int) -> Iterator[int]:
    """Yield each slot of a set, as a set of its own."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


def matched(masks: Sequence[Sequence[int]]) -> dict[int, int] | None:
    """Give each card one of its slots, in order of preference. Return the card in each slot."""
    holders: dict[int, int] = {}
    slot_of: dict[int, int] = {}
    for card in range(len(masks)):
        reached_by, queue, free = dict[int, int](), [card], None
        for asker in queue:  # Breadth first, through the cards that could make way.
            for slot in masks[asker]:
                if slot not in reached_by:
                    reached_by[slot] = asker
                    if slot not in holders:
                        free = slot
                        break
                    queue.append(holders[slot])
            if free is not None:
                break
        if free is None:
            return None
        while free is not None:
            mover = holders[free] = reached_by[free]
            slot_of[mover], free = free, slot_of.get(mover)
    return holders


class Matching:
    """As many cards as slots, each card with the slots where it may lie.

    Slots that allow the same cards form a class. The ways to share the cards among the classes are
    counted once, card by card, and each deal walks back through those counts.
    """

    def __init__(self, cards: Sequence[tuple[Any, int]], slots: int) -> None:
        self._cards = sorted(cards, key=lambda each: (each[1].bit_count(), each[1]))
        self._free = [card for card, mask in self._cards if mask == slots]
        self._bound = [(card, mask) for card, mask in self._cards if mask != slots]
        classes = [slots]
        for mask in dict.fromkeys(mask for _, mask in self._bound):
            classes = [part for each in classes for part in (each & mask, each & ~mask) if part]
        self._classes = [list(bits(each)) for each in classes]
        self._allowed = [[n for n, each in enumerate(classes) if each & m] for _, m in self._bound]
        self._ways = self._counted()
        self.is_possible = len(cards) == slots.bit_count() and (
            bool(self._ways[-1]) if self._ways else self._any_way(Dice(0, 0)) is not None
        )

    def _counted(self) -> list[dict[_Room, int]]:
        """Return, after each bound card, the ways to be left with each room; none if too many."""
        layers, rooms = [{tuple(map(len, self._classes)): 1}], 0
        for allowed in self._allowed:
            layer: dict[_Room, int] = {}
            for room, ways in layers[-1].items():
                for n in allowed:
                    if room[n]:
                        after = (*room[:n], room[n] - 1, *room[n + 1 :])
                        layer[after] = layer.get(after, 0) + ways * room[n]
            if (rooms := rooms + len(layer)) > _MOST_ROOMS:
                return []
            layers.append(layer)
        return layers

    def deal(self, dice: Dice) -> dict[int, Any]:
        """Return the card in each slot."""
        if not self._ways:
            return self._any_way(dice) or {}
        room = _weighted(list(self._ways[-1].items()), dice)
        free, groups = list(dice.shuffled(self._free)), list[list[Any]]()
        for size in room:
            groups.append(free[:size])
            del free[:size]
        mixed = set()
        for index in reversed(range(len(self._bound))):
            layer, options = self._ways[index], []
            for n in self._allowed[index]:
                before = (*room[:n], room[n] + 1, *room[n + 1 :])
                if ways := layer.get(before):
                    options.append(((n, before), ways * before[n]))
            n, room = _weighted(options, dice)
            groups[n].append(self._bound[index][0])
            mixed.add(n)
        dealt: dict[int, Any] = {}
        for n, (slots, cards) in enumerate(zip(self._classes, groups, strict=True)):
            dealt.update(zip(slots, dice.shuffled(cards) if n in mixed else cards, strict=True))
        return dealt

    def _any_way(self, dice: Dice) -> dict[int, Any] | None:
        cards = dice.shuffled(self._cards)
        holders = matched([dice.shuffled(bits(mask)) for _, mask in cards])
        return None if holders is None else {slot: cards[n][0] for slot, n in holders.items()}


def _weighted(options: Sequence[tuple[Any, int]], dice: Dice) -> Any:
    if len(options) == 1:
        return options[0][0]
    point = sum([weight for _, weight in options]) * dice.below(_WORD) // _WORD
    for option, weight in options:
        if (point := point - weight) < 0:
            return option
    raise AssertionError
