"""The `void **` array of a launch does not fit the kernel's parameters.

`cudaLaunchKernel` and its relatives copy as many bytes from each element as the parameter has,
and convert nothing. A missing element, or one of another size or kind, gives the kernel garbage.
Arguments that differ only in constness, signedness or pointee type are silent.

Bad:

```cu
__global__ void fill(float *v, float value) { *v = value; }
void run(float *v, double value) {
  void *args[] = {&v, &value};
  cudaLaunchKernel((void *)fill, dim3(1), dim3(1), args, 0, 0);
}
```

Good:

```cu
__global__ void fill(float *v, float value) { *v = value; }
void run(float *v, float value) {
  void *args[] = {&v, &value};
  cudaLaunchKernel((void *)fill, dim3(1), dim3(1), args, 0, 0);
}
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import PackedLaunch, Program
from devcheck.analysis.shapes import Shape
from devcheck.model.findings import Diagnostic
from devcheck.rules.rule import Rule

_ADDRESSES = ("pointer", "reference")


def _fits(given: Shape, wanted: Shape) -> bool:
    if given.is_guess or wanted.is_guess or "unknown" in (given.kind, wanted.kind):
        return True
    # A buffer of bytes may hold anything, and an array may hold a record's members.
    if given.element and (given.innermost.size == 1 or wanted.kind in ("record", "array")):
        return given.size >= wanted.size
    given = given.innermost
    if given.size != wanted.size:
        return False
    # A `CUdeviceptr` is an address in an integer.
    kinds = {"integer" if shape.kind in _ADDRESSES else shape.kind for shape in (given, wanted)}
    return kinds != {"integer", "float"}


def _check_launch(launch: PackedLaunch) -> Iterator[Diagnostic]:
    given, wanted = len(launch.elements), len(launch.parameters)
    # Many programs end the array with a null pointer, or give a kernel with no parameters one.
    extra = [shape for _, shape in launch.elements[wanted:] if shape]
    if given < wanted or extra:
        yield RULE.finding(
            launch.location,
            f"{launch.kernel} takes {wanted} argument{'s' * (wanted != 1)}, "
            f"but the array has {given}",
            help="give the array one element for each parameter, in order",
            subject=launch.kernel,
            notes=launch.notes,
        )
        return
    pairs = zip(launch.parameters, launch.elements, strict=False)
    for number, ((name, parameter), (location, shape)) in enumerate(pairs, 1):
        if shape and not _fits(shape, parameter):
            named = f"`{name}`" if name else number
            yield RULE.finding(
                location,
                f"parameter {named} of {launch.kernel} is `{parameter.name}`, "
                f"but its element points at `{shape.name}`",
                label=f"the launch copies {parameter.size} bytes from here, and converts nothing",
                help=f"point the element at a variable of type `{parameter.name}`",
                subject=launch.kernel,
                notes=launch.notes,
            )


def check(program: Program) -> Iterator[Diagnostic]:
    for launch in program.packed_launches:
        yield from _check_launch(launch)


RULE: Rule = Rule("launch-args", "error", __doc__, check)
