"""How frames and scores look in a notebook. They have no game at hand, only their own fields."""

from base64 import b64encode
from html import escape
from typing import Any

_LATEST_EVENTS = 10


def score_html(score: Any) -> str:
    """Return the standings as a table, with a column for each seat."""
    seats = range(len(score.points))
    codes = dict.fromkeys(line.code for lines in score.breakdown for line in lines)
    rows = {
        code: [sum(line.points for line in lines if line.code == code) for lines in score.breakdown]
        for code in codes
    }
    ranks = [f"{score.ranks[seat]}{_outcome(score, seat)}" for seat in seats]
    body = "".join(
        _row(*each) for each in (*rows.items(), ("Total", score.points), ("Rank", ranks))
    )
    head = _row("Final" if score.final else "So far", [f"Seat {seat}" for seat in seats], "th")
    return f"<table><thead>{head}</thead><tbody>{body}</tbody></table>"


def _outcome(score: Any, seat: int) -> str:
    marked = {"wins": score.winners, "left": score.forfeited, "lost": score.lost}
    return "".join(f" ({word})" for word, seats in marked.items() if seat in seats)


def _row(title: str, cells: Any, tag: str = "td") -> str:
    filled = "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells)
    return f"<tr><th>{escape(title)}</th>{filled}</tr>"


def frame_html(frame: Any) -> str:
    """Return a screen: the latest events, the prompt and its choices, and the table."""
    news = [each for each in frame.events if not each.bookkeeping]
    news += [each for each in frame.forfeits if each.position > frame.since]
    latest = sorted(news, key=lambda each: each.position)[-_LATEST_EVENTS:]
    told = "<br>".join(escape(f"{each.position}. {each.text}") for each in latest)
    choices = "".join(f"<li>{escape(choice.label)}</li>" for choice in frame.choices)
    # As an image, the drawing shares no id or style with the page.
    drawing = b64encode(frame.view._repr_svg_().encode()).decode()
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="max-width: 64em">'  # A $ is money.
        f"<p>{told}</p><p><strong>{escape(frame.prompt)}</strong></p>"
        f'<ol start="0" style="max-height: 12em; overflow: auto">{choices}</ol>'
        f'<img alt="The table" style="width: 100%" src="data:image/svg+xml;base64,{drawing}"></div>'
    )
