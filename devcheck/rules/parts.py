"""What the rules about the contents of a crossing share."""

from devcheck.analysis.crossings import Crossing
from devcheck.analysis.program import Program
from devcheck.analysis.shapes import Part


def held_by(crossing: Crossing, part: Part) -> str:
    whole = crossing.description
    if crossing.pointer is not None:
        whole = f"the data behind {whole}"
    return f"`{part.path}` in {whole}" if part.path else whole


def sends_contents(program: Program, crossing: Crossing) -> bool:
    """Whether the host's bytes arrive whole, on a device that cannot follow their pointers."""
    return crossing.sent == "whole" and not program.has_unified_memory
