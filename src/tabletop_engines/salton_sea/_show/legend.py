"""What the symbols mean."""

from functools import lru_cache

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import EDGE, Drawing, Svg

from .._model.cards import RESOURCES
from . import art
from .layout import WIDTH, headed
from .standings import tick
from .targets import LEGEND

_X, _Y = 14, 9


def _swatch(paint: str) -> Svg:
    return svg.rect(_X - 8, _Y - 7, 16, 14, rx=2, fill=paint, stroke=EDGE)


_SIGNS = {
    **{name: art.symbol(name, _X, _Y) for name in ("rock", "drill", "plant", "warehouse", "step")},
    "engineer": art.engineer(_X, _Y, 0),
    "no_engineer": art.engineer(_X, _Y, None),
    "star": art.star(_X, _Y),
    "won": tick(_X, _Y),
    "bar": art.bar(_X, _Y - 6, 12),
    "danger": _swatch(art.DANGER_PAINT),
    "drilled": _swatch(art.DRILLED),
    "permanent": _swatch(art.PERMANENT_PAINT),
}


def legend(voice: Voice) -> Drawing:
    title = voice.say("label.legend")
    entries = [(art.symbol(each, _X, _Y), voice.word(each)) for each in RESOURCES]
    entries += [(sign, voice.say(f"legend.{name}")) for name, sign in _SIGNS.items()]
    sheet = headed(title)
    body, height = _entries(tuple(entries))
    sheet.add(height, body, id=LEGEND)
    return sheet.drawing("legend", title)


@lru_cache(8)
def _entries(entries: tuple[tuple[Svg, str], ...]) -> tuple[Svg, float]:
    parts, bottoms = [], [0.0, 0.0]
    for index, (sign, meaning) in enumerate(entries):
        column = 2 * index // len(entries)
        words, height = svg.paragraph(28, 1, meaning, WIDTH / 2 - 30)
        parts.append(svg.group(sign, words, at=(column * WIDTH / 2, bottoms[column])))
        bottoms[column] += height + 5
    return svg.group(*parts), max(bottoms)
