"""Code takes `long` to have 64 bits on a host where it has 32.

On Windows `long` has 32 bits, on the device too, and `int64_t` is `long long`. The rule reports
shifts and constants that do not fit, pointers that pass through a `long`, 64-bit data that is read
as `long`, and PyTorch's `data_ptr<long>`. It is a warning where the result depends on the values:
a product in `long`, or a shift by a variable that is widened afterwards.

It needs the [chosen host](porting.md) `x86_64-windows`, and covers the host's code in GPU programs
too. It is silent behind `_WIN32` or `sizeof(long)`, and for a test of a pointer's alignment.

Bad:

```cu
// flags: --host x86_64-windows
__global__ void high(int *x) { x[0] = (long)x[0] * x[1] >> 32; }
```

Good:

```cu
// flags: --host x86_64-windows
__global__ void high(int *x) { x[0] = (long long)x[0] * x[1] >> 32; }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.assumptions import Kind
from devcheck.model.findings import Diagnostic
from devcheck.rules.reliance_text import Words, broken_assumptions
from devcheck.rules.rule import Rule

_WIDER = "use `int64_t` or `uint64_t`, and the suffix `LL` or `ULL`"
_NARROW = "`long` has 32 bits on {host}"
_KINDS: dict[Kind, Words] = {
    "long-shift": Words("shifts a 32-bit `long` by {word}", _NARROW, _WIDER),
    "long-constant": Words("has a constant that a 32-bit `long` cannot hold", _NARROW, _WIDER),
    "long-complement": Words(
        "widens the complement of an `unsigned long`", "its upper half is zero on {host}", _WIDER
    ),
    "long-pointer": Words(
        "passes a pointer through `long`",
        "half of the address is lost on {host}",
        "use `uintptr_t`",
    ),
    "long-data": Words(
        "takes `long` and `{word}` to have one size",
        _NARROW,
        "use `int64_t` or `long long` for 64-bit data",
    ),
    "long-tensor": Words(
        "reads a tensor as `long`, with `{word}`",
        "PyTorch has no such element type on {host}",
        "use `int64_t` for a tensor of `torch.long`",
    ),
    "long-mixed": Words(
        "needs `long` and `long long` to be one type",
        "this does not compile on {host}, where `int64_t` and `size_t` are not `long`",
        "use `int64_t` or `size_t` on both sides",
    ),
    "long-shift-widened": Words(
        "shifts in a 32-bit `long`, for a 64-bit result",
        "wrong on {host} from a count of 32 on",
        "shift a 64-bit value, such as `1ULL`",
        "warning",
    ),
    "long-product": Words(
        "multiplies in `long` for a 64-bit result",
        "this overflows at 32 bits on {host}",
        "convert a factor to `int64_t` or `size_t`",
        "warning",
    ),
}


def check(program: Program) -> Iterator[Diagnostic]:
    return broken_assumptions(RULE, program, _KINDS)


RULE: Rule = Rule("long-width", "error", __doc__, check, follows_calls=True, needs_target=True)
