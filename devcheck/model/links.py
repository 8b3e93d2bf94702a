"""What the analysis of one unit asks about the rest of its program, and what it concludes."""

from typing import Literal

from msgspec import Struct

from devcheck.model.findings import Diagnostic, Location
from devcheck.model.launches import NamedCall


class Question(Struct, frozen=True, order=True):
    """Its answer is a list of units.

    `definition` asks which may define a function, and `offloading` one that leads to a device.
    `mentions` asks which may assign a member or a global variable, and `details` for the summary of
    `unit` itself, with its details.
    """

    kind: Literal["definition", "offloading", "mentions", "details"]
    unit: str
    name: str = ""
    declared_in: str = ""


Exports = dict[str, tuple[Question, ...] | None]
"""A unit's functions that others may call, each with those of further units that it leads to.

Null stands for one that leads to a device by itself, or that hands out a member's pointer.
"""


class KernelPointer(Struct, frozen=True, order=True):
    """A pointer that a launch or a region hands to the device."""

    location: Location
    name: str
    state: Literal["traced", "unknown", "open"]
    """`open` comes from a caller that was not in view. Another unit may have seen one."""


class Verdict(Struct, frozen=True):
    """The result of analysing one unit. It holds only if every question had its answer."""

    diagnostics: tuple[Diagnostic, ...] = ()
    pointers: tuple[KernelPointer, ...] = ()
    questions: tuple[Question, ...] = ()
    calls: tuple[NamedCall, ...] = ()
