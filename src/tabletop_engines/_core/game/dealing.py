"""From the arguments of `new_game` to an opening."""

from collections.abc import Mapping

from ..base.arguments import whole
from ..base.errors import FormatError, SetupError, quote, suggest
from ..codec import keyword
from ..model.chance import Dice, checked_seed, fresh_seed
from ..model.protocols import A, E, S, V
from ..model.variant import player_counts
from ..rules.rules import Setup
from ..rules.sampling import seeded
from .parts import Parts


def deal(
    parts: Parts[S, A, E, V],
    players: int,
    seed: int | None,
    components: object,
    options: dict[str, object],
    dice: Dice | None = None,
) -> S:
    """Check what was asked for, and deal it: with the seed's dice, unless others are given."""
    rules, shape = parts.rules, parts.codec.record(parts.options)
    what, counts = rules.title, player_counts(rules.variants)
    # A game may have an option of its own by this name.
    if "variant" not in shape.shapes and (name := options.pop("variant", None)) is not None:
        variants = {each.name: each for each in rules.variants}
        if (variant := variants.get(keyword(str(name)))) is None:
            raise SetupError(f"{what} has no variant {quote(name)}; {suggest(str(name), variants)}")
        what, counts = f"the variant {variant.name}", sorted(variant.players)
        options = {**variant.options, **_changed(options, shape.defaults)}
    if (count := whole(players)) is None or count not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise SetupError(f"{what} is for {allowed} players, not {quote(players)}")
    seed = fresh_seed() if seed is None else checked_seed(seed)
    try:
        chosen = shape.read(options)
    except FormatError as error:
        raise SetupError(f"option {error}") from None
    setup = Setup(count, chosen, checked_components(parts, components))
    return seeded(lambda own: rules.set_up(setup, dice or own), seed)


def _changed(options: dict[str, object], defaults: Mapping[str, object]) -> dict[str, object]:
    """A game's own `new_game` passes every option, so one at its default yields to a variant."""
    return {name: value for name, value in options.items() if value != defaults.get(name, ...)}


def checked_components(parts: Parts, components: object) -> object:
    """Return a caller's component set, or the shipped one."""
    formats, declared = parts.formats, parts.rules.components
    if components is None:
        return formats.shipped_components
    if declared is None:
        raise SetupError(f"{parts.rules.title} has no components to replace")
    if isinstance(components, dict):
        return formats.decode("components", components)
    if type(components) is not declared.type:
        raise SetupError(f"expected what load_components gives, found {quote(components)}")
    return parts.validator.admit(components)
