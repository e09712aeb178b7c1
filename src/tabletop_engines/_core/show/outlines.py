"""Where a drawing's targets lie."""

import re
from collections.abc import Iterator
from math import cos, radians, sin

from ..base.records import DefinitionError
from ..model.screens import Box
from .svg import Point, Svg, box_corners

_TRANSFORM = re.compile(r"(\w+)\(([^)]*)\)")


def outlines(element: Svg) -> Iterator[tuple[str, list[Point]]]:
    """Yield each target with the points round it, in drawing order."""
    if element.target:
        yield element.target, _moved(_outline(element), element.transform)
    for child in element.children:
        if child.has_targets:
            for target, points in outlines(child):
                yield target, _moved(points, element.transform)


def box(target: str, points: list[Point]) -> Box:
    """Return the rectangle round a target's points."""
    return Box(target, *(round(float(each), 2) for each in _bounds(points)))


def _outline(element: Svg) -> list[Point]:
    if element.closed:
        return element.outline()
    if element.children and (first := element.children[0]).closed:
        return _moved(first.outline(), first.transform)
    if not (points := _extent(element)):
        raise DefinitionError(f"the target {element.target} has only paths: begin it with a shape")
    return list(box_corners(*_bounds(points)))


def _extent(element: Svg) -> list[Point]:
    points = element.outline()
    for child in element.children:
        points += _moved(_extent(child), child.transform)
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
