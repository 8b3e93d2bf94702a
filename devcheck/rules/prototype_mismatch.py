"""A launcher's prototype in one file differs from its definition in another.

With `extern "C"` the linker sees only the name, so the program links and the launcher reads its
arguments from the wrong registers. In C++ a different result type links too, and different
parameters do not link at all.

A change of signedness or `const`, `void *` for another pointer, and a result that the caller leaves
out are silent. It is a warning where an integer is only cut short.

Bad:

```c
// model.c
void scale(float *x, float factor);
void step(float *x) { scale(x, 2); }
```

```cu
// scale.cu
__global__ void times(float *x, double factor) { x[threadIdx.x] *= factor; }
extern "C" void scale(float *x, double factor) { times<<<1, 32>>>(x, factor); }
```

Good:

```c
// model.c
void scale(float *x, double factor);
void step(float *x) { scale(x, 2); }
```

```cu
// scale.cu
__global__ void times(float *x, double factor) { x[threadIdx.x] *= factor; }
extern "C" void scale(float *x, double factor) { times<<<1, 32>>>(x, factor); }
```
"""

from collections.abc import Iterator
from itertools import zip_longest

from devcheck.analysis.causes import causes
from devcheck.analysis.pairs import Pair, Peer
from devcheck.model.findings import Cell, Diagnostic, Note, Row, Severity, Table
from devcheck.model.interfaces import Signature
from devcheck.rules.rule import Rule
from devcheck.rules.size_text import counted
from devcheck.rules.type_drift import drift


def _faults(pair: Pair, declared: Signature, defined: Signature) -> Iterator[tuple[Severity, str]]:
    if declared.parameters is None or defined.parameters is None:
        return
    user, owner = pair.user.shapes, pair.owner.shapes
    if (count := len(declared.parameters)) != len(defined.parameters):
        yield (
            "error",
            f"has {counted(count, 'parameter')}, but its definition has {len(defined.parameters)}",
        )
        return
    both = zip(declared.parameters, defined.parameters, strict=True)
    for number, ((_, ours), (name, theirs)) in enumerate(both, 1):
        if severity := drift(user[ours], owner[theirs]):
            named = f"`{name}`" if name else f"parameter {number}"
            taken = f"takes {named} as `{user[ours].name}`"
            yield (
                severity,
                f"{taken}, but its definition as `{owner[theirs].name}`",
            )
    expected, given = user[declared.result], owner[defined.result]
    is_missing = given.name == "void" and expected.kind != "unknown"
    if severity := "warning" if is_missing else drift(given, expected):
        yield severity, f"returns `{expected.name}`, but its definition returns `{given.name}`"


def _cells(peer: Peer, function: Signature) -> list[Cell]:
    typed = (("", function.result), *(function.parameters or ()))
    return [Cell("", f"{peer.shapes[type].name} {name}".strip()) for name, type in typed]


def check(pair: Pair) -> Iterator[Diagnostic]:
    for declared, defined in pair.functions:
        if not (fault := min(_faults(pair, declared, defined), key=lambda f: f[0], default=None)):
            continue
        cells = zip_longest(_cells(pair.user, declared), _cells(pair.owner, defined))
        rows = tuple(Row(str(n or "(result)"), row) for n, row in enumerate(cells))
        notes = [
            Note(f"{pair.label(pair.user)} has this prototype", declared.location),
            Note("it is defined here", defined.location),
            *([Note("it is called here", declared.call)] if declared.call else []),
            *causes(pair, [declared.location, defined.location]),
        ]
        for location in pair.sides(declared.location, defined.location):
            yield RULE.finding(
                location,
                f"the prototype of `{declared.name}` {fault[1]}",
                help="declare it once, in a header that both files include",
                subject=declared.name,
                severity=fault[0],
                notes=(note for note in notes if note.location != location),
                layout=Table(declared.name, pair.labels, rows),
            )


RULE: Rule = Rule("prototype-mismatch", "error", __doc__, pair=check)
