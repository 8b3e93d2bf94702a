"""LLVM IR and bitcode."""

from pathlib import Path

import pytest

from devcheck.builds import ir
from devcheck.model.builds import Build
from devcheck.rules.rule import Rule
from devcheck.rules.wide_ir import wide_arithmetic
from tests.building import check, check_text, corrected, found

llvm = pytest.importorskip("llvmlite.binding", reason="needs the `ir` extra")

FIXTURES = Path(__file__).parents[2] / "fixtures/build"
SPLICED = (FIXTURES / "spliced_wave64.ll").read_text()
UNRESOLVED = (FIXTURES / "unresolved.ll").read_text()
LINK = "clang -target amdgcn-amd-amdhsa -mcpu=gfx906"


def bitcode(text):
    return llvm.parse_assembly(text).as_bitcode()


def test_bitcode_names_the_function(tmp_path):
    report = check_text(tmp_path / "k.bc", bitcode(SPLICED))
    assert found(report) == [(1, "device-libs-attributes", "error")]
    assert "`__ocml_standin_f32`" in report.diagnostics[0].message
    assert [(f.language, f.status, f.kernels) for f in report.files] == [("llvm-ir", "checked", 1)]


def test_wave32_makes_a_splice_a_warning(tmp_path):
    report = check_text(tmp_path / "k.ll", SPLICED.replace("+wavefrontsize64", "+wavefrontsize32"))
    assert found(report) == [(4, "device-libs-attributes", "warning")]


def test_as_people_save_it(tmp_path):
    saved = b"\xef\xbb\xbf" + SPLICED.replace("Stand-in", "caf\xe9").encode("latin-1")
    clean = check_text(tmp_path / "k.ll", SPLICED)
    assert check_text(tmp_path / "k.ll", saved.replace(b"\n", b"\r\n")) == clean


def test_the_chain_goes_through_tables_and_quoted_names(tmp_path):
    text = """target triple = "amdgcn-amd-amdhsa"
    @text = constant [15 x i8] c"@__ocml_cos_f32"
    @table = constant ptr @"a helper"
    declare void @__ocml_sin_f32()
    declare void @__ocml_cos_f32()
    define internal void @"a helper"() { call void @__ocml_sin_f32() ret void }
    define amdgpu_kernel void
    @k() {
      %f = load ptr, ptr @table
      call void %f(ptr @text)
      ret void
    }"""
    (finding,) = check_text(tmp_path / "k.ll", text).diagnostics
    assert (finding.location.line, finding.subject) == (4, "__ocml_sin_f32")
    assert [note.location.line for note in finding.notes] == [6, 3, 9]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (f"{LINK} -nogpulib k.bc -o k.co", [("device-libs-unresolved", "error")]),
        ("llc k.bc -o k.o\nld.lld -shared k.o -o k.co", [("device-libs-unresolved", "error")]),
        (f"{LINK} -nogpulib k.bc ockl.bc -o k.co", [("device-libs-unresolved", "error")]),
        (f"{LINK} -nogpulib k.bc ocml.bc -o k.co", [("device-libs-unresolved", "info")]),
        (f"{LINK} -nogpulib -c k.bc -o k.o", [("device-libs-unresolved", "info")]),
        (f"{LINK} k.bc -o k.co", [("device-libs-unresolved", "info")]),
        (
            f"{LINK} -mcpu=gfx90a k.bc -o k.co",
            [("device-libs-mismatch", "error"), ("device-libs-unresolved", "info")],
        ),
    ],
)
def test_commands_and_the_ir_that_they_read(tmp_path, script, expected):
    (tmp_path / "k.bc").write_bytes(bitcode(UNRESOLVED))
    (tmp_path / "build.sh").write_text(script)
    report = check(tmp_path / "build.sh", tmp_path / "k.bc")
    assert [(finding.rule, finding.severity) for finding in report.diagnostics] == expected
    assert all(corrected(finding).startswith("clang ") for finding in report.diagnostics)


def test_ir_at_hand_that_needs_no_library_settles_the_warning(tmp_path):
    script = f"hipcc -nogpulib -emit-llvm -c k.hip -o k.ll\n{LINK} -nogpulib k.ll -o k.co"
    assert found(check_text(tmp_path / "a.sh", script)) == [
        (2, "device-libs-unresolved", "warning")
    ]
    (tmp_path / "k.ll").write_text(UNRESOLVED.replace("__ocml_sin_f32", "mine"))
    assert found(check(tmp_path / "a.sh")) == []


WIDE = """target triple = "{triple}"
define internal void @helper(ptr %p) "target-cpu"="{cpu}" {{
  %x = load {type}, ptr %p ; fadd {type} %x
  %y = fmul {type} %x, %x
  store {type} %y, ptr %p
  ret void
}}
define internal {type} @unreached({type} %x) {{
  %y = fadd {type} %x, %x
  ret {type} %y
}}
define {convention} void @k(ptr %p) {{
  %{type} = load {type}, ptr %p
  store {type} %{type}, ptr %p
  call void @helper(ptr %p)
  ret void
}}"""


@pytest.mark.parametrize(
    ("triple", "convention", "cpu", "ir_type", "lines"),
    [
        ("amdgcn-amd-amdhsa", "amdgpu_kernel", "gfx90a", "x86_fp80", [(4, [15])]),
        ("nvptx64-nvidia-cuda", "ptx_kernel", "sm_80", "fp128", [(4, [15])]),
        ("nvptx64-nvidia-cuda", "ptx_kernel", "sm_100", "fp128", []),
        ("x86_64-linux-gnu", "", "x86-64", "x86_fp80", []),
    ],
)
def test_wide_arithmetic(triple, convention, cpu, ir_type, lines):
    text = WIDE.format(triple=triple, convention=convention, cpu=cpu, type=ir_type)
    build = Build(module=ir.read_module("/k.ll", text.encode()))
    rule = Rule("wide", "error", "")
    findings = wide_arithmetic(rule, build, ir_type)
    assert [(f.location.line, [n.location.line for n in f.notes]) for f in findings] == lines
    other = {"fp128": "x86_fp80", "x86_fp80": "fp128"}[ir_type]
    assert not list(wide_arithmetic(rule, build, other))


def from_a_newer_llvm():
    """Bitcode whose identification block has an epoch that this reader does not know."""
    data = bitcode(SPLICED)
    for bit in range(12 * 8, 48 * 8):
        changed = bytearray(data)
        changed[bit // 8] ^= 1 << bit % 8
        try:
            llvm.parse_bitcode(bytes(changed))
        except RuntimeError as error:
            if "epoch" in str(error):
                return bytes(changed)
    raise AssertionError("no bit sets the epoch")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.bc", lambda: bitcode(SPLICED)[:600], "cut short"),
        ("a.bc", from_a_newer_llvm, "newer than LLVM"),
        ("a.bc", lambda: b"scale = 2\n", "not LLVM bitcode"),
        ("a.bc", lambda: b"", "not LLVM bitcode"),
        ("a.bc", lambda: b"__CLANG_OFFLOAD_BUNDLE__\2\0", "offload bundle"),
        ("a.ll", lambda: b"\ndefine void @f(,)", "line 2"),
    ],
)
def test_a_bad_file_gets_one_line_and_its_neighbour_is_checked(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content())
    (tmp_path / "k.ll").write_text(SPLICED)
    report = check(tmp_path / name, tmp_path / "k.ll")
    assert [file.status for file in report.files] == ["failed", "checked"]
    assert cause in report.files[0].reason and "\n" not in report.files[0].reason
    assert len(report.diagnostics) == 1


def test_a_lex_file_met_in_a_folder_is_skipped(tmp_path):
    (tmp_path / "scanner.ll").write_text("%{\n#include <string>\n%}\n%%\n")
    assert check(tmp_path / "scanner.ll", named=False).files[0].status == "skipped"


@pytest.mark.parametrize(("named", "status"), [(True, "failed"), (False, "skipped")])
def test_without_the_extra(monkeypatch, named, status):
    monkeypatch.setattr(ir, "find_spec", lambda _: None)
    (result,) = check(FIXTURES / "unresolved.ll", named=named).files
    assert (result.language, result.status) == ("llvm-ir", status)
    assert "pip install 'devcheck[ir]'" in result.reason
