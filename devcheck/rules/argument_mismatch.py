"""A kernel that is launched by name is given arguments that do not fit its parameters.

No compiler compares them: OpenCL, the drivers of CUDA and HIP, CuPy, PyCUDA and PyOpenCL all copy
bytes. The rule reports a wrong number of arguments, one that is never set, a wrong size or kind, a
buffer of another element type, a host array where device memory is needed, and a struct with
another layout.

A change of signedness is silent, as are bytes, numbers that stand for a vector of them, and a wide
integer where the driver reads only its low bytes. It is a warning where the launch may do what was
meant: arguments to spare in a driver's array, or a buffer of integers for floats of the same width.

Bad:

```c
#include <CL/cl.h>
static const char *source = "kernel void shift(global float *x, float by) { x[0] += by; }";
void shift(cl_context context, cl_mem x, double by) {
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  cl_kernel kernel = clCreateKernel(program, "shift", NULL);
  clSetKernelArg(kernel, 0, sizeof x, &x);
  clSetKernelArg(kernel, 1, sizeof by, &by);
}
```

Good:

```c
#include <CL/cl.h>
static const char *source = "kernel void shift(global float *x, float by) { x[0] += by; }";
void shift(cl_context context, cl_mem x, float by) {
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  cl_kernel kernel = clCreateKernel(program, "shift", NULL);
  clSetKernelArg(kernel, 0, sizeof x, &x);
  clSetKernelArg(kernel, 1, sizeof by, &by);
}
```
"""

from collections.abc import Iterator
from typing import NamedTuple

from devcheck.analysis.comparison import side_by_side
from devcheck.analysis.elements import may_hold_bits, number_of, numbers_at
from devcheck.analysis.fetches import Fetch
from devcheck.analysis.shapes import Shape
from devcheck.model.findings import Diagnostic, Location, Note, Severity
from devcheck.model.launches import Parameter, Passed, Signature
from devcheck.rules.rule import Rule
from devcheck.rules.size_text import counted, elsewhere

_HANDLE = 8
"""The size of an address, and of OpenCL's handles."""
_LANES_OF_PADDED = 3


class Fault(NamedTuple):
    given: str
    """Completes "but it is given"."""
    help: str
    severity: Severity = "error"
    shapes: tuple[Shape, Shape] | None = None


def check(fetch: Fetch) -> Iterator[Diagnostic]:
    if not (kernel := fetch.kernel):
        return
    call = fetch.call
    if miscounted := _miscounted(fetch, kernel):
        yield _finding(fetch, kernel, call.location, miscounted[0], miscounted[1])
        return
    offsets = _offsets(fetch, kernel)
    for argument in call.arguments:
        if argument.offset is not None and len(offsets) != len(call.arguments):
            return
        if argument.index >= len(kernel.parameters):
            continue
        parameter = kernel.parameters[argument.index]
        fault = _fault(fetch, argument, parameter)
        if not fault and argument.offset not in (
            None,
            *offsets[argument.index : argument.index + 1],
        ):
            given = f"at byte {argument.offset} of the buffer, not at {offsets[argument.index]}"
            fault = Fault(given, "align each member just as its type is aligned")
        if fault:
            named = f"`{parameter.name}`" if parameter.name else argument.index + 1
            typed = f"parameter {named} of `{fetch.name}` is `{parameter.type_name}`"
            message = f"{typed}, but it is given {fault.given}"
            yield _finding(fetch, kernel, argument.location, message, fault, argument.notes)
            if argument.offset is not None:
                return


def _finding(
    fetch: Fetch,
    kernel: Signature,
    location: Location,
    message: str,
    fault: Fault,
    notes: tuple[Note, ...] = (),
) -> Diagnostic:
    layout = None
    if fault.shapes and all(shape.members for shape in fault.shapes):
        layout = side_by_side(list(zip(("host", "kernel"), fault.shapes, strict=True)))
    declared = (
        Note(f"`{shape.name}` is declared here", shape.location) for shape in fault.shapes or ()
    )
    launched = [Note("it is launched here", fetch.call.location)] * (
        fetch.call.action == "launches"
    )
    return RULE.finding(
        location,
        message,
        help=fault.help,
        subject=fetch.name,
        severity=fault.severity,
        notes=(
            Note(f"`{fetch.name}` has these parameters", kernel.location),
            *elsewhere((*notes, *declared, *launched, *fetch.call.notes), location),
        ),
        layout=layout,
    )


def _miscounted(fetch: Fetch, kernel: Signature) -> tuple[str, Fault] | None:
    call, count = fetch.call, len(kernel.parameters)
    takes = f"`{fetch.name}` takes {counted(count, 'argument')}"
    fault = Fault("", "give one argument for each parameter, in order")
    if (
        call.packed_size
        and (offsets := _offsets(fetch, kernel))
        and call.packed_size <= offsets[-1]
    ):
        ends = f"ends at byte {call.packed_size}, before the last of them"
        return f"{takes}, but the buffer {ends}", fault
    if any(one.offset is not None for one in call.arguments):
        return (
            (f"{takes}, but the buffer holds {len(call.arguments)}", fault)
            if _is_short(fetch, kernel)
            else None
        )
    numbers = {one.index for one in call.arguments}
    # Many programs end a driver's array with a null pointer.
    extra = [one for one in call.arguments if one.index >= count and one.kind != "null"]
    # The code may well have asked the kernel how many it takes.
    extra *= not call.is_conditional
    if call.action == "sets":
        return (
            (f"{takes}, but argument {extra[0].index} is set, counting from 0", fault)
            if extra
            else None
        )
    missing = [n for n in range(count) if n not in numbers] if call.is_complete else []
    is_set_apart = call.source.language == "opencl" and all(
        one.kind == "unknown" for one in call.arguments
    )
    if missing and is_set_apart:
        name = kernel.parameters[missing[0]].name or missing[0]
        return f"{takes}, but `{name}` is never set", Fault(
            "", "set each argument before the launch"
        )
    if missing or (extra and not is_set_apart):
        is_spare = not missing and call.source.language != "opencl"
        return f"{takes}, but is given {len(numbers)}", fault._replace(
            severity="warning" if is_spare else "error"
        )
    return None


def _offsets(fetch: Fetch, kernel: Signature) -> list[int]:
    """Of the parameters in a packed buffer. Empty if any type is not known."""
    found, end = [], 0
    for shape in map(fetch.wanted, kernel.parameters):
        if shape is None:
            return []
        found.append(-(-end // shape.alignment) * shape.alignment)
        end = found[-1] + shape.size
    return found


def _is_short(fetch: Fetch, kernel: Signature) -> bool:
    """One member may stand for several parameters, so only the end tells."""
    last, offsets = fetch.call.arguments[-1], _offsets(fetch, kernel)
    if not offsets or len(offsets) <= len(fetch.call.arguments):
        return False
    shapes = [fetch.given(one) for one in fetch.call.arguments if one.kind == "value"]
    return last.kind != "unknown" and not any(
        shape and (shape.members or shape.element) for shape in shapes
    )


def _described(argument: Passed, shape: Shape | None) -> str:
    if not shape or (argument.text and not argument.text.startswith("`")):
        return argument.text or "something else"
    return f"{argument.text}, which is `{shape.name}`" if argument.text else f"`{shape.name}`"


def _fault(fetch: Fetch, argument: Passed, parameter: Parameter) -> Fault | None:
    wanted, given, kind = fetch.wanted(parameter), fetch.given(argument), argument.kind
    if kind == "refused":
        return Fault(argument.text, "give it a NumPy scalar or type that matches the parameter")
    if kind == "direct":
        return Fault("a device address itself", "give the address of the variable that holds it")
    if parameter.space == "local":
        is_data = kind in ("value", "buffer", "host")
        return (
            Fault("data, and not just a size", "pass the size in bytes, with no data")
            if is_data
            else None
        )
    if parameter.space == "object":
        is_other = (
            kind == "value" and (argument.size or (given.size if given else _HANDLE)) != _HANDLE
        )
        return (
            Fault(_described(argument, given), "pass an image or a sampler") if is_other else None
        )
    if not wanted:
        return None
    if wanted.kind in ("pointer", "reference"):
        return _for_pointer(argument, given, fetch.pointee(parameter))
    # OpenCL's handle of a buffer is no address, which an integer could hold.
    if kind == "buffer" and fetch.call.source.language == "opencl":
        return Fault("a buffer", f"pass a value of type `{wanted.name}`")
    return _for_value(argument, given, wanted)


def _for_pointer(argument: Passed, given: Shape | None, pointee: Shape | None) -> Fault | None:
    help = "copy the data to a buffer on the device, and pass that"
    if argument.kind == "host":
        return Fault(f"host memory{f': {argument.text}' * bool(argument.text)}", help)
    if argument.kind == "value" and given:
        # An address may be kept in an integer.
        is_address = (argument.size or given.size) == _HANDLE and all(
            one.kind in ("integer", "pointer") and one.size == _HANDLE
            for _, one in numbers_at(given)
        )
        first = [one for at, one in numbers_at(given) if at == 0]
        is_address |= (
            argument.size is None
            and bool(given.members)
            and any(one.size == _HANDLE and one.kind != "float" for one in first)
        )
        return None if is_address else Fault(_described(argument, given), help)
    if argument.size not in (None, _HANDLE):
        what = "local memory" if argument.kind == "local" else counted(argument.size or 0, "byte")
        return Fault(what, "pass a buffer, with the size of its handle")
    if argument.kind != "buffer" or not given or not pointee:
        return None
    return _for_elements(given, pointee)


def _for_elements(given: Shape, wanted: Shape) -> Fault | None:
    ours, theirs = number_of(given), number_of(wanted)
    fault = Fault(
        f"a buffer of `{given.name}`",
        f"fill the buffer with `{wanted.name}`",
        shapes=(given, wanted),
    )
    if ours and theirs and ours != theirs:
        if may_hold_bits(given, wanted):
            return None
        return fault._replace(severity="warning") if ours.size == theirs.size else fault
    strides = (
        f"a buffer of `{given.name}`, with elements of {given.size} bytes and not {wanted.size}"
    )
    if ours and theirs:
        lanes = [len({at for at, _ in numbers_at(shape)}) for shape in (given, wanted)]
        is_same_data = lanes[0] == lanes[1] == _LANES_OF_PADDED or (
            given.location and given.name == wanted.name
        )
        return fault._replace(given=strides) if is_same_data and given.size != wanted.size else None
    if not (given.members and wanted.members):
        return None
    if given.size != wanted.size:
        return fault._replace(given=strides, help="give both structs the same members and padding")
    return (
        None
        if _reads_alike(given, wanted)
        else fault._replace(given=f"{fault.given}, which is laid out otherwise")
    )


def _for_value(argument: Passed, given: Shape | None, wanted: Shape) -> Fault | None:
    help = f"pass a value of type `{wanted.name}`"
    if argument.kind == "buffer":
        is_address = wanted.size == _HANDLE and wanted.kind != "float"
        return None if is_address else Fault("a buffer", help)
    if argument.kind in ("local", "null"):
        return Fault("no data", help)
    described = _described(argument, given)
    if argument.size not in (None, wanted.size):
        is_own_size = given and given.size == argument.size and argument.kind == "value"
        sent = described if is_own_size else counted(argument.size or 0, "byte")
        return Fault(sent, help, shapes=(given, wanted) if given else None)
    if not given or argument.kind != "value":
        return None
    is_cut = argument.may_be_cut and wanted.kind == "integer" and given.size > wanted.size
    if is_cut or (given.size == wanted.size and _reads_alike(given, wanted)):
        return None
    # The driver reads only as much as the parameter has, and a member may stand for its struct.
    is_whole = given.size > wanted.size and bool(given.members or given.element)
    is_first = wanted.kind == "record" and argument.size is None and not given.members
    is_part = is_first or (is_whole and _reads_alike(given, wanted))
    return None if is_part else Fault(described, help, shapes=(given, wanted))


def _reads_alike(given: Shape, wanted: Shape) -> bool:
    """Wherever the kernel reads a number, the host has one of that kind, or only padding."""
    held = [(at, leaf) for at, leaf in numbers_at(given) if leaf.size > 1 or leaf.sign == "bool"]
    read: dict[int, list[Shape]] = {}
    for at, leaf in numbers_at(wanted):
        read.setdefault(at, []).append(leaf)
    if not given.members and not given.element:
        held = [(0, given)]
    for at, leaves in read.items():
        # A union has several at one place.
        there = [
            (start, one)
            for start, one in held
            if start < at + leaves[0].size and at < start + one.size
        ]
        is_bytes = leaves[0].size == 1 and leaves[0].sign != "bool" and wanted.size > 1
        if (
            there
            and not is_bytes
            and not any(
                start == at and _is_same(one, leaf) for start, one in there for leaf in leaves
            )
        ):
            return False
    return True


def _is_same(a: Shape, b: Shape) -> bool:
    if "unknown" in (a.kind, b.kind):
        return True
    floats = [
        (number := number_of(one)) is not None and number.kind in ("float", "bfloat")
        for one in (a, b)
    ]
    # The host has no type for a half, and keeps its bits.
    return a.size == b.size and (floats[0] == floats[1] or (a.size == 2 and not floats[0]))


RULE: Rule = Rule("argument-mismatch", "error", __doc__, fetch=check)
