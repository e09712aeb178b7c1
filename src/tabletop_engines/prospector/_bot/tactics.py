"""What `bots.strong` is told: plan the rest of the turn, and judge it by the final stocks."""

from collections.abc import Sequence
from math import fsum, sqrt
from random import Random

from tabletop_engines.authoring import Dice, Tactics, known, put

from .._model.cards import COLUMN, JOKERS, PILE_OF, Card, Position
from .._model.faces import card_orbits
from .._model.state import SHIP, Phase, State
from .._model.view import View
from .._rules.cards import ways_to_lay, why_not_cover
from .._rules.orbits import Sky, sky_of
from .._secrets.piles import unseen_cards
from .._secrets.sample import sample
from ..actions import Action, ChangeOrbit, Draw, Exchange, Fly, Pass
from .forecast import chance_of_winning
from .heuristic import bot
from .routes import Routes, routes_in

_JOKER = 0.02  # What a joker in hand adds to the chance of winning, at the start.
_SECOND_BEST = 0.4  # What a card is worth beside a better one in hand.
_NOT_YET = 0.004  # What a card is worth that can be laid in a turn or two.
_CERTAIN = 0.999


def evaluate(state: State, seat: int) -> float:
    """Return the lead that the search turns back into the forecast's chance."""
    chance = chance_of_winning(state, routes_in(sky_of(state)), seat)
    jokers = len(JOKERS.intersection(state.hands[seat])) * (1 - state.round / state.rounds)
    edge = _CERTAIN * (2 * chance - 1)
    return edge / sqrt(1 - edge * edge) + 2 * _JOKER * jokers


def order(view: View, actions: tuple[Action, ...], rng: Random) -> Sequence[Action]:
    if view.debt:
        return [bot(view, actions, rng)]
    state = sample(view, Dice(0, 0))
    if view.phase is Phase.DRAW:
        return [_Cards(view, state).best_draw(actions)]
    exchanges = [each for each in actions if isinstance(each, Exchange)]
    if exchanges:  # Putting the worst card back does all that passing would.
        cards = _Cards(view, state)
        worst = min(exchanges, key=lambda each: cards.worth(each.card))
        return [worst, *(each for each in actions if not isinstance(each, Exchange | Pass))]
    return [each for each in actions if _has_a_point(state, each)]


def branch(state: State, actions: tuple[Action, ...]) -> Sequence[Action]:
    """Plan up to the draw, and from it to the yields. Moves commute, so slots go in order."""
    if state.phase is Phase.DRAW or state.debt:
        return ()
    latest = state.moved[-1] if state.moved else 0
    in_turn = (a for a in actions if not isinstance(a, Fly | ChangeOrbit) or a.slot >= latest)
    return [each for each in in_turn if _has_a_point(state, each)]


def _has_a_point(state: State, action: Action) -> bool:
    """A ship takes no orbit that is cut off, if it can help it; the others keep to rendezvous."""
    if not isinstance(action, ChangeOrbit):
        return True
    sky, vehicle = sky_of(state), known(state.fleets[state.active][action.slot])
    column = COLUMN[vehicle.position]
    if vehicle.level == SHIP:
        return action.lane in sky.connected[column] or not sky.connected[column]
    return action.lane in sky.tops[column].rendezvous


class _Cards:
    """What cards are worth to the deciding seat: the most that laying each now would gain."""

    def __init__(self, view: View, state: State) -> None:
        self.view, self.state, self.sky = view, state, sky_of(state)
        self.standing = chance_of_winning(state, routes_in(self.sky), state.active)

    def best_draw(self, draws: tuple[Action, ...]) -> Action:
        hand, unseen = self.state.hands[self.state.active], unseen_cards(self.view)
        held = max(map(self.worth, hand), default=0)

        def promise(draw: Action) -> float:
            cards = unseen[COLUMN[draw.pile]] if isinstance(draw, Draw) else ()
            worths = [_JOKER + held if card in JOKERS else self.worth(card) for card in cards]
            gains = [max(0, worth - held) + _SECOND_BEST * min(worth, held) for worth in worths]
            return fsum(gains) / max(1, len(gains))

        return max(draws, key=promise)

    def worth(self, card: Card) -> float:
        if card in JOKERS:
            return _JOKER
        if PILE_OF[card] not in self.sky.open:
            return _NOT_YET / self._cards_short_of(PILE_OF[card])
        state, sky, best = self.state, self.sky, 0.0
        for lay in ways_to_lay(state.components, card, beginner=state.beginner):
            if why_not_cover(state, sky, lay) is None:
                top = card_orbits(state.components)[card][lay.flipped]
                routes = Routes(Sky(put(sky.tops, COLUMN[lay.position], top)))
                best = max(best, chance_of_winning(state, routes, state.active) - self.standing)
        return best

    def _cards_short_of(self, position: Position) -> int:
        return min(abs(COLUMN[position] - COLUMN[each]) for each in self.sky.open)


TACTICS: Tactics[State, Action, View] = Tactics(
    evaluate=evaluate, spread=1, order=order, branch=branch, horizon=0, beam=4, work=300
)
