"""Device code uses an atomic or some arithmetic that the architecture lacks.

`atomicAdd` of `double` needs `sm_60`, for one, and fused multiply-add in `__nv_bfloat16` needs
`sm_80`. [Targets](targets.md#features) lists them. What current toolkits emulate is no finding.

It needs a [chosen device](porting.md). It is silent behind a test of `__CUDA_ARCH__`, and where the
project defines the function itself.

Bad:

```cu
// flags: --arch sm_52
__global__ void add(double *sum) { atomicAdd(sum, 1.0); }
```

Good:

```cu
// flags: --arch sm_52
__global__ void add(float *sum) { atomicAdd(sum, 1.0f); }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.features import BY_TITLE
from devcheck.model.findings import Diagnostic
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    device = program.target.device
    for one in (one for one in program.reliances if one.assumption.kind == "feature"):
        if device.capability < (feature := BY_TITLE[one.assumption.word]).since:
            yield RULE.finding(
                one.assumption.location,
                f"{one.function} uses {feature.title}, which needs sm_{feature.since // 10}",
                label=f"{device.name} lacks this",
                help=f"keep this behind `#if __CUDA_ARCH__ >= {feature.since}`, with a fallback",
                subject=one.function,
                notes=one.notes,
            )


RULE: Rule = Rule("missing-feature", "error", __doc__, check, follows_calls=True, needs_target=True)
