"""What has changed for one page: new lines, changed panels, and the decision."""

from typing import Any

from tabletop_engines import Frame, IllegalActionError, Match

from .drawings import Drawings
from .grouping import Option, grouped, is_ending
from .journal import journal, told
from .viewer import Viewer

_RECENT_STEPS = 300  # A page asks for the rest when someone wants to read it.
_MOST_ANIMATED_STEPS = 40
_MOST_SCENES = 24
_RECENT_TAKE_BACKS = 20


async def update(
    viewer: Viewer, drawings: Drawings, since: str | None, *, animate: bool
) -> dict[str, Any]:
    table, match = viewer.table, viewer.table.match
    take_backs = list(enumerate(table.take_backs))[-_RECENT_TAKE_BACKS:]
    frame, news = await table.read(lambda: _news(viewer, match, since))
    lines, follows = news["lines"], news["follows"]
    news["take_backs"] = [{"number": number, **back._asdict()} for number, back in take_backs]
    news["held_for"] = table.held_for() if frame.can_take_back else 0
    if animate and follows and frame.position - frame.since <= _MOST_ANIMATED_STEPS:
        await _add_scenes(lines, match, viewer, drawings, since)
    watching = follows and all(line["actor"] != viewer.seat for line in lines)
    panels = drawings.listed(await drawings.render(frame.view, urgent=not watching))
    return {**news, **viewer.warnings(), "panels": panels, "drawings": drawings.new}


def _news(viewer: Viewer, match: Match, since: str | None) -> tuple[Frame, dict[str, Any]]:
    seat = viewer.seat
    frame = match.frame(seat, since=since, wording=viewer.wording, last=_RECENT_STEPS)
    return frame, {
        "title": match.game.title,
        "lang": viewer.wording.lang,
        "seat": seat,
        "seats": viewer.seats(match, frame.view),
        "watch_key": next(key for key, holder in viewer.table.links.items() if holder is None),
        "position": frame.position,
        "token": frame.token,
        "follows": since is not None and match.goto(frame.since).token == since,
        "since": frame.since,
        "lines": journal(match, frame, seat),
        "forfeits": [{"position": x.position, "text": x.text} for x in frame.forfeits],
        **_decision(match, frame, seat),
        "ending": _ending(viewer, frame),
    }


async def _add_scenes(
    lines: list[dict[str, Any]], match: Match, viewer: Viewer, drawings: Drawings, since: str | None
) -> None:
    """Give others' events the table as each left it. A busy server leaves pictures out."""
    # The last line's picture is the update's own.
    wanted = [n for n, line in enumerate(lines[:-1]) if line["actor"] != viewer.seat]
    workers = viewer.table.jobs.quick
    if not wanted or workers.busy:
        return
    frame = await viewer.table.read(lambda: match.frame(viewer.seat, since=since, views=True))
    views = [each.view for each in frame.events if told(each.event)]
    for number in wanted[-_MOST_SCENES:]:
        if not workers.busy:
            panels = await drawings.render(views[number], urgent=False)
            lines[number]["panels"] = drawings.listed(panels)


def _decision(match: Match, frame: Frame, seat: int | None) -> dict[str, Any]:
    options = [
        Option(number, choice.label, match.game.to_json(choice.action))
        for number, choice in enumerate(frame.choices)
    ]
    return {
        "to_act": frame.to_act,
        "prompt": frame.prompt,
        "prompt_code": frame.prompt_code,
        "choices": [
            {"action": x.action, "label": x.label, "targets": choice.targets}
            for x, choice in zip(options, frame.choices, strict=True)
        ],
        "groups": grouped([option for option in options if not is_ending(option.action)]),
        "endings": [option.number for option in options if is_ending(option.action)],
        "can_take_back": frame.can_take_back,
        "can_take_back_turn": frame.can_take_back and _can_take_back_turn(match, seat),
    }


def _can_take_back_turn(match: Match, seat: int | None) -> bool:
    assert seat is not None
    try:
        match.take_back(seat=seat, token=match.token, turn=True)
    except IllegalActionError:
        return False
    return True


def _ending(viewer: Viewer, frame: Frame) -> dict[str, Any] | None:
    if (score := frame.score) is None:
        return None

    def say(item: object) -> str:
        return viewer.say(item, frame.view)

    return {
        "verdict": say(score),
        "winners": score.winners,
        "standings": [
            {
                "seat": seat,
                "rank": score.ranks[seat],
                "points": score.points[seat],
                "lines": [{"text": say(x), "points": x.points} for x in score.breakdown[seat]],
            }
            for seat in sorted(range(len(score.ranks)), key=score.ranks.__getitem__)
        ],
    }
