"""The ids of the things on the table, and which of them an action or an event concerns."""

from typing import TypeAlias

from .. import actions, events
from .._model.cards import Card, Position
from .._model.goods import RESOURCES, Goods, Resource
from .._model.state import Vehicle
from .._model.view import View

Move: TypeAlias = actions.Shift | actions.Fly | actions.ChangeOrbit

DEBT = "debt"


def orbit_id(position: Position, lane: int) -> str:
    return f"orbit-{position}-{lane}"


def face_id(card: Card, flipped: bool) -> str:
    return f"face-{card}-{'flipped' if flipped else 'upright'}"


def vehicle_id(seat: int, slot: int) -> str:
    return f"vehicle-{seat}-{slot}"


def stock_id(seat: int, resource: Resource) -> str:
    return f"stock-{seat}-{resource}"


def own_vehicle(view: View, slot: int) -> Vehicle | None:
    fleet = view.seats[view.active].fleet
    return fleet[slot] if slot < len(fleet) else None


def arrival(move: Move, view: View) -> Vehicle | None:
    """Return the vehicle as it would stand after a move."""
    vehicle = own_vehicle(view, move.slot)
    if vehicle is None:
        return None
    if isinstance(move, actions.Fly):
        return Vehicle(vehicle.level, move.position, vehicle.lane)
    return Vehicle(vehicle.level, vehicle.position, move.lane)


def targets(item: actions.Action | events.Event, view: View) -> list[str]:
    return _of_action(item, view) if isinstance(item, actions.Action) else _of_event(item)


def _of_action(action: actions.Action, view: View) -> list[str]:
    seat = view.active
    match action:
        case actions.Lay(card, position, flipped):
            face = [face_id(card, flipped)] if view.beginner else []
            return [f"card-{card}", f"position-{position}", *face]
        case actions.Exchange(card):
            return [f"card-{card}", f"pile-{card.pile}"]
        case actions.Draw(pile):
            return [f"pile-{pile}"]
        case actions.Build(lane):
            return [orbit_id(Position.EARTH, lane)]
        case actions.Merge(slots):
            return [vehicle_id(seat, slot) for slot in slots]
        case actions.Shift() | actions.Fly() | actions.ChangeOrbit():
            after = arrival(action, view)
            goal = [orbit_id(after.position, after.lane)] if after else []
            return [vehicle_id(seat, action.slot), *goal]
        case actions.Pass():
            return [f"seat-{seat}"]
        case actions.BuyFromGovernment() | actions.Offer() | actions.Counter():
            return [stock_id(seat, action.payment)]
        case actions.Ask(partner, wanted):
            return [stock_id(partner, wanted)]
        case actions.Accept() | actions.Decline() | actions.AbandonDebt():
            return [DEBT]


def _of_event(event: events.Event) -> list[str]:
    match event:
        case events.CardLaid() | events.CardsSwept():
            return [f"position-{event.position}"]
        case events.CardDrawn() | events.CardExchanged():
            return [f"pile-{event.pile}", *([f"card-{event.card}"] if event.card else [])]
        case events.PileShuffled(pile):
            return [f"pile-{pile}"]
        case events.ShipBuilt(seat, slot, lane):
            return [vehicle_id(seat, slot), orbit_id(Position.EARTH, lane)]
        case events.VehiclesMerged(seat, slots):
            return [vehicle_id(seat, slot) for slot in slots]
        case events.VehicleShifted() | events.ShipFlew() | events.OrbitChanged():
            return [vehicle_id(event.seat, event.slot), orbit_id(event.position, event.lane)]
        case events.VehicleEarned(seat, slot, goods=goods):
            return [vehicle_id(seat, slot), *_stocks(seat, goods)]
        case events.DepotFilled() | events.DepotEmptied():
            return [vehicle_id(event.seat, event.slot)]
        case events.UpkeepPaid(seat, paid):
            return _stocks(seat, paid)
        case events.GovernmentPaid(seat, _, payment):
            return [stock_id(seat, payment), DEBT]
        case events.PartnerAsked(_, partner, wanted):
            return [stock_id(partner, wanted), DEBT]
        case events.OfferAccepted(seat, buyer, gave, took):
            return [*_stocks(seat, gave + took), *_stocks(buyer, took), DEBT]
        case events.OfferMade() | events.CounterMade() | events.DebtAbandoned():
            return [DEBT]
    return []


def _stocks(seat: int, goods: Goods) -> list[str]:
    return [stock_id(seat, each) for each in RESOURCES if goods.of(each)]
