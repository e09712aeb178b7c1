"""What a game hands to the core in order to be seen."""

from collections.abc import Callable
from typing import Any, Generic

from ..base.records import record
from ..model.protocols import A, V
from .voice import Voice


@record
class Show(Generic[A, V]):
    """One game's words and drawings."""

    phrase: Callable[[str, Any, V, Voice], str]
    """Words an action, event or refusal, given its message's key."""
    prompt: Callable[[V, Voice], tuple[str, str]]
    """The code and the words of the question put to the deciding seat."""
    targets: Callable[[A, V], tuple[str, ...]]
    render_text: Callable[[V, Voice, str], str]
    render_svg: Callable[[V, Voice, str], str]
    """Both drawings are given the line that says what the table is waiting for."""
