"""Holds verdicts and offsets on generated structs against what real compilers emit.

DEVCHECK_STRUCTS sets how many structs are generated. docs/accuracy.md describes the method.
"""

import os
import shutil
from typing import NamedTuple

import pytest

import devcheck
from tests.compilers import DEVICES, by_gcc, run
from tests.structs import PREAMBLE, Case, Member, Record, as_case, generate

COUNT = int(os.environ.get("DEVCHECK_STRUCTS", "100"))
BATCH = 100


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
RAISED = Record((Member("short", align="32"), Member("long")), pack=2)
PACKED = {
    "alignas": Record((Member("char"), Member("unsigned", align="16")), pack=4),
    "alignas of a class": Record((Member(Record((Member("long"),)), align="2"),), pack=2),
    "inside another": Record(
        (Member("short"), Member(Record((Member("long", align="8"),), pack=1)))
    ),
    "growing into padding": Record((Member(RAISED), Member("char", align="32"))),
    "zero-width": Record(
        (Member("bool", width=1), Member("unsigned", width=0), Member("unsigned", width=10)), pack=1
    ),
    "base": Record(
        (Member("char"),), bases=(Record((Member("short"),), bases=(TAIL_PADDED,)),), pack=1
    ),
}


UNMODELLED = pytest.mark.xfail(strict=True, reason="nvcc's device code packs it in its own way")


@pytest.mark.parametrize(
    "kind",
    [pytest.param(kind, marks=[UNMODELLED] * (kind in ("zero-width", "base"))) for kind in PACKED],
)
def test_nvcc_under_pragma_pack(tmp_path, kind):
    assert_verdicts(compare(tmp_path, "cu", [PACKED[kind]]))


def test_nvcc_offsets_around_a_long_double(tmp_path):
    record = Record((Member("char"), Member("long double"), Member("unsigned")))
    assert_offsets(compare(tmp_path, "cu", [record]), "device")


def test_nvcc_offsets_of_an_aligned_member_after_a_long_double(tmp_path):
    record = Record((Member("long double"), Member("__int128")))
    assert_offsets(compare(tmp_path, "cu", [record]), "device")
