"""A count of bytes is not one, or stands where a count of elements is wanted.

`cudaMalloc`, `cudaMemcpy` and a launch's shared memory take bytes. SYCL's typed calls, OpenMP's
sections, NCCL, MPI and `cuMemsetD32` take elements. The rule reports a size with no `sizeof`, with
the `sizeof` of a pointer, a container or another type, or with one `sizeof` too many.

It is an error where a buffer is certainly overrun, and a warning where only part of the data is
taken, memory is wasted, or the buffers' sizes are not in view. A size that is already in bytes,
such as a file's length, is silent. An editor offers the edit; `--fix` leaves it, as either of two
sizes that disagree may be the wrong one.

Bad:

```cu
void upload(const float *host, int n) {
  float *device;
  cudaMalloc(&device, n);
  cudaMemcpy(device, host, n * sizeof(float), cudaMemcpyHostToDevice);
}
```

Good:

```cu
void upload(const float *host, int n) {
  float *device;
  cudaMalloc(&device, n * sizeof(float));
  cudaMemcpy(device, host, n * sizeof(float), cudaMemcpyHostToDevice);
}
```
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from math import gcd
from typing import NamedTuple

from devcheck.analysis.accesses import AccessUse
from devcheck.analysis.buffers import Operand, SizedUse
from devcheck.analysis.elements import number_of, sizes_in
from devcheck.analysis.flow.inequalities import ratio
from devcheck.analysis.flow.polynomials import Integer, constant_of, step_of
from devcheck.analysis.flow.values import Size
from devcheck.analysis.program import Program
from devcheck.analysis.shapes import Shape
from devcheck.model.findings import Diagnostic, Edit, Fix, Location, Note
from devcheck.model.ir import BLURRED, Sizeof
from devcheck.rules import element_type
from devcheck.rules import size_text as text
from devcheck.rules.rule import Rule

_BITS = 8
_ONE_TERM = re.compile(r"[a-z_\d\s.*\[\]]+")
"""It needs no brackets before a `*`. A name in capitals may be a macro for a sum."""
_NUMBER = re.compile(r"(?:(?:unsigned|long|short|int|float|double)[234]? ?)+")
"""The types that are spelled alike in every scope."""


class Fault(NamedTuple):
    size: Size
    """The one that is wrong."""
    problem: str
    help: str
    edit: Edit | None = None
    location: Location | None = None
    """Where it goes wrong, if that is not where the size is handed over."""


def fault_of(use: SizedUse) -> Fault | None:
    """In its own size, or else in that of an allocation that it overruns."""
    if element_type.severity_of(use) or use.size.bytes == 0:
        return None
    found = _in_count(use) if use.size.unit > 1 else _in_bytes(use)
    if found or not (short := use.overrun):
        return found
    factor = use.size.factors[-1].size if use.size.factors else use.size.unit
    name = short.element.name if short.element else ""
    unit = short.element.size if short.element else factor
    return _in_allocation(short, unit, name, use.size.bytes, short.offset + use.size.bytes)


def fault_behind(use: AccessUse) -> Fault | None:
    """In the allocation of a buffer that an access runs past."""
    if not use.operand.rooms or use.end is None or not use.operand.is_overrun_at(use.end):
        return None
    return _in_allocation(use.operand, use.size, use.type_name, use.end)


def _in_count(use: SizedUse) -> Fault | None:
    size = use.size
    if [factor.size for factor in size.factors] != [size.unit]:
        return None
    if not use.overrun and use.action != "allocates":
        if any(one.rooms for one in use.operands) or _may_count_bits(use):
            return None
    problem = f"`{size.factors[0].text}` makes a count of bytes, where elements are counted"
    return Fault(size, problem, "leave out the `sizeof`")


def _in_bytes(use: SizedUse) -> Fault | None:
    factors = use.size.factors
    typed = [one.element for one in use.operands if one.element]
    if not typed or BLURRED in factors:
        return None
    if not factors:
        return _unscaled(use, typed)
    if odd := next((one for one in factors if one.operand in ("pointer", "container")), None):
        return _of_handle(use, odd, typed)
    return _of_other_type(use, factors[0], typed) if len(factors) == 1 else _twice(use, typed[0])


def _is_meant(use: SizedUse) -> bool:
    """It takes the whole of a buffer whose own size was given in another way, or in the same."""
    is_whole = any(
        one.has_exactly(one.offset + use.size.bytes) or one.has_exactly(use.size.bytes)
        for one in use.operands
    )
    return is_whole and not use.overrun and use.action != "allocates"


def _unscaled(use: SizedUse, typed: list[Shape]) -> Fault | None:
    size, element = use.size, typed[0]
    if use.action == "allocates" or use.overrun or not use.is_flat or not size.at:
        return None
    if any(one.size != element.size for one in typed) or element.size == 1:
        return None
    if isinstance(size.bytes, int) and size.bytes <= max(element.size, _BITS):
        return None
    sized = [one for one in use.operands if one.rooms and not _is_unscaled(one.rooms[0].size)]
    whole = size.bytes * element.size
    if not sized or not all(one.offset == 0 and one.has_exactly(whole) for one in sized):
        return None
    return _no_sizeof(size, element.size, element.name)


def _is_unscaled(size: Size) -> bool:
    return size.unit == 1 and not size.factors and size.at is not None


def _no_sizeof(size: Size, unit: int, name: str) -> Fault:
    wanted = f"`sizeof({name})`" if name else f"the size of an element, which is {unit}"
    edit = None
    if _NUMBER.fullmatch(name) and size.text and size.location and _is_plain(size):
        count = size.text if _ONE_TERM.fullmatch(size.text) else f"({size.text})"
        edit = Edit(size.location, size.text, f"{count} * sizeof({name})")
    written = f"`{size.text}`" if size.text else "the size"
    return Fault(
        size, f"{written} counts elements, where bytes are wanted", f"multiply it by {wanted}", edit
    )


def _is_plain(size: Size) -> bool:
    """The code that gives it has the same types each time that it runs."""
    return bool(size.frame and not size.frame.function.is_template)


def _of_handle(use: SizedUse, factor: Sizeof, typed: list[Shape]) -> Fault | None:
    element = typed[0]
    if any(one.innermost.kind == "pointer" or one.is_container for one in typed) or _is_meant(use):
        return None
    is_single = use.size.bytes == factor.size
    if element.size == factor.size and (not is_single or use.action == "allocates"):
        return None
    if element.size == 1 and not use.overrun and not (is_single and use.action != "allocates"):
        return None
    if is_single and element.size == factor.size and not any(one.rooms for one in use.operands):
        return None
    problem = f"`{factor.text}` is the size of a {factor.operand}, not of the data"
    help = f"use the number of elements times `sizeof({element.name})`"
    return Fault(use.size, problem, help, None if is_single else _retyped(use.size, element.name))


def _of_other_type(use: SizedUse, factor: Sizeof, typed: list[Shape]) -> Fault | None:
    element, size = typed[0], use.size
    if any(one.size != element.size for one in typed) or element.size in (1, factor.size):
        return None
    if _is_meant(use) or not use.is_flat or _is_array_of(factor, element):
        return None
    # With this `sizeof` put right, it would be the whole of each buffer.
    would_fit = [
        ratio(one.rooms[0].size.bytes * factor.size, size.bytes * element.size) == 1
        for one in use.operands
        if one.rooms and use.action != "allocates"
    ]
    if not (would_fit and all(would_fit) and size.bytes != factor.size):
        is_part = factor.size in sizes_in(element)
        is_numeric = number_of(element) is not None and factor.operand == "scalar"
        if (
            is_part
            or not is_numeric
            or (use.action == "allocates" and _is_roomy(size, factor, element))
        ):
            return None
        if use.overrun and factor.size < element.size:
            return None
    return _wrong_sizeof(size, element.size, element.name)


def _is_array_of(factor: Sizeof, element: Shape) -> bool:
    """A row, a struct or a whole array may well be made of the elements."""
    return (
        factor.operand == "other"
        and factor.size % element.innermost.size == 0
        and factor.size > element.size
    )


def _is_roomy(size: Size, factor: Sizeof, element: Shape) -> bool:
    """An allocation may be larger than it need be, and is then judged by its uses."""
    return factor.size > element.size or _whole_part(size.bytes) % element.size == 0


def _whole_part(value: Integer) -> int:
    return gcd(step_of(value), constant_of(value))


def _wrong_sizeof(size: Size, unit: int, name: str) -> Fault:
    factor = size.factors[0]
    element = f"`{name}`" if name else "element"
    problem = f"`{factor.text}` is {factor.size}, but each {element} has {unit} bytes"
    help = f"use `sizeof({name})`" if name else "use the `sizeof` of an element"
    written = None if size.text else factor.location
    return Fault(size, problem, help, _retyped(size, name), written)


def _retyped(size: Size, name: str) -> Edit | None:
    """Only a `sizeof` in the argument itself is known to serve nothing else."""
    factor, around = size.factors[0], size.location
    if not (_NUMBER.fullmatch(name) and around and (at := factor.location) and _is_plain(size)):
        return None
    is_inside = at.path == around.path and at.line == around.line and factor.text in size.text
    is_written = at.end_column - at.column == len(factor.text) and len(size.factors) == 1
    return Edit(at, factor.text, f"sizeof({name})") if is_inside and is_written else None


def _twice(use: SizedUse, element: Shape) -> Fault | None:
    first, *others = use.size.factors
    if any(one.size != element.size for one in (first, *others)):
        return None
    if not use.overrun and (_is_meant(use) or _may_count_bits(use)):
        return None
    problem = f"the size is scaled twice, by `{first.text}` and by `{others[0].text}`"
    given = next((one for one in (first, *others) if one.text not in use.size.text), None)
    return Fault(
        use.size, problem, "leave out one of the two", None, given.location if given else None
    )


def _may_count_bits(use: SizedUse) -> bool:
    """`8 * sizeof(T)` is a fair number of elements, if they are integers."""
    number = number_of(use.operands[0].element)
    scale = use.size.factors[0].size ** len(use.size.factors) * _BITS
    return (not number or number.kind == "integer") and _whole_part(use.size.number) % scale == 0


def _in_allocation(short: Operand, unit: int, name: str, *needs: Integer) -> Fault | None:
    """It would be just large enough, if it were scaled by the size of an element."""
    size = short.rooms[0].size
    if len(short.rooms) > 1 or size.unit > 1 or not size.at or BLURRED in size.factors:
        return None
    if not size.factors:
        return _no_sizeof(size, unit, name) if size.bytes * unit in needs else None
    factor, *others = size.factors
    if factor.operand in ("pointer", "container") and factor.size != unit:
        problem = f"`{factor.text}` is the size of a {factor.operand}, not of the data"
        return Fault(size, problem, "use the number of elements times the size of one")
    if (
        others
        or factor.size == unit
        or not any(size.bytes * unit == need * factor.size for need in needs)
    ):
        return None
    return _wrong_sizeof(size, unit, name)


def check(program: Program) -> Iterator[Diagnostic]:
    for use in program.sized_uses:
        if (fault := fault_of(use)) and use.may_happen:
            yield from _of_use(use, fault)
    for access in program.accesses:
        if access.reach and (fault := fault_behind(access)) and access.may_happen:
            if access.reach.is_certain:
                yield from _of_access(access, fault)


def _of_use(use: SizedUse, fault: Fault) -> Iterator[Diagnostic]:
    short = use.overrun
    sized = (one for one in use.operands if one.rooms and not one.has_exactly(use.size.bytes))
    shown = short or next(sized, use.operands[0])
    notes = chain(text.use_notes(use), text.room_notes(shown))
    outcome = text.deed(use)
    if short:
        outcome += f", but {text.shortfall(use, short)}"
    elif shown.rooms and use.action != "allocates" and (room := text.amount(shown.rooms[0].size)):
        outcome += f", and {shown.name} has {room}"
    place = use.place(*([short.rooms[0].size.frame] if short else []))
    yield from _finding(
        use, fault, place, outcome, notes, is_certain=bool(short) and use.action != "binds"
    )


def _of_access(use: AccessUse, fault: Fault) -> Iterator[Diagnostic]:
    outcome = f"{text.doer(use)} {use.action}s past the end of {use.name}"
    notes = chain(text.access_notes(use), text.room_notes(use.operand))
    yield from _finding(use, fault, use.place(fault.size.frame), outcome, notes, is_certain=True)


def _is_parameter(size: Size) -> bool:
    """A wrapper that is only handed the size is not where it went wrong."""
    function = size.frame.function if size.frame else None
    parameters = function.variables[: len(function.writes)] if function else ()
    names = set(re.findall(r"\w+", size.text))
    return bool(names) and names <= {one.name for one in parameters}


def _finding(
    use: SizedUse | AccessUse,
    fault: Fault,
    place: tuple[str, Location] | None,
    outcome: str,
    notes: Iterable[Note],
    *,
    is_certain: bool,
) -> Iterator[Diagnostic]:
    if not place or not (is_certain or use.is_own):
        return
    subject, location = place
    frame, written = fault.size.frame, fault.size.location
    if frame and _is_parameter(fault.size) and (call := use.call_of(frame)):
        subject, location = call
    elif frame and written and use.is_in_unit(frame):
        subject, location = frame.function.name, written
    if fault.location and use.is_own and not fault.edit and use.names_file(fault.location):
        location = fault.location
    fix = Fix(fault.help, (fault.edit,)) if fault.edit and location == written else None
    yield RULE.finding(
        location,
        f"{fault.problem}: {outcome}",
        help=fault.help,
        subject=subject,
        severity="error" if is_certain else "warning",
        notes=text.elsewhere(notes, location),
        suggestion=fix,
    )


RULE: Rule = Rule("byte-count", "error", __doc__, check)
