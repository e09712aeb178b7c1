"""The island, scaled to fit its sea, with all that stands on it."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, cos, dist, radians, sin, sqrt

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, SEAT_COLOURS, Point, Svg

from .._model.components import Components
from .._model.geography import geography
from .._model.hexes import DIRECTIONS, Direction, Hex, Terrain
from .._model.plants import WASTE_OF, Colour, Fuel, PlantKind
from .._model.state import Phase, Waste
from .._model.view import PlantView, View
from . import art, scenery
from .art import CHALK, INK
from .pieces import LETTERS, name
from .targets import WEATHERCOCK, hex_id, prospector_id

WIDTH, HEIGHT = 868, 788

_RADIUS = 32
_ACROSS, _DOWN = _RADIUS * sqrt(3), _RADIUS * 1.5
_OUTLINE = [(_RADIUS * sin(radians(a)), -_RADIUS * cos(radians(a))) for a in range(0, 360, 60)]
_SHORE = 30  # The sea round the land, where the rulers are.
_RULER, _TAG_WIDTH, _NUMBER_SCALE = 16, 31, 1.6
_PAWN, _FOOT = 22, 19
_ABREAST, _CROWD_WIDTH = 3, 48
_PAVING, _ALARM = "#e9e5dc", "#ff3b1f"
_HEXES_KEPT = 2048
_VANE_RADIUS = 50
_VANE = (WIDTH - 86, 84)


def island(view: View, voice: Voice) -> Svg:
    centres = [_centre(hex) for hex in view.land]
    (left, top), scale = _fit(centres, WIDTH)
    room = _VANE_RADIUS + scale * _RADIUS
    if any(dist((left + scale * x, top + scale * y), _VANE) < room for x, y in centres):
        (left, top), scale = _fit(centres, _VANE[0] - _VANE_RADIUS)
    plants = {hex: plant for plant in view.plants for hex in plant.hexes}
    waste = {pile.hex: pile for pile in view.waste}
    taken = {*plants, *geography(view.components).mines}  # A name would hide these.
    tags = (_name_tag(hex) for hex in _wanted(view) if hex not in taken)
    land = svg.group(
        _shallows(view.land),
        *(
            _hex(view.components, hex, plants.get(hex), waste.get(hex), _title(hex, view, voice))
            for hex in view.land
        ),
        svg.group(*_overlays(view), *tags, pointer_events="none"),
        *_prospectors(view, voice),
        at=(left, top),
        transform=f"scale({scale:.3f})",
    )
    sea = svg.rect(0, 0, WIDTH, HEIGHT, rx=8, fill=scenery.SEA)
    return svg.group(sea, land, _rulers(view.land, (left, top), scale), _weathercock(view, voice))


def _title(hex: Hex, view: View, voice: Voice) -> str:
    return f"{name(hex)} ({voice.word(view.terrain(hex))})"


@lru_cache(1)
def _shallows(land: tuple[Hex, ...]) -> Svg:
    """Draw paler water and surf round the shore, as a round dot beneath each hex."""
    dots = "".join(f"M{x:.0f} {y:.0f}h0.1" for x, y in map(_centre, land))
    return svg.group(
        art.stroke(dots, scenery.SHALLOWS, 2 * _RADIUS + 22),
        art.stroke(dots, scenery.SURF, 2 * _RADIUS + 3),
    )


@lru_cache(1)
def _rulers(land: tuple[Hex, ...], origin: Point, scale: float) -> Svg:
    """Number the rows at both sides, and the columns midway between even and odd rows' hexes."""
    (left, top), rows, columns = origin, *map(set, zip(*land, strict=True))
    marks = [
        (x, top + scale * _DOWN * row, row)
        for row in sorted(rows)
        for x in (_RULER, WIDTH - _RULER)
    ] + [
        (left + scale * _ACROSS * (column + 0.25), y, column)
        for column in sorted(columns)
        for y in (_RULER, HEIGHT - _RULER)
    ]
    # Scaled up, not set larger: a screen zooms by the usual font size, which must suit the pieces.
    numbers = (
        svg.text(x / _NUMBER_SCALE, y / _NUMBER_SCALE, number, anchor="middle", fill="#cfe6f2")
        for x, y, number in marks
    )
    return svg.group(*numbers, transform=f"scale({_NUMBER_SCALE})")


def _wanted(view: View) -> list[Hex]:
    """Return the hexes that the viewer's own decision names, unless it names a great many."""
    if view.seat is None or view.seat != view.to_act:
        return []
    if view.phase is Phase.TERRORIST:
        return sorted({*view.terrorists, *filter(None, view.destinations)})
    ready = [each.hex for each in view.seats[view.seat].prospectors if each.actions_left]
    spaces = [plant.hexes if (plant := view.plant_at(hex)) else (hex,) for hex in ready]
    near = {hex for space in spaces for each in space for hex in view.neighbours(each)}
    return sorted(near.union(ready, view.queue[:1]))


def _name_tag(hex: Hex) -> Svg:
    """It lies within the hex, clear of a screen's outline, and is scaled up as the rulers are."""
    width = min(svg.text_width(name(hex), 12), _TAG_WIDTH)
    return svg.group(
        svg.rect(-width / 2 - 1, -11, width + 2, 12, rx=4, fill=CHALK, fill_opacity=0.9),
        svg.text(0, -5, name(hex), size=12, anchor="middle", fill=INK, room=_TAG_WIDTH),
        at=_centre(hex),
        transform=f"scale({_NUMBER_SCALE})",
    )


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
def _hex(
    components: Components, hex: Hex, plant: PlantView | None, pile: Waste | None, title: str
) -> Svg:
    """Draw a hex with its works inside its own group, so that a click on them finds it."""
    terrain = components.island.terrain(hex)
    return svg.group(
        svg.polygon(_OUTLINE, fill=scenery.GROUND[terrain], stroke="#7d745c", stroke_width=0.6),
        *(_stream(components, hex) if terrain is Terrain.RIVER else ()),
        *_works(terrain, plant, pile, geography(components).mines.get(hex)),
        at=_centre(hex),
        title=title,
        id=hex_id(hex),
    )


def _stream(components: Components, hex: Hex) -> Iterator[Svg]:
    """Draw the water through a hex: it widens from the spring down."""
    for river in components.island.rivers:
        if hex in river:
            index = river.index(hex)
            above = [_towards(hex, each, 0.5) for each in river[:index][-1:]]
            below = [_towards(hex, each, 0.5) for each in river[index + 1 :][:1]]
            mouth = [(-x, -y) for x, y in above]  # The last hex carries straight on.
            (x, y), (end_x, end_y) = (above or [(0, 0)])[0], (below or mouth or [(0, 0)])[0]
            course, width = f"M{x:.1f} {y:.1f}Q0 0 {end_x:.1f} {end_y:.1f}", min(6 + 2 * index, 16)
            yield svg.path(course, fill="none", stroke=scenery.RIVER, stroke_width=width)
            if not above:
                yield svg.circle(0, 0, 8, fill=scenery.RIVER, stroke=CHALK, stroke_width=2)


def _works(
    terrain: Terrain, plant: PlantView | None, pile: Waste | None, fuel: Fuel | None
) -> Iterator[Svg]:
    ground = [art.mine(fuel)] if fuel else scenery.scene(terrain)
    if plant:
        yield from _plant(plant, terrain)
    elif pile:  # The ground still shows, above the waste.
        yield svg.group(*ground, at=(0, -9), transform="scale(0.7)")
        stain = "#94866c" if pile.colour is Colour.BLACK else "#9be22d"
        yield art.shape("M-21 8q0-9 12-8q9-4 18 0q13-1 12 9q-2 9-19 8q-21 2-23-9z", stain)
        for index in range(pile.count):
            yield art.pastille(
                12 * index - 6 * (pile.count - 1), 10 - 4 * (index % 2), pile.colour, 4.8
            )
    else:
        yield from ground


def _plant(plant: PlantView, terrain: Terrain) -> Iterator[Svg]:
    if plant.kind is PlantKind.FUSION:  # Its emblem spans the three hexes: see `_overlays`.
        yield svg.polygon(_OUTLINE, fill=_PAVING)
        return
    yield art.plant(plant.kind, plant.owner)
    for index in range(plant.fuel):
        yield art.pastille(19, -11 + 5 * index, WASTE_OF[plant.kind], 5.5)
    if terrain is Terrain.PENINSULA:
        yield svg.group(*scenery.scene(terrain)[1:], at=(17, -9), transform="scale(0.6)")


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
            art.terrorist(view.terrorists.count(hex)), at=(0, 12), transform="scale(1.2)"
        )
        ring = svg.polygon(_OUTLINE, fill="none", stroke=_ALARM, stroke_width=3)
        yield svg.group(ring, *arrow, bomb, at=_centre(hex))


def _fusion(plant: PlantView) -> Iterator[Svg]:
    corners = [_centre(hex) for hex in plant.hexes]
    x, y = (sum(axis) / len(corners) for axis in zip(*corners, strict=True))
    colour = SEAT_COLOURS[plant.owner]
    yield svg.polygon(corners, fill=colour, stroke=colour, stroke_width=22, stroke_linejoin="round")
    yield svg.group(art.plant(plant.kind, plant.owner), at=(x, y), transform="scale(1.4)")


def _arrow(direction: Direction) -> Svg:
    side = DIRECTIONS.index(direction)
    outline = "M-3-16v-14h-5l8-12l8 12h-5v14z"
    return svg.path(outline, fill=_ALARM, stroke=INK, transform=f"rotate({30 + 60 * side})")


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
    parts = [svg.circle(0, 0, _VANE_RADIUS + 2, fill=scenery.SEA), svg.circle(0, 0, 5, fill=CHALK)]
    for face, direction in enumerate(view.components.island.weathercock, 1):
        angle = radians(30 + 60 * DIRECTIONS.index(direction))
        x, y = sin(angle), -cos(angle)
        fill = art.HALO if face == view.die else CHALK
        parts += [
            svg.line([(0, 0), (30 * x, 30 * y)], stroke=fill, stroke_width=2),
            svg.circle(36 * x, 36 * y, 14, fill=fill),
            svg.text(36 * x, 36 * y, face, size=22, anchor="middle", bold=True, fill=INK),
        ]
    return svg.group(*parts, at=_VANE, title=voice.say("label.weathercock"), id=WEATHERCOCK)
