"""What a seat may do."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from tabletop_engines import Match

from .access import CurrentViewer, as_player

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
async def move(viewer: CurrentViewer, asked: Move) -> None:
    async with as_player(viewer) as seat:

        def submit(now: Match) -> Match:
            action = now.game.from_json("action", asked.action)
            return now.submit(action, seat=seat, token=asked.token)

        await viewer.table.change(submit, seat)


@router.post("/table/{key}/take-back", status_code=204)
async def take_back(viewer: CurrentViewer, asked: TakeBack) -> None:
    async with as_player(viewer) as seat:
        await viewer.table.change(
            lambda now: now.take_back(seat=seat, token=asked.token, turn=asked.turn), seat
        )


@router.post("/table/{key}/resign", status_code=204)
async def resign(viewer: CurrentViewer) -> None:
    async with as_player(viewer) as seat:
        await viewer.table.change(lambda now: now.forfeit(seat), seat)


@router.post("/api/{key}/go-on", status_code=204)
async def go_on(viewer: CurrentViewer, asked: AtToken) -> None:
    """Waive the time to take a step back."""
    match = viewer.table.match
    async with as_player(viewer) as seat:
        frame = await viewer.table.read(lambda: match.frame(seat, last=0))
        if frame.can_take_back and asked.token == frame.token == viewer.table.match.token:
            viewer.table.go_on()
