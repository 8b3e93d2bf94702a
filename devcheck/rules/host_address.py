"""The device is handed an address in the host's memory, and uses it.

That happens through a reference parameter that is bound to a host object, the address of a local
or global variable, a function's address taken on the host, a device variable's address taken on
the host, or a mapped struct's pointer that is followed but not mapped.

It is an error where the object is known, and a warning where the memory might be reachable, as
the heap is on some systems. Managed and registered memory, function pointers fetched from a
symbol, pointers and references that the kernel never follows and `requires unified_shared_memory`
are silent. So is a wrapper that chooses at run time between a launch and its own use of a pointer.

Bad:

```cu
__global__ void count(int *total) { *total = 1; }
void run() {
  int total;
  count<<<1, 1>>>(&total);
}
```

Good:

```cu
__global__ void count(int *total) { *total = 1; }
void run() {
  int *total;
  cudaMalloc(&total, sizeof *total);
  count<<<1, 1>>>(total);
}
```
"""

from collections.abc import Iterator

from devcheck.model.findings import Diagnostic
from devcheck.model.program import HostAddress, Program
from devcheck.rules.rule import Rule


def _account(found: HostAddress) -> tuple[str, str]:
    """The message and the help."""
    name, receiver = found.place.name, found.receiver
    if found.way == "member":
        return (
            f"the region follows {receiver}, but what it points at is not mapped",
            f"map the pointee too, as in `map({receiver.strip('`')}[0:n])`",
        )
    if found.place.storage == "function":
        return (
            f"{receiver} gets the host's address of function {name}",
            "keep the address in a `__device__` variable and fetch it with `MemcpyFromSymbol`, "
            "or pass a functor",
        )
    if found.place.storage == "device":
        return (
            f"{receiver} gets the host's stand-in for device variable {name}",
            "get the real address with `GetSymbolAddress`, or name the variable in the kernel",
        )
    if found.way == "reference":
        return (
            f"{receiver} is a reference to {name}, which is in host memory",
            "take the parameter by value",
        )
    return (
        f"{receiver} points at {name}, which is in host memory",
        "allocate device or managed memory, and copy the data there",
    )


def check(program: Program) -> Iterator[Diagnostic]:
    for found in program.host_addresses:
        message, help = _account(found)
        yield RULE.finding(
            found.location,
            message,
            label="the device faults when it uses this address",
            help=help,
            subject=found.subject,
            severity="error" if found.certain else "warning",
            notes=found.notes,
        )


RULE: Rule = Rule("host-address", "error", __doc__, check)
