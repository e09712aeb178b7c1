"""Failures that are the server's or a game's, and not the request's."""

import logging

log = logging.getLogger("tabletop_engines.table")


class ServerError(Exception):
    """The message is for programs; a page words the `code` in its reader's language."""

    code: str
    status = 500


class GameError(ServerError):
    """A game's code raised, exited or ran out of time."""

    code = "game_failed"

    def __init__(self) -> None:
        # The cause may quote a secret, so only the server's log has it.
        super().__init__("The game's code failed or took too long. Nothing was changed.")


class GameMissingError(ServerError):
    """A stored table is of a game that this server does not have."""

    code = "game_missing"
    status = 503

    def __init__(self) -> None:
        super().__init__("This table's game is not installed on the server. The table is kept.")


class DamagedError(ServerError):
    """The database, or one table's rows, cannot be read."""

    code = "damaged"
    status = 503

    def __init__(self) -> None:
        super().__init__("The server's database is damaged. Its host can restore a backup.")
