"""The host launches a kernel that the device side does not have.

A kernel is found by its mangled name. If its signature differs between the sides, or an
instantiation is made only where `__CUDA_ARCH__` is undefined, the build succeeds and the launch
fails with "invalid device function".

Bad:

```cu
#ifdef __CUDA_ARCH__
typedef float real;
#else
typedef double real;
#endif
__global__ void fill(real value, float *out) { *out = value; }
```

Good:

```cu
typedef float real;
__global__ void fill(real value, float *out) { *out = value; }
```
"""

from collections.abc import Iterable, Iterator

from devcheck.analysis.program import Program
from devcheck.analysis.shapes import Shape
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule


def _listed(parameters: Iterable[Shape]) -> str:
    return f"`({', '.join(shape.name for shape in parameters)})`"


def check(program: Program) -> Iterator[Diagnostic]:
    for kernel in program.kernels:
        if kernel.device is None:
            for site in () if kernel.has_errors else kernel.launches:
                yield RULE.finding(
                    site,
                    f"the host launches {kernel.name}, which the device side never makes",
                    label="this fails at run time with an invalid device function",
                    help="let both sides see this launch with the same template arguments, "
                    "or instantiate the kernel explicitly",
                    subject=kernel.name,
                    notes=[Note("declared here", kernel.location)] * (site != kernel.location),
                )
        elif kernel.signatures_differ:
            yield RULE.finding(
                kernel.location,
                f"{kernel.name} has one signature on the host and another on the device",
                label=f"{_listed(kernel.host)} on the host, {_listed(kernel.device)} on the device",
                help="give the parameters the same types on both sides",
                subject=kernel.name,
                notes=[Note("launched here", site) for site in kernel.launches[:3]],
            )


RULE: Rule = Rule("kernel-mismatch", "error", __doc__, check, compares_sides=True)
