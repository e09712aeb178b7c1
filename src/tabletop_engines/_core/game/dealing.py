"""From the arguments of `new_game` to an opening."""

from collections.abc import Mapping
from typing import Any, Generic

from ..base.arguments import whole
from ..base.errors import FormatError, SetupError, quote, suggest
from ..codec import keyword
from ..model.chance import Dice, checked_seed, fresh_seed
from ..model.protocols import S
from ..model.variant import player_counts
from ..rules.rules import Setup
from ..rules.sampling import with_seed
from .parts import Parts


class Dealer(Generic[S]):
    """Deals one game."""

    def __init__(self, parts: Parts[S, Any, Any, Any]) -> None:
        self._parts = parts
        self._usual: dict[int, Setup[Any, Any]] = {}  # A short game is dealt thousands of times.

    def deal(self, setup: Setup[Any, Any], seed: int | None, dice: Dice | None = None) -> S:
        """Return an opening, made with the seed's first dice unless others are given."""
        seed = fresh_seed() if seed is None else checked_seed(seed)
        return with_seed(self._parts.rules.set_up(setup, dice or Dice(seed, 0)), seed)

    def setup(
        self, players: int, components: object, options: dict[str, object]
    ) -> Setup[Any, Any]:
        """Check what was asked for."""
        if options or components is not None or type(players) is not int:
            return self._checked(players, components, options)
        if players not in self._usual:
            self._usual[players] = self._checked(players, None, {})
        return self._usual[players]

    def _checked(
        self, players: int, components: object, options: dict[str, object]
    ) -> Setup[Any, Any]:
        rules, shape = self._parts.rules, self._parts.codec.record(self._parts.options)
        what, counts = rules.title, player_counts(rules.variants)
        # A game may have an option of its own by this name.
        if "variant" not in shape.shapes and (name := options.pop("variant", None)) is not None:
            variants = {each.name: each for each in rules.variants}
            if (variant := variants.get(keyword(str(name)))) is None:
                advice = suggest(str(name), variants)
                raise SetupError(f"{what} has no variant {quote(name)}; {advice}")
            what, counts = f"the variant {variant.name}", sorted(variant.players)
            options = {**variant.options, **_changed(options, shape.defaults)}
        if (count := whole(players)) is None or count not in counts:
            allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
            raise SetupError(f"{what} is for {allowed} players, not {quote(players)}")
        try:
            chosen = shape.read(options)
        except FormatError as error:
            raise SetupError(f"option {error}") from None
        return Setup(count, chosen, self.components(components))

    def components(self, components: object) -> object:
        """Return a caller's component set, checked, or else the shipped one."""
        parts, declared = self._parts, self._parts.rules.components
        if components is None:
            return parts.formats.shipped_components
        if declared is None:
            raise SetupError(f"{parts.rules.title} has no components to replace")
        if isinstance(components, dict):
            return parts.formats.decode("components", components)
        if type(components) is not declared.type:
            raise SetupError(f"expected what load_components gives, found {quote(components)}")
        return parts.validator.admit(components)


def _changed(options: dict[str, object], defaults: Mapping[str, object]) -> dict[str, object]:
    """A game's own `new_game` passes every option, so one at its default yields to a variant."""
    return {name: value for name, value in options.items() if value != defaults.get(name, ...)}
