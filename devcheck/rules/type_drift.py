"""What the rules about declarations in two files share: when two types cannot be one."""

from devcheck.analysis.elements import is_unsigned, number_of
from devcheck.analysis.shapes import Shape
from devcheck.model.findings import Severity

_ADDRESSES = ("pointer", "reference")


def drift(written: Shape, read: Shape) -> Severity | None:
    """A value is stored as one type and loaded as the other. Classes are `program-layout`'s."""
    kinds = {written.kind, read.kind}
    if "unknown" in kinds or written.is_guess or read.is_guess or kinds == {"record"}:
        return None
    if written.pointee and read.pointee:
        return drift_in_memory(written.pointee, read.pointee)
    if kinds == {"integer"}:
        # A register holds the narrow value in the wide one's low bits.
        is_cut = written.size > read.size or max(written.size, read.size) <= 4
        return None if written.size == read.size else "warning" if is_cut else "error"
    if kinds <= {"integer", *_ADDRESSES} or "record" in kinds:
        return None if written.size == read.size else "error"
    return None if len(kinds) == 1 and written.format == read.format else "error"


def drift_in_memory(a: Shape, b: Shape) -> Severity | None:
    """Bytes and `void` may stand for anything, and a number for a vector of such numbers."""
    a, b = a.innermost, b.innermost
    if a.pointee and b.pointee:
        return drift_in_memory(a.pointee, b.pointee)
    ours, theirs = number_of(a), number_of(b)
    if (a.pointee and theirs and b.kind != "record") or (b.pointee and ours and a.kind != "record"):
        return None if a.size == b.size and "integer" in (a.kind, b.kind) else "error"
    if not ours or not theirs or ours == theirs or (a.location and b.location):
        return None
    return None if ours.size == theirs.size and (is_unsigned(a) or is_unsigned(b)) else "error"
