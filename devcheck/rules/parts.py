"""How a message names a part of what crosses."""

from devcheck.model.program import Crossing
from devcheck.model.shapes import Part


def held_by(crossing: Crossing, part: Part) -> str:
    whole = crossing.description
    if crossing.pointer is not None:
        whole = f"the data behind {whole}"
    return f"`{part.path}` in {whole}" if part.path else whole
