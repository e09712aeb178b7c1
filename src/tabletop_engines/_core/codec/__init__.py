"""One description of each type: its shape, with its marks.

`annotations.py` alone reads annotations. JSON, the schema, notation, redaction, piles, seats'
names, action lists and observations all work from the shapes that it makes.
"""

from .annotations import Codec, shape_of
from .scalars import keyword

__all__ = ["Codec", "keyword", "shape_of"]
