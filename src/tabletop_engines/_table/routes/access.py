"""Who is asking."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request

from ..tables import Link, Tables


async def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


AllTables = Annotated[Tables, Depends(_tables)]


async def _link(tables: AllTables, key: str) -> Link:
    """The link alone says who is asking: no request names its own seat."""
    if (link := await tables.find(key)) is None:
        raise HTTPException(404, "This link leads to no table.")
    return link


CurrentLink = Annotated[Link, Depends(_link)]


def player(link: Link) -> int:
    if link.seat is None:
        raise HTTPException(403, "Spectators do not play.")
    return link.seat
