"""A call of a kernel that was fetched by name, beside the source in which that name is sought."""

import re
from dataclasses import dataclass
from functools import cached_property

from devcheck.analysis.shapes import Shape, Shapes
from devcheck.model.launches import NamedCall, Parameter, Passed, Signature, Signatures

_OF_DEVICE = re.compile(r"cl_|CL_|__|devcheck_gap")
"""The macros that a device or its driver may define."""


@dataclass(eq=False)
class Fetch:
    call: NamedCall
    signatures: Signatures
    """Their places are those in the files that hold the source."""
    has_other_options: bool
    is_absent: bool
    """The source is all there, and has no such word as the name."""

    @property
    def name(self) -> str:
        return (self.call.name or "").partition("<")[0].strip("& ")

    @cached_property
    def candidates(self) -> list[Signature]:
        """A kernel with C's linkage has no scope in its symbol."""
        return [
            one
            for one in self.signatures.kernels
            if self.name == one.name
            or (one.has_c_linkage and self.name == one.name.rpartition("::")[2])
        ]

    @cached_property
    def kernel(self) -> Signature | None:
        """Null unless its parameters are known."""
        if len(self.candidates) != 1:
            return None
        kernel = self.candidates[0]
        return None if kernel.is_damaged or self._varies(kernel.varies) else kernel

    def _varies(self, macros: tuple[str, ...]) -> bool:
        options = " ".join(self.call.source.options)
        given = re.findall(r"-[DU]\s*(\w+)", options)
        return any(
            m not in given and (self.has_other_options or _OF_DEVICE.match(m)) for m in macros
        )

    def wanted(self, parameter: Parameter) -> Shape | None:
        """Null if options that are not known may change it."""
        shape = self._theirs[parameter.type]
        is_known = (
            not shape.is_guess and shape.kind != "unknown" and not self._varies(parameter.varies)
        )
        return shape if is_known or shape.pointee else None

    def pointee(self, parameter: Parameter) -> Shape | None:
        shape = self._theirs[parameter.type].pointee
        return (
            shape
            if shape and shape.size and not shape.is_guess and not self._varies(parameter.varies)
            else None
        )

    def given(self, argument: Passed) -> Shape | None:
        return None if argument.type is None else self._ours[argument.type]

    @cached_property
    def _ours(self) -> Shapes:
        return Shapes(self.call.types)

    @cached_property
    def _theirs(self) -> Shapes:
        return Shapes(self.signatures.types)
