"""The names of cards, goods and vehicles."""

from string import ascii_uppercase

from tabletop_engines.authoring import Voice

from .._model.cards import Card, Position
from .._model.goods import RESOURCES, Goods
from .._model.state import FACTORY, LaidCard, Vehicle
from .._model.view import View


def piece(item: object, view: View, voice: Voice) -> str | None:
    match item:
        case Card():
            return card_name(item, voice)
        case LaidCard(card, flipped):
            name = card_name(card, voice)
            return voice.say("label.flipped", card=name) if flipped else name
        case Goods():
            return goods_list(item, voice)
        case Vehicle():
            return f"{vehicle_name(item, voice)} ({whereabouts(item, voice)})"
    return None


def letter(slot: int) -> str:
    return ascii_uppercase[slot]


def tag(seat: int, slot: int) -> str:
    return f"{seat + 1}{letter(slot)}"


def vehicle_name(vehicle: Vehicle, voice: Voice) -> str:
    return voice.word(vehicle.kind) + f" ×{vehicle.level}" * (vehicle.level >= FACTORY)


def piece_name(vehicle: Vehicle, slot: int, voice: Voice) -> str:
    return f"{voice.word(vehicle.kind)} {letter(slot)}"


def whereabouts(vehicle: Vehicle, voice: Voice) -> str:
    return voice.say("label.orbit", position=vehicle.position, lane=vehicle.lane)


def card_name(card: Card, voice: Voice) -> str:
    kind = "ranked" if card.pile is Position.EARTH else "plain"
    if card.number is None:
        kind = "joker" if card.joker else "beginner"
    return voice.say(f"card.{kind}", pile=card.pile, number=card.number)


def face_name(card: Card, flipped: bool, voice: Voice) -> str:
    way_up = voice.say("label.upside_down" if flipped else "label.upright")
    return f"{card_name(card, voice)}, {way_up}"


def short_name(card: Card, voice: Voice) -> str:
    if card.joker:
        return voice.say("card.short_joker", pile=card.pile)
    if card is Card.EARTH_BEGINNER:
        return voice.word(Position.EARTH)
    return card_name(card, voice)


def goods_list(goods: Goods, voice: Voice) -> str:
    held = [each for each in RESOURCES if goods.of(each)]
    return voice.join(voice.say("label.lot", amount=goods.of(each), resource=each) for each in held)
