"""The faces of the cards and tiles."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import Svg

from .._model.cards import RESOURCES, Card, Company, Operation, Resource
from .._model.components import Claim, Components
from . import art, emblems, faces
from .layout import Face, cell_width, figure, group, rect, text

CLAIM_COLUMNS = 4
LAYER = 19
_LAYERS_TOP = 20


def action_card(components: Components, card: Card, id: str, voice: Voice) -> Face:
    effect, worth = components.effect(card), faces.dollars(card.dollars, voice)
    name = faces.headline(effect, voice) if effect else voice.word(card.operation)
    lines = tuple(faces.details(effect, voice)) if effect else ()
    title = ", ".join([worth, name, *lines])
    return Face(
        id,
        title,
        name,
        lines=lines,
        paint=art.NOTE_PAINT[card.dollars],
        band=emblems.PAINT[card.operation],
        emblem=emblems.emblem(card.operation),
        coin=emblems.coin(card.dollars, worth),
    )


@lru_cache(256)
def layer(brine: int, rocks: int, paint: str, width: float) -> Svg:
    """Return one layer of a claim, with what it holds."""
    parts = [rect(0, 0, width, LAYER, fill=paint, stroke=art.SOFT_INK, stroke_width=0.4)]
    if brine:
        parts.append(art.counted(Resource.BRINE, brine, 10, LAYER / 2, art.DARK_INK))
    if rocks:
        parts.append(art.counted("rock", rocks, 39, LAYER / 2, art.DARK_INK))
    return group(*parts)


def layers(card: Claim, brine: Sequence[int], drilled: int, width: float) -> Iterator[Svg]:
    """Yield a claim's layers. The `drilled` ones are pale, and their rock is gone."""
    earth = art.DEEP_EARTH if card.deep else art.EARTH
    for depth, (units, rocks) in enumerate(zip(brine, card.rocks, strict=True)):
        reached = depth < drilled
        yield layer(units, 0 if reached else rocks, art.DRILLED if reached else earth, width)


def claim(
    card: Claim,
    name: str,
    brine: Sequence[int],
    voice: Voice,
    drill: int | None = None,
    depth: int = 0,
) -> Face:
    """Return a claim with `depth` layers drilled, and the drill below layer `drill`."""
    width = cell_width(CLAIM_COLUMNS)
    earth = enumerate(layers(card, brine, depth, width - 2))
    shapes = [group(each, at=(1, _LAYERS_TOP + LAYER * n)) for n, each in earth]
    if drill is not None:
        shapes.append(art.symbol("drill", width - 10, _LAYERS_TOP + LAYER * drill - 8))
    lines = tuple(faces.rewards(card.reward, voice))
    return Face(
        head=name,
        lines=lines,
        paint=art.PARCHMENT,
        band=emblems.PAINT[Operation.CLAIM],
        art=tuple(shapes),
        art_height=LAYER * len(brine),
    )


def contract(components: Components, number: int, voice: Voice) -> Face:
    card = components.contracts.cards[number]
    asked = [(each, getattr(card, each)) for each in RESOURCES if getattr(card, each)]
    goods = (
        art.counted(each, n, 42 + 36 * column, 13, art.DARK_INK)
        for column, (each, n) in enumerate(asked)
    )
    width, paint = cell_width(2), art.COMPANY_PAINT[card.company]
    name = text(width - 5, 12, number, size=12, anchor="end", fill=art.SOFT_INK)
    rule = svg.line([(5, 25), (width - 5, 25)], stroke=paint, stroke_dasharray="1 2")
    return Face(
        f"contract-{number}",
        faces.contract_text(components, number, voice),
        lines=(faces.reward_text(card.reward, voice),),
        paint=art.PARCHMENT,
        edge=paint,
        art=(_seal(card.company, 13, 13), *goods, name, rule),
        art_height=8,
    )


@lru_cache(16)
def _seal(company: Company, x: float, y: float) -> Svg:
    ring = svg.circle(x, y, 10.5, fill=art.WHITE, stroke=art.COMPANY_PAINT[company])
    return group(ring, art.symbol(company, x, y - (company is Company.RED)))


def research(components: Components, number: int, voice: Voice, slot: int | None = None) -> Face:
    """Return a research card as the market offers it, or as it lies in a `slot`."""
    card = components.research.cards[number]
    effect, permanent = card.effect, card.permanent
    lines, corner = [*faces.details(effect, voice, permanent=permanent)], ""
    if slot is None:
        corner = faces.dollars(card.cost, voice)
        kind = "label.permanent" if permanent else "label.immediate"
        lines.append(voice.say(kind, points=card.points))
        if gains := ", ".join(faces.rewards(card.reward, voice)):
            lines.append(voice.say("label.gives", reward=gains))
    elif permanent:
        corner = f"{faces.points(card.points, voice)} ×{slot}"
    else:
        corner = voice.say("label.immediate")
    paint = art.PERMANENT_PAINT if permanent else art.PARCHMENT
    return Face(
        f"research-{number}",
        faces.research_text(components, number, voice),
        faces.headline(effect, voice, permanent=permanent),
        corner,
        tuple(lines),
        paint,
        mark=figure(number, paint) if slot is None else None,
        band=emblems.PAINT[effect.operation],
        emblem=emblems.emblem(effect.operation),
    )


def tile(components: Components, number: int, voice: Voice) -> Face:
    card = components.benefits.tiles[number]
    return Face(
        f"tile-{number}",
        faces.tile_text(components, number, voice),
        faces.headline(card.effect, voice),
        lines=tuple(faces.details(card.effect, voice)),
        paint=art.PARCHMENT,
        mark=figure(number, art.PARCHMENT),
        band=art.COMPANY_PAINT[card.company],
        emblem=emblems.emblem(card.effect.operation),
    )
