"""An opponent that stays in its longest suit, sheds dear cards first, and saves its eights."""

from collections import Counter
from random import Random

from tabletop_engines import authoring as te

from .rules import WILD, Play, PlayEight, Table


def bot(view: Table, actions: tuple[te.Action[Table], ...], rng: Random) -> te.Action[Table]:
    lengths = Counter(card.suit for card in view.seats[view.active].hand if card.rank != WILD)

    def appeal(action: te.Action[Table]) -> tuple[int, ...]:
        match action:
            case Play(card):
                return 2, lengths[card.suit], card.penalty
            case PlayEight(suit=suit):
                return 1, lengths[suit]
        return (0,)

    return max(actions, key=appeal)
