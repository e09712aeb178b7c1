"""Carburetor's island in our own art, drawn from a view alone."""

from functools import cache

import pygame
from pygame import Vector2, draw

from tabletop_engines.carburetor import Hex, View

SIDE, PAWN = 27, 9  # A hex's side and a prospector's radius, in pixels.
ORIGIN = Vector2(40, 40)
SEATS = ["#1565c0", "#d84315", "#00795c", "#8e24aa", "#7d6200", "#455a64"]
TERRAINS = {
    "plain": "#cfe3a8",
    "coast": "#f6d9cf",
    "peninsula": "#efb9b0",
    "desert": "#f3dd8c",
    "river": "#9fd3e6",
    "mountain": "#b9b4ac",
}
HOLE = "#7a2020"


@cache
def font(size: int) -> pygame.Font:
    return pygame.Font(None, size)


def centre(view: View, hex: Hex) -> Vector2:
    return ORIGIN + view.centre(hex, SIDE)


# --8<-- [start:spots]
def spots(view: View) -> dict[str, Vector2]:
    """Say where we draw each target, by the library's id for it."""
    found = {f"hex-{row}-{column}": centre(view, (row, column)) for row, column in view.land}
    crowd: dict[Hex, int] = {}
    for seat, player in enumerate(view.seats):
        for each in player.prospectors:
            crowd[each.hex] = crowd.get(each.hex, -1) + 1
            aside = Vector2(0, SIDE * 0.7).rotate(55 * crowd[each.hex])
            found[f"prospector-{seat}-{each.slot}"] = centre(view, each.hex) + aside
    return found
    # --8<-- [end:spots]


def radius(target: str) -> float:
    return SIDE * 0.8 if target.startswith("hex-") else PAWN + 2


def target_at(view: View, point: tuple[int, int]) -> str | None:
    """Return the prospector under a point, or else the hex."""
    places = spots(view)
    near = sorted(places, key=lambda target: places[target].distance_to(point))
    under = [each for each in near if places[each].distance_to(point) <= radius(each)]
    return min(under, key=radius, default=None)


def stamp(screen: pygame.Surface, text: str, at: Vector2, colour: str, size: int = 16) -> None:
    image = font(size).render(text, True, colour)
    screen.blit(image, image.get_rect(center=at))


def paint(screen: pygame.Surface, view: View, places: dict[str, Vector2]) -> None:
    """Draw the table, with the prospectors at `places`, which may be between two hexes."""
    for hex in view.land:
        corners = [ORIGIN + corner for corner in view.outline(hex, SIDE)]
        draw.polygon(screen, TERRAINS.get(view.terrain(hex), HOLE), corners)
        draw.aalines(screen, "white", True, corners)
        stamp(screen, "{}-{}".format(*hex), centre(view, hex) - (0, 16), "#77705f", 14)
        if fuel := view.mine_at(hex):
            stamp(screen, fuel, centre(view, hex) - (0, 6), "black", 15)
    for waste in view.waste:
        for index in range(waste.count):
            at = centre(view, waste.hex) + Vector2(10 * index - 5 * (waste.count - 1), 5)
            draw.aacircle(screen, waste.colour.value, at, 4)
    for plant in view.plants:
        for hex in plant.hexes:
            box = pygame.Rect(0, 0, 42, 18).move_to(center=centre(view, hex))
            draw.rect(screen, SEATS[plant.owner], box, border_radius=4)
            stamp(screen, plant.kind, centre(view, hex), "white", 15)
            if plant.fuel:
                draw.aacircle(screen, "gold", box.topright + Vector2(-3, 0), 4)
    for hex in view.terrorists:
        draw.aacircle(screen, "black", centre(view, hex), 11)
        stamp(screen, "!", centre(view, hex), "red", 24)
    for seat, player in enumerate(view.seats):
        for each in player.prospectors:
            at = places[f"prospector-{seat}-{each.slot}"]
            draw.aacircle(screen, "white", at, PAWN + 1)
            draw.aacircle(screen, SEATS[seat], at, PAWN)
            stamp(screen, chr(ord("A") + each.slot), at, "white")


def ring(screen: pygame.Surface, places: dict[str, Vector2], targets, colour: str, grow=0) -> None:
    for target in places.keys() & targets:
        draw.aacircle(screen, colour, places[target], radius(target) + grow, 2)
