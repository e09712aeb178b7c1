"""Rope team: climb three routes together, with cards that only your partners can see.

Each route takes the cards of its colour, each higher than the last; heights may be skipped. A
card that is too low slips. In your turn, climb with a card, drop one, or call to a partner.

The climb ends when a seat has no card left. You all win if the routes then hold 10 cards, and
you all lose if they do not, or at the third slip.
"""

from enum import StrEnum
from typing import Annotated, Any, Self

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Seat, known, put, record, replace

HAND, TOP, CALLS, MOST_SLIPS, GOAL = 3, 6, 5, 3, 10
Height = Annotated[int, te.Range(1, TOP)]
Place = Annotated[int, te.Range(1, HAND)]


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"


@record
class Card(te.Interned):
    colour: Colour
    height: Height


DECK = tuple(Card(colour, height) for colour in Colour for height in range(1, TOP + 1))


@record
class Clue:
    """What the calls so far leave possible for one card."""

    colours: frozenset[Colour] = frozenset(Colour)
    heights: frozenset[Height] = frozenset(range(1, TOP + 1))

    def after(self, called: Colour | int, *, fits: bool) -> "Clue":
        if isinstance(called, Colour):
            return replace(
                self, colours=frozenset(c for c in self.colours if (c == called) == fits)
            )
        return replace(self, heights=frozenset(h for h in self.heights if (h == called) == fits))

    def __str__(self) -> str:
        told = [gist(self.colours, Clue().colours), gist(self.heights, Clue().heights)]
        return f"[{', '.join(filter(None, told)) or '?'}]"


def gist(left: frozenset[object], every: frozenset[object]) -> str:
    """Name the one value that is left, or else those that are ruled out."""
    words = "/".join(sorted(map(str, left if len(left) == 1 else every - left)))
    return f"not {words}" if words and len(left) > 1 else words


@record
class Climber:
    hand: te.Theirs[Pile[Card]]
    clues: Annotated[tuple[Clue, ...], te.Range(0, HAND)] = (Clue(),) * HAND


@record
class Cliff(te.State):
    seats: tuple[Climber, ...]
    deck: te.Hidden[Pile[Card]]
    calls: Annotated[int, te.Range(0, CALLS)] = CALLS
    slips: Annotated[int, te.Range(0, MOST_SLIPS)] = 0
    routes: tuple[Pile[Card], Pile[Card], Pile[Card]] = (Pile(), Pile(), Pile())
    fallen: Pile[Card] = Pile()

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        cards = Pile(dice.shuffled(DECK))
        seats = tuple(Climber(cards[HAND * n : HAND * (n + 1)]) for n in range(players))
        return cls(seats, cards[HAND * players :])

    @property
    def climbed(self) -> int:
        return sum(map(len, self.routes))

    def points(self, seat: int) -> dict[str, int]:
        return {"climbed": self.climbed}

    def team(self, seat: int) -> int:
        return 0

    def lost(self, seat: int) -> bool:
        return self.slips == MOST_SLIPS or self.climbed < GOAL

    def payoff(self, seat: int) -> float:
        """A near miss is worth more than a rout, so that bots have something to go by."""
        return self.climbed + (0 if self.lost(seat) else GOAL)

    def may_hold(self, seat: int, card: Card, index: int = 0) -> bool:
        clue = self.seats[seat].clues[index]
        return card.colour in clue.colours and card.height in clue.heights

    def with_climber(self, seat: int, **changes: Any) -> Self:
        return replace(self, seats=put(self.seats, seat, replace(self.seats[seat], **changes)))

    def without(self, seat: int, place: int) -> Self:
        hand, clues = self.seats[seat].hand, self.seats[seat].clues
        hand, clues = hand[: place - 1] + hand[place:], clues[: place - 1] + clues[place:]
        return self.with_climber(seat, hand=hand, clues=clues)


def route_of(card: Card) -> int:
    return list(Colour).index(card.colour)


@record
class Climbed(te.Event[Cliff]):
    """{seat} climbs with the {card}."""

    seat: Seat
    taken_from: Place
    card: Card

    def fold(self, s: Cliff) -> Cliff:
        route = route_of(self.card)
        routes: Any = put(s.routes, route, s.routes[route] + self.card)
        return replace(s.without(self.seat, self.taken_from), routes=routes)


@record
class Slipped(te.Event[Cliff]):
    """{seat} slips: the {card} is too low."""

    seat: Seat
    taken_from: Place
    card: Card

    def fold(self, s: Cliff) -> Cliff:
        s = s.without(self.seat, self.taken_from)
        return replace(s, fallen=s.fallen + self.card, slips=s.slips + 1)


@record
class Dropped(te.Event[Cliff]):
    """{seat} drops the {card}, and gets breath for a call."""

    seat: Seat
    taken_from: Place
    card: Card

    def fold(self, s: Cliff) -> Cliff:
        s = s.without(self.seat, self.taken_from)
        return replace(s, fallen=s.fallen + self.card, calls=min(s.calls + 1, CALLS))


@record
class Drew(te.Event[Cliff]):
    """{seat} draws the {card}."""

    seat: Seat
    card: te.Theirs[Card | None]

    def fold(self, s: Cliff) -> Cliff:
        me = s.seats[self.seat]
        s = s.with_climber(self.seat, hand=me.hand + known(self.card), clues=(*me.clues, Clue()))
        return replace(s, deck=s.deck[:-1])


@record
class Called(te.Event[Cliff]):
    """{seat} calls “{called}” to {to}: that is {places|card|cards} {places}."""

    seat: Seat
    to: te.Helped
    called: Colour | Height
    places: tuple[Place, ...]

    def fold(self, s: Cliff) -> Cliff:
        clues = enumerate(s.seats[self.to].clues, 1)
        told = tuple(clue.after(self.called, fits=place in self.places) for place, clue in clues)
        return replace(s.with_climber(self.to, clues=told), calls=s.calls - 1)


@record
class NoCardThere(te.Refusal):
    """You hold no card in that place."""


@record
class OutOfBreath(te.Refusal):
    """No call is left. Dropping a card gives one back."""


@record
class NothingToCall(te.Refusal):
    """Call to a partner, about a card that they hold."""


@record
class Climb(te.Action[Cliff]):
    """Put one of your cards on the route of its colour."""

    place: Place

    def why_not(self, s: Cliff) -> te.Refusal | None:
        return None if self.place <= len(s.seats[s.active].hand) else NoCardThere()

    def play(self, turn: te.Turn[Cliff]) -> None:
        card = turn.state.seats[turn.seat].hand[self.place - 1]
        route = turn.state.routes[route_of(card)]
        outcome = Slipped if route and route.top.height > card.height else Climbed
        turn.emit(outcome(turn.seat, self.place, card))
        go_on(turn)


@record
class Drop(te.Action[Cliff]):
    """Give up one of your cards, and get a call back."""

    place: Place

    def why_not(self, s: Cliff) -> te.Refusal | None:
        return Climb(self.place).why_not(s)

    def play(self, turn: te.Turn[Cliff]) -> None:
        turn.emit(Dropped(turn.seat, self.place, turn.state.seats[turn.seat].hand[self.place - 1]))
        go_on(turn)


@record
class Call(te.Action[Cliff]):
    """Tell a partner which of their cards have one colour, or one height."""

    to: Seat
    about: Colour | Height

    def places(self, s: Cliff) -> tuple[int, ...]:
        cards = enumerate(s.seats[self.to].hand, 1)
        return tuple(place for place, card in cards if self.about in (card.colour, card.height))

    def why_not(self, s: Cliff) -> te.Refusal | None:
        if not s.calls:
            return OutOfBreath()
        return None if self.to != s.active and self.places(s) else NothingToCall()

    def play(self, turn: te.Turn[Cliff]) -> None:
        turn.emit(Called(turn.seat, self.to, self.about, self.places(turn.state)))
        turn.pass_to(turn.next_seat)


def go_on(turn: te.Turn[Cliff]) -> None:
    if turn.state.deck:
        turn.emit(Drew(turn.seat, turn.state.deck.top))
    if turn.state.slips == MOST_SLIPS or not turn.state.seats[turn.seat].hand:
        return turn.end_game()
    return turn.pass_to(turn.next_seat)


GAME = te.define(
    "rope_team",
    Cliff,
    players=[2, 3],
    box=DECK,
    actions=[Climb, Drop, Call],
    events=[Climbed, Slipped, Dropped, Drew, Called],
    refusals=[NoCardThere, OutOfBreath, NothingToCall],
    messages={
        "en": {
            "action.climb": "Climb with card {place}",
            "action.drop": "Drop card {place}",
            "action.call": "Call “{about}” to {to}",
            "label.routes": "route",
        }
    },
)
