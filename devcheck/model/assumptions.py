"""What code takes for granted about its platform, and so what can break in a port."""

from typing import Literal

from msgspec import Struct

from devcheck.model.findings import Location

Kind = Literal[
    "mask-narrowed", "mask-shifted", "mask-argument",
    "long-shift", "long-shift-widened", "long-product", "long-constant", "long-complement",
    "long-pointer", "long-data", "long-tensor", "long-mixed",
    "char-compared", "char-negative", "char-number", "char-data",
    "ptx", "gcn", "feature",
]  # fmt: skip


class Assumption(Struct, frozen=True):
    kind: Kind
    location: Location
    word: str = ""
    """The function, instruction, type or number that a message names."""


class HostAssumption(Struct, frozen=True):
    function: str
    assumption: Assumption


class SharedVariable(Struct, frozen=True):
    symbol: str
    name: str
    location: Location
    size: int
