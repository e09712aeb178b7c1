"""Remarks on a component set that loads, but is unlike the box or has values that do nothing."""

from collections.abc import Iterable, Iterator

from tabletop_engines.authoring import replace

from .._model.cards import Effect, Operation
from .._model.components import REPEAT_FEE, Components
from .._model.meaning import COUNTED, NEED_TWO_UNITS, PRICED, WORK, face, idle_fields

_KEY_ACCOUNTS = 11
_PERMANENT_RESEARCH = 13
_SHORT_TERM = 5
_SHORT_TERM_STARS, _LONG_TERM_STARS = 1, 3  # As the printed objectives have (SS-85, SS-86).
_KINDS_OF_EACH_WORTH = 9  # One for each action that the rulebook lists (SS-43 to SS-51).


def review_components(components: Components) -> Iterator[str]:
    yield from _splits(components)
    yield from _stars(components)
    for field, effect, permanent in _effects(components):
        for name in _idle(components, effect, permanent):
            where = "permanent research for " * permanent + effect.operation
            if name in ("points", "money") and getattr(face(effect, permanent=permanent), name):
                yield f"{field}.{name}: only the first number has an effect on {where}"
            else:
                yield f"{field}.{name}: this has no effect on {where}"
        yield from _bonuses_out_of_reach(components, field, effect, permanent)
    for name in ("cost", "deep"):
        if getattr(components.claims.start, name):
            yield f"claims.start.{name}: this has no effect on the starting tile"
    yield from _gmi_cards(components)


def _split(field: str, marks: Iterable[bool], printed: int, what: str) -> Iterator[str]:
    if (found := sum(marks)) != printed:
        yield f"{field}: the box has {printed} {what}, and this set has {found}"


def _splits(components: Components) -> Iterator[str]:
    key_accounts = (card.key_account for card in components.contracts.cards)
    yield from _split("contracts.cards", key_accounts, _KEY_ACCOUNTS, "key accounts")
    permanent = (card.permanent for card in components.research.cards)
    yield from _split("research.cards", permanent, _PERMANENT_RESEARCH, "permanent cards")
    short = (card.at_least is not None for card in components.objectives.cards)
    yield from _split("objectives.cards", short, _SHORT_TERM, "short-term objectives")
    for dollars in (3, 5):
        kinds = (kind.dollars == dollars for kind in components.action_cards.kinds)
        what = f"kinds of ${dollars} card"
        yield from _split("action_cards.kinds", kinds, _KINDS_OF_EACH_WORTH, what)


def _stars(components: Components) -> Iterator[str]:
    for index, card in enumerate(components.objectives.cards):
        term, stars = ("short", _SHORT_TERM_STARS) if card.at_least else ("long", _LONG_TERM_STARS)
        if card.stars != stars:
            remark = f"a {term}-term objective has {stars} in the box, and this has {card.stars}"
            yield f"objectives.cards[{index}].stars: {remark}"


def _effects(components: Components) -> Iterator[tuple[str, Effect, bool]]:
    """Yield each effect's path, the effect, and whether it is permanent research."""
    for index, effect in enumerate(components.spaces.effects):
        yield f"spaces.effects[{index}]", effect, False
    for table in ("starting_cards", "action_cards"):
        for index, kind in enumerate(getattr(components, table).kinds):
            yield f"{table}.kinds[{index}].effect", kind.effect, False
    for index, card in enumerate(components.research.cards):
        yield f"research.cards[{index}].effect", card.effect, card.permanent
    for index, tile in enumerate(components.benefits.tiles):
        yield f"benefits.tiles[{index}].effect", tile.effect, False


def _peers(components: Components, effect: Effect, *, permanent: bool) -> list[Effect]:
    """Return the permanent research for an effect's operation, or else all its other effects."""
    found = ((other, lasts) for _, other, lasts in _effects(components))
    return [e for e, lasts in found if e.operation is effect.operation and lasts == permanent]


def _idle(components: Components, effect: Effect, permanent: bool) -> Iterator[str]:
    added = sum(extra.strength for extra in _peers(components, effect, permanent=True))
    strongest = replace(effect, strength=effect.strength + added)
    for name in idle_fields(effect, permanent=permanent):
        says_the_rule = effect.operation is Operation.REPEAT and effect.fee == REPEAT_FEE
        with_research = getattr(face(strongest, permanent=permanent), name)
        if not ((name == "fee" and says_the_rule) or (name in NEED_TWO_UNITS and with_research)):
            yield name
    free = permanent and effect.operation in WORK - PRICED
    if (
        free
        and effect.discount
        and not any(e.fee for e in _peers(components, effect, permanent=False))
    ):
        yield "discount"


def _bonuses_out_of_reach(
    components: Components, field: str, effect: Effect, permanent: bool
) -> Iterator[str]:
    if effect.operation not in COUNTED:
        return
    bases = _peers(components, effect, permanent=False) if permanent else [effect]
    added = sum(extra.strength for extra in _peers(components, effect, permanent=True))
    most = max(base.strength for base in bases) + added
    for name in ("points", "money"):
        if len(getattr(effect, name)) > most:
            yield f"{field}.{name}: the action never handles more than {most}, even with research"


def _gmi_cards(components: Components) -> Iterator[str]:
    for index, card in enumerate(components.gmi.cards):
        if card.layers > 1 and Operation.DRILL not in card.actions:
            yield f"gmi.cards[{index}].layers: this has no effect on a card that does not drill"
        if len(set(card.actions)) < len(card.actions):
            yield f"gmi.cards[{index}].actions: an action that is listed again has no effect"
