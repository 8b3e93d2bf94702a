"""An `extern` device variable has another type than its definition.

The device linker joins `__device__` and `__constant__` variables by name, so a kernel reads the
definition's bytes as the declared type. A declaration with no length, or a shorter one, is silent.

Bad:

```cu
// taps.cu
__constant__ double taps[8];
```

```cu
// filter.cu
extern __constant__ float taps[];
__global__ void impulse(float *out) { out[threadIdx.x] = taps[threadIdx.x]; }
```

Good:

```cu
// taps.cu
__constant__ double taps[8];
```

```cu
// filter.cu
extern __constant__ double taps[];
__global__ void impulse(float *out) { out[threadIdx.x] = taps[threadIdx.x]; }
```
"""

from collections.abc import Iterator

from devcheck.analysis.causes import causes
from devcheck.analysis.pairs import Pair
from devcheck.analysis.shapes import Shape
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule
from devcheck.rules.type_drift import drift_in_memory


def _differ(declared: Shape, defined: Shape) -> bool:
    ours, theirs = declared.innermost, defined.innermost
    if "unknown" in (ours.kind, theirs.kind) or declared.is_guess or defined.is_guess:
        return False
    if drift_in_memory(declared, defined):
        return True
    if ours.size != theirs.size:
        return "record" not in (ours.kind, theirs.kind)
    rows = declared.element, defined.element
    has_other_rows = (
        rows[0] and rows[1] and rows[0].element and rows[1].element and rows[0].size != rows[1].size
    )
    return bool(has_other_rows) or declared.size > defined.size


def check(pair: Pair) -> Iterator[Diagnostic]:
    for declared, defined in pair.variables:
        ours, theirs = pair.user.shapes[declared.type], pair.owner.shapes[defined.type]
        if _differ(ours, theirs):
            message = f"`{declared.name}` is declared as `{ours.name}`"
            message += f" but defined as `{theirs.name}`"
            notes = [
                Note(f"it is declared as `{ours.name}` here", declared.location),
                Note(f"it is defined as `{theirs.name}` here", defined.location),
                *causes(pair, [declared.location, defined.location]),
            ]
            for location in pair.sides(declared.location, defined.location):
                yield RULE.finding(
                    location,
                    message,
                    help="declare it once, in a header that both files include",
                    subject=declared.name,
                    notes=(note for note in notes if note.location != location),
                )


RULE: Rule = Rule("extern-mismatch", "error", __doc__, pair=check)
