"""A library is told another type than its buffer has.

cuBLAS, cuSPARSE, cuDNN, NCCL, MPI and their HIP twins take a `void *` and a tag for its type. The
rule compares the two, through descriptors too. A factor such as `alpha` must have the type that the
library computes in: for cuDNN that is `float`, unless the tensor holds `double`.

Bytes on either side are silent, as are a change of signedness, complex numbers taken as pairs,
unsigned words of the same width, a cast to the tag's type, and integers that only carry the bits
of a message.

Bad:

```cu
#include <mpi.h>
void sum(double *total, const double *device) {
  cudaMemcpy(total, device, sizeof(double), cudaMemcpyDeviceToHost);
  MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_FLOAT, MPI_SUM, MPI_COMM_WORLD);
}
```

Good:

```cu
#include <mpi.h>
void sum(double *total, const double *device) {
  cudaMemcpy(total, device, sizeof(double), cudaMemcpyDeviceToHost);
  MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
}
```
"""

import re
from collections.abc import Iterator

from devcheck.analysis.buffers import TypedUse
from devcheck.analysis.elements import is_unsigned, number_of
from devcheck.analysis.program import Program
from devcheck.analysis.shapes import Shape
from devcheck.model.findings import Diagnostic
from devcheck.model.library_apis import DOUBLE, FLOAT, HALF, Number
from devcheck.rules.rule import Rule
from devcheck.rules.size_text import elsewhere

_ONLY_MOVES = re.compile(r"(?i)send|recv|bcast|broadcast|gather|alltoall|MPI_Scatter")


def _wanted(use: TypedUse) -> Number:
    return FLOAT if use.is_scale and use.tag.number != DOUBLE else use.tag.number


def _wrong_element(use: TypedUse) -> Shape | None:
    element, view, wanted = use.operand.element, use.operand.view, _wanted(use)
    if element and element.pointee and "Batched" in use.api:
        element = element.pointee
    if not element or not (held := number_of(element)) or held == wanted or wanted.size == 1:
        return None
    if view and number_of(view.shape) == wanted:
        return None
    is_bits = (
        wanted.kind == "integer"
        and held.size in (wanted.size, HALF.size)
        and held.kind != "integer"
    )
    if (is_bits or element.innermost.location) and _ONLY_MOVES.search(use.api):
        return None
    return None if is_unsigned(element) and held.size == wanted.size else element


def check(program: Program) -> Iterator[Diagnostic]:
    for use in program.typed_uses:
        if (element := _wrong_element(use)) and use.may_happen and (place := use.place()):
            operand, held = use.operand, element.innermost.name
            if use.is_scale:
                wanted = "double" if _wanted(use) == DOUBLE else "float"
                told = f"takes a `{wanted}` factor for a `{use.tag_name}` tensor"
                help = f"make the factor a `{wanted}`"
            else:
                told, help = (
                    f"is told `{use.tag_name}`",
                    f"pass the tag for `{held}`, or convert the data",
                )
            yield RULE.finding(
                place[1],
                f"`{use.api}` {told}, but {operand.name} points at `{held}`",
                help=help,
                subject=place[0],
                notes=elsewhere((*operand.notes(), *use.calls()), place[1]),
            )


RULE: Rule = Rule("library-type", "error", __doc__, check)
