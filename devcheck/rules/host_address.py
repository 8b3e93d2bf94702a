"""The device reads or writes memory that only the host has.

The pointer may get there as an argument, in a struct or a lambda, behind another pointer, through a
device variable, or as an argument of a library such as cuBLAS. The rule also covers a reference
parameter that is bound to a host object, a function's or a device variable's address taken on the
host, and in OpenMP a pointer or a member that nothing maps.

It is a warning for the heap at a launch, as the device can reach that on some systems, and
otherwise an error. Silent are managed, pinned and registered memory, pointers that the device never
follows, and code that chooses at run time which side uses a pointer. So is ordinary memory when
`unified-memory` is set, or when the code asks the device whether it can use such memory.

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

from devcheck.analysis.memory_uses import MemoryUse
from devcheck.analysis.origins import Origin
from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.memory_text import UNIFIED, allocator_for, copier_for, language_of
from devcheck.rules.rule import Rule

_LABEL = "the device faults when it uses this address"
_FUNCTION_HELP = (
    "keep the address in a `__device__` variable and fetch it with `MemcpyFromSymbol`, "
    "or pass a functor"
)


def check(program: Program) -> Iterator[Diagnostic]:
    seen: set[object] = set()
    for use in program.memory_uses:
        if use.side != "device" or use.action not in ("read", "write", "call", "pass"):
            continue
        origins = use.only_in("shadow", "code") or _in_host_memory(program, use)
        if (
            origins
            and not use.is_dispatched
            and not _has_own_rule(use)
            and not _is_copied(program, use)
        ):
            argument, launch = use.argument, use.launch
            # The two ends of a range that a library is given are one mistake.
            way = (
                argument
                and launch
                and not launch.function.is_library
                and (argument.position, argument.path)
            )
            if (key := (launch or use.offload or use, way, origins[0].region)) not in seen:
                seen.add(key)
                yield from (
                    _in_region(use, origins) if use.offload else _in_launch(program, use, origins)
                )
        elif use.offload and not program.has_unified_memory:
            yield from _shallow_map(use)
    for copy in (copy for copy in program.symbol_copies if copy.is_read_by_device):
        function = copy.functions[0]
        yield RULE.finding(
            copy.buffer_location,
            f"device variable {copy.symbol.name} gets the host's address of "
            f"function {function.name}",
            label=_LABEL,
            help=_FUNCTION_HELP,
            subject=copy.caller,
            notes=[Note(f"{function.name} is here", function.location)],
        )


def _in_host_memory(program: Program, use: MemoryUse) -> tuple[Origin, ...]:
    origins = () if program.has_unified_memory else use.only_in("host")
    return () if not origins or use.may_be_exposed(origins) else origins


def _has_own_rule(use: MemoryUse) -> bool:
    """`host-capture` and `host-container` name the cause better."""
    argument = use.argument
    shapes = (argument.shape, *(member.shape for member in argument.members)) if argument else ()
    return any(s.is_container for s in shapes) or bool(
        argument and any(m.capture for m in argument.members)
    )


def _is_copied(program: Program, use: MemoryUse) -> bool:
    """oneDPL copies a range of host iterators to the device."""
    is_iterator = use.argument and use.argument.shape.library_name == "std::__wrap_iter"
    return bool(is_iterator) and program.target.language == "sycl"


def _receiver(use: MemoryUse) -> str:
    argument, launch = use.argument, use.launch
    if not launch:
        return f"an argument of `{use.api}`"
    if not argument:
        user = "this call" if launch.function.is_library else launch.function.title
        return f"a pointer that {user} follows"
    whole = f"parameter `{argument.name}` of {launch.function.title}"
    whole = "an argument of this call" if launch.function.is_library else whole
    return f"`{argument.path}` in {whole}" if argument.path else whole


def _in_launch(
    program: Program, use: MemoryUse, origins: tuple[Origin, ...]
) -> Iterator[Diagnostic]:
    if not (place := use.handover if use.launch else use.place):
        return
    (subject, location), region, receiver = place, origins[0].region, _receiver(use)
    argument, notes = use.argument, []
    parameter = (
        argument.parameter
        if argument and use.launch and not use.launch.function.is_library
        else None
    )
    is_reference = bool(argument and argument.shape.kind == "reference")
    if parameter and is_reference and use.is_kernel_in_unit:
        # The parameter is what has to change.
        notes, location = [Note("bound here", location)], parameter.location
    elif parameter:
        notes.append(Note(f"received as `{parameter.name}`", parameter.location))
    if region.space == "code":
        message, help = (
            f"{receiver} gets the host's address of function {region.name}",
            _FUNCTION_HELP,
        )
    elif region.space == "shadow":
        message = f"{receiver} gets the host's stand-in for device variable {region.name}"
        help = "get the real address with `GetSymbolAddress`, or name the variable in the kernel"
    elif is_reference:
        message = f"{receiver} is a reference to {region.name}, which is in host memory"
        help = f"take the parameter by value; {UNIFIED}"
    else:
        message = f"{receiver} points at {region.name}, which is in host memory"
        # A plain host file has no language of its own.
        target = use.launch.module.unit.facts.targets[0] if use.launch else program.target
        language = language_of(use.api, target.language)
        allocator, copier = allocator_for(language), copier_for(language)
        help = f"allocate it with `{allocator}` and fill it with `{copier}`; {UNIFIED}"
    is_heap = any(origin.region.kind in ("heap", "storage") for origin in origins)
    yield RULE.finding(
        location,
        message,
        label=_LABEL,
        help=help,
        subject=subject,
        severity="warning" if is_heap else "error",
        notes=(*use.path(origins, location), *notes),
    )


def _in_region(use: MemoryUse, origins: tuple[Origin, ...]) -> Iterator[Diagnostic]:
    if use.place:
        function, location = use.place
        name = use.name or "p"
        yield RULE.finding(
            location,
            f"the region follows `{name}` to {origins[0].region.name}, which is not mapped"
            if use.name
            else f"the region uses {origins[0].region.name}, which is not mapped",
            label=_LABEL,
            help=f"map what the pointer points at, as in `map({name}[0:n])`; {UNIFIED}",
            subject=f"{function}.{name.rpartition('.')[2]}",
            notes=use.path(origins, location),
        )


def _shallow_map(use: MemoryUse) -> Iterator[Diagnostic]:
    """A struct is sent here with a pointer that nothing maps, and whose origin is out of view."""
    if not use.offload or not use.is_in_shallow_copy or not use.place:
        return
    if use.is_never_assigned and not use.may_be_exposed(()):
        function, location = use.place
        yield RULE.finding(
            location,
            f"the region follows `{use.name}`, but what it points at is not mapped",
            label=_LABEL,
            help=f"map the pointee too, as in `map({use.name}[0:n])`; {UNIFIED}",
            subject=f"{function}.{use.name.rpartition('.')[2]}",
            severity="warning",
            notes=use.path((), location),
        )


RULE: Rule = Rule("host-address", "error", __doc__, check)
