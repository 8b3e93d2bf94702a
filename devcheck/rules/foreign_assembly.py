"""Device code has inline assembly for another vendor's GPU.

PTX does not compile for an AMD device, and hipify leaves it as it is. Nor do AMD's instructions
compile for NVIDIA's.

It needs a [chosen device](porting.md). It is silent behind the platform's macros, in code that the
device never reaches, and for an empty statement such as a compiler barrier.

Bad:

```cu
// flags: --arch gfx942
__global__ void lane(unsigned *out) { asm("mov.u32 %0, %%laneid;" : "=r"(*out)); }
```

Good:

```cu
// flags: --arch gfx942
__global__ void lane(unsigned *out) { *out = threadIdx.x % warpSize; }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.assumptions import Kind
from devcheck.model.findings import Diagnostic
from devcheck.rules.reliance_text import Words, broken_assumptions
from devcheck.rules.rule import Rule

_EFFECT = "{device} has no such instruction"
_HELP = "use an intrinsic or plain C++, or keep this behind `#ifdef {}`"
_FOREIGN: dict[str, dict[Kind, Words]] = {
    "amd": {"ptx": Words("has inline PTX: `{word}`", _EFFECT, _HELP.format("__CUDA_ARCH__"))},
    "nvidia": {"gcn": Words("has AMD's assembly: `{word}`", _EFFECT, _HELP.format("__AMDGCN__"))},
}


def check(program: Program) -> Iterator[Diagnostic]:
    return broken_assumptions(RULE, program, _FOREIGN.get(program.target.device.vendor, {}))


RULE: Rule = Rule(
    "foreign-assembly", "error", __doc__, check, follows_calls=True, needs_target=True
)
