"""English and French say everything, with the same facts."""

import re
from importlib import import_module

import pytest

from tabletop_engines import GAME_NAMES, Wording, get_game, refusals
from tabletop_engines._core.show.wording import PLACEHOLDER
from tests.support import usual

pytestmark = pytest.mark.parametrize("name", GAME_NAMES)


def placeholders(template):
    return {found[1] for found in PLACEHOLDER.finditer(template) if found[3] is None}


def without_forms(keys):
    """Each language inflects its terms in its own way."""
    return {".".join(key.split(".")[:3]) if key.startswith("term.") else key for key in keys}


def test_french_has_every_english_message_and_placeholder(name):
    english, french = get_game(name).messages("en"), get_game(name).messages("fr")
    assert without_forms(english) == without_forms(french)
    for key in english.keys() & french.keys():
        assert placeholders(english[key]) == placeholders(french[key]), key


def test_no_template_has_a_stray_brace(name):
    for lang in ("en", "fr"):
        for key, template in get_game(name).messages(lang).items():
            assert not set("{}") & set(PLACEHOLDER.sub("", template)), key


def test_french_keeps_its_typography(name):
    """Curly apostrophes, and a no-break space before tall punctuation."""
    for key, template in get_game(name).messages("fr").items():
        assert not re.search(r"'|[\w ][:;?!](?!\w)", PLACEHOLDER.sub("x", template)), key


def test_every_action_event_and_refusal_has_a_message(name):
    module = import_module(f"tabletop_engines.{name}")
    worded = {".".join(key.split(".")[:2]) for key in module.GAME.messages()}
    rooms = [("action", module.actions), ("event", module.events)]
    for kind, room in [*rooms, ("refusal", module.refusals), ("refusal", refusals)]:
        classes = [getattr(room, each) for each in room.__all__]
        codes = [cls.code for cls in classes if isinstance(cls, type) and hasattr(cls, "code")]
        assert codes and {f"{kind}.{code}" for code in codes if code != "refusal"} <= worded


def test_variants_are_worded_and_the_standard_game_comes_first(name):
    game = get_game(name)
    view = game.view(usual(name).start(0).state, None)
    assert game.variants[0].name == "standard"
    for lang in ("en", "fr"):
        words = {game.describe(each, view, wording=Wording(lang)) for each in game.variants}
        assert len(words) == len(game.variants)
