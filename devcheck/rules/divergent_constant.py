"""Device code relies on a constant of the host's C library that does not hold on the device.

`FP_ILOGB0` and `FP_ILOGBNAN` come from the host's headers, but `ilogb` comes from the device's
library, which may return another value. The comparison is then never true. The rule follows the
result through a local variable. [Targets](targets.md) lists the values.

It is a warning where `LDBL_*` or `numeric_limits<long double>` gives the two sides of one
function different values.

Bad:

```hip
#include <cmath>
__global__ void test(int *out, double x) { *out = ilogb(x) == FP_ILOGBNAN; }
```

Good:

```hip
#include <cmath>
__global__ void test(int *out, double x) { *out = isnan(x); }
```
"""

from collections.abc import Iterator

from devcheck.model.findings import Diagnostic
from devcheck.model.program import Program
from devcheck.model.targets import spell_int
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    host, device = program.target.host, program.target.device
    results = {
        "FP_ILOGB0": (host.ilogb_zero, device.ilogb_zero, "zero", "x == 0"),
        "FP_ILOGBNAN": (host.ilogb_nan, device.ilogb_nan, "NaN", "isnan(x)"),
    }
    for constant in program.constants:
        if constant.values:
            yield RULE.finding(
                constant.location,
                f"`{constant.name}` has one value in the host's {constant.function} "
                "and another in the device's",
                label="{:g} on the host, {:g} on the device".format(*constant.values),
                help="use the constant for `double`: `DBL_*` or `numeric_limits<double>`",
                subject=constant.function,
                severity="warning",
                notes=constant.notes,
            )
            continue
        expected, returned, argument, test = results[constant.name]
        if expected != returned:
            yield RULE.finding(
                constant.location,
                f"the device's `ilogb` does not return the host's `{constant.name}`",
                label=f"this is {spell_int(expected)}, "
                f"but {device.name} returns {spell_int(returned)} for {argument}",
                help=f"test the argument instead: `{test}`",
                subject=constant.function,
                notes=constant.notes,
            )


RULE: Rule = Rule("divergent-constant", "error", __doc__, check, compares_sides=True)
