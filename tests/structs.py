"""Generates structs, and their source."""

import functools
import itertools
import re
from dataclasses import dataclass, field

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

WIDE = ("long double", "__float128")
BITS = {"bool": 1, "char": 8, "short": 16, "unsigned": 32, "long": 64}
PLAIN = (*BITS, "float", "double", "__int128", "wchar_t", "Pointer", "Far", "Small", "Usual", "E0")
PREAMBLE = """\
struct E0 {}; struct E1 {}; struct E2 : E0 {};
enum class Small : char { a }; enum Usual { b };
typedef void *Pointer; typedef long double *Far;
"""


@dataclass(frozen=True)
class Member:
    type: "str | Record"
    count: int | None = None
    align: str | None = None
    width: int | None = None
    is_named: bool = True


@dataclass(frozen=True)
class Record:
    members: tuple[Member, ...]
    key: str = "struct"
    bases: "tuple[str | Record, ...]" = ()
    pack: int | None = None
    align: int | None = None


def rarely(strategy, otherwise=None, one_in=5):
    return st.sampled_from(range(one_in)).flatmap(
        lambda n: strategy if n == one_in - 1 else st.just(otherwise)
    )


def records(depth, keys=("struct", "struct", "struct", "union")):
    types = st.sampled_from(PLAIN + WIDE)
    aligns = rarely(st.sampled_from(("2", "8", "16", "32", "long double")), one_in=8)
    counts = rarely(st.integers(1, 3))
    plain = st.builds(Member, types, counts, aligns)
    bit_field = st.sampled_from(list(BITS)).flatmap(
        lambda t: st.builds(
            Member, st.just(t), width=st.integers(0, BITS[t]), is_named=rarely(st.just(False), True)
        )
    )
    kinds = [plain, plain, plain, bit_field]
    bases = st.sampled_from(("E0", "E1", "E2"))
    if depth:
        kinds.append(st.builds(Member, records(depth - 1), counts, aligns))
        bases |= records(depth - 1, ("struct",))
    return st.builds(
        Record,
        st.lists(st.sampled_from(kinds).flatmap(lambda s: s), min_size=1, max_size=6).map(tuple),
        st.sampled_from(keys),
        rarely(st.lists(bases, min_size=1, max_size=2, unique=True).map(tuple), (), 3),
        rarely(st.sampled_from((1, 2, 4, 8))),
        rarely(st.sampled_from((4, 16, 32)), one_in=10),
    )


@dataclass
class Case:
    """A record as source, and what there is to measure in it."""

    name: str
    source: str = ""
    offsets: dict[str, Member] = field(default_factory=dict)
    arrays: list[str] = field(default_factory=list)

    @property
    def wide(self):
        return sorted({m.type for m in self.offsets.values() if m.type in WIDE})

    def packs(self, pattern):
        return bool(re.search(rf"#pragma pack\(push.*\n(?:{pattern})", self.source))

    def declare(self, record, name, path, numbers):
        def spell(type, path):
            if isinstance(type, str):
                return type
            return self.declare(type, f"{self.name}_{next(numbers)}", path, numbers)

        bases = [spell(base, path) for base in record.bases if record.key == "struct"]
        lines = []
        for member in record.members:
            own = f"m{next(numbers)}" if member.is_named and member.width != 0 else ""
            type = spell(member.type, f"{path}{own}{'[0]' * bool(member.count)}.")
            if own and (member.count or (type != "E0" and isinstance(member.type, str))):
                self.offsets[path + own] = member
            if member.count:
                self.arrays.append(path + own)
                own += f"[{member.count}]"
            # Alone, an `alignas` weaker than the type's own is an error.
            align = f"alignas({member.align}) alignas({type}) " if member.align else ""
            lines.append(f"{align}{type} {own}{f' : {member.width}' * (member.width is not None)};")
        align = f"__attribute__((aligned({record.align}))) " if record.align else ""
        head = f"{record.key} {align}{name}{' : ' * bool(bases)}{', '.join(bases)}"
        text = f"{head} {{ {' '.join(lines)} }};\n"
        packed = f"#pragma pack(push, {record.pack})\n{text}#pragma pack(pop)\n"
        self.source += packed if record.pack else text
        return name

    def probes(self):
        """Addresses, since nvcc's `sizeof` and `offsetof` do not tell what its code does."""
        found = {"(size)": "DISTANCE(&p, &p + 1)", "(alignment)": f"alignof({self.name})"}
        for path, member in self.offsets.items():
            is_bits = member.width is not None
            found[path] = f"BIT({self.name}, {path})" if is_bits else f"8 * DISTANCE(&p, &p.{path})"
        found |= {f"(stride) {a}": f"DISTANCE(p.{a}, p.{a} + 1)" for a in self.arrays}
        return found | {f"(format) {type}": f"format<{type}>()" for type in self.wide}


def as_case(record, name):
    case = Case(name)
    case.declare(record, name, "", itertools.count())
    return case


@functools.cache
def generate(count):
    found = {}

    @settings(
        max_examples=3 * count,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(records(2))
    def collect(record):
        if 1 < len(as_case(record, "S").offsets) <= 24:
            found[record] = None

    collect()
    assert len(found) >= count
    step = len(found) / count
    return [list(found)[int(index * step)] for index in range(count)]
