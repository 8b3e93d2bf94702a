"""Real builds of a HIP kernel against ROCm's device libraries, as Debian packages them."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.building import check, corrected

pytest.importorskip("llvmlite", reason="needs the `ir` extra")
LIBS = next(Path("/usr/lib").glob("*/amdgcn/bitcode"), None)
pytestmark = pytest.mark.skipif(
    not (LIBS and all(map(shutil.which, ["clang-19", "llvm-link-19", "ld.lld-19"]))),
    reason="needs clang-19, llvm-19, lld-19 and rocm-device-libs",
)

KERNEL = """
extern "C" __attribute__((device)) float __ocml_sin_f32(float);
extern "C" __attribute__((device)) unsigned __ockl_activelane_u32();
extern "C" __attribute__((global)) void k(float *p) {
  p[__ockl_activelane_u32()] = __ocml_sin_f32(*p);
}
"""
COMPILE = (
    "clang-19 -x hip --offload-arch=gfx1030 -mwavefrontsize64 --cuda-device-only -nogpuinc -O1 "
    "-nogpulib -emit-llvm -c k.hip -o k.bc"
)
FINALISE = f"clang-19 -target amdgcn-amd-amdhsa -mcpu=gfx1030 --rocm-device-lib-path={LIBS}"
WAVE64 = f"{FINALISE} -mwavefrontsize64"


def libraries(prefix="", wave="on"):
    names = ["ocml", "ockl", f"oclc_wavefrontsize64_{wave}", "oclc_isa_version_1030"]
    names += ["oclc_finite_only_off", "oclc_daz_opt_off", "oclc_unsafe_math_off"]
    return " ".join(f"{prefix} {LIBS}/{name}.bc" for name in names)


def builtin(wave="on"):
    return libraries("-Xclang -mlink-builtin-bitcode -Xclang", wave)


def build(folder, lines):
    """Run a script. Gives whether it worked, and the findings on it and on the IR that it made."""
    for old in folder.glob("*.bc"):
        old.unlink()
    (folder / "k.hip").write_text(KERNEL)
    (folder / "build.sh").write_text("\n".join(lines))
    run = subprocess.run(["sh", "-e", "build.sh"], cwd=folder, capture_output=True)
    report = check(folder / "build.sh", *folder.glob("*.bc"))
    assert {file.status for file in report.files} == {"checked"}
    return run.returncode == 0, [d for d in report.diagnostics if d.severity != "info"]


def places(findings):
    return {(Path(d.location.path).name, d.rule, d.severity) for d in findings}


def follow_help(folder, lines, findings):
    for finding in findings:
        if finding.location.path.endswith("build.sh"):
            lines[finding.location.line - 1] = corrected(finding)
    assert build(folder, lines) == (True, [])


def test_llvm_link_is_reported(tmp_path):
    lines = [COMPILE, f"llvm-link-19 k.bc {libraries()} -o all.bc", f"{WAVE64} all.bc -o k.co"]
    worked, findings = build(tmp_path, lines)
    assert worked
    assert places(findings) == {
        ("build.sh", "device-libs-attributes", "error"),
        ("all.bc", "device-libs-attributes", "error"),
    }
    follow_help(tmp_path, lines, findings)


def test_nogpulib_is_unresolved(tmp_path):
    lines = [COMPILE, f"{WAVE64} -nogpulib k.bc -o k.co"]
    worked, findings = build(tmp_path, lines)
    assert not worked
    assert places(findings) == {("build.sh", "device-libs-unresolved", "error")}
    follow_help(tmp_path, lines, findings)


def test_builtin_bitcode_passes(tmp_path):
    lines = [f"{COMPILE} {builtin()}", f"{WAVE64} -nogpulib k.bc -o k.co"]
    assert build(tmp_path, lines) == (True, [])


def test_finalising_with_another_wave_size_is_a_mismatch(tmp_path):
    lines = [COMPILE, f"{FINALISE} k.bc -o k.co"]
    _, findings = build(tmp_path, lines)
    assert places(findings) == {("build.sh", "device-libs-mismatch", "error")}
    follow_help(tmp_path, lines, findings)


def test_the_wrong_control_file_is_a_mismatch(tmp_path):
    lines = [f"{COMPILE} -O0 {builtin('off')}"]
    _, findings = build(tmp_path, lines)
    assert places(findings) == {
        ("build.sh", "device-libs-mismatch", "error"),
        ("k.bc", "device-libs-mismatch", "error"),
    }
    follow_help(tmp_path, lines, findings)


def test_the_libraries_themselves_are_silent():
    report = check(*LIBS.glob("*.bc"))
    assert {file.status for file in report.files} == {"checked"}
    assert report.diagnostics == ()
