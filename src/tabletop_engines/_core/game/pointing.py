"""Why pointing at something leads to no action."""

from collections import Counter
from collections.abc import Iterable

from ..base.errors import SetupError, quote
from ..base.refusals import NotNow, Refusal
from ..model.protocols import A, E, S, V
from .parts import Parts


def why_not_at(parts: Parts[S, A, E, V], view: V, targets: Iterable[str]) -> Refusal | None:
    """Return the likeliest rule in the way of the deciding seat's actions on some targets."""
    if isinstance(targets, str) or not isinstance(targets, Iterable):
        raise SetupError(f"expected a list of targets, found {quote(targets)}")
    wanted, referee, presenter = list(targets), parts.referee, parts.display.presenter(view, None)
    state = referee.facing(parts.sampler.imagined(view), view.seat)

    def meant(action: A) -> bool:
        concerned = presenter.targets(action)
        return all(target in concerned for target in wanted)

    legal = referee.legal(state)
    if any(map(meant, legal)):
        return None
    refused = [
        (action, referee.why_not(state, action))
        for action in referee.space(state).actions
        if meant(action)
    ]
    telling = [(action, why) for action, why in refused if why and not isinstance(why, NotNow)]
    # Someone who points most likely has in mind the kind of action that is on offer.
    offered = set(map(type, legal))
    likeliest = [pair for pair in telling if type(pair[0]) in offered] or telling
    if not likeliest:
        for target in wanted:  # A misspelt one must not pass for a rule.
            presenter.explain(target)
        return NotNow()
    return Counter(why for _, why in likeliest).most_common(1)[0][0]
