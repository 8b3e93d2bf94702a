"""A mask of a 64-lane wavefront is kept in 32 bits.

AMD's data-centre GPUs run 64 lanes together, so a ballot has 64 bits. An `int`, `__popc` or
`__ffs` drops half of the lanes with no warning, and so does `&` with `(1u << lane) - 1`. The
`_sync` functions refuse to compile with a 32-bit mask such as `0xffffffff`.

It needs a [chosen target](porting.md) with 64 lanes. It is silent behind a test of `warpSize` or of
the architecture, in a template's copy for 32 lanes that has a twin for 64, and in a function that
also shifts a mask down to get its upper half.

Bad:

```hip
// flags: --arch gfx942
__global__ void count(int *x) { *x = __popc(__ballot(x[threadIdx.x])); }
```

Good:

```hip
// flags: --arch gfx942
__global__ void count(int *x) { *x = __popcll(__ballot(x[threadIdx.x])); }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.assumptions import Kind
from devcheck.model.findings import Diagnostic
from devcheck.rules.reliance_text import Words, broken_assumptions
from devcheck.rules.rule import Rule

_KINDS: dict[Kind, Words] = {
    "mask-narrowed": Words(
        "keeps a 64-lane mask in 32 bits",
        "lanes 32 to 63 of {device} are dropped",
        "keep the mask in `unsigned long long`, and use `__popcll`, `__ffsll` and `__clzll`",
    ),
    "mask-shifted": Words(
        "picks lanes out of a 64-lane mask with a 32-bit shift",
        "this cannot name lanes 32 to 63 of {device}",
        "shift `1ull`, by a lane number that goes up to `warpSize`",
    ),
    "mask-argument": Words(
        "gives `{word}` a 32-bit mask",
        "HIP needs a 64-bit mask for {device}",
        "pass a 64-bit mask such as `~0ull`, and check that the code allows for 64 lanes",
    ),
}


def check(program: Program) -> Iterator[Diagnostic]:
    return broken_assumptions(RULE, program, _KINDS)


RULE: Rule = Rule("lane-mask", "error", __doc__, check, follows_calls=True, needs_target=True)
