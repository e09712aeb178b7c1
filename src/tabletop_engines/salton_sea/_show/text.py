"""The table in a fixed-width font, within 100 columns."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tabletop_engines.authoring import Voice
from tabletop_engines.authoring.text import page, table, wrap

from .._model.cards import COMPANIES, DENOMINATIONS, RESOURCES, Card
from .._model.state import GMI
from .._model.view import View
from . import faces
from .well import layers_left
from .words import summary

_COLUMNS = 100


def render_text(view: View, voice: Voice, status: str) -> str:
    blocks = [
        [*table(_companies(view, voice)), *_stacks(view, voice)],
        list(_objectives(view, voice)),
        list(_market(view, voice)),
        *(list(_seat(view, seat, voice)) for seat in range(len(view.seats))),
        [voice.say("legend.well"), voice.say("legend.signs")],
        [status],
    ]
    return page(*map(_wrapped, blocks))


def _wrapped(lines: list[str]) -> list[str]:
    return [part for line in lines for part in wrap(line, _COLUMNS, " " * 8)]


def _listed(key: str, items: Iterable[str], voice: Voice) -> Iterator[str]:
    if text := " | ".join(items):
        yield "    " + voice.say("label.listed", name=voice.say(f"label.{key}"), items=text)


def _companies(view: View, voice: Voice) -> Iterator[list[object]]:
    labels = ("share_price", "share_points", "share_cap", "sales_left")
    yield ["", *map(voice.word, RESOURCES), *(voice.say(f"label.{each}") for each in labels)]
    for company in view.companies:
        prices = company.prices
        paid = [
            faces.dollars(getattr(prices, each), voice) if prices else "—" for each in RESOURCES
        ]
        share = [faces.dollars(company.share_price, voice), company.share_points, company.share_cap]
        left = company.sales_left or voice.say("label.closed")
        yield [voice.word(company.company, "cap"), *paid, *share, left]


def _stacks(view: View, voice: Voice) -> Iterator[str]:
    tiles = view.components.benefits.tiles
    for company, tracks in zip(view.companies, view.components.companies.tracks, strict=True):
        for at, stack in zip(tracks.stacks, company.stacks, strict=True):
            if stack:
                items = " | ".join(faces.effect_text(tiles[tile].effect, voice) for tile in stack)
                name = voice.say("label.stack", shares=faces.shares(at, company.company, voice))
                yield "  " + voice.say("label.listed", name=name, items=items)


def standing(view: View, objective: int, voice: Voice) -> str:
    """Say who has won an objective, or each seat's count towards it."""
    for seat, seen in enumerate(view.seats):
        if objective in seen.board.objectives:
            return voice.say("label.won", seat=voice.name(seat))
    place = view.objectives.index(objective)
    return " / ".join(str(seen.progress[place]) for seen in view.seats)


def _objectives(view: View, voice: Voice) -> Iterator[str]:
    yield voice.say("label.objectives")
    cards = view.components.objectives.cards
    rows = (
        [
            "",
            faces.goal_text(view.components, n, voice),
            faces.points(cards[n].points, voice),
            "*" * cards[n].stars,
            standing(view, n, voice),
        ]
        for n in view.objectives
    )
    yield from table(rows, "<<>")


def _market(view: View, voice: Voice) -> Iterator[str]:
    components = view.components
    yield voice.say("label.claims", deck=view.claims.deck_size)
    for claim, price in zip(view.claims.shown, view.claims.prices, strict=True):
        if claim is not None and price is not None:
            yield f"  {faces.dollars(price, voice)}  {faces.claim_text(components, claim, voice)}"
    yield voice.say("label.research_row", deck=view.research.deck_size)
    for number in view.research.shown:
        if number is not None:
            card = components.research.cards[number]
            gain = faces.purchase_reward(card.reward, voice)
            face = faces.research_text(components, number, voice)
            yield f"  {faces.dollars(card.cost, voice)}  {face} {gain}".rstrip()
    yield voice.say("label.contracts_row", deck=view.contracts.deck_size)
    for number in view.contracts.shown:
        if number is not None:
            yield f"  {faces.contract_text(components, number, voice)}"
    yield voice.say("label.cash")
    for row in reversed(view.cash):
        shown = " ".join(voice.word(card.operation) if card else "·" for card in row.shown)
        discards = voice.say("label.discards", count=row.discards)
        yield f"  {faces.dollars(row.dollars, voice)}  {shown}  ({discards})"


def _seat(view: View, seat: int, voice: Voice) -> Iterator[str]:
    seen, components = view.seats[seat], view.components
    board, pointer = seen.board, ">" if seat == view.to_act else " "
    idle = voice.say("label.engineers", idle=board.idle, engineers=board.engineers)
    name = voice.name(seat)
    solo = bool(view.gmi_row) and seat == GMI
    points = voice.say("label.scored", points=board.points)  # The status has the totals.
    if view.result is not None:
        points = voice.say("label.total", points=view.result.points[seat])
    yield f"{pointer} {name} ({summary(view, seat, points, voice)}{'' if solo else f', {idle}'})"
    stock = [f"{voice.word(each)} {board.stored(each)}/{seen.capacity}" for each in RESOURCES]
    held = [
        faces.shares(n, each, voice) for each, n in zip(COMPANIES, board.shares, strict=True) if n
    ]
    yield "    " + ", ".join(stock + held)
    yield "    " + ", ".join(_tracks(view, seat, voice))
    yield from _listed("well", [_well(view, seat, voice)], voice)
    contracts = [each for each in board.contracts if each not in board.fulfilled]
    yield from _listed(
        "contracts", (faces.contract_text(components, n, voice) for n in contracts), voice
    )
    research = [each for each in board.research if each not in board.used_research]
    yield from _listed(
        "research", (faces.research_text(components, n, voice) for n in research), voice
    )
    yield from _listed("tiles", (faces.tile_text(components, n, voice) for n in board.tiles), voice)
    placed = [*map(voice.word, board.occupied), *(faces.card_name(c, voice) for c in board.played)]
    yield from _listed("placed", placed, voice)
    yield from _listed("hand", _hand(seen.hand, seen.backs, voice), voice)
    if seat == view.to_act:
        yield from _listed(
            "fresh", _hand(view.pending.fresh, view.pending.fresh_backs, voice), voice
        )
    if solo:
        cards = (
            "?" if n is None else "/".join(faces.gmi_actions(components, n, voice))
            for n in view.gmi_row
        )
        yield from _listed("gmi_row", cards, voice)


def _tracks(view: View, seat: int, voice: Voice) -> Iterator[str]:
    seen, track = view.seats[seat], view.components.development
    board = seen.board
    yield voice.say("label.development", space=board.development, last=track.last)
    for name, spaces in (("warehouse", track.warehouses), ("engineer", track.engineers)):
        for space in [each for each in spaces if each > board.development][:1]:
            yield voice.say(f"label.next_{name}", space=space)
    for part, damage, out in (
        ("drill", board.drill_damage, seen.jammed),
        ("plant", board.plant_damage, seen.plant_stopped),
    ):
        if damage:
            yield voice.say(f"repair.{part}", count=damage) + f" ({voice.say('label.out')})" * out


def _well(view: View, seat: int, voice: Voice) -> str:
    """Write each layer as its brine and a ^ for each rock still to come; ▼ is the drill."""
    board, claims, parts = view.seats[seat].board, view.components.claims, []
    for name, top, brine in layers_left(view, seat):
        claim = claims.start if name is None else claims.cards[name]
        layers = [
            "▼ " * (depth == board.depth) + f"{left}" + "^" * rocks * (depth >= board.depth)
            for depth, (left, rocks) in enumerate(zip(brine, claim.rocks, strict=True), top)
        ]
        parts.append(f"[{' '.join(layers)}: {faces.reward_text(claim.reward, voice)}]")
    return " ".join(parts + ["▼"] * (board.depth == view.seats[seat].layers))


def _hand(cards: tuple[Card, ...] | None, backs: tuple[int, ...], voice: Voice) -> list[str]:
    if cards is None:
        held = zip(DENOMINATIONS, backs, strict=True)
        return [f"{faces.dollars(dollars, voice)} ×{n}" for dollars, n in held if n]
    return [faces.card_name(c, voice) + f" ×{n}" * (n > 1) for c, n in Counter(cards).items()]
