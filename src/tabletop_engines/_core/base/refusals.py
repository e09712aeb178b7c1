"""The refusals that every game shares."""

from .fields import Seat
from .records import Tagged, record


class Refusal(Tagged):
    """The rule that stands in an action's way. Its `code` is stable."""

    __slots__ = ()


@record
class GameOver(Refusal):
    """The game has ended."""


@record
class NotYourTurn(Refusal):
    """Another seat, `to_act`, decides now."""

    to_act: Seat


@record
class NoSuchAction(Refusal):
    """This set-up never offers the action: it is not in `Game.action_space`."""


@record
class NotNow(Refusal):
    """The action answers another question than the one being asked."""


@record
class StaleToken(Refusal):
    """The match has moved on since the request's token was given out."""


@record
class NotYourStep(Refusal):
    """The last step is not this seat's to take back."""


@record
class StepRevealed(Refusal):
    """The last step used chance or showed something hidden, so it stands."""


@record
class Forfeited(Refusal):
    """The seat has left the match."""


@record
class TakeBackNotAllowed(Refusal):
    """This host allows no take-backs."""


@record
class TakeBackTooLate(Refusal):
    """The time for that decision has run out."""


SHARED_REFUSALS = (
    GameOver,
    NotYourTurn,
    NoSuchAction,
    NotNow,
    StaleToken,
    NotYourStep,
    StepRevealed,
    Forfeited,
    TakeBackNotAllowed,
    TakeBackTooLate,
)
