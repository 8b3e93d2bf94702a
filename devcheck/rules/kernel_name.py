"""A kernel is fetched by a name that its source does not give it.

The look-up fails at run time. In CUDA and HIP a kernel's symbol is its plain name only if it is
declared `extern "C"`. A name that is missing altogether is reported only where all of the source is
known.

Bad:

```py
import cupy

relu = cupy.RawKernel("__global__ void relu(float *x) {}", "relu")
```

Good:

```py
import cupy

relu = cupy.RawKernel('extern "C" __global__ void relu(float *x) {}', "relu")
```
"""

from collections.abc import Iterator
from difflib import get_close_matches

from devcheck.analysis.fetches import Fetch
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule


def check(fetch: Fetch) -> Iterator[Diagnostic]:
    call, name, found = fetch.call, fetch.name, fetch.candidates
    if call.action != "finds":
        return
    location = call.named_at or call.location
    notes = [Note("it is fetched here", call.location)] * (location.line != call.location.line)
    is_plain = call.is_expression or call.source.is_in_extern_c
    if found and not is_plain and not any(one.has_c_linkage for one in found):
        yield RULE.finding(
            location,
            f"kernel `{name}` has C++ linkage, so its symbol is not `{name}`",
            help='declare it `extern "C"`, or get its symbol from a name expression',
            subject=name,
            notes=(*notes, Note("it is defined here", found[0].location)),
        )
    elif not found and fetch.is_absent:
        kernels = {one.name: one for one in fetch.signatures.kernels}
        close = get_close_matches(name, kernels, 1)
        yield RULE.finding(
            location,
            f"the source has no kernel `{name}`",
            help=f"did you mean `{close[0]}`?" if close else "name one of its kernels",
            subject=name,
            notes=(
                *notes,
                *(
                    Note(f"it has `{one}`", kernels[one].location)
                    for one in close or list(kernels)[:1]
                ),
            ),
        )


RULE: Rule = Rule("kernel-name", "error", __doc__, fetch=check)
