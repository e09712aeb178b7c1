"""What a seat may do."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from .asking import Asker, as_player

router = APIRouter()


class AtToken(BaseModel):
    """A request, with the token of the screen that it was made from."""

    token: str


class Move(AtToken):
    """An action, as JSON."""

    action: Any


class TakeBack(AtToken):
    """One step, or as much of the turn as is fair."""

    turn: bool = False


@router.post("/table/{key}/move", status_code=204)
async def move(viewer: Asker, asked: Move) -> None:
    with as_player(viewer) as seat:
        action = viewer.game.from_json("action", asked.action)
        await viewer.table.change(
            lambda now: now.submit(action, seat=seat, token=asked.token), seat
        )


@router.post("/table/{key}/take-back", status_code=204)
async def take_back(viewer: Asker, asked: TakeBack) -> None:
    with as_player(viewer) as seat:
        await viewer.table.change(
            lambda now: now.take_back(seat=seat, token=asked.token, turn=asked.turn), seat
        )


@router.post("/table/{key}/resign", status_code=204)
async def resign(viewer: Asker) -> None:
    with as_player(viewer) as seat:
        await viewer.table.change(lambda now: now.forfeit(seat), seat)


@router.post("/api/{key}/go-on", status_code=204)
async def go_on(viewer: Asker, asked: AtToken) -> None:
    """Waive the time to take a step back."""
    match = viewer.table.match
    with as_player(viewer) as seat:
        if asked.token == match.token and match.frame(seat, last=0).can_take_back:
            viewer.table.go_on()
