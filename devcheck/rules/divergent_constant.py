"""Device code relies on a constant of the host's C library that does not hold on the device.

`FP_ILOGB0` and `FP_ILOGBNAN` come from the host's headers, but `ilogb` comes from the device's
library, which may return another value. The comparison is then never true. The rule follows the
result through variables and calls. [Targets](targets.md) lists the values.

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

from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic
from devcheck.model.targets import spell_int
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    host, device = program.target.host, program.target.device
    results = {
        "FP_ILOGB0": (host.ilogb_zero, device.ilogb_zero, "zero", "x == 0"),
        "FP_ILOGBNAN": (host.ilogb_nan, device.ilogb_nan, "NaN", "isnan(x)"),
    }
    for limit in program.limits:
        if (constant := limit.constant).host != constant.device:
            yield RULE.finding(
                constant.location,
                f"`{constant.name}` has one value in the host's {limit.function} "
                "and another in the device's",
                label=f"{constant.host:g} on the host, {constant.device:g} on the device",
                help="use the constant for `double`: `DBL_*` or `numeric_limits<double>`",
                subject=limit.function,
                severity="warning",
                notes=limit.notes,
            )
    for compared in program.ilogb_tests:
        expected, returned, argument, test = results[compared.constant]
        if expected != returned:
            yield RULE.finding(
                compared.location,
                f"the device's `ilogb` does not return the host's `{compared.constant}`",
                label=f"this is {spell_int(expected)}, "
                f"but {device.name} returns {spell_int(returned)} for {argument}",
                help=f"test the argument instead: `{test}`",
                subject=compared.function,
                notes=compared.notes,
            )


RULE: Rule = Rule(
    "divergent-constant", "error", __doc__, check, compares_sides=True, follows_calls=True
)
