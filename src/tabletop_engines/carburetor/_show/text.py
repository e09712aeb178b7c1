"""The table in a fixed-width font. Our island fits in 100 columns."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice
from tabletop_engines.authoring.text import clip, page, table, wrap

from .._model.cards import MARKERS
from .._model.hexes import SIGNS, Hex, Terrain
from .._model.plants import FUELS, KINDS, Colour
from .._model.view import View
from .pieces import LETTERS, badge, name
from .words import accounts

_CELL = 6
_COLUMNS = 100
_INDENT = " " * 7
_LONGEST_NAME = 20
_PASTILLES = {Colour.BLACK: "x", Colour.WHITE: "o"}


def render_text(view: View, voice: Voice, status: str) -> str:
    plants = "  ".join(
        f"{voice.word(k, 'short')} {voice.word(k)} {k.blueprint.cost}C" for k in KINDS
    )
    terrain, pieces, people = (voice.say(f"legend.{k}") for k in ("terrain", "pieces", "people"))
    return page(
        _island(view, voice),
        _wrapped(terrain, plants, pieces, people),
        _wrapped(*_conjuncture(view, voice)),
        _seats(view, voice),
        _wrapped(*_turn(view, voice), status),
    )


def _wrapped(*lines: str) -> list[str]:
    return [part for line in lines for part in wrap(line, _COLUMNS, "  ")]


def _island(view: View, voice: Voice) -> Iterator[str]:
    """Draw two lines to a row: each hex's ground and column with its people, then its works."""
    people: dict[Hex, list[str]] = {}
    for seat, seen in enumerate(view.seats):
        for each in seen.prospectors:
            people.setdefault(each.hex, []).append(badge(seat, each.slot))
    for hex in view.terrorists:
        people.setdefault(hex, []).append("!!")
    for row, line in enumerate(view.components.island.map):
        hexes = [(row, column) for column in range(len(line.terrains))]
        indent = " " * (_CELL // 2 * (row % 2))
        ground = "".join(_ground(view, hex, people.get(hex, [])).ljust(_CELL) for hex in hexes)
        works = "".join(_works(view, hex, voice).ljust(_CELL) for hex in hexes)
        yield f"{row:>2}| {indent}{ground}".rstrip()
        yield f"  | {indent}{works}".rstrip()


def _ground(view: View, hex: Hex, people: list[str]) -> str:
    terrain = view.terrain(hex)
    if terrain is Terrain.WATER:
        return ""
    if people:  # They hide the column, which the neighbours give.
        return f"[{people[0]}{'+' * (len(people) > 1)}]"
    sign = SIGNS[terrain]
    return f"{'#' if sign.isdigit() else sign}{hex[1]}"


def _works(view: View, hex: Hex, voice: Voice) -> str:
    if plant := view.plant_at(hex):
        load = "*" * min(plant.fuel, 2)
        return f"{voice.word(plant.kind, 'short')}{plant.owner + 1}{load}"
    fuel, pile = view.mine_at(hex), view.waste_at(hex)
    mine = f"${voice.word(fuel, 'short')}" if fuel else ""
    return mine + (_PASTILLES[pile.colour] * pile.count if pile else "")


def _conjuncture(view: View, voice: Voice) -> Iterator[str]:
    prices = [f"{voice.word(fuel)} {view.markers.of(fuel)}" for fuel in FUELS]
    weather = [f"{voice.word(each)} {view.markers.of(each):+}" for each in MARKERS[len(FUELS) :]]
    yield voice.say("label.conjuncture_line", markers=", ".join(prices + weather))
    if view.exploited:
        cheaper = [f"{voice.word(fuel)} {view.prices.of(fuel)}" for fuel in FUELS]
        yield voice.say("label.discounted", prices=", ".join(cheaper))


def _seats(view: View, voice: Voice) -> Iterator[str]:
    heads = ("cash", "plants", "output", "last_net", "shortfall")
    rows: list[list[object]] = [["", "", *(voice.say(f"label.{head}") for head in heads)]]
    for seat, seen in enumerate(view.seats):
        mark = f"{'>' if seat == view.to_act else ' '} {seat + 1}"
        worth = [seen.cash, seen.plant_value]
        player = clip(voice.name(seat), _LONGEST_NAME)
        rows.append([mark, player, *worth, seen.income, f"{seen.last_net:+}", seen.shortfall])
    head, *lines = table(rows, "<<>>>>>")
    yield head
    for seat, line in enumerate(lines):
        yield line
        if crew := _crew(view, seat, voice):
            yield from wrap(_INDENT + crew, _COLUMNS, _INDENT)


def _crew(view: View, seat: int, voice: Voice) -> str:
    """Give each prospector's terrain too, which it hides on the map."""
    seen = view.seats[seat]
    crew = [
        f"{LETTERS[each.slot]} {name(each.hex)}{'•' * each.actions_left}"
        f" ({voice.word(view.terrain(each.hex))})"
        for each in seen.prospectors
    ]
    crew += [voice.say("label.hostages", count=seen.hostages)] if seen.hostages else []
    return ", ".join(crew)


def _turn(view: View, voice: Voice) -> Iterator[str]:
    if view.die:
        direction = view.components.island.weathercock[view.die - 1]
        parts = [voice.say("label.die", die=view.die, direction=direction)]
        parts += [voice.say("label.card", card=view.card)] if view.card else []
        yield " · ".join([*parts, voice.say("label.deck", count=len(view.deck))])
    if view.sheet:
        yield voice.say("label.sheet_line", lines=accounts(view.totals, voice), net=view.net)
