"""Which of an effect's fields count for which operation (SS-156). The rest are never shown."""

from collections.abc import Iterator

from tabletop_engines.authoring import replace

from .cards import Effect, Operation, Resource

COUNTED = frozenset(
    map(Operation, ("drill", "extract", "process", "repair", "sell", "shares", "develop"))
)
"""The operations that can handle several units."""
PRICED = frozenset(map(Operation, ("claim", "process", "repair", "research", "shares")))
"""Those that cost money even without a fee."""
WORK = COUNTED | PRICED | {Operation.SIGN}
"""Those that may have a fee, do wear and give a bonus."""
NEED_TWO_UNITS = frozenset(("trades", "mixes"))
"""With one unit there is no layer to give up, and no second company."""

_OWN_FIELDS = {
    Operation.DRILL: ("ignore", "trades"),
    Operation.PROCESS: ("lithium_cost", "energy_cost", "only", "damage_spared"),
    Operation.SHARES: ("mixes",),
    Operation.FULFIL: ("brine_spared", "points", "money"),
    Operation.SCORE: ("points",),
}
_NEVER_ADDED = ("fee", "wear", "trades", "lithium_cost", "energy_cost", "only")


def _fields_that_count(effect: Effect, permanent: bool) -> set[str]:
    operation = effect.operation
    fields = {"operation", *_OWN_FIELDS.get(operation, ())}
    if operation in COUNTED:
        fields.add("strength")
    if operation in WORK:
        fields |= {"fee", "wear", "points", "money"}
        if operation in PRICED or effect.fee or permanent:
            fields.add("discount")
    if permanent:
        return fields.difference(_NEVER_ADDED)
    if effect.only is not None:  # With one product only, the other's cost does not count (SS-141).
        other = "energy_cost" if effect.only is Resource.LITHIUM else "lithium_cost"
        fields -= {"damage_spared", other}
    if effect.strength == 1:
        fields -= NEED_TWO_UNITS
    return fields


def face(effect: Effect, *, permanent: bool = False) -> Effect:
    """Return an effect as it is to be shown: without the values that do nothing."""
    fields, plain = _fields_that_count(effect, permanent), Effect(effect.operation)
    if not effect.strength:  # Permanent research that adds no strength has 0.
        fields.add("strength")
    shown = replace(plain, **{name: getattr(effect, name) for name in fields})
    if effect.operation in COUNTED:
        return shown
    return replace(shown, points=shown.points[:1], money=shown.money[:1])


def idle_fields(effect: Effect, *, permanent: bool = False) -> Iterator[str]:
    """Name the fields that are given a value which does nothing."""
    shown = face(effect, permanent=permanent)
    return (name for name in Effect.__match_args__ if getattr(shown, name) != getattr(effect, name))
