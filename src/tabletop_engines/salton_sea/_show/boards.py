"""A seat's company board, with its well and its cards."""

from collections import Counter
from collections.abc import Iterator

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import CARD, EDGE, FADED, INK, PAPER, SEAT_COLOURS, Svg

from .._model.cards import DENOMINATIONS, RESOURCES, SPACES, Card, Operation
from .._model.meaning import face as shown
from .._model.state import GMI
from .._model.view import View
from . import art, faces
from .art import CARD_HEIGHT, CARD_WIDTH, NOTE_WIDTH
from .market import NOTE_PITCH, PITCH
from .text import layers_left, summary

WIDTH, HEIGHT = 1408, 312

_TRACKS_LEFT, _CELLS_LEFT, _CELLS_WIDTH, _RIGHT = 448, 540, 264, 824
_SLOTS_TOP, _HAND_TOP = 146, 246


def company_board(view: View, seat: int, voice: Voice) -> Svg:
    board, solo = view.seats[seat].board, bool(view.gmi_row) and seat == GMI
    winner = view.result is not None and seat in view.result.winners
    idle = voice.say("label.engineers", idle=board.idle, engineers=board.engineers)
    crew = [art.engineer(0, 0, seat if n < board.idle else None) for n in range(board.engineers)]
    tiles = [art.tile(view.components, tile, voice) for tile in board.tiles]
    return svg.group(
        svg.panel(0, 0, WIDTH, HEIGHT, lit=winner or seat == view.to_act),
        svg.seat_badge(22, 19, seat),
        svg.text(40, 19, voice.name(seat), size=16, bold=True, room=250),
        svg.group(art.strip([] if solo else crew, 16, 120, (322, 19)), title=idle),
        svg.text(_TRACKS_LEFT, 19, summary(view, seat, voice), size=16, bold=True, room=360),
        *([_gmi_row(view, voice)] if solo else _spaces(view, seat, voice)),
        *_stock(view, seat, voice),
        _damage(view, seat, "drill", 68, voice),
        _damage(view, seat, "plant", 92, voice),
        _development(view, seat, voice),
        svg.text(_RIGHT, 22, voice.say("label.well"), size=13, bold=True, fill=FADED),
        art.strip(list(_well(view, seat, voice)), PITCH, 576, (_RIGHT, 38), id=f"well-{seat}"),
        art.strip(list(_slots(view, seat, voice)), PITCH, 800, (12, _SLOTS_TOP)),
        art.strip(tiles, art.TILE_WIDTH + 4, 576, (_RIGHT, _SLOTS_TOP)),
        svg.text(_RIGHT, _SLOTS_TOP + 56, _kept(view, seat, voice), size=12, fill=FADED, room=570),
        art.strip(list(_cards(view, seat, voice)), NOTE_PITCH, WIDTH - 20, (12, _HAND_TOP)),
        title=voice.name(seat),
        id=f"seat-{seat}",
    )


def _spaces(view: View, seat: int, voice: Voice) -> Iterator[Svg]:
    for index, space in enumerate(SPACES):
        effect, placed = view.components.effect(space), view.seats[seat].board.occupied.count(space)
        assert effect is not None
        price = view.repeat_fee if space is Operation.REPEAT else shown(effect).cost()
        fee = f" {faces.dollars(price, voice)}" if price else ""
        yield svg.group(
            art.plate(102, 30, PAPER if placed else CARD),
            svg.text(5, 15, voice.word(space) + fee, size=12, room=78 if placed else 96),
            *(art.engineer(93 - 3 * n, 15, seat) for n in range(placed)),
            at=(12 + 106 * (index % 4), 38 + 34 * (index // 4)),
            title=faces.effect_text(effect, voice),
            id=f"space-{seat}-{space}",
        )


def _gmi_row(view: View, voice: Voice) -> Svg:
    cards = []
    for number in view.gmi_row:
        if number is None:
            back = svg.text(40, 49, "GMI", size=18, anchor="middle", bold=True, fill="#fff")
            cards.append(svg.group(art.plate(NOTE_WIDTH, 98, "#3f6b4f"), back))
            continue
        actions = enumerate(faces.gmi_actions(view.components, number, voice))
        lines = (svg.text(5, 14 + 17 * n, words, size=12, room=72) for n, words in actions)
        cards.append(svg.group(art.plate(NOTE_WIDTH, 98), *lines))
    return art.strip(cards, NOTE_PITCH, 424, (12, 38), id="gmi-row")


def _stock(view: View, seat: int, voice: Voice) -> Iterator[Svg]:
    seen = view.seats[seat]
    for column, each in enumerate(RESOURCES):
        yield svg.group(
            art.plate(116, 26, stroke=EDGE),
            art.resource(each, 12, 13),
            svg.text(23, 13, voice.word(each), size=11, fill=FADED, room=54),
            svg.text(
                111, 13, f"{seen.board.stored(each)}/{seen.capacity}", anchor="end", bold=True
            ),
            at=(_TRACKS_LEFT + 120 * column, 36),
            id=f"stock-{seat}-{each}",
        )


def _track_label(y: float, words: str) -> Svg:
    return svg.text(_TRACKS_LEFT, y + 10, words, size=12, fill=FADED, room=90)


def _damage(view: View, seat: int, part: str, y: float, voice: Voice) -> Svg:
    penalties = getattr(view.components.damage, part)
    damage, width = getattr(view.seats[seat].board, f"{part}_damage"), _CELLS_WIDTH / len(penalties)
    parts = [_track_label(y, voice.say(f"label.{part}"))]
    for space, penalty in enumerate(penalties):
        x, here = _CELLS_LEFT + width * space, space == damage
        out = space >= (view.jams_at if part == "drill" else view.stops_at)
        fill = SEAT_COLOURS[seat] if here else "#f2d3c9" if out else CARD
        words, ink = "−" * bool(penalty) + f"{penalty}" + " ⊘" * out, "#fff" if here else INK
        parts.append(svg.rect(x, y, width, 20, fill=fill, stroke=EDGE))
        parts.append(
            svg.text(x + width / 2, y + 10, words, size=11, anchor="middle", bold=here, fill=ink)
        )
    title = voice.say(f"repair.{part}", count=damage)
    return svg.group(*parts, title=title, id=f"damage-{seat}-{part}")


def _development(view: View, seat: int, voice: Voice) -> Svg:
    track, reached = view.components.development, view.seats[seat].board.development
    width, y = _CELLS_WIDTH / (track.last + 1), 116
    parts = [_track_label(y, voice.say("label.development_track"))]
    for space in range(track.last + 1):
        x = _CELLS_LEFT + width * (space + 0.5)
        parts.append(
            svg.rect(
                x - width / 2, y, width, 22, fill=PAPER if space < reached else CARD, stroke=EDGE
            )
        )
        if space == reached:
            parts.append(svg.seat_badge(x, y + 11, seat, 9))
        elif space > reached:
            parts += [art.warehouse(x, y + 11)] * (space in track.warehouses)
            parts += [art.engineer(x, y + 11, None)] * (space in track.engineers)
            parts += [svg.text(x, y + 11, "★", anchor="middle", fill=FADED)] * (space == track.last)
    title = voice.say("label.development", space=reached, last=track.last)
    return svg.group(*parts, title=title, id=f"development-{seat}")


def _well(view: View, seat: int, voice: Voice) -> Iterator[Svg]:
    claims, depth = view.components.claims, view.seats[seat].board.depth
    left = list(layers_left(view, seat))
    for index, (number, top, brine) in enumerate(left):
        card = claims.start if number is None else claims.cards[number]
        name = (
            voice.say("label.start") if number is None else voice.say("label.claim", number=number)
        )
        # The drill is drawn once: where two claims meet, at the bottom of the upper one.
        drilled = None if depth == top and index else depth - top
        yield art.claim(card, name, brine, drilled, voice)
    if not left:
        words = svg.text(64, 46, voice.say("label.dry"), anchor="middle", fill=FADED, room=120)
        yield svg.group(art.gap(CARD_WIDTH, CARD_HEIGHT), words)


def _slots(view: View, seat: int, voice: Voice) -> Iterator[Svg]:
    seen = view.seats[seat]
    board, contract_slots = seen.board, seen.contract_slots
    for held, spent, slots, face, label in (
        (board.contracts, board.fulfilled, contract_slots, art.contract, "contract_slot"),
        (board.research, board.used_research, seen.research_slots, art.research, "research_slot"),
    ):
        for number in held:
            worker = [art.engineer(CARD_WIDTH - 12, 30, seat)] * (number in spent)
            yield svg.group(
                face(view.components, number, voice), *worker, opacity=0.6 if worker else None
            )
        for slot in range(len(held), slots):
            words = voice.say(f"label.{label}", slot=slot + 1)
            name = svg.text(64, 46, words, size=12, anchor="middle", fill=FADED, room=120)
            yield svg.group(art.gap(CARD_WIDTH, CARD_HEIGHT), name)


def _kept(view: View, seat: int, voice: Voice) -> str:
    board = view.seats[seat].board
    counts = {"claims": board.well, "contracts": board.fulfilled, "tiles": board.used_tiles}
    return voice.say("label.kept", **{name: len(pile) for name, pile in counts.items()})


def _cards(view: View, seat: int, voice: Voice) -> Iterator[Svg]:
    seen = view.seats[seat]
    yield from _pile(view, seen.hand, seen.backs, f"card-{seat}", voice)
    for card, count in Counter(seen.board.played).items():
        crew = (art.engineer(NOTE_WIDTH - 10 - 6 * n, 10, seat) for n in range(count))
        face = svg.group(art.note(view.components, card, voice), opacity=0.55)
        yield svg.group(face, *crew, id=f"played-{seat}-{card}")
    if seat == view.to_act:
        for face in _pile(view, view.pending.fresh, view.pending.fresh_backs, "fresh", voice):
            yield svg.group(face, opacity=0.55, title=voice.say("label.fresh"))


def _pile(
    view: View, cards: tuple[Card, ...] | None, backs: tuple[int, ...], name: str, voice: Voice
) -> Iterator[Svg]:
    if cards is None:
        yield from (art.backs(d, n, voice) for d, n in zip(DENOMINATIONS, backs, strict=True) if n)
    for card, count in Counter(cards).items():
        many = svg.text(
            NOTE_WIDTH - 5, 10, f"×{count}" * (count > 1), size=12, anchor="end", bold=True
        )
        yield svg.group(art.note(view.components, card, voice), many, id=f"{name}-{card}")
