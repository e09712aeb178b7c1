"""The rules of one set-up, in words."""

from collections.abc import Iterator

from tabletop_engines import Section
from tabletop_engines.authoring import Voice

from .._model.cards import ERAS, HIGHEST, LOWEST, NAMED_HOLES, NAMED_MARKERS, SWINGS
from .._model.facts import KindView
from .._model.geography import geography
from .._model.hexes import HOLES, SIGNS
from .._model.plants import FUELS, WASTE_LIMITS, Colour, PlantKind
from .._model.state import ACTIONS_EACH, SLOTS, TERRORISTS
from .._model.view import View
from .._rules.conjuncture import LEAST_RISING_FACE
from .._rules.production import DAMMED_OUTPUT, PENINSULA_BONUS
from .._rules.scoring import lead_needed
from .._rules.setup import STARTING_CASH
from .pieces import name


def rules(view: View, voice: Voice) -> Iterator[Section]:
    fees = voice.fields(view.fees)
    yield voice.section("summary", "text", "advice")
    yield voice.section("turn", "opening", "order", "money", cash=STARTING_CASH)
    yield _island(view, voice)
    yield _terrorists(view, voice)
    yield _cards(view, voice)
    yield _plants(view, voice)
    yield voice.section(
        "production",
        *("paying", "reach", "room"),
        black=WASTE_LIMITS[Colour.BLACK],
        white=WASTE_LIMITS[Colour.WHITE],
    )
    yield voice.section(
        "actions",
        *("names", "each"),
        *("move", "build", "demolish", "clean", "exploit", "corrupt", "kidnap"),
        actions=ACTIONS_EACH,
        **fees,
    )
    yield voice.section("purchases", "fuel", "prospectors", most=SLOTS, **fees)
    yield voice.section(
        "end", view.ending.value, "limit", "score", margin=lead_needed(view), last=view.max_rounds
    )


def _island(view: View, voice: Voice) -> Section:
    island = view.components.island
    rivers = [" → ".join(map(name, river)) for river in island.rivers if river]
    mines = [
        f"{voice.word(fuel, 'mine')} {name(hex)}" for fuel in FUELS for hex in island.mines.of(fuel)
    ]
    return voice.section(
        "island",
        *("hexes", bool(rivers) and "rivers", bool(mines) and "mines"),
        rivers=rivers,
        mines=mines,
    )


def _terrorists(view: View, voice: Voice) -> Section:
    holes = geography(view.components).holes
    return voice.section(
        "terrorists",
        *("moving", "attack", "holes"),
        directions=view.components.island.weathercock,
        numbers=[SIGNS[hole] for hole in HOLES],
        holes=[name(holes[hole]) for hole in HOLES],
        most=TERRORISTS,
    )


def _cards(view: View, voice: Voice) -> Section:
    deck, curves = view.components.deck, view.components.curves
    return voice.section(
        "cards",
        *("deck", "markers", "named", "swings", "era", "curves"),
        cards=len(deck.cards),
        terrorists=sum(card in NAMED_HOLES for card in deck.cards),
        named=sum(card in NAMED_MARKERS for card in deck.cards),
        swings=sum(card in SWINGS for card in deck.cards),
        lowest=LOWEST,
        highest=HIGHEST,
        rising=LEAST_RISING_FACE,
        markers=deck.die_markers,
        eras=ERAS,
        **{fuel.value: " → ".join(map(str, curves.of(fuel))) for fuel in FUELS},
    )


def _plants(view: View, voice: Voice) -> Section:
    lines = (_plant(facts, voice) for facts in view.kinds)
    return Section(voice.say("rules.plants.title"), "\n".join(lines))


def _plant(facts: KindView, voice: Voice) -> str:
    keys = ["facts", "burns" if facts.fuel else "weather" if facts.weather else "fusion"]
    keys += [facts.kind.value] if facts.kind in (PlantKind.WIND, PlantKind.HYDRO) else []
    more = {"terrain": facts.terrains[0], "bonus": PENINSULA_BONUS, "dammed": DAMMED_OUTPUT}
    return " ".join(voice.tell(f"rules.plants.{key}", facts, **more) for key in keys)
