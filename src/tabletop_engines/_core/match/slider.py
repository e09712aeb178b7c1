"""A story as HTML for a notebook: every position behind a slider, with no kernel and no network.

Drawings in a row differ in a few tags. So each distinct tag is sent once, a drawing is a list of
their numbers, and gzip takes out what those lists share. `slider.js` puts them together again.
"""

import json
from base64 import b64encode
from collections.abc import Iterable
from html import escape

from ..base.files import gzipped
from ..base.shipped import read_shipped
from ..game.game import Game
from .pages import Page
from .transcript import ToldStep


def slider(game: Game, last: Page, steps: Iterable[ToldStep]) -> str:
    """Return the replay up to a page, open at that page. Nothing but pages goes into it."""
    pages = list(last.back())[::-1]
    tags: dict[str, int] = {}
    drawings = [
        [tags.setdefault(tag, len(tags)) for tag in game.render_svg(page.view).split("<")]
        for page in pages
    ]
    told = [ToldStep(f"{pages[0].position}. Start", []), *steps]
    data = json.dumps(
        {"tags": list(tags), "drawings": drawings, "steps": told}, separators=(",", ":")
    )
    viewer = last.view.seat
    whose = "a spectator" if viewer is None else game.seat_name(viewer, last.view)
    return read_shipped(__package__, "slider.html").format(
        title=escape(f"{game.title}, as {whose} saw it"),
        first=pages[0].position,
        last=last.position,
        still=escape(game.render_text(last.view)),
        data=b64encode(gzipped(data.encode())).decode(),
        script=read_shipped(__package__, "slider.js"),
    )
