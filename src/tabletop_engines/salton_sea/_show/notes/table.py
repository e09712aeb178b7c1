"""Notes on what the seats share: companies, markets, cards, tiles and objectives."""

from collections.abc import Iterable, Iterator

from tabletop_engines.authoring import Voice

from ..._model.cards import COMPANIES, ORDER, Company, Operation, Reward
from ..._model.meaning import COUNTED, face
from ..._model.view import CashView, View
from ..._rules.scoring import penalty
from .. import faces, targets
from ..scores import leaders
from ..words import heading
from . import effects
from .effects import Found, index

_PLAIN = {targets.SCORES: "final_score", targets.LEGEND: "legend"}


def explain(target: str, view: View, voice: Voice) -> Found:
    if target in _PLAIN:
        return voice.say(f"label.{_PLAIN[target]}"), [voice.say(f"note.{target}")]
    if target == targets.ROUND:
        return heading(view, voice), _round(view, voice)
    kind, _, rest = target.partition("-")
    return (
        _deck(target, view, voice)
        or _numbered(kind, rest, view, voice)
        or _of_company(target, view, voice)
        or _of_cash(target, view, voice)
    )


def _round(view: View, voice: Voice) -> Iterator[str]:
    yield voice.say("note.round", seat=voice.name(view.first_player))
    if view.result is not None:
        yield voice.say("refusal.game_over")
    else:
        yield voice.say("note.last_round" if view.last_round else "note.ending")


def _deck(target: str, view: View, voice: Voice) -> Found:
    decks = {
        targets.CLAIM_DECK: ("claims_title", "claim_deck", view.claims.deck_size),
        targets.CONTRACT_DECK: ("contracts", "deck", view.contracts.deck_size),
        targets.RESEARCH_DECK: ("research", "deck", view.research.deck_size),
        targets.CASH: ("cash", "cash_deck", view.cash_row(1).deck_size),
    }
    if target not in decks:
        return None
    title, note, size = decks[target]
    return voice.say(f"label.{title}"), [voice.say(f"note.{note}", count=size)]


def _numbered(kind: str, text: str, view: View, voice: Voice) -> Found:
    components = view.components
    boxes = {
        "claim": (len(components.claims.cards), _claim),
        "contract": (len(components.contracts.cards), _contract),
        "research": (len(components.research.cards), _research),
        "tile": (len(components.benefits.tiles), _tile),
        "objective": (len(components.objectives.cards), _objective),
    }
    if kind not in boxes or (number := index(text, boxes[kind][0])) is None:
        return None
    return voice.say(f"title.{kind}", number=number), boxes[kind][1](number, view, voice)


def _holder(number: int, pile: str, view: View) -> int | None:
    return next(
        (n for n, seen in enumerate(view.seats) if number in getattr(seen.board, pile)), None
    )


def _whereabouts(number: int, piles: Iterable[str], view: View, voice: Voice) -> str:
    """Say which of the boards' piles holds a card that is not on offer."""
    for pile in piles:
        if (seat := _holder(number, pile, view)) is not None:
            return voice.say(f"place.{pile}", seat=voice.name(seat))
    return voice.say("place.away")


def _claim(number: int, view: View, voice: Voice) -> Iterator[str]:
    card = view.components.claims.cards[number]
    layers = [
        voice.say(
            "note.layer" if rocks else "note.soft_layer",
            goods=voice.say("goods.brine", count=brine),
            rocks=rocks,
        )
        for brine, rocks in zip(card.brine, card.rocks, strict=True)
    ]
    yield voice.say("note.claim", count=len(layers), layers=voice.say("note.then").join(layers))
    yield voice.say("note.claim_reward", reward=effects.reward(card.reward, voice))
    if number in view.claims.shown:
        yield voice.say(
            "note.claim_offer", price=view.claims.prices[view.claims.shown.index(number)]
        )
        if number == view.claims.shown[-1]:
            yield voice.say("note.last_in_row")
    else:
        yield _whereabouts(number, ["well"], view, voice)


def _contract(number: int, view: View, voice: Voice) -> Iterator[str]:
    card = view.components.contracts.cards[number]
    needs = faces.goods(voice, card.brine, card.energy, card.lithium)
    yield voice.say(
        "note.contract",
        company=card.company,
        needs=needs,
        reward=effects.reward(card.reward, voice),
    )
    if number in view.contracts.shown:
        yield voice.say("note.contract_offer")
    else:
        yield _whereabouts(number, ["fulfilled", "contracts"], view, voice)
    if penalty(card) and not any(number in seen.board.fulfilled for seen in view.seats):
        yield voice.say("note.penalty", points=penalty(card))


def _research(number: int, view: View, voice: Voice) -> Iterator[str]:
    card = view.components.research.cards[number]
    if card.permanent:
        added = face(card.effect, permanent=True)
        yield voice.say("note.permanent", operation=added.operation, points=card.points)
        if added.strength and added.operation in COUNTED:
            yield voice.say("extra.strength", amount=added.strength)
        yield from effects.extras(added, voice)
    else:
        yield voice.say("note.immediate")
        yield from effects.action(card.effect, view, voice, _holder(number, "research", view))
    if number not in view.research.shown:
        yield _whereabouts(number, ["used_research", "research"], view, voice)
        return
    yield voice.say("note.research_offer", price=card.cost)
    if card.reward != Reward():
        yield voice.say("note.research_reward", reward=effects.reward(card.reward, voice))


def _tile(number: int, view: View, voice: Voice) -> Iterator[str]:
    tile = view.components.benefits.tiles[number]
    if tile.effect.operation is not Operation.SCORE:
        yield voice.say("note.tile")
    yield from effects.action(tile.effect, view, voice, _holder(number, "tiles", view))
    for level, stack in enumerate(view.company(tile.company).stacks):
        if number in stack:
            yield voice.say("note.tile_offer", shares=_shares_for(tile.company, level, view, voice))
            return
    yield _whereabouts(number, ["used_tiles", "tiles"], view, voice)


def _shares_for(company: Company, level: int, view: View, voice: Voice) -> str:
    return faces.shares(
        view.components.companies.tracks[ORDER[company]].stacks[level], company, voice
    )


def _objective(number: int, view: View, voice: Voice) -> Iterator[str]:
    card = view.components.objectives.cards[number]
    term = "long" if card.at_least is None else "short"
    yield voice.say(
        f"note.{term}_term", goal=faces.goal(card, voice), count=card.at_least, points=card.points
    )
    if card.stars:
        yield voice.say("note.stars", count=card.stars)
    if number not in view.objectives or any(number in seen.board.objectives for seen in view.seats):
        yield _whereabouts(number, ["objectives"], view, voice)
        return
    place = view.objectives.index(number)
    if ahead := leaders(place, view):
        names = [voice.name(seat) for seat in ahead]
        yield voice.say("note.leaders", seats=names, count=view.seats[ahead[0]].progress[place])
    else:
        yield voice.say("note.no_leader")


def _of_company(target: str, view: View, voice: Voice) -> Found:
    for company in COMPANIES:
        if target == f"company-{company}":
            return voice.word(company, "the"), _company(company, view, voice)
        for level, stack in enumerate(view.company(company).stacks):
            if target == f"stack-{company}-{level}":
                shares = _shares_for(company, level, view, voice)
                words = voice.say("note.stack", shares=shares, count=len(stack))
                return voice.say("label.stack", shares=shares), [words]
    return None


def _company(company: Company, view: View, voice: Voice) -> Iterator[str]:
    seen, tracks = view.company(company), view.components.companies.tracks[ORDER[company]]
    if seen.prices is None:
        yield voice.say("note.closed")
    else:
        yield voice.say(
            "note.buyer", prices=faces.prices_text(seen.prices, voice), count=seen.sales_left
        )
        for change in [space for space in tracks.changes if space > seen.asset][:1]:
            yield voice.say("note.price_change", count=change - seen.asset)
    yield voice.say(
        "note.shares", price=seen.share_price, points=seen.share_points, cap=seen.share_cap
    )
    yield voice.say("note.share_tiles", counts=tracks.stacks)
    if tracks.development:
        yield voice.say("note.share_steps", counts=tracks.development)


def _of_cash(target: str, view: View, voice: Voice) -> Found:
    for row in view.cash:
        if target == f"discards-{row.dollars}":
            words = voice.say("note.discards", dollars=row.dollars, count=row.discards)
            return voice.say("title.discards", dollars=row.dollars), [words]
        for position in range(len(row.shown)):
            if target == f"cash-{row.dollars}-{position}":
                return _on_offer(row, position, view, voice)
    return None


def _on_offer(row: CashView, position: int, view: View, voice: Voice) -> Found:
    if (card := row.shown[position]) is None:
        return voice.say("title.gap", dollars=row.dollars), [voice.say("note.gap")]
    sentences = [*effects.action_card(card, view, voice, view.seat), voice.say("note.cash_offer")]
    return faces.card_name(card, voice), sentences
