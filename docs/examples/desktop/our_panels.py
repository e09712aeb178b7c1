"""Any game's panels in a pygame window: point at something to mark it and read its note."""

import io
import sys
from importlib.resources import files

import pygame
import resvg_py

from tabletop_engines import Panel, get_game

# pygame's own font stands in on a machine that has none of the theme's.
SPARE_FONT = str(files("pygame") / pygame.font.get_default_font())
SIZE, MARGIN = (1000, 760), 20


# --8<-- [start:picture]
def picture(panel: Panel, scale: float) -> pygame.Surface:
    """Draw a panel, at `scale` pixels to each unit of its viewBox."""
    png = resvg_py.svg_to_bytes(
        panel.svg, zoom=scale, font_files=[SPARE_FONT], sans_serif_family="FreeSans"
    )
    return pygame.image.load(io.BytesIO(png))


def target_at(panel: Panel, scale: float, pixel: tuple[float, float]) -> str | None:
    """Return the target under a pixel of `picture`: the innermost, then the nearest."""
    point = pygame.Vector2(pixel) / scale
    rects = {box.target: pygame.FRect(box.x, box.y, box.width, box.height) for box in panel.boxes}
    hits = {target: rect for target, rect in rects.items() if rect.collidepoint(point)}
    inner = [
        target
        for target, rect in hits.items()
        if not any(rect != other and rect.contains(other) for other in hits.values())
    ]
    return min(inner, key=lambda target: point.distance_to(hits[target].center), default=None)
    # --8<-- [end:picture]


def fitted(panel: Panel) -> float:
    """Return the scale at which a panel fills the window, above the note."""
    return min((SIZE[0] - 2 * MARGIN) / panel.width, (SIZE[1] - 8 * MARGIN) / panel.height, 2)


def main(name: str = "carburetor") -> None:
    game = get_game(name)
    view = game.view(game.new_game(players=3, seed=1), 0)
    pygame.init()
    screen, font = pygame.display.set_mode(SIZE), pygame.Font(None, 22)
    index, target, drawn = 0, None, None
    while True:
        if drawn != (index, target):  # Drawing takes too long to do in every frame.
            drawn, panels = (index, target), game.panels(view, highlight=[target] if target else [])
            panel = panels[index % len(panels)]
            scale, note = fitted(panel), game.explain(target or "rules", view)
            text = f"{note.title}\n{note.text}" if target else "Press a key for the next panel."
            screen.fill("white")
            area = screen.blit(picture(panel, scale), (MARGIN, MARGIN))
            words = font.render(text, True, "black", wraplength=SIZE[0] - 2 * MARGIN)
            screen.blit(words, area.move(0, MARGIN).bottomleft)
            pygame.display.set_caption(panel.title)
        pygame.display.flip()
        for event in [pygame.event.wait(), *pygame.event.get()]:
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN:
                index, target = index + 1, None
            elif event.type == pygame.MOUSEMOTION:
                target = target_at(panel, scale, pygame.Vector2(event.pos) - area.topleft)


if __name__ == "__main__":
    main(*sys.argv[1:])
