"""Who is at a table: taking a seat, handing one to a bot, a rematch, and deleting the table."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Body, HTTPException, Request

from ..dealing import NewTable, deal
from ..limits import visitor
from ..seating import Seating, new_key
from ..store import Links
from ..tables import Link
from .access import AllTables, CurrentLink, player

router = APIRouter(prefix="/table/{key}")


def _is_host(link: Link) -> bool:
    """Where nobody was named, only someone who plays alone, or watches bots, is the host."""
    seating = link.table.seating
    if seating.host is not None:
        return link.seat == seating.host
    return seating.people == ([] if link.seat is None else [link.seat])


@router.get("/seats")
async def seats(link: CurrentLink) -> dict[str, Any]:
    table, seating = link.table, link.table.seating
    return {
        "seat": link.seat,
        "is_host": _is_host(link),
        "invitation": next(key for key, seat in table.links.items() if seat is None),
        "is_hosted": seating.host is not None,
        "lang": seating.lang,
        "languages": table.host.match.game.languages,
        "seats": [
            {
                "name": seating.names[seat],
                "kind": kind,
                "free": seat in table.free,
                "here": table.here[seat] > 0,
                "together": seat in seating.together,
                "handed": seat in seating.handed,
            }
            for seat, kind in enumerate(seating.seats)
        ],
        "can_rematch": seating.setup is not None,
        "rematch": seating.rematch.get(link.key),
        "stuck": table.stuck,
        "unverified_step": seating.unverified_step,
    }


@router.post("/seats/{seat}")
async def sit(
    link: CurrentLink, seat: int, name: Annotated[str, Body(embed=True)] = ""
) -> dict[str, str]:
    """Take a seat that nobody has had."""
    key = new_key()

    def taken(seating: Seating) -> tuple[Seating, Links]:
        if seat not in seating.people or seat in link.table.links.values():
            raise HTTPException(409, "That seat is taken.")
        handed = [each for each in seating.handed if each != seat]
        return replace(seating.named(seat, name or seating.names[seat]), handed=handed), {key: seat}

    if link.seat is not None:
        raise HTTPException(403, "You have a seat already.")
    await link.table.reseat(taken)
    return {"key": key}


@router.post("/seats/{seat}/bot", status_code=204)
async def hand(link: CurrentLink, seat: int, bot: Annotated[bool, Body(embed=True)]) -> None:
    """The host hands an absent person's seat to a bot. Its owner takes it back."""

    def handed(seating: Seating) -> tuple[Seating, Links]:
        if seat not in seating.people or (bot and seat != link.seat and link.table.here[seat]):
            raise HTTPException(409, "Only an absent person's seat goes to a bot.")
        others = [each for each in seating.handed if each != seat]
        return replace(seating, handed=[*others, seat] if bot else others), {}

    if seat != player(link) and not _is_host(link):
        raise HTTPException(403, "Only the host may do that.")
    await link.table.reseat(handed)


@router.post("/rematch")
async def rematch(request: Request, tables: AllTables, link: CurrentLink) -> dict[str, str]:
    """Deal again for the same people, once. Each finds their new key in `seats`."""
    player(link)
    table = link.table
    async with tables.jobs.queue((table.id, "rematch")):
        old = table.seating
        if old.setup is None or table.host.match.result is None:
            raise HTTPException(409, "A rematch follows a finished game that was dealt here.")
        if not old.rematch:
            tables.quota.spend(visitor(request))
            taken = sorted(seat for seat in table.links.values() if seat is not None)
            links, _ = await deal(tables, NewTable(**old.setup), replace(old, handed=()), taken)
            new = {seat: key for key, seat in links.items()}
            keys = {key: new[seat] for key, seat in table.links.items()}
            await table.reseat(lambda seating: (replace(seating, rematch=keys), {}))
    return {"key": table.seating.rematch[link.key]}


@router.delete("", status_code=204)
async def delete(tables: AllTables, link: CurrentLink) -> None:
    if not _is_host(link):
        raise HTTPException(403, "Only the host may do that.")
    await tables.delete(link.table)
