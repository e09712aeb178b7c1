"""One walk over the attrs types, serving JSON, TOML and the schema."""

from .scalars import keyword
from .walk import Codec

__all__ = ["Codec", "keyword"]
