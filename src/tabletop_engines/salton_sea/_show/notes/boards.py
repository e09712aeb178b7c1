"""Notes on what is one seat's own: its board, hand, warehouse, tracks and well."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice

from ..._model.cards import (
    CARDS,
    COMPANIES,
    DENOMINATIONS,
    RESOURCES,
    SPACES,
    Card,
    Operation,
    Resource,
)
from ..._model.state import GMI
from ..._model.view import View
from ..._rules.plant import REPAIR_COST
from ..._rules.rewards import POINTS_PAST_THE_END
from ..._rules.scoring import MONEY_POINTS, PER_DOLLARS
from .. import faces, targets
from ..scores import UNIT_POINTS, sheets, total
from ..well import layers_left
from . import effects
from .effects import Found, index


def explain(target: str, view: View, voice: Voice) -> Found:
    if target == targets.PENDING:
        return voice.say("title.pending"), _pending(view, voice)
    if target == targets.GMI_ROW and view.gmi_row:
        return voice.say("title.gmi_row"), _gmi_row(view, voice)
    match target.split("-"):
        case ["fresh", card] if card in CARDS:
            sentences = [
                *effects.action_card(Card(card), view, voice, view.to_act),
                voice.say("note.fresh"),
            ]
            return faces.card_name(Card(card), voice), sentences
        case [kind, number, *rest] if (seat := index(number, len(view.seats))) is not None:
            return _of_seat([kind, *rest], seat, view, voice)
    return None


def _of_seat(what: list[str], seat: int, view: View, voice: Voice) -> Found:
    match what:
        case ["seat"]:
            return voice.name(seat), _seat(seat, view, voice)
        case ["engineers"]:
            return voice.say("title.engineers"), _engineers(seat, view, voice)
        case ["hand"]:
            return voice.say("label.hand"), _hand(seat, view, voice)
        case ["space", space] if space in SPACES:
            return voice.word(Operation(space)), _space(Operation(space), seat, view, voice)
        case ["card" | "played" as kind, name] if name in CARDS:
            card = Card(name)
            played = [voice.say("note.played")] * (
                kind == "played" and card in view.seats[seat].board.played
            )
            return faces.card_name(card, voice), [
                *effects.action_card(card, view, voice, seat),
                *played,
            ]
        case ["stock", resource] if resource in RESOURCES:
            return voice.word(Resource(resource)), _stock(Resource(resource), seat, view, voice)
        case ["damage", "drill" | "plant" as part]:
            return voice.say(f"score.{part}_damage"), _damage(part, seat, view, voice)
        case ["development"]:
            return voice.say("title.development"), _development(seat, view, voice)
        case ["well"]:
            return voice.say("label.well"), _well(seat, view, voice)
        case ["slots", "contracts" | "research" as kind]:
            seen = view.seats[seat]
            slots = seen.contract_slots if kind == "contracts" else seen.research_slots
            held = len(getattr(seen.board, kind))
            words = voice.say(f"note.{kind}_slots", seat=voice.name(seat), slots=slots, held=held)
            return voice.say(f"label.{kind}"), [words]
    return None


def _seat(seat: int, view: View, voice: Voice) -> Iterator[str]:
    seen, name = view.seats[seat], voice.name(seat)
    if seat >= view.players:
        yield voice.say("note.gmi")
    yield voice.say("note.seat", seat=name, points=seen.board.points, money=seen.money)
    yield voice.say("note.total", points=total(view, seat))
    if lines := [
        voice.say("label.listed", name=voice.say(f"score.{code}"), items=faces.points(n, voice))
        for code, n in sheets(view)[seat].items()
        if n
    ]:
        yield " ".join(f"{line}." for line in lines)
    held = zip(COMPANIES, seen.board.shares, strict=True)
    if shares := [faces.shares(n, company, voice) for company, n in held if n]:
        yield voice.say("note.holds", seat=name, shares=shares)
    board = seen.board
    yield voice.say(
        "note.record",
        claims=len(board.well),
        contracts=len(board.fulfilled),
        tiles=len(board.used_tiles),
    )


def _engineers(seat: int, view: View, voice: Voice) -> Iterator[str]:
    board, key = (
        view.seats[seat].board,
        "note.engineers" if seat < view.players else "note.gmi_turns",
    )
    yield voice.say(key, seat=voice.name(seat), idle=board.idle, engineers=board.engineers)


def _hand(seat: int, view: View, voice: Voice) -> Iterator[str]:
    backs = zip(DENOMINATIONS, view.seats[seat].backs, strict=True)
    held = [voice.say("note.backs", count=n, dollars=dollars) for dollars, n in backs if n]
    yield voice.say("note.hand" if held else "note.empty_hand", seat=voice.name(seat), cards=held)
    if seat == view.to_act and (gained := sum(view.pending.fresh_backs)):
        yield voice.say("note.gained", count=gained)
    yield voice.say("note.money", points=MONEY_POINTS, per=PER_DOLLARS)


def _space(space: Operation, seat: int, view: View, voice: Voice) -> Iterator[str]:
    effect = view.components.effect(space)
    assert effect is not None
    if space is not Operation.FINANCE:
        blocked = space in view.seats[seat].board.occupied
        yield voice.say("note.blocked" if blocked else "note.space")
    yield from effects.action(effect, view, voice, seat)


def _stock(resource: Resource, seat: int, view: View, voice: Voice) -> Iterator[str]:
    seen = view.seats[seat]
    goods = voice.say(f"goods.{resource}", count=seen.board.stored(resource))
    yield voice.say("note.stock", seat=voice.name(seat), goods=goods, capacity=seen.capacity)
    yield voice.say(
        "note.brine" if resource is Resource.BRINE else "note.product", points=UNIT_POINTS[resource]
    )


def _damage(part: str, seat: int, view: View, voice: Voice) -> Iterator[str]:
    damage, track = (
        getattr(view.seats[seat].board, f"{part}_damage"),
        getattr(view.components.damage, part),
    )
    limit = view.jams_at if part == "drill" else view.stops_at
    yield voice.say(
        f"note.{part}_damage", seat=voice.name(seat), count=damage, points=track[damage]
    )
    if limit < len(track):
        yield voice.say(
            f"note.{part}_out" if damage >= limit else f"note.{part}_limit", limit=limit
        )
    yield voice.say("note.repair", cost=REPAIR_COST)


def _development(seat: int, view: View, voice: Voice) -> Iterator[str]:
    track, reached = view.components.development, view.seats[seat].board.development
    yield voice.say("note.development", seat=voice.name(seat), space=reached, last=track.last)
    for name, spaces in (("warehouse", track.warehouses), ("engineer", track.engineers)):
        for space in [each for each in spaces if each > reached][:1]:
            yield voice.say(f"note.next_{name}", space=space)
    yield voice.say("note.track_end", points=POINTS_PAST_THE_END)


def _well(seat: int, view: View, voice: Voice) -> Iterator[str]:
    seen, claims = view.seats[seat], view.components.claims
    depth, reach = seen.board.depth, voice.say("goods.brine", count=seen.brine_in_reach)
    yield voice.say(
        "note.well", seat=voice.name(seat), depth=depth, layers=seen.layers, goods=reach
    )
    if depth == seen.layers:
        yield voice.say("note.bottom")
    for number, top, brine in layers_left(view, seat):
        card = claims.start if number is None else claims.cards[number]
        if top <= depth < top + len(brine):
            yield voice.say("note.next_layer", rocks=card.rocks[depth - top])
        key = "note.start_left" if number is None else "note.claim_left"
        goods = voice.say("goods.brine", count=sum(brine))
        yield voice.say(key, number=number, goods=goods, reward=effects.reward(card.reward, voice))


def _pending(view: View, voice: Voice) -> Iterator[str]:
    pending = view.pending
    if view.to_act is None or not (pending.owed or pending.income or pending.effect):
        yield voice.say("note.nothing_pending")
    elif pending.owed:
        yield voice.say("note.owed", seat=voice.name(view.to_act), amount=pending.owed)
    elif pending.income:
        yield voice.say("note.income", seat=voice.name(view.to_act), amount=pending.income)
    elif pending.effect:
        yield voice.say(
            "note.in_hand", seat=voice.name(view.to_act), operation=pending.effect.operation
        )
        yield from effects.action(pending.effect, view, voice)


def _gmi_row(view: View, voice: Voice) -> Iterator[str]:
    yield voice.say("note.gmi")
    yield from _engineers(GMI, view, voice)
