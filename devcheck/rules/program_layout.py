"""Two files of one program lay out a type differently, and it passes between them.

A GPU program is built by two compilers with two sets of flags, and the linker compares no types. A
`-D` that only one compiler gets, a member under `__CUDACC__`, a leaked `#pragma pack` or a second
copy of a struct that has drifted makes each file read the other's object at the wrong offsets.

Only types on the way to a device count. A file that never looks inside the type is silent, and so
is one that only reads the first members of an object that the other made.

Bad:

```cpp
// main.cpp
struct Light { float reach; int id; };
void shade(Light *light);
int main() { Light light = {2, 1}; shade(&light); }
```

```cu
// shade.cu
struct Light { float reach, bias; int id; };
__global__ void apply(Light light) {}
void shade(Light *light) { apply<<<1, 1>>>(*light); }
```

Good:

```cpp
// main.cpp
struct Light { float reach, bias; int id; };
void shade(Light *light);
int main() { Light light = {2, 0, 1}; shade(&light); }
```

```cu
// shade.cu
struct Light { float reach, bias; int id; };
__global__ void apply(Light light) {}
void shade(Light *light) { apply<<<1, 1>>>(*light); }
```
"""

from collections.abc import Iterator
from os.path import basename

from devcheck.analysis.causes import causes
from devcheck.analysis.comparison import Difference, difference, side_by_side
from devcheck.analysis.pairs import Pair, Passage
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule


def _harmful(pair: Pair, passage: Passage) -> Difference | None:
    ours, theirs = passage.shapes
    if ours.is_guess or theirs.is_guess or not (found := difference(ours, theirs)):
        return None
    if not (passage.is_by_value or (pair.user.uses(ours) and pair.owner.uses(theirs))):
        return None
    # An include that no flag resolves may have found another program's header of that name.
    paths = [shape.location.path for shape in passage.shapes if shape.location]
    if len(set(paths)) > len(set(map(basename, paths))) and not {
        pair.user.path,
        pair.owner.path,
    } & set(paths):
        return None
    if found.moved or _changes_meaning(found):
        return found
    peer, smaller = (pair.user, ours) if ours.size < theirs.size else (pair.owner, theirs)
    is_made = passage.is_by_value or smaller.index in peer.interface.sized
    return found if ours.size != theirs.size and is_made else None


def _changes_meaning(found: Difference) -> bool:
    """A handle may be a pointer in one file and an integer, or some bytes, in the other."""
    if not found.host or not found.device:
        return False
    ours, theirs = found.host.shape.innermost, found.device.shape.innermost
    are_numbers = {ours.kind, theirs.kind} <= {"integer", "float"} and min(
        ours.size, theirs.size
    ) > 1
    return are_numbers and found.aspect in ("kind", "format", "size", "width")


def _cause(pair: Pair, found: Difference) -> str:
    ours, theirs, (user, owner) = found.host, found.device, pair.labels
    if ours and theirs:
        values = (ours.content, theirs.content)
        if values[0] == values[1]:
            values = (f"at byte {ours.place}", f"at byte {theirs.place}")
        return f"`{ours.path}` is {values[0]} in `{user}` and {values[1]} in `{owner}`"
    if slot := found.cause:
        return f"`{slot.path}` exists only in `{user if ours else owner}`"
    return "the members agree, but the padding after them does not"


def check(pair: Pair) -> Iterator[Diagnostic]:
    for passage in pair.passages():
        if found := _harmful(pair, passage):
            yield from _findings(pair, passage, found)


def _findings(pair: Pair, passage: Passage, found: Difference) -> Iterator[Diagnostic]:
    (ours, theirs), (user, owner) = passage.shapes, pair.labels
    if ours.size != theirs.size:
        message = f"`{ours.name}` is {ours.size} bytes in `{user}` but {theirs.size} in `{owner}`"
    else:
        message = f"`{ours.name}` is laid out differently in `{user}` and in `{owner}`"
    member = found.cause.location if found.cause else None
    is_written_twice = ours.location != theirs.location
    places = [one for one in (member, ours.location, theirs.location) if one]
    notes = [Note(_cause(pair, found), member), *causes(pair, places), *passage.notes]
    for location in pair.sides(ours.location or theirs.location, theirs.location or ours.location):
        twins = (Note("it is also defined here", one) for one in (ours.location, theirs.location))
        yield RULE.finding(
            location,
            message,
            help="define it once, in a header that both files include"
            if is_written_twice
            else "give both files the same macros and packing, or keep members out of `#if`",
            subject=ours.name,
            notes=(*(note for note in twins if note.location not in (None, location)), *notes),
            layout=side_by_side(((user, ours), (owner, theirs))),
        )


RULE: Rule = Rule("program-layout", "error", __doc__, pair=check)
