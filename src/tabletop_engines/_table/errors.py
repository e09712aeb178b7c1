"""Failures that are the server's or a game's, and not the request's."""

import logging

log = logging.getLogger("tabletop_engines.table")


class ServerError(Exception):
    """The message is for programs; a page words the `code` in its reader's language."""

    code: str
    status: int
    message: str

    def __str__(self) -> str:
        return self.message


class GameError(ServerError):
    """A game's code raised, exited or ran out of time. The cause may quote a secret: log it."""

    code, status = "game_failed", 500
    message = "The game's code failed or took too long. Nothing was changed."


class GameMissingError(ServerError):
    """A stored table is of a game that this server does not have."""

    code, status = "game_missing", 503
    message = "This table's game is not installed on the server. The table is kept."


class DamagedError(ServerError):
    """The database, or one table's rows, cannot be read."""

    code, status = "damaged", 503
    message = "The server's database is damaged. Its host can restore a backup."
