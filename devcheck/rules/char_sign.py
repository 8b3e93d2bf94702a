"""Code takes plain `char` to be signed on a host where it is not.

On Arm and POWER, as in Grace and Jetson, `char` holds 0 to 255, and the device follows its host.
The rule reports a `char` that is tested for a negative value or given one, and signed bytes that
are read as `char`. It is a warning where a `char` becomes a floating-point number or goes to `abs`.

It needs a [chosen host](porting.md) with an unsigned `char`, and covers the host's code in GPU
programs too. It is silent with `-fsigned-char`, behind `__CHAR_UNSIGNED__`, and for
`c < 0 || c > 127`.

Bad:

```cu
// flags: --host aarch64-linux
__global__ void unset(const char *owner, bool *out) { *out = *owner == -1; }
```

Good:

```cu
// flags: --host aarch64-linux
__global__ void unset(const signed char *owner, bool *out) { *out = *owner == -1; }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.assumptions import Kind
from devcheck.model.findings import Diagnostic
from devcheck.rules.reliance_text import Words, broken_assumptions
from devcheck.rules.rule import Rule

_HELP = "use `signed char` or `int8_t` for numbers that can be negative"
_KINDS: dict[Kind, Words] = {
    "char-compared": Words(
        "tests a plain `char` for a negative value", "it never has one on {host}", _HELP
    ),
    "char-negative": Words("puts {word} in a plain `char`", "`char` is unsigned on {host}", _HELP),
    "char-data": Words(
        "reads signed bytes as plain `char`", "negative ones come out above 127 on {host}", _HELP
    ),
    "char-number": Words(
        "computes with a plain `char` as a number",
        "a negative value comes out above 127 on {host}",
        "say which is meant: `signed char` or `unsigned char`",
        "warning",
    ),
}


def check(program: Program) -> Iterator[Diagnostic]:
    return broken_assumptions(RULE, program, _KINDS)


RULE: Rule = Rule("char-sign", "error", __doc__, check, follows_calls=True, needs_target=True)
