"""A state that gives a view, with its secrets drawn at random."""

from tabletop_engines.authoring import Dice, replace, require, without

from .._model.cards import CARDS, TYPE_OF, VEHICLES, Card
from .._model.state import Phase, Player, State
from .._model.view import View
from .._rules.cards import permitted_types
from .._rules.setup import backing, ranking_cards
from .._rules.weights import splits
from .memory import Played, start


def sample(view: View, dice: Dice) -> State:
    return sample_remembering(view, start(view), dice)


def sample_remembering(view: View, played: Played, dice: Dice) -> State:
    require(view.players in range(2, len(VEHICLES) + 1), "seats", "there are 2 to 4 of them")
    seats = tuple(
        Player(
            _hand(view, seat, played, dice),
            seen.favourites or (),
            seen.weights,
            seen.called_scoring,
        )
        for seat, seen in enumerate(view.seats)
    )
    deal = (
        _deal_favourites if view.advanced else _back_pairs if view.players == 2 else _deal_rankings
    )
    return State(
        components=view.components,
        advanced=view.advanced,
        secret_hands=view.secret_hands,
        layout=view.layout,
        racers=view.racers,
        seats=deal(view, seats, dice),
        turn=view.turn,
        first_player=view.first_player,
        played=view.played,
        phase=view.phase,
        to_act=view.to_act,
        result=view.result,
    )


def _hand(view: View, seat: int, played: Played, dice: Dice) -> tuple[Card, ...]:
    hand = view.seats[seat].hand
    if hand is None:
        pile, size = dice.shuffled(view.components.deck.cards), view.seats[seat].hand_size
        for each in played:
            if each.seat == seat:
                require(each.card in pile, "played", f"seat {seat}'s deck has no such {each.card}")
                pile = without(pile, each.card)
        if view.phase is Phase.CARD and view.to_act == seat:  # It holds a permitted card.
            permitted = permitted_types(view.played)
            playable = [card for card in pile if TYPE_OF[card] in permitted]
            require(playable, "played", "they leave no type of card to play")
            pile = (playable[0], *without(pile, playable[0]))
        require(size <= len(pile), f"seats[{seat}].hand_size", f"its deck has {len(pile)} cards")
        hand = pile[:size]
    return tuple(sorted(hand, key=CARDS.index))


def _back_pairs(view: View, seats: tuple[Player, ...], dice: Dice) -> tuple[Player, ...]:
    return tuple(replace(player, weights=backing(player.favourites)) for player in seats)


def _deal_rankings(view: View, seats: tuple[Player, ...], dice: Dice) -> tuple[Player, ...]:
    seen = [player.weights for player in seats]
    cards = ranking_cards(view.components, view.players)
    unseen = list(dice.shuffled(card for card in cards if card not in seen))
    require(len(unseen) >= seen.count(None), "seats", "too few ranking cards are left")
    return tuple(replace(player, weights=player.weights or unseen.pop()) for player in seats)


def _deal_favourites(view: View, seats: tuple[Player, ...], dice: Dice) -> tuple[Player, ...]:
    seen = [vehicle for player in seats for vehicle in player.favourites]
    unseen = list(dice.shuffled(vehicle for vehicle in VEHICLES if vehicle not in seen))
    lacking = sum(not player.favourites for player in seats)
    require(len(unseen) >= lacking, "seats", "each seat has one favourite of its own")
    to_bet = view.to_bet if view.phase is Phase.WEIGHTS else ()
    if view.phase is Phase.WEIGHTS and view.to_act not in to_bet:  # An edit has moved `to_act`.
        to_bet = tuple(range(view.to_act or 0, view.players))

    def dealt(seat: int, player: Player) -> Player:
        favourites = player.favourites or (unseen.pop(),)
        weights = player.weights or (None if seat in to_bet else dice.pick(splits(favourites[0])))
        return replace(player, favourites=favourites, weights=weights)

    return tuple(dealt(seat, player) for seat, player in enumerate(seats))
