"""The island, scaled to fit its sea, with all that stands on it."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, cos, dist, radians, sin, sqrt

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, CARD, SEAT_COLOURS, Point, Svg

from .._model.components import Components
from .._model.geography import geography
from .._model.hexes import DIRECTIONS, HOLES, SIGNS, Direction, Hex, Terrain
from .._model.plants import WASTE_OF, Fuel, PlantKind
from .._model.state import Waste
from .._model.view import PlantView, View
from . import art
from .art import CHALK, INK
from .pieces import LETTERS, name
from .targets import WEATHERCOCK, hex_id, prospector_id

WIDTH, HEIGHT = 868, 748

_RADIUS = 32
_ACROSS, _DOWN = _RADIUS * sqrt(3), _RADIUS * 1.5
_OUTLINE = [(_RADIUS * sin(radians(a)), -_RADIUS * cos(radians(a))) for a in range(0, 360, 60)]
_SHORE = 6
_PAWN, _FOOT = 22, 19
_ABREAST, _CROWD_WIDTH = 3, 48
_HEXES_KEPT = 2048
_VANE_RADIUS = 47
_VANE = (WIDTH - 62, 58)


def island(view: View, voice: Voice) -> Svg:
    centres = [_centre(hex) for hex in view.land]
    (left, top), scale = _fit(centres, WIDTH)
    room = _VANE_RADIUS + scale * _RADIUS
    if any(dist((left + scale * x, top + scale * y), _VANE) < room for x, y in centres):
        (left, top), scale = _fit(centres, _VANE[0] - _VANE_RADIUS)
    plants = {hex: plant for plant in view.plants for hex in plant.hexes}
    waste = {pile.hex: pile for pile in view.waste}
    land = svg.group(
        *(_hex(view.components, hex, plants.get(hex), waste.get(hex)) for hex in view.land),
        svg.group(*_overlays(view), pointer_events="none"),
        *_prospectors(view, voice),
        at=(left, top),
        transform=f"scale({scale:.3f})",
    )
    sea = svg.rect(0, 0, WIDTH, HEIGHT, rx=8, fill=art.SEA)
    return svg.group(sea, land, _weathercock(view, voice))


def _fit(centres: list[Point], width: float) -> tuple[Point, float]:
    """Return the origin and the scale that centre the land in a stretch of sea."""
    xs, ys = zip(*centres, strict=True)
    across, down = max(xs) - min(xs) + _ACROSS, max(ys) - min(ys) + 2 * _RADIUS
    scale = min((width - 2 * _SHORE) / across, (HEIGHT - 2 * _SHORE) / down, 2)
    left, top = width - scale * (max(xs) + min(xs)), HEIGHT - scale * (max(ys) + min(ys))
    return (left / 2, top / 2), scale


def _centre(hex: Hex) -> Point:
    return _ACROSS * (hex[1] + hex[0] % 2 / 2), _DOWN * hex[0]


def _towards(origin: Hex, hex: Hex, share: float) -> Point:
    (x, y), (end_x, end_y) = _centre(origin), _centre(hex)
    return (end_x - x) * share, (end_y - y) * share


@lru_cache(_HEXES_KEPT)
def _hex(components: Components, hex: Hex, plant: PlantView | None, pile: Waste | None) -> Svg:
    """Draw a hex with its works inside its own group, so that a click on them finds it."""
    terrain = components.island.terrain(hex)
    ink = "#fff" if terrain in HOLES else "#4a4535"
    return svg.group(
        svg.polygon(_OUTLINE, fill=art.GROUND[terrain], stroke=CHALK),
        *(_stream(components, hex) if terrain is Terrain.RIVER else ()),
        svg.text(0, -18.5, name(hex), size=14, anchor="middle", fill=ink),
        *_works(terrain, plant, pile, geography(components).mines.get(hex)),
        at=_centre(hex),
        id=hex_id(hex),
    )


def _stream(components: Components, hex: Hex) -> Iterator[Svg]:
    """Draw the water through a hex: it widens from the spring down."""
    for river in components.island.rivers:
        if hex in river:
            index = river.index(hex)
            above = [_towards(hex, each, 0.5) for each in river[:index][-1:]]
            below = [_towards(hex, each, 0.5) for each in river[index + 1 :][:1]]
            course, width = [*above, (0, 0), *below], min(3 + 1.5 * index, 10)
            yield svg.line(course, stroke=art.RIVER, stroke_width=width, stroke_opacity=0.55)
            if not above:
                yield svg.path("M0-7l6 7l-6 7l-6-7z", fill=art.RIVER)


def _works(
    terrain: Terrain, plant: PlantView | None, pile: Waste | None, fuel: Fuel | None
) -> Iterator[Svg]:
    if plant:
        yield from _plant(plant, terrain)
    elif terrain in HOLES:
        yield svg.text(0, 0, SIGNS[terrain], size=22, anchor="middle", bold=True, fill="#e9b9b0")
    elif pile:  # The ground still shows, above the waste.
        ground = [art.mine(fuel)] if fuel else art.mark(terrain)
        yield svg.group(*ground, at=(0, -7), transform="scale(0.7)")
        for index in range(pile.count):
            yield art.pastille(12 * index - 6 * (pile.count - 1), 6, pile.colour, 5.5)
    else:
        yield from [art.mine(fuel)] if fuel else art.mark(terrain)


def _plant(plant: PlantView, terrain: Terrain) -> Iterator[Svg]:
    if plant.kind is PlantKind.FUSION:  # Its emblem spans the three hexes: see `_overlays`.
        colour = SEAT_COLOURS[plant.owner]
        yield svg.polygon(_OUTLINE, fill=colour, fill_opacity=0.35)
        return
    yield art.plant(plant.kind, plant.owner)
    for index in range(plant.fuel):
        yield art.pastille(18 - 5 * index, -11, WASTE_OF[plant.kind], 5)
    if terrain is Terrain.PENINSULA:
        yield svg.group(*art.mark(Terrain.PENINSULA), at=(20, -12), transform="scale(0.6)")


def _overlays(view: View) -> Iterator[Svg]:
    for plant in view.plants:
        if plant.kind is PlantKind.FUSION:
            yield from _fusion(plant)
    if view.burning:
        ring = svg.polygon(_OUTLINE, fill="none", stroke=ACCENT, stroke_width=4)
        yield svg.group(ring, at=_centre(view.burning))
    steps = dict(zip(view.terrorists, view.destinations, strict=False))
    for hex in dict.fromkeys(view.terrorists):
        arrow = [_arrow(view.direction)] if steps.get(hex) and view.direction else []
        bomb = svg.group(
            art.terrorist(view.terrorists.count(hex)), at=(0, 18), transform="scale(0.9)"
        )
        yield svg.group(*arrow, bomb, at=_centre(hex))


def _fusion(plant: PlantView) -> Iterator[Svg]:
    corners = [_centre(hex) for hex in plant.hexes]
    x, y = (sum(axis) / len(corners) for axis in zip(*corners, strict=True))
    colour = SEAT_COLOURS[plant.owner]
    body = [(x + (across - x) * 0.7, y + (down - y) * 0.7) for across, down in corners]
    yield svg.polygon(body, fill=colour, stroke=colour, stroke_width=14, stroke_linejoin="round")
    yield svg.group(art.emblem(plant.kind, CARD), at=(x - 5, y), transform="scale(0.9)")
    yield svg.text(x + 10, y, plant.owner + 1, size=13, anchor="middle", bold=True, fill=CARD)


def _arrow(direction: Direction) -> Svg:
    side = DIRECTIONS.index(direction)
    outline = "M-3-16v-14h-5l8-12l8 12h-5v14z"
    return svg.path(outline, fill="#ff5a3c", stroke=INK, transform=f"rotate({30 + 60 * side})")


def _prospectors(view: View, voice: Voice) -> Iterator[Svg]:
    crowds: dict[Hex, list[Svg]] = {}
    # The deciding seat's are drawn last, so that their halos show.
    for seat in sorted(range(view.players), key=lambda seat: seat == view.to_act):
        for each in view.seats[seat].prospectors:
            pawn = art.pawn(seat, each.slot, ready=each.actions_left > 0)
            title = voice.say("label.prospector", seat=voice.name(seat), letter=LETTERS[each.slot])
            piece = svg.group(*pawn.children, title=title, id=prospector_id(seat, each.slot))
            crowds.setdefault(each.hex, []).append(piece)
    for hex, crowd in crowds.items():
        yield svg.group(*_ranks(crowd), at=_centre(hex))


def _ranks(crowd: list[Svg]) -> Iterator[Svg]:
    """Stand pawns along the foot of a hex, and a crowd in smaller rows above one another."""
    abreast = max(_ABREAST, ceil(sqrt(len(crowd))))
    scale = 1 if len(crowd) < _ABREAST else _CROWD_WIDTH / abreast / _PAWN
    for index, piece in enumerate(crowd):
        rank, file = divmod(index, abreast)
        beside = min(abreast, len(crowd) - rank * abreast) - 1
        at = (_PAWN * scale * (file - beside / 2), _FOOT - _PAWN * scale * rank)
        yield svg.group(piece, at=at, transform=f"scale({scale:.2f})")


def _weathercock(view: View, voice: Voice) -> Svg:
    parts = [svg.circle(0, 0, _VANE_RADIUS + 2, fill=art.SEA), svg.circle(0, 0, 5, fill=CHALK)]
    for face, direction in enumerate(view.components.island.weathercock, 1):
        angle = radians(30 + 60 * DIRECTIONS.index(direction))
        x, y = sin(angle), -cos(angle)
        fill = art.HALO if face == view.die else CHALK
        parts += [
            svg.line([(0, 0), (30 * x, 30 * y)], stroke=fill, stroke_width=2),
            svg.circle(36 * x, 36 * y, 11, fill=fill),
            svg.text(36 * x, 36 * y, face, anchor="middle", bold=True, fill=INK),
        ]
    return svg.group(*parts, at=_VANE, title=voice.say("label.weathercock"), id=WEATHERCOCK)
