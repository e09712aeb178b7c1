"""What each seat would score now, how each line was worked out, and how a tie was broken."""

from collections.abc import Iterable, Iterator

from tabletop_engines import ScoreLine
from tabletop_engines.authoring import Voice, latest

from .._model.cards import COMPANIES, RESOURCES, Operation, worth
from .._model.components import Objective
from .._model.view import View
from .._rules import scoring
from .._rules.rewards import POINTS_PAST_THE_END
from . import faces

UNIT_POINTS = dict(
    zip(
        RESOURCES,
        (scoring.BRINE_POINTS, scoring.ENERGY_POINTS, scoring.LITHIUM_POINTS),
        strict=True,
    )
)


@latest  # The status and each seat's heading ask about one view.
def sheets(view: View) -> tuple[dict[str, int], ...]:
    """Return each seat's lines if the game ended now. Backs show money, so none is secret."""
    box, shares = view.components, [company.share_points for company in view.companies]
    return tuple(
        scoring.lines(
            box, seen.board, seen.money + worth(seen.board.played), shares, [*_led(seat, view)]
        )
        for seat, seen in enumerate(view.seats)
    )


def total(view: View, seat: int) -> int:
    return view.result.points[seat] if view.result else sum(sheets(view)[seat].values())


def working(line: ScoreLine, seat: int, view: View, voice: Voice) -> str | None:
    seen = view.seats[seat]
    for company, held in zip(COMPANIES, seen.board.shares, strict=True):
        if line.code == f"{company}_shares":
            return voice.say(
                "working.shares", count=held, points=view.company(company).share_points
            )
    match line.code:
        case "money":
            rate = {"points": scoring.MONEY_POINTS, "per": scoring.PER_DOLLARS}
            return voice.say("working.money", money=seen.money, **rate)
        case "bonuses":
            return voice.say("working.bonuses")
        case "development":
            steps = line.points // POINTS_PAST_THE_END
            return voice.say("working.development", count=steps, points=POINTS_PAST_THE_END)
        case "drill_damage" | "plant_damage":
            return voice.say("working.damage", count=getattr(seen.board, line.code))
        case "resources":
            return _sum(
                f"{voice.say(f'goods.{each}', count=units)} × {points}"
                for each, points in UNIT_POINTS.items()
                if (units := seen.board.stored(each))
            )
        case "unfulfilled_contracts":
            cards = view.components.contracts.cards
            return voice.join(
                voice.say("working.half", points=cards[number].reward.points)
                for number in seen.board.contracts
            )
    return _sum(_of_cards(line.code, seat, view, voice))


def _sum(parts: Iterable[object]) -> str:
    return " + ".join(str(part) for part in parts if part)


def _of_cards(code: str, seat: int, view: View, voice: Voice) -> Iterable[object]:
    """Return what each card or tile adds to a line."""
    seen, components = view.seats[seat], view.components
    board, research = seen.board, components.research.cards
    won = [components.objectives.cards[number] for number in board.objectives]
    match code:
        case "claims":
            well = [components.claims.start, *(components.claims.cards[n] for n in board.well)]
            left = zip(well, seen.brine_left, strict=True)
            return [claim.reward.points for claim, brine in left if not any(brine)]
        case "contracts":
            return [components.contracts.cards[n].reward.points for n in board.fulfilled]
        case "research":
            return [research[n].reward.points for n in (*board.used_research, *board.research)]
        case "tiles":
            used = [components.benefits.tiles[n].effect for n in board.used_tiles]
            return [each.bonus_points() for each in used if each.operation is Operation.SCORE]
        case "permanent_research":
            slots = enumerate((research[n].points for n in board.research), 1)
            return [voice.say("working.slot", points=n, slot=slot) for slot, n in slots if n]
        case "objectives" | "long_term_objectives":
            return [
                voice.say("working.objective", points=card.points, goal=faces.goal(card, voice))
                for card in (won if code == "objectives" else _led(seat, view))
            ]
        case "stars":
            return [card.stars for card in (*won, *_led(seat, view))]
    return ()


def leaders(place: int, view: View) -> list[int]:
    """Return the seats with the highest count towards one of the objectives in play."""
    counts = [seen.progress[place] for seen in view.seats]
    most = max(counts)
    return [seat for seat, count in enumerate(counts) if count == most > 0]


def _led(seat: int, view: View) -> Iterator[Objective]:
    for place, number in enumerate(view.objectives):
        card = view.components.objectives.cards[number]
        if card.at_least is None and seat in leaders(place, view):
            yield card


def tie_break(winner: int, rival: int, view: View, voice: Voice) -> str:
    more, less = view.seats[winner].money, view.seats[rival].money
    return voice.say("working.tie_break", seat=voice.name(winner), more=more, less=less)
