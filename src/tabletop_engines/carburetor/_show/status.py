"""Where the game stands, and what would end it."""

from tabletop_engines import Status
from tabletop_engines.authoring import Voice

from .._model.state import EndingRule
from .._model.view import View
from .._rules.scoring import lead_needed, monopolist

_VARIANTS = {EndingRule.BELONGINGS: "standard", EndingRule.PLANTS: "plants_ending"}


def status(view: View, voice: Voice) -> Status:
    stage = _stage(view)
    text = voice.say(
        f"status.{stage}",
        variant=voice.say(f"variant.{_VARIANTS[view.ending]}"),
        round=view.round,
        last=view.max_rounds,
        era=view.era,
        title=voice.say(f"era.{view.era}"),
    )
    if stage in ("opening", "round"):
        text += f" {_monopoly(view, voice)}"
    points = tuple(seen.points for seen in view.seats)
    return Status(max(view.round, 1), view.max_rounds, points, text)


def _stage(view: View) -> str:
    if view.result:
        return "over"
    if not view.round:
        return "opening"
    return "last_round" if view.round >= view.max_rounds else "round"


def _monopoly(view: View, voice: Voice) -> str:
    """Warn that a monopoly would make this round the last, or else say what one takes."""
    seat = monopolist([seen.shortfall for seen in view.seats])
    if seat is not None and view.round:
        return voice.say("status.monopoly", seat=voice.name(seat))
    return voice.say(f"status.{view.ending}", margin=lead_needed(view))
