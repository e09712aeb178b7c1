"""What makes a component set possible."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from tabletop_engines.authoring import require

from .._model.cards import CARDS, COMPANIES, SPACES, Effect, Operation, Resource, Reward
from .._model.components import FIRST_ENGINEERS, Claim, Components, Goal, Tracks

_CARDS_WORTH = {1: 42, 3: 36, 5: 36}
_STARTING_KINDS = 7
_MOST_SEATS = 4
_MOST_ADDED = 3

_ON_CARDS = {card.operation for card in CARDS}
_IMMEDIATE = _ON_CARDS | {Operation.COPY}
_OF_GMI = _ON_CARDS - {Operation.SIGN} | {Operation.FULFIL}


def check_components(components: Components) -> None:
    spaces = components.spaces.effects
    each_once = {effect.operation for effect in spaces} == set(SPACES)
    require(each_once, "spaces.effects", f"a board has one space for each of {', '.join(SPACES)}")
    for index, effect in enumerate(spaces):
        _check_effect(effect, SPACES, f"spaces.effects[{index}]")
    _check_board(components)
    _check_claims(components)
    for index, tracks in enumerate(components.companies.tracks):
        _check_tracks(tracks, f"companies.tracks[{index}]")
    _count([tile.starting for tile in components.prices.tiles], 3, "prices.tiles", "starting")
    _check_action_cards(components)
    for index, contract in enumerate(components.contracts.cards):
        field = f"contracts.cards[{index}]"
        asks = contract.brine + contract.energy + contract.lithium
        require(asks, field, "a contract asks for brine, energy or lithium")
        _check_reward(contract.reward, f"{field}.reward")
    _check_research(components)
    _check_tiles_and_objectives(components)
    gmi = components.gmi
    require(len(set(gmi.priority)) == len(COMPANIES), "gmi.priority", "name each company once")
    _count([not card.advanced for card in gmi.cards], FIRST_ENGINEERS, "gmi.cards", "not advanced")
    for index, card in enumerate(gmi.cards):
        for action in card.actions:
            require(action in _OF_GMI, f"gmi.cards[{index}].actions", f"GMI cannot {action}")


def _count(marks: Sequence[bool], wanted: int, field: str, what: str) -> None:
    require(sum(marks) == wanted, field, f"{wanted} of these are {what}, not {sum(marks)}")


def _check_rising(numbers: Sequence[int], low: int, high: int, field: str) -> None:
    rising = all(a < b for a, b in pairwise((low - 1, *numbers, high + 1)))
    require(rising, field, f"these must rise, from {low} at least to {high} at most")


def _check_never_falling(numbers: Sequence[int], field: str) -> None:
    require(all(a <= b for a, b in pairwise(numbers)), field, "these may not fall")


def _check_effect(effect: Effect, allowed: Collection[Operation], field: str) -> None:
    require(effect.operation in allowed, field, f"{effect.operation} cannot appear here")
    require(effect.strength, field, "only permanent research may have a strength of 0")
    require(effect.only is not Resource.BRINE, field, "`only` must be energy or lithium")
    processes = effect.only is None or effect.operation is Operation.PROCESS
    require(processes, field, "`only` can be given for processing alone")


def _check_reward(reward: Reward, field: str) -> None:
    named = bool(reward.shares) == (reward.company is not None)
    require(named, field, "give shares and their company together, or neither")


def _check_board(components: Components) -> None:
    track, warehouse = components.development, components.warehouse
    _check_rising(track.warehouses, 1, track.last, "development.warehouses")
    _check_rising(track.engineers, 1, track.last, "development.engineers")
    _check_never_falling((1, *warehouse.capacity), "warehouse.capacity")
    _check_never_falling(warehouse.slots, "warehouse.slots")
    reason = "an undamaged plant must work, so its track needs more spaces than this"
    require(components.damage.stops_at > 0, "damage.plant_stop_spaces", reason)


def _check_claim(claim: Claim, field: str) -> None:
    require(len(claim.brine) == len(claim.rocks), field, "give brine and rocks for each layer")
    require(sum(claim.brine), field, "a claim holds some brine")
    require(not claim.reward.claim, f"{field}.reward", "a claim cannot give another")
    require(not claim.reward.shares, f"{field}.reward", "a claim cannot give shares")
    _check_reward(claim.reward, f"{field}.reward")


def _check_claims(components: Components) -> None:
    claims = components.claims
    _check_claim(claims.start, "claims.start")
    for index, claim in enumerate(claims.cards):
        _check_claim(claim, f"claims.cards[{index}]")
    _count([claim.deep for claim in claims.cards], len(claims.cards) // 2, "claims.cards", "deep")


def _check_tracks(tracks: Tracks, field: str) -> None:
    same = len(tracks.share_price) == len(tracks.share_points) == len(tracks.share_cap)
    require(same, field, "share_price, share_points and share_cap have an entry for each space")
    require(max(tracks.start) < tracks.last, f"{field}.start", "the company would start closed")
    _check_never_falling(tracks.share_cap, f"{field}.share_cap")
    _check_rising(tracks.changes, max(tracks.start) + 1, tracks.last, f"{field}.changes")
    _check_rising(tracks.stacks, 1, tracks.share_cap[-1], f"{field}.stacks")
    _check_rising(tracks.development, 1, tracks.share_cap[-1], f"{field}.development")


def _check_action_cards(components: Components) -> None:
    copies: Counter[int] = Counter()
    for name, values in (("starting_cards", (1,)), ("action_cards", (3, 5))):
        kinds = getattr(components, name).kinds
        for index, kind in enumerate(kinds):
            field = f"{name}.kinds[{index}]"
            worths = " or ".join(map(str, values))
            require(kind.dollars in values, field, f"these cards are worth {worths}")
            allowed = [card.operation for card in CARDS if card.dollars == kind.dollars]
            _check_effect(kind.effect, allowed, field)
            repeated = kind.card in [other.card for other in kinds[:index]]
            require(not repeated, field, "another card has this action and worth")
            least = _MOST_SEATS if kind.dollars == 1 else 1
            require(kind.copies >= least, field, f"this card needs {least} or more copies")
            copies[kind.dollars] += kind.copies
        for dollars in values:
            reason = f"there are {_CARDS_WORTH[dollars]} ${dollars} cards, not {copies[dollars]}"
            require(copies[dollars] == _CARDS_WORTH[dollars], f"{name}.kinds", reason)
    seven = len(components.starting_cards.kinds) == _STARTING_KINDS
    require(seven, "starting_cards.kinds", f"a starting hand has {_STARTING_KINDS} kinds")


def _check_research(components: Components) -> None:
    cards = components.research.cards
    for index, card in enumerate(cards):
        field, effect = f"research.cards[{index}]", card.effect
        _check_reward(card.reward, f"{field}.reward")
        if card.permanent:
            improves = effect.operation in _ON_CARDS | {Operation.FULFIL}
            require(improves, field, f"research cannot improve {effect.operation}")
        else:
            _check_effect(effect, _IMMEDIATE, field)
            require(not card.points, field, "only permanent research has points")
    for operation in _ON_CARDS:
        extras = [c.effect for c in cards if c.permanent and c.effect.operation is operation]
        reason = f"permanent research adds more than {_MOST_ADDED} to the strength of {operation}"
        require(sum(extra.strength for extra in extras) <= _MOST_ADDED, "research.cards", reason)
    _count([c.effect.operation is Operation.COPY for c in cards], 3, "research.cards", "copies")


def _check_tiles_and_objectives(components: Components) -> None:
    tiles = components.benefits.tiles
    for index, tile in enumerate(tiles):
        _check_effect(tile.effect, _IMMEDIATE | {Operation.SCORE}, f"benefits.tiles[{index}]")
    for company in COMPANIES:
        _count([tile.company is company for tile in tiles], 8, "benefits.tiles", company)
    _count([t.effect.operation is Operation.COPY for t in tiles], 1, "benefits.tiles", "copies")
    for index, card in enumerate(components.objectives.cards):
        named = (card.goal in (Goal.CONTRACTS, Goal.SHARES)) == (card.company is not None)
        reason = "contracts and shares name a company, and other goals do not"
        require(named, f"objectives.cards[{index}]", reason)
