"""Playing recorded steps again under today's rules."""

from itertools import zip_longest

from ..base.errors import IllegalActionError, ReplayMismatchError, TabletopError
from ..game.game import Game, parts_of
from ..model.score import made_final
from .forfeits import forfeit_ends
from .history import Link


def verify_link(game: Game, link: Link) -> None:
    """Raise `ReplayMismatchError` unless today's rules give what led to `link`."""
    left, standings = link.departures
    if link.step is not None:
        _verify_step(game, link)
    elif link.before and forfeit_ends(game, link.before, left[-1].seat) != bool(standings):
        ends = "does not end" if standings else "ends"
        raise _mismatch(game, link, f"a forfeit: under today's rules it {ends} the match")
    elif standings is not None and standings != (today := made_final(game.score(link.state))):
        raise _mismatch(
            game, link, f"a forfeit: the log has {standings!r}, today's rules {today!r}"
        )


def _mismatch(game: Game, link: Link, what: str, event: int | None = None) -> ReplayMismatchError:
    today = parts_of(game).rules.revision
    cause = (
        f"The step was played under rules revision {link.revision} and this is {today}; "
        f"the log still loads as recorded, and verify(since={link.position}) checks the rest."
        if link.revision != today
        else "The rules revision is the same, so the log has probably been edited."
    )
    message = f"step {link.position}, {what}. {cause}"
    return ReplayMismatchError(message, step=link.position, event=event)


def _verify_step(game: Game, link: Link) -> None:
    recorded = link.step
    assert recorded is not None
    assert link.before is not None
    state = link.before.state

    def told(item: object) -> str:
        if item is None:
            return "nothing more"
        try:
            return f'"{game.describe(item, game.view(state, recorded.seat))}" {item!r}'
        except TabletopError:  # An edited log may name things that do not exist.
            return repr(item)

    def mismatch(difference: str, event: int | None = None) -> ReplayMismatchError:
        return _mismatch(game, link, f"{told(recorded.action)}: {difference}", event)

    try:
        replayed = game.step(state, recorded.action, seat=recorded.seat)
    except IllegalActionError as error:
        raise mismatch(f"today's rules refuse it: {told(error.refusal)}") from None
    for index, (old, new) in enumerate(zip_longest(recorded.events, replayed.events)):
        if old != new:
            difference = f"at event {index} the log has {told(old)}, today's rules {told(new)}"
            raise mismatch(difference, index)
    if recorded.revealed != replayed.revealed:
        raise mismatch(f"the log has revealed={recorded.revealed}, today's rules the opposite")
