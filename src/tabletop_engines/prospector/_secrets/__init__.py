"""From a state to what one seat sees, and back."""

from tabletop_engines.authoring import Secrets

from .._model.view import View
from .editing import make_room
from .guessing import check, sample
from .showing import view

SECRETS = Secrets(View, view, sample, make_room, check)
