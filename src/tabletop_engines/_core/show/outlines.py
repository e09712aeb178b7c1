"""Where a drawing's targets lie."""

import re
from collections.abc import Iterator
from math import cos, pi, radians, sin

from ..base.records import DefinitionError
from ..model.screens import Box
from .svg import Point, Svg, box_corners

_CIRCLE = [(cos(pi * n / 12), sin(pi * n / 12)) for n in range(24)]
_TRANSFORM = re.compile(r"(\w+)\(([^)]*)\)")


def outlines(element: Svg) -> Iterator[tuple[str, list[Point]]]:
    """Yield each target with the points round it, in drawing order."""
    if element._target:
        yield element._target, _moved(_outline(element), element._transform)
    for child in element.children:
        if child._has_targets:
            for target, points in outlines(child):
                yield target, _moved(points, element._transform)


def box(target: str, points: list[Point]) -> Box:
    """Return the rectangle round a target's points."""
    return Box(target, *(round(float(each), 2) for each in _bounds(points)))


def _outline(element: Svg) -> list[Point]:
    if element._closed:
        return _own_points(element)
    if element.children and (first := element.children[0])._closed:
        return _moved(_own_points(first), first._transform)
    if not (points := _extent(element)):
        raise DefinitionError(f"the target {element._target} has only paths: begin it with a shape")
    return list(box_corners(*_bounds(points)))


def _own_points(element: Svg) -> list[Point]:
    """Return the points round an element itself, less its children."""
    if radius := element._radius:
        ((x, y),) = element._corners
        return [(x + radius * dx, y + radius * dy) for dx, dy in _CIRCLE]
    return list(element._corners)


def _extent(element: Svg) -> list[Point]:
    points = _own_points(element)
    for child in element.children:
        points += _moved(_extent(child), child._transform)
    return points


def _bounds(points: list[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _moved(points: list[Point], transform: str | None) -> list[Point]:
    for kind, numbers in reversed(_TRANSFORM.findall(transform)) if transform else ():
        first, *rest = map(float, numbers.replace(",", " ").split())
        if kind == "translate":
            points = [(x + first, y + (rest[0] if rest else 0)) for x, y in points]
        elif kind == "scale":
            points = [(x * first, y * (rest[0] if rest else first)) for x, y in points]
        elif kind == "rotate" and not rest:
            c, s = cos(radians(first)), sin(radians(first))
            points = [(x * c - y * s, x * s + y * c) for x, y in points]
        elif points:
            raise DefinitionError(f"a target may be translated, scaled or rotated: {transform}")
    return points
