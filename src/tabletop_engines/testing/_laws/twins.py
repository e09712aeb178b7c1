"""Other ways that a step might have gone, which begin alike for a viewer."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

import attrs

from ..._core.base.copying import replace
from ..._core.base.errors import FormatError
from ..._core.base.tuples import put
from ..._core.declare.classes import State
from ..._core.declare.piles import card_shape, piles_of, sees
from ..._core.game.game import Game, parts_of
from ..._core.game.outcomes import step_with
from ..._core.model.chance import Chance, Dice
from ..._core.model.events import ByChance
from ..._core.model.pile import Pile
from ..._core.model.step import Step

T = TypeVar("T")

_EACH = 4  # Twins of each sort.


class Twin(NamedTuple):
    """A state, the step from it, and what is other than in the real one."""

    state: Any
    step: Step
    differs: Literal["secrets", "card", "dice", "action"]


def twins(game: Game, state: Any, step: Step, viewer: int | None, rng: Random) -> Iterator[Twin]:
    """Yield twins with other secrets, other dice and other choices of the same kind.

    Some differ in a single card or draw, so that all that is public mostly stays as it was.
    """
    view, action = game.view(state, viewer), step.action
    known = [view] if viewer == step.seat else [view, game.view(state, step.seat)]
    guesses = (game.sample(each, rng.getrandbits(64)) for each in known for _ in range(_EACH))
    swapped = list(_swapped(game, state, step, viewer, rng))
    for index, guess in enumerate((*swapped, *guesses)):
        other = replace(guess, chance=state.chance)
        if game.view(other, viewer) == view and action in game.legal_actions(other):
            yield Twin(
                other, game.step(other, action), "card" if index < len(swapped) else "secrets"
            )
    if any(isinstance(event, ByChance) for event in step.events):
        for _ in range(_EACH):
            other = replace(state, chance=Chance(rng.getrandbits(128), 1))
            yield Twin(other, game.step(other, action), "dice")
            yield Twin(state, _nudged_step(game, state, action, rng), "dice")
    alike = [x for x in game.legal_actions(state) if type(x) is type(action) and x != action]
    for choice in rng.sample(alike, min(_EACH, len(alike))) if viewer != step.seat else ():
        yield Twin(state, game.step(state, choice), "action")


class _NudgedDice(Dice):
    """Dice that fall as others do, but for two cards of each shuffle and one draw in four."""

    __slots__ = ("_dice", "_rng")

    def __init__(self, dice: Dice, rng: Random) -> None:
        self._dice, self._rng = dice, rng

    def below(self, limit: int) -> int:
        drawn = self._dice.below(limit)
        return drawn if self._rng.randrange(4) else self._rng.randrange(limit)

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        cards = self._dice.shuffled(items)
        if len(cards) < 2:
            return cards
        one, other = self._rng.sample(range(len(cards)), 2)
        return put(put(cards, one, cards[other]), other, cards[one])


def _nudged_step(game: Game, state: Any, action: Any, rng: Random) -> Step:
    return step_with(parts_of(game), state, action, lambda dice: _NudgedDice(dice, rng))


def _swapped(game: Game, state: Any, step: Step, viewer: int | None, rng: Random) -> Iterator[Any]:
    """Yield a declared state with a card that the step names swapped for another, out of sight."""
    if not isinstance(state, State) or parts_of(game).secrets.memory is None:
        return
    walk, named = piles_of(type(state)), set(_values_in(step.events))
    listed = walk.listed(state)
    slots = [
        (card, card_shape(site).hint, number, place)
        for number, (pile, site, owner) in enumerate(listed)
        if pile and not sees(state, viewer, site, owner)
        for place, card in enumerate(pile)
    ]
    firsts = [slot for slot in slots if slot[0] in named]
    for card, kind, number, place in rng.sample(firsts, min(2 * _EACH, len(firsts))):
        if others := [slot for slot in slots if slot[1] == kind and slot[0] != card]:
            other, _, there, spot = rng.choice(others)
            piles = [pile for pile, _, _ in listed]
            piles[number] = Pile(put(tuple(piles[number]), place, other))
            piles[there] = Pile(put(tuple(piles[there]), spot, card))
            rebuilt = iter(piles)
            twin = walk(state, lambda *_: next(rebuilt))  # noqa: B023
            if _is_possible(game, twin):
                yield twin


def reshuffled(game: Game, state: Any, rng: Random) -> Iterator[Any]:
    """Yield a declared state with one field's secret piles, such as the roles, dealt anew."""
    if not isinstance(state, State):
        return
    walk = piles_of(type(state))
    listed = walk.listed(state)
    for where in [site.where for site in walk.sites if site.shape.secrecy] * _EACH:
        cards = [card for pile, site, _ in listed if site.where == where for card in pile or ()]
        rng.shuffle(cards)
        piles = iter(
            Pile([cards.pop() for _ in pile]) if pile and site.where == where else pile
            for pile, site, _ in listed
        )
        if _is_possible(game, twin := walk(state, lambda *_: next(piles))):  # noqa: B023
            yield twin


def _is_possible(game: Game, state: Any) -> bool:
    memory, view = parts_of(game).secrets.memory, game.view(state, None)
    try:
        game.check(state)
    except FormatError:
        return False
    return memory is None or memory.fits(view, memory.start(view), state)


def _values_in(value: Any) -> Iterator[object]:
    yield value
    parts = attrs.astuple(value, recurse=False) if attrs.has(type(value)) else value
    for part in parts if isinstance(parts, tuple | frozenset | Pile) else ():
        yield from _values_in(part)
