"""What each of a seat's decisions cost it."""

from itertools import pairwise
from typing import Any, Generic

from .._core.base.errors import SetupError, quote
from .._core.base.fields import Real
from .._core.base.records import record
from .._core.match.match import Match
from .._core.match.story import Story, page_of
from .._core.model.chance import checked_seed
from .._core.model.protocols import A, E, V
from .._core.model.screens import Hint
from ._strong import hints, strong


@record
class Review(Generic[A]):
    """One decision, beside the best that the search found.

    Attributes:
        position: Where the seat decided, for `goto`. Its move is step `position + 1`.
        played: The move, with its value.
        best: The best move found; `played`, if none was better.
        loss: How far the value of `played` falls short of it, from 0 to 1.
    """

    position: int
    played: Hint[A]
    best: Hint[A]
    loss: Real


def review(
    match: Match[Any, A, E, V] | Story[A, E, V],
    seat: int | None = None,
    *,
    seed: int = 0,
    effort: float = 1.0,
) -> tuple[Review[A], ...]:
    """Judge each of a seat's decisions up to `position`, in order, from what it knew then.

    Each costs as much as `hints`. Left out are moves made for the seat after it left, and any in
    an old log that today's rules refuse.

    Args:
        match: The match, or that seat's story.
        seat: Whose decisions; a story knows it.
        seed: Fixes the search.
        effort: Scales the work that each decision gets.

    Raises:
        SetupError: A bad seat, seed or effort.
    """
    if not isinstance(match, Match | Story):
        raise SetupError(f"expected a Match or a Story, found {quote(match)}")
    story, game = match.story(seat) if isinstance(match, Match) else match, match.game
    if story.seat is None:
        raise SetupError("name the seat to review: a spectator has no decisions")
    if seat not in (None, story.seat):
        raise SetupError(f"this is the story of seat {story.seat}, not {quote(seat)}")
    checked_seed(seed)  # Bad arguments are refused even where there is nothing to judge.
    strong(game, effort=effort)
    reviews = []
    for before, after in pairwise(story.positions()):
        page = page_of(after)
        if any(forfeit.seat == story.seat for forfeit in page.forfeits):
            break
        action = page.step.action if page.step else None
        if action is not None and game.why_not(before.view, action) is None:
            reviews.append(judged(before, action, seed, effort))
    return tuple(reviews)


def judged(story: Story[A, E, V], action: A, seed: int, effort: float) -> Review[A]:
    found = hints(story.game, story, seed=seed, effort=effort, include=(action,))
    played = next(hint for hint in found if hint.action == action)
    best = found[0] if found[0].value > played.value else played
    return Review(story.position, played, best, best.value - played.value)
