"""A lambda that is sent to the device captures `this`, or a variable by reference.

The closure then holds a host address. `[=]` does that too when the body names a member, since it
captures `this` and not the object. `[*this]`, captures made inside device code, and objects of a
class with its own `operator new` (the usual way to live in managed memory) are silent. So is a
lambda that an OpenMP region uses, since OpenMP maps what it captures.

Bad:

```cu
template <class F> __global__ void each(F f) { f(threadIdx.x); }
struct Solver {
  float *u;
  void clear() { each<<<1, 8>>>([=] __device__(int i) { u[i] = 0; }); }
};
```

Good:

```cu
template <class F> __global__ void each(F f) { f(threadIdx.x); }
struct Solver {
  float *u;
  void clear() { each<<<1, 8>>>([u = u] __device__(int i) { u[i] = 0; }); }
};
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.parts import sends_contents
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    for crossing in program.crossings:
        if not sends_contents(program, crossing) or crossing.pointer is not None:
            continue
        if crossing.way == "map" and crossing.host.is_closure:
            continue
        for closure in (part.shape for part in crossing.host.parts()):
            captures = [member for member in closure.members if member.capture]
            if captures and closure.location:
                name = captures[0].name
                is_this = name == "this"
                yield RULE.finding(
                    closure.location,
                    "a lambda that is sent to the device captures "
                    + ("`this`" if is_this else f"`{name}` by reference"),
                    label="the device faults when it follows that host address",
                    help="capture `*this`, or copy the members to local variables first"
                    if is_this
                    else "capture by value",
                    subject=crossing.subject,
                    parts=(member.name for member in captures),
                    notes=(
                        *(Note(f"`{m.name}` is captured here", m.location) for m in captures),
                        *crossing.notes,
                    ),
                )


RULE: Rule = Rule("host-capture", "warning", __doc__, check)
