"""Where the game stands."""

from collections.abc import Iterator

from tabletop_engines import Status
from tabletop_engines.authoring import Voice

from .._model.goods import NOTHING
from .._model.view import View
from .._rules.scoring import RACE_TARGET, leads
from .._rules.setup import USUAL_ROUNDS


def status(view: View, voice: Voice) -> Status:
    variant = " · ".join(map(voice.say, _variants(view))) or voice.say("variant.standard")
    round = max(view.round, 1)
    text = voice.say(f"status.{_stage(view)}", variant=variant, round=round, last=view.rounds)
    if close := [voice.name(seat) for seat in _close_to_the_target(view)]:
        text += " " + voice.say("status.close", seats=close, target=RACE_TARGET)
    return Status(round, view.rounds, _points(view), text)


def _variants(view: View) -> Iterator[str]:
    """Options combine, so one game may have several names."""
    if view.beginner:
        yield "variant.beginner"
    if view.race:
        yield "variant.race_hidden_totals" if view.hidden_totals else "variant.race"
    if view.cost_of_living:
        yield "variant.cost_of_living"
    if view.rounds != USUAL_ROUNDS:
        yield "status.short" if view.rounds < USUAL_ROUNDS else "status.long"


def _stage(view: View) -> str:
    if view.result:
        return "over"
    if view.round == 0:
        return "fourth_cards"
    if view.round == view.rounds:
        return "last"
    return "race" if view.race else "of"


def _close_to_the_target(view: View) -> Iterator[int]:
    """A race has no set last round, so warn of each seat whose next yield would end it."""
    if view.race and not view.result:
        for seat, seen in enumerate(view.seats):
            gain = sum(each.total for each in seen.prospects) - seen.upkeep.total
            if seen.stock and seen.stock.total + gain >= RACE_TARGET:
                yield seat


def _points(view: View) -> tuple[int | None, ...]:
    if view.race:
        return tuple(seen.stock.total if seen.stock else None for seen in view.seats)
    return tuple(map(len, leads(tuple(seen.stock or NOTHING for seen in view.seats))))
