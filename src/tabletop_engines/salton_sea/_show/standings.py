"""The tables with a column for each seat: the objectives, and the final score."""

from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import pairwise

from tabletop_engines import Score
from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, CARD, EDGE, FADED, INK, PAPER, Drawing, Svg

from .._model.view import View
from . import art, faces
from .layout import PAD, WIDTH, Sheet, badge, group, paragraph, rect, text
from .scores import leaders
from .targets import SCORES

_COUNT_COLUMN, _SCORE_COLUMN, _SCORE_ROW = 26, 34, 18
_MOST_STARS = 4


def _columns(view: View, pitch: float) -> list[float]:
    return [WIDTH - 2 - pitch * (len(view.seats) - seat - 0.5) for seat in range(len(view.seats))]


def objectives(view: View, voice: Voice) -> Drawing:
    title, columns = voice.say("label.objectives_title"), _columns(view, _COUNT_COLUMN)
    sheet = Sheet(6)
    badges = (badge(x, 12, seat, 10) for seat, x in enumerate(columns))
    sheet.add(23, text(4, 12, title, size=15, bold=True, room=220), *badges)
    for place, number in enumerate(view.objectives):
        card, goal = (
            view.components.objectives.cards[number],
            faces.goal_text(view.components, number, voice),
        )
        words, height = paragraph(58, 4, goal, columns[0] - 72)
        height = max(height + 8, 38)
        row = group(
            rect(0, 0, WIDTH, height, rx=5, fill=PAPER, stroke=EDGE),
            text(PAD, 12, faces.points(card.points, voice), size=13, bold=True, room=50),
            *_stars(card.stars),
            words,
            *_counts(view, place, columns, height / 2),
            title=goal,
            id=f"objective-{number}",
        )
        sheet.add(height, row)
    return sheet.drawing("objectives", title)


def _stars(stars: int) -> list[Svg]:
    if stars > _MOST_STARS:
        return [art.star(11, 28), text(20, 28, f"×{stars}", size=12, fill=FADED)]
    return [art.star(11 + 13 * n, 28) for n in range(stars)]


def _counts(view: View, place: int, columns: list[float], y: float) -> Iterator[Svg]:
    """Each seat's count, the highest in bold; once the objective is won, a tick for its winner."""
    won = [view.objectives[place] in seen.board.objectives for seen in view.seats]
    if any(won):
        yield tick(columns[won.index(True)], y)
        return
    ahead = leaders(place, view)
    for seat, x in enumerate(columns):
        count, leads = view.seats[seat].progress[place], seat in ahead
        yield text(x, y, count, size=13, anchor="middle", bold=leads, fill=INK if leads else FADED)


def tick(x: float, y: float) -> Svg:
    return svg.line([(x - 6, y), (x - 2, y + 5), (x + 7, y - 6)], stroke=ACCENT, stroke_width=3)


def _in_order(sheets: list[dict[str, int]]) -> list[str]:
    """Each seat lacks the lines on which it scored nothing. Merge them, keeping their order."""
    order: TopologicalSorter[str] = TopologicalSorter()
    for sheet in sheets:
        for before, code in pairwise(["", *sheet]):
            order.add(code, before)
    return [code for code in order.static_order() if code]


def final_score(view: View, result: Score, voice: Voice) -> Drawing:
    title, columns = voice.say("label.final_score"), _columns(view, _SCORE_COLUMN)
    sheets = [{line.code: line.points for line in lines} for lines in result.breakdown]
    codes = _in_order(sheets)
    rows = [24 + _SCORE_ROW * (row + 0.5) for row in range(len(codes))]
    height, room = 24 + _SCORE_ROW * len(codes) + 28, columns[0] - _SCORE_COLUMN / 2 - 6
    names = group(
        rect(0, 0, room + 4, height, fill=CARD),
        text(4, 12, title, size=15, bold=True, room=room),
        *(
            text(4, y, voice.term(f"score.{code}"), size=12, room=room)
            for code, y in zip(codes, rows, strict=True)
        ),
        text(4, height - 13, voice.say("label.in_all"), bold=True, room=room),
        id=SCORES,
    )
    parts = [names]
    for seat, (x, lines) in enumerate(zip(columns, sheets, strict=True)):
        edge = ACCENT if seat in result.winners else None
        figures = (f"{lines.get(code, '·')}".replace("-", "−") for code in codes)
        column = group(
            rect(x - 16, 0, 32, height, rx=5, fill=PAPER, stroke=edge),
            badge(x, 13, seat, 10),
            *(
                text(x, y, each, size=12, anchor="middle")
                for each, y in zip(figures, rows, strict=True)
            ),
            text(x, height - 13, result.points[seat], anchor="middle", bold=True, room=30),
            title=voice.name(seat),
            id=f"score-{seat}",
        )
        parts.append(column)
    sheet = Sheet(6)
    sheet.add(height, *parts)
    return sheet.drawing("scores", title)
