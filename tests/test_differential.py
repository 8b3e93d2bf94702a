"""Holds verdicts and offsets on generated structs against what real compilers emit.

DEVCHECK_STRUCTS sets how many structs are generated. docs/accuracy.md describes the method.
"""

import functools
import itertools
import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import devcheck

COUNT = int(os.environ.get("DEVCHECK_STRUCTS", "100"))
BATCH = 100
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
        return bool(re.search(rf"#pragma pack\(push.*\n{pattern}", self.source))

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


# A bit-field has no address. Row k of RULER has bit i set where bit k of i is, so the field's
# lowest bit, read from each row, spells its position. The optimiser folds the reads.
_ROWS = [
    [(0xAA, 0xCC, 0xF0)[k] if k < 3 else 255 * (byte >> (k - 3) & 1) for byte in range(4096)]
    for k in range(15)
]
_READS = " | ".join(f"(((const T *)RULER[{k}])->m & 1) << {k}" for k in range(len(_ROWS)))
PROBING = f"""
alignas(64) static DEVICE const unsigned char RULER[15][4096] =
    {str(_ROWS).replace("[", "{").replace("]", "}")};
#define BIT(T, m) ({_READS})
#define DISTANCE(from, to) ((const char *)(to) - (const char *)(from))
template <class T> static DEVICE int format() {{
  T value = 1.5;
  int words[2];
  memcpy(words, &value, 8);
  return words[1];
}}
"""


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:4000]
    return done.stdout


def probe_source(path, cases, head, tail=""):
    kernels = (
        f"{case.source}KERNEL void probe_{case.name}({case.name} p, volatile int *out) {{\n"
        + "".join(f"  REPORT({probe});\n" for probe in case.probes().values())
        + "}\n"
        for case in cases
    )
    path.write_text("".join([head, PREAMBLE, PROBING, *kernels, tail]))
    return path


def measured(cases, values):
    keys = [(case.name, key) for case in cases for key in case.probes()]
    layouts = {case.name: {} for case in cases}
    for (name, key), value in zip(keys, values, strict=True):
        layouts[name][key] = int(value) % 2**32
    return layouts


def by_gcc(folder, cases):
    head = "#include <stdio.h>\n#include <string.h>\n#define DEVICE\n#define KERNEL\n"
    head += '#define REPORT(x) printf("%d\\n", int(x))\n'
    calls = "".join(f"probe_{case.name}({{}}, 0);" for case in cases)
    source = probe_source(folder / "host.cpp", cases, head, f"int main() {{ {calls} }}")
    run("g++", "-w", "-std=c++17", source, "-o", folder / "host")
    return measured(cases, run(folder / "host").split())


_DEVICE = """\
#define DEVICE __attribute__((device))
#define KERNEL extern "C" __attribute__((global))
#define REPORT(x) *out = (x)
"""


def by_clang(folder, cases):
    source = probe_source(
        folder / "probe.hip", cases, f"{_DEVICE}#define memcpy __builtin_memcpy\n"
    )
    target = "--rocm-path=/usr --offload-arch=gfx90a -nogpulib -nogpuinc --offload-device-only"
    output = "-w -std=c++17 -O1 -fno-strict-aliasing -S -emit-llvm -o -"
    ir = run("clang++-19", *target.split(), *output.split(), source)
    return measured(cases, re.findall(r"store volatile i32 (\S+),", ir))


_LOAD = re.compile(r"ld\.param(?:\.v(\d))?\.\D(\d+)\s.*_param_0\+?(\d*)\]")


def by_nvcc(folder, cases):
    last = {
        case.name: path
        for case in cases
        for path, member in case.offsets.items()
        if member.type in BITS and member.width is None
    }
    loads = "".join(
        f"KERNEL void load_{name}({name} p, char *out) {{ *out = *(const char *)&p.{path}; }}\n"
        for name, path in last.items()
    )
    source = probe_source(folder / "probe.cu", cases, _DEVICE, loads)
    ptx = run("nvcc", "-w", "-std=c++17", "-arch=sm_100", "-ptx", source, "-o", "-")
    entries = dict(re.findall(r"\.entry (\w+)\((.*?)\n}", ptx, re.DOTALL))
    values = []
    for case in cases:
        constants = dict(re.findall(r"mov\.\w+\s+(%\w+), (-?\d+);", entries[f"probe_{case.name}"]))
        stored = re.findall(r"st\.volatile\S+\s+\S+, (\S+);", entries[f"probe_{case.name}"])
        values += (constants.get(operand, operand) for operand in stored)
    layouts = measured(cases, values)
    # The addresses must be those of the parameter that a kernel really loads from.
    for name, layout in layouts.items():
        size = re.search(r"_param_0\[(\d+)\]", entries[f"probe_{name}"])[1]
        assert int(size) == layout["(size)"], name
    for name, path in last.items():
        loads = (
            (8 * int(at or 0), int(lanes or 1) * int(bits))
            for lanes, bits, at in _LOAD.findall(entries[f"load_{name}"])
        )
        assert any(0 <= layouts[name][path] - start < bits for start, bits in loads), name
    return layouts


DEVICES = {"hip": ("clang++-19", "gfx90a", by_clang), "cu": ("nvcc", "sm_100", by_nvcc)}


def column(table, index):
    found = {}
    for row in table.rows:
        if cell := row.cells[index]:
            byte, _, bit = cell.offset.partition(":")
            found[row.member] = 8 * int(byte) + int(bit or 0)
    total = table.rows[-1].cells[index]
    return found | {"(size)": int(total.offset), "(alignment)": int(total.content.split()[-1])}


def by_devcheck(path, cases, arch):
    """Each struct's layout on the host and, where there is a finding, on the device.

    A struct with no finding shows no table, so it is also sent inside one that always has one.
    """
    text = "".join(
        f"{case.source}struct In{case.name} {{ {case.name} s; char end; EXTRA }};\n"
        f"__global__ void k{case.name}({case.name} p) {{}}\n"
        f"__global__ void kIn{case.name}(In{case.name} p) {{}}\n"
        for case in cases
    )
    extra = "#if __CUDA_ARCH__ || __HIP_DEVICE_COMPILE__\n#define EXTRA char extra;\n"
    path.write_text(f"{extra}#else\n#define EXTRA\n#endif\n{PREAMBLE}{text}")
    report = devcheck.check(path, arch=[arch], select=["kernel-arg-layout"])
    assert [(file.status, file.reason) for file in report.files] == [("checked", None)]
    tables = {found.layout.title: found.layout for found in report.diagnostics}
    for case in cases:
        if table := tables.get(case.name):
            yield column(table, 0), column(table, 1)
        else:
            outer = column(tables[f"In{case.name}"], 0)
            inner = {key.removeprefix("s."): value for key, value in outer.items()}
            yield inner | {"(size)": outer["end"] // 8}, None


class Outcome(NamedTuple):
    case: Case
    host: dict
    device: dict
    claimed_host: dict
    claimed_device: dict | None


def compare(folder, suffix, records):
    compiler, arch, by_compiler = DEVICES[suffix]
    for needed in ("g++", compiler):
        if not shutil.which(needed):
            pytest.skip(f"{needed} is not installed")
    if not run("g++", "-dumpmachine").startswith("x86_64"):
        pytest.skip("g++ does not compile for x86-64")
    cases = [as_case(record, f"S{index}") for index, record in enumerate(records)]
    outcomes = []
    for batch in (cases[start : start + BATCH] for start in range(0, len(cases), BATCH)):
        host, device = by_gcc(folder, batch), by_compiler(folder, batch)
        claims = by_devcheck(folder / f"checked.{suffix}", batch, arch)
        outcomes += (
            Outcome(case, host[case.name], device[case.name], *claim)
            for case, claim in zip(batch, claims, strict=True)
        )
    return outcomes


def mismatches(real, claimed):
    shown = (key for key in real if not key.startswith(("(stride)", "(format)")))
    return {key: (real[key], claimed.get(key)) for key in shown if real[key] != claimed.get(key)}


def assert_none(wrong):
    """Shows the shortest struct that failed."""
    if wrong:
        case, detail = min(wrong, key=lambda one: len(one[0].source))
        pytest.fail(f"{len(wrong)} structs, such as:\n{case.source}{detail}", pytrace=False)


def assert_verdicts(outcomes):
    wrong = (o for o in outcomes if (o.host != o.device) != (o.claimed_device is not None))
    assert_none([(o.case, f"host: {o.host}\ndevice: {o.device}") for o in wrong])


def assert_offsets(outcomes, side):
    assert outcomes
    pairs = ((o.case, getattr(o, side), getattr(o, f"claimed_{side}")) for o in outcomes)
    found = ((case, mismatches(real, claimed)) for case, real, claimed in pairs if claimed)
    assert_none([(case, f"(real, claimed): {wrong}") for case, wrong in found if wrong])


@pytest.fixture(scope="module", params=DEVICES)
def generated(request, tmp_path_factory):
    """The outcomes, less those with a known disagreement. Each kind has its own test below."""
    outcomes = compare(tmp_path_factory.mktemp("structs"), request.param, generate(COUNT))
    # GCC and Clang disagree with each other on what follows an empty base in a packed class.
    known = [
        o for o in outcomes if o.case.packs(r"[^{]*\bE\d") and mismatches(o.host, o.claimed_host)
    ]
    # So do GCC and nvcc, on zero-width bit-fields and bases in a packed class.
    if request.param == "cu":
        known += (o for o in outcomes if o.case.packs(r".*: 0;|[^{]*:"))
    return request.param, [outcome for outcome in outcomes if outcome not in known]


def test_a_finding_is_made_exactly_where_the_compilers_differ(generated):
    _, outcomes = generated
    assert 0.1 < sum(o.host != o.device for o in outcomes) / len(outcomes) < 0.9
    assert_verdicts(outcomes)


def test_host_offsets(generated):
    assert_offsets(generated[1], "host")


def test_device_offsets(generated):
    suffix, outcomes = generated
    # Under nvcc the figures are a model, which is exact only without these two.
    exact = (
        o for o in outcomes if "long double" not in o.case.wide and "pack" not in o.case.source
    )
    kept = outcomes if suffix == "hip" else list(exact)
    assert_offsets(kept, "device")


def test_after_a_packed_empty_base_the_layout_is_clangs_and_not_gccs(tmp_path):
    record = Record((Member(Record((Member("long"),), bases=("E0",))),), bases=("E0",), pack=1)
    (outcome,) = compare(tmp_path, "hip", [record])
    assert (outcome.host["(size)"], outcome.claimed_host["(size)"]) == (16, 9)
    assert mismatches(outcome.device, outcome.claimed_host) == {}


TAIL_PADDED = Record((Member("long"), Member("char")), bases=("E1",))
PACKED = {
    "alignas": Record((Member("char"), Member("unsigned", align="16")), pack=4),
    "zero-width": Record(
        (Member("bool", width=1), Member("unsigned", width=0), Member("unsigned", width=10)), pack=1
    ),
    "base": Record(
        (Member("char"),), bases=(Record((Member("short"),), bases=(TAIL_PADDED,)),), pack=1
    ),
}


UNMODELLED = pytest.mark.xfail(strict=True, reason="nvcc's device code packs it in its own way")


@pytest.mark.parametrize(
    "kind", ["alignas", *(pytest.param(kind, marks=UNMODELLED) for kind in ("zero-width", "base"))]
)
def test_nvcc_under_pragma_pack(tmp_path, kind):
    assert_verdicts(compare(tmp_path, "cu", [PACKED[kind]]))


def test_nvcc_offsets_around_a_long_double(tmp_path):
    record = Record((Member("char"), Member("long double"), Member("unsigned")))
    assert_offsets(compare(tmp_path, "cu", [record]), "device")


def test_nvcc_offsets_of_an_aligned_member_after_a_long_double(tmp_path):
    record = Record((Member("long double"), Member("__int128")))
    assert_offsets(compare(tmp_path, "cu", [record]), "device")
