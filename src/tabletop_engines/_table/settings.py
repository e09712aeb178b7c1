"""What a host may set, and the limits that hold everywhere."""

from dataclasses import dataclass

KIB = 1024
LARGEST_REQUEST = 64 * KIB
LARGEST_LOG = 16 * KIB * KIB
_TIMEOUTS_FOR_A_LOG = 6


@dataclass(frozen=True)
class Settings:
    """How a server runs.

    Attributes:
        database: The SQLite file.
        bot_pause: Seconds before each step of a bot.
        seed: Deals every table alike, for tests.
        tables_per_hour: How many new tables one address may ask for; 0 is no limit.
        code_timeout: Seconds that one call of a game's code may take.
        proxy: The address whose `X-Forwarded-For` header is believed.
        origins: The other sites whose pages may play here.
        static: A folder to serve in place of the lobby.
        url: Where other machines reach this server, if that is known.
        idle: Seconds after which a table that nobody watches leaves memory.
    """

    database: str
    bot_pause: float = 0.5
    seed: int | None = None
    tables_per_hour: int = 120
    code_timeout: float = 20
    proxy: str | None = None
    origins: tuple[str, ...] = ()
    static: str | None = None
    url: str | None = None
    idle: float = 300

    @property
    def log_timeout(self) -> float:
        """Seconds in which a whole log must arrive, or be read."""
        return _TIMEOUTS_FOR_A_LOG * self.code_timeout
