"""A copy, a section or a kernel runs past the end of a buffer.

Sizes are compared as formulas, so `n + 1` is known to exceed `n`. The rule reports a copy, a
`memset` or an OpenMP section that is longer than its buffer, a small kernel whose threads or loops
index past an allocation, and a region that uses more than its sections map, as with `x[1]` for
`x[0:1]`. If a missing or wrong `sizeof` explains it, `byte-count` reports it instead.

It is a warning where a caller may have mapped more, or where only the data decides whether a kernel
gets that far.

Bad:

```c
void clear(void) {
  int table[600];
#pragma omp target teams distribute parallel for map(from: table[0:601])
  for (int i = 0; i < 600; i++) table[i] = 0;
}
```

Good:

```c
void clear(void) {
  int table[600];
#pragma omp target teams distribute parallel for map(from: table[0:600])
  for (int i = 0; i < 600; i++) table[i] = 0;
}
```
"""

from collections.abc import Iterator
from itertools import chain

from devcheck.analysis.accesses import AccessUse
from devcheck.analysis.buffers import SizedUse
from devcheck.analysis.flow.inequalities import exceeds, ratio
from devcheck.analysis.flow.polynomials import Integer
from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules import byte_count, element_type
from devcheck.rules import size_text as text
from devcheck.rules.rule import Rule

_SECTION = "a section is `[first:length]`, and `[i]` names one element"


def check(program: Program) -> Iterator[Diagnostic]:
    for use in program.sized_uses:
        # A texture may span more than is ever fetched.
        if use.overrun and use.action != "binds":
            if not element_type.severity_of(use) and not byte_count.fault_of(use):
                yield from _of_use(use)
    for access in program.accesses:
        if (access.operand.rooms or access.sections) and access.end is not None:
            if access.operand.is_overrun_at(access.end):
                yield from _of_access(access, access.end)
            elif not program.has_unified_memory:
                yield from _of_sections(access, access.end)


def _of_use(use: SizedUse) -> Iterator[Diagnostic]:
    short = use.overrun
    assert short
    room = short.rooms[0].size
    if use.may_happen and (place := use.place(room.frame)):
        yield RULE.finding(
            place[1],
            f"{text.deed(use)}, but {text.shortfall(use, short)}",
            label=text.excess(short.offset + use.size.bytes, room.bytes),
            help="take less, or make the buffer larger" if use.api else _SECTION,
            subject=place[0],
            notes=text.elsewhere(chain(text.use_notes(use), text.room_notes(short)), place[1]),
        )


def _of_access(use: AccessUse, end: Integer) -> Iterator[Diagnostic]:
    assert use.reach
    room = use.operand.rooms[0].size
    if byte_count.fault_behind(use) if use.reach.is_certain else not _is_for_smaller(use, end):
        return
    if use.may_happen and (place := use.place(room.frame)):
        size = f", which has {amount}" if (amount := text.amount(room)) else ""
        notes = chain(text.access_notes(use), text.room_notes(use.operand))
        yield RULE.finding(
            place[1],
            f"{text.doer(use)} {use.action}s past the end of {use.name}{size}",
            label=text.excess(end, room.bytes),
            help="bound the index by the buffer's length, or make the buffer larger",
            subject=place[0],
            severity="error" if use.reach.is_certain else "warning",
            notes=text.elsewhere(notes, place[1]),
        )


def _is_for_smaller(use: AccessUse, end: Integer) -> bool:
    """The allocation has room for as many elements as the code's own bound, were they smaller."""
    (region, size), *others = use.operand.rooms
    if others or region.kind != "heap" or size.unit > 1 or not (use.reach and use.reach.is_guarded):
        return False
    times = ratio(end, size.bytes)
    is_scaled = any(factor.size in (0, use.size) for factor in size.factors)
    return bool(times and times.denominator == 1 and use.size % times == 0 and not is_scaled)


def _of_sections(use: AccessUse, end: Integer) -> Iterator[Diagnostic]:
    sections, region = use.sections, use.operand.regions[0]
    if (
        not sections
        or region.is_escaped
        or region.space == "managed"
        or not (use.reach and use.reach.is_certain)
    ):
        return
    if not all(_misses(one, end) for one in sections):
        return
    is_own, last = region.kind in ("local", "heap") and not region.is_open, sections[-1]
    # A caller that has mapped an array may name it by its first element.
    if not is_own and last.size.number == 1 and last.operands[0].offset == 0:
        return
    if use.may_happen and (place := last.place(use.frame) or use.place()):
        mapped = last.operands[0]
        notes = chain(text.access_notes(use), [Note("mapped here", last.location)], mapped.notes())
        yield RULE.finding(
            place[1],
            f"{text.deed(last)}, but the region {use.action}s outside that",
            label=text.excess(end, mapped.offset + last.size.bytes),
            help=_SECTION if last.is_element else "map all that the region uses",
            subject=place[0],
            severity="error" if is_own else "warning",
            notes=text.elsewhere(notes, place[1]),
        )


def _misses(section: SizedUse, end: Integer) -> bool:
    """An empty section maps nothing, and finds what is mapped already."""
    start, size = section.operands[0].offset, section.size.bytes
    if size == 0:
        return False
    return exceeds(end, start + size) or (isinstance(gap := start - end, int) and gap >= 0)


RULE: Rule = Rule("buffer-overrun", "error", __doc__, check)
