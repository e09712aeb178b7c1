"""Draw the manual's pictures into a folder: each game's panels, with numbered call-outs."""

import sys
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from tabletop_engines import Box, Panel, Theme, get_game
from tabletop_engines.authoring import svg

GAP = 22
PITCH = svg.PANEL_WIDTH + GAP
WIDTH = 2 * PITCH + GAP
MARK = "#d4007a"  # No seat has this colour, and seats' badges are round.


def position(name: str, scene: Mapping[str, Any]) -> Any:
    """Return the deciding seat's view after a scene's moves."""
    game = get_game(name)
    state = game.new_game(players=scene["players"], seed=scene["seed"])
    for move in scene["moves"].split(","):
        state = game.apply(state, game.parse_action(move.strip()))
    return game.view(state, game.to_act(state))


def lay_out(panels: Sequence[Panel]) -> Iterator[tuple[Panel, Box]]:
    """Put a map across both columns, and any other panel in the shorter one."""
    bottoms = [float(GAP)] * 2
    for panel in panels:
        width, height = panel.width, panel.height
        if panel.zoom:
            place = Box(
                panel.id, GAP, max(bottoms), WIDTH - 2 * GAP, height * (WIDTH - 2 * GAP) / width
            )
            bottoms = [place.y + place.height + GAP] * 2
        else:
            column = bottoms.index(min(bottoms))
            place = Box(panel.id, GAP + column * PITCH, bottoms[column], width, height)
            bottoms[column] += height + GAP
        yield panel, place


def boxes(panel: Panel, place: Box) -> Iterator[Box]:
    """Yield a panel's targets where they lie in the picture, and then the panel itself."""
    scale = place.width / panel.width
    for box in panel.boxes:
        x, y = place.x + box.x * scale, place.y + box.y * scale
        yield Box(box.target, x, y, box.width * scale, box.height * scale)
    yield place


def around(marked: Sequence[Box]) -> Box:
    left, top = min(box.x for box in marked) - 2, min(box.y for box in marked) - 2
    right = max(box.x + box.width for box in marked) + 2
    bottom = max(box.y + box.height for box in marked) + 2
    return Box("", left, top, right - left, bottom - top)


def call_outs(marked: Sequence[Box]) -> Iterator[svg.Svg]:
    """Frame each box, and then number it at its top left corner, clear of every frame."""
    for box in marked:
        for stroke, weight in (("white", 4), (MARK, 2.5)):
            style = {"rx": 6, "fill": "none", "stroke": stroke, "stroke_width": weight}
            yield svg.rect(box.x, box.y, box.width, box.height, **style)
    for number, box in enumerate(marked, 1):
        yield svg.group(
            svg.rect(-11, -11, 22, 22, rx=3, fill=MARK, stroke="white", stroke_width=1.5),
            svg.text(0, 0, number, size=16, anchor="middle", bold=True, fill="white"),
            at=(box.x - 6, box.y - 6),
        )


def inset(panel: Panel, place: Box) -> svg.Svg:
    frame = {"x": place.x, "y": place.y, "width": place.width, "height": place.height}
    return svg.tag("svg", svg.Svg(panel.svg.strip()), **frame)


def labelled(name: str, scene: Mapping[str, Any]) -> str:
    game, theme = get_game(name), Theme()
    panels = {panel.id: panel for panel in game.panels(position(name, scene))}
    placed = list(lay_out([panels[id] for id in scene["panels"]]))
    where = {box.target: box for panel, place in placed for box in boxes(panel, place)}
    height = max(place.y + place.height for _, place in placed) + GAP
    marked = [around([where[id] for id in ids.split()]) for ids in scene["call_outs"]]
    return svg.tag(
        "svg",
        svg.tag("title", game.title),
        svg.rect(0, 0, WIDTH, height, fill=theme.paper),
        *(inset(panel, place) for panel, place in placed),
        *call_outs(marked),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {height:g}",
        font_family=theme.font,
    )


if __name__ == "__main__":
    scenes = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    pictures = {f"{name}-labelled": labelled(name, scene) + "\n" for name, scene in scenes.items()}
    pictures["edison"] = get_game("edison").render_svg(position("edison", scenes["edison"]))
    for name, picture in pictures.items():
        Path(sys.argv[1], f"{name.replace('_', '-')}.svg").write_text(picture, encoding="utf-8")
