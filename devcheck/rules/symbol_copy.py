"""A copy to or from a device variable does not fit it.

`MemcpyToSymbol` and `MemcpyFromSymbol` take a size in bytes and convert nothing. The rule reports
a copy that runs past the variable's end, a host buffer with another element type, a pointer given
in place of its address, and `&symbol` given where the call takes the variable itself. Partial
copies are silent.

Bad:

```cu
__constant__ float weights[4];
void upload(const double *host) { cudaMemcpyToSymbol(weights, host, 4 * sizeof(double)); }
```

Good:

```cu
__constant__ float weights[4];
void upload(const float *host) { cudaMemcpyToSymbol(weights, host, 4 * sizeof(float)); }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program, SymbolCopy
from devcheck.analysis.shapes import Shape
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule


def _numbers(shape: Shape) -> set[tuple[str, int]]:
    """The kinds of number that a type is made of. Bytes and addresses may stand for anything."""
    leaves = [part.shape for part in shape.parts() if part.shape.kind != "record"]
    if all(leaf.kind in ("integer", "float") and leaf.size > 1 for leaf in leaves):
        # A library's class, such as `half`, may keep a number as its bits.
        if not any(part.shape.library_name for part in shape.parts()):
            return {(leaf.kind, leaf.size) for leaf in leaves}
    return set()


def _fault(copy: SymbolCopy) -> tuple[str, str] | None:
    """The message and the help."""
    name, shape = copy.symbol.name, copy.shape
    if copy.by_address:
        return (
            f"`{copy.function}` is given the address of {name}, which is no symbol",
            "drop the `&`",
        )
    if shape.is_guess:
        return None
    # With bytes, the buffer may be a pointer's own.
    is_pointee = shape.pointee and copy.buffer and copy.buffer is shape.pointee.innermost
    if is_pointee and copy.buffer and copy.buffer.size > 1 and copy.buffer.kind != "pointer":
        return (
            f"{name} is a pointer, but the host's buffer holds what it points at",
            "pass the address of the pointer, with `&`; copy the data itself with `Memcpy`",
        )
    ours, theirs = _numbers(copy.buffer) if copy.buffer else set(), _numbers(shape)
    if copy.buffer and ours and theirs and not ours & theirs:
        element = shape.innermost.name
        return (
            f"{name} holds `{element}`, but the host's buffer holds `{copy.buffer.innermost.name}`",
            f"convert the data to `{element}` on the host; the copy does not",
        )
    if (
        shape.size
        and copy.size is not None
        and (end := copy.size + (copy.offset or 0)) > shape.size
    ):
        return (
            f"`{copy.function}` copies up to byte {end}, but {name} has only {shape.size}",
            "take the size from the variable, with `sizeof`",
        )
    return None


def check(program: Program) -> Iterator[Diagnostic]:
    for copy in program.symbol_copies:
        if fault := _fault(copy):
            yield RULE.finding(
                copy.location,
                fault[0],
                help=fault[1],
                subject=copy.symbol.name,
                notes=[Note(f"{copy.symbol.name} is declared here", copy.symbol.location)],
            )


RULE: Rule = Rule("symbol-copy", "error", __doc__, check)
