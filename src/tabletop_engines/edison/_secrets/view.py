"""What one seat sees of a state."""

from .._model.state import Phase, State
from .._model.view import SeatView, View
from .._rules.cards import CARDS_PER_TURN, orders, permitted_types, seat_after
from .._rules.scoring import worth
from .._rules.track import landings


def view(state: State, seat: int | None) -> View:
    moving = state.phase is Phase.MOVE and len(state.played) == CARDS_PER_TURN
    track = state.components.track
    zeppelin, rocket, sailer, roller = [worth(state.layout, racer) for racer in state.racers]
    return View(
        seat=seat,
        components=state.components,
        advanced=state.advanced,
        secret_hands=state.secret_hands,
        layout=state.layout,
        racers=state.racers,
        seats=tuple([_seat_view(state, each, seat) for each in range(state.players)]),
        turn=state.turn,
        first_player=state.first_player,
        played=state.played,
        phase=state.phase,
        to_act=state.to_act,
        result=state.result,
        mover=seat_after(state, CARDS_PER_TURN),
        permitted=permitted_types(state.played),
        landings=tuple(landings(track, state.racers, orders(state.played))) if moving else (),
        worths=(zeppelin, rocket, sailer, roller),
        to_bet=state.to_bet,
    )


def _seat_view(state: State, seat: int, viewer: int | None) -> SeatView:
    player = state.seats[seat]
    # Multipliers are shown at the end (ED-22), and two players' are public throughout (ED-26).
    shown = seat == viewer or state.result is not None or state.players == 2
    return SeatView(
        player.hand if shown or not state.secret_hands else None,
        len(player.hand),
        player.favourites if shown or not state.advanced else None,
        player.weights if shown else None,
        player.called_scoring,
    )
