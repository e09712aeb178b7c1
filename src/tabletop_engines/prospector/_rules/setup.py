"""Shuffling the piles and dealing."""

from tabletop_engines import SetupError
from tabletop_engines.authoring import Dice, Setup, record, without

from .._model.cards import INNER, POSITIONS, Card, Position, full_piles
from .._model.components import Components
from .._model.goods import NOTHING
from .._model.state import LaidCard, Phase, Rounds, State

USUAL_ROUNDS = 12  # Unless the players agree on another length (PR-19).


@record
class Options:
    """The rule options of Prospector.

    Attributes:
        beginner: Start with a fixed Earth, and let cards be laid upside down.
        race: The first seat to hold 250 resources wins.
        hidden_totals: With `race`, hide each seat's stock from the others.
        cost_of_living: Crews need the resources that their position does not yield.
        rounds: How many rounds the game lasts at most.
    """

    beginner: bool = False
    race: bool = False
    hidden_totals: bool = False
    cost_of_living: bool = False
    rounds: Rounds = USUAL_ROUNDS


def set_up(setup: Setup[Options, Components], dice: Dice) -> State:
    players, options, components = setup.players, setup.options, setup.components
    if options.hidden_totals and not options.race:  # Only the race can hide its totals (PR-45).
        raise SetupError("hidden_totals belongs to the race: add race=True")
    # Each position has a shuffled pile (PR-2).
    piles = [dice.shuffled(pile) for pile in full_piles(beginner=options.beginner)]
    inner = [pile for pile in piles[: len(INNER)] if pile]
    # Each seat takes a card from each inner pile (PR-3).
    hands = [tuple(pile[seat] for pile in inner) for seat in range(players)]
    piles[: len(INNER)] = [pile[players:] for pile in piles[: len(INNER)]]
    if options.beginner:  # Beginners have a special Earth, and a random seat starts (PR-20, PR-43).
        first, earth = dice.below(players), Card.EARTH_BEGINNER
    else:
        first, earth = _highest_earth(hands)
        hands[first] = without(hands[first], earth)
    return State(
        components=components,
        beginner=options.beginner,
        race=options.race,
        hidden_totals=options.hidden_totals,
        cost_of_living=options.cost_of_living,
        rounds=options.rounds,
        piles=tuple(piles),
        stacks=tuple(
            (LaidCard(earth, False),) if each is Position.EARTH else () for each in POSITIONS
        ),
        hands=tuple(hands),
        fleets=((None,) * components.pieces.vehicles,) * players,
        stocks=(NOTHING,) * players,
        earned=(NOTHING,) * players,
        round=0 if options.beginner else 1,
        first_player=first,
        active=first,
        laid_at=None if options.beginner else Position.EARTH,
        docked=(),
        moved=(),
        debt=None,
        phase=Phase.DRAW,
        to_act=first,
        result=None,
    )


def _highest_earth(hands: list[tuple[Card, ...]]) -> tuple[int, Card]:
    """PR-4, PR-33: its holder has no choice, so the game opens with that card laid."""
    held = (
        (seat, card)
        for seat, hand in enumerate(hands)
        for card in hand
        if card.pile is Position.EARTH
    )
    return max(held, key=lambda each: each[1].number or 0)
