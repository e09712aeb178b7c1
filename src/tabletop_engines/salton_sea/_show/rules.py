"""The rules of one set-up, in words."""

from collections.abc import Iterable, Iterator

from tabletop_engines import Section
from tabletop_engines.authoring import Voice

from .._model.cards import COMPANIES, DENOMINATIONS, SPACES, Resource
from .._model.components import CLAIM_SLOTS, CONTRACT_SLOTS, FIRST_ENGINEERS, REPEAT_FEE
from .._model.view import View
from .._rules import gmi, scoring, setup
from .._rules.plant import INTENSIFYING_DAMAGE, REPAIR_COST
from .._rules.rewards import POINTS_PAST_THE_END
from . import faces


def rules(view: View, voice: Voice) -> Iterator[Section]:
    solo = bool(view.gmi_row)
    yield voice.section("summary", "text", solo and "solo", "advice")
    yield _turn(view, voice)
    yield _money(view, voice)
    yield _production(view, voice)
    yield _trade(view, voice)
    yield _growth(view, voice)
    yield voice.section("objectives", "short", "long", "counts", count=setup.OBJECTIVES)
    yield voice.section("round", "return", "market")
    yield _end(view, voice)
    if solo:
        yield _gmi(view, voice)


def _with(section: Section, paragraphs: Iterable[str]) -> Section:
    return Section(section.title, "\n".join([section.text, *paragraphs]))


def _series(values: Iterable[object]) -> str:
    return ", ".join(map(str, values))


def _turn(view: View, voice: Voice) -> Section:
    spaces = [faces.printed_text(view.components, space, voice) for space in SPACES]
    return voice.section(
        "turn",
        *("start", "place", "spaces", "strength", "finance", "repeat"),
        engineers=FIRST_ENGINEERS,
        brine=setup.NEW_COMPANY.brine,
        cards=len(setup.starting_hand(view.components)),
        spaces=voice.say("rules.separator").join(spaces),
        fee=REPEAT_FEE,
    )


def _money(view: View, voice: Voice) -> Section:
    box = view.components
    kinds = box.starting_cards.kinds + box.action_cards.kinds

    def listed(dollars: int) -> str:
        effects = [faces.effect_text(k.effect, voice) for k in kinds if k.dollars == dollars]
        cards = voice.say("rules.separator").join(effects)
        return voice.say("rules.money.cards", dollars=dollars, cards=cards)

    shown = len(view.cash[0].shown)
    section = voice.section("money", "pay", "collect", "rewards", "row", shown=shown)
    return _with(section, map(listed, DENOMINATIONS))


def _production(view: View, voice: Voice) -> Section:
    box = view.components
    return voice.section(
        "production",
        *("claim", "layers", "drill", "extract", "process", "intensify"),
        box.damage.plant_stop_spaces > 0 and "stop",
        "repair",
        slots=CLAIM_SLOTS,
        surcharges=[faces.dollars(each, voice) for each in box.claims.surcharges],
        start=faces.claim_text(box, None, voice),
        jams=box.damage.jams_at,
        stops=box.damage.stops_at,
        energy=INTENSIFYING_DAMAGE[Resource.ENERGY],
        lithium=INTENSIFYING_DAMAGE[Resource.LITHIUM],
        repair=REPAIR_COST,
    )


def _trade(view: View, voice: Voice) -> Section:
    section = voice.section("trade", "sell", "contracts", "shares", "tiles", slots=CONTRACT_SLOTS)
    return _with(section, _companies(view, voice))


def _companies(view: View, voice: Voice) -> Iterator[str]:
    for company, tracks in zip(COMPANIES, view.components.companies.tracks, strict=True):
        words = voice.say(
            "rules.trade.company",
            company=company,
            last=tracks.last,
            changes=tracks.changes,
            prices=_series(tracks.share_price),
            points=_series(tracks.share_points),
            caps=_series(tracks.share_cap),
            stacks=tracks.stacks,
        )
        steps = voice.say("rules.trade.steps", steps=tracks.development)
        yield f"{words} {steps}" if tracks.development else words
    starts = [tracks.start[len(view.seats) - 2] for tracks in view.components.companies.tracks]
    yield voice.say("rules.trade.starts", starts=starts)


def _growth(view: View, voice: Voice) -> Section:
    track, warehouse = view.components.development, view.components.warehouse
    return voice.section(
        "growth",
        *("develop", "warehouse", "research"),
        not view.gmi_row and "copy",
        last=track.last,
        engineers=track.engineers,
        warehouses=track.warehouses,
        beyond=POINTS_PAST_THE_END,
        capacity=warehouse.capacity[0],
        capacities=warehouse.capacity[1:],
        slots=warehouse.slots[0],
        more_slots=warehouse.slots[1:],
    )


def _end(view: View, voice: Voice) -> Section:
    return voice.section(
        "end",
        *("when", "gains", "losses", "winner"),
        money=scoring.MONEY_POINTS,
        per=scoring.PER_DOLLARS,
        brine=scoring.BRINE_POINTS,
        energy=scoring.ENERGY_POINTS,
        lithium=scoring.LITHIUM_POINTS,
        drill=_series(view.components.damage.drill),
        plant=_series(view.components.damage.plant),
    )


def _gmi(view: View, voice: Voice) -> Section:
    box = view.components

    def listed(*, advanced: bool) -> str:
        numbers = [n for n, card in enumerate(box.gmi.cards) if card.advanced is advanced]
        return voice.say("rules.separator").join(faces.gmi_text(box, n, voice) for n in numbers)

    return voice.section(
        "gmi",
        *("turn", "cards", "well", "plant", "trade", "growth", "ties", "score"),
        row=FIRST_ENGINEERS,
        starting=listed(advanced=False),
        advanced=listed(advanced=True),
        reserve=setup.GMI_RESERVE,
        brine=gmi.EXTRACTION.strength,
        damage=gmi.LONE_BRINE_DAMAGE,
        units=box.gmi.units_sold,
        cost=gmi.DEVELOPMENT_COST,
        priority=_series(map(voice.word, box.gmi.priority)),
    )
