"""`--port-to`, and CUDA source on an AMD device."""

import pytest

import devcheck as api
from tests.command import BAD, GOOD, devcheck, write
from tests.project.trees import check, places

pytestmark = pytest.mark.usefixtures("repository")

VOTES = """\
__global__ void a(int *x) { *x = __shfl_sync(0xffffffff, *x, 0); }
__global__ void b(int *x) { *x = __any_sync(0xffffffff, *x); }
__global__ void c(long *x) { *x >>= 32; }
"""
TREE = {"votes.cu": VOTES, "old.cu": BAD, "lost.cu": "__global__ void k(Mystery *m) { *m = 1; }\n"}


def targets(report):
    return [found.targets for found in report.diagnostics]


def test_an_amd_device_alone_is_used_for_cuda_and_the_run_says_how():
    report = check({"a.cu": BAD}, arch=["gfx942"])
    assert targets(report) == [("x86_64-linux/gfx942",)]
    assert "as it would be after hipify" in report.notices[0]


def test_devices_of_both_vendors_are_used_for_cuda_unless_the_project_has_hip():
    both = ["sm_90", "gfx942"]
    assert targets(check({"a.cu": BAD}, arch=both)) == [
        ("x86_64-linux/sm_90", "x86_64-linux/gfx942")
    ]
    assert targets(check({"b.hip": GOOD}, arch=both)) == [("x86_64-linux/sm_90",)]


def test_hipified_source_sees_the_macros_of_hip():
    macros = ["__HIP_PLATFORM_AMD__", "__CUDACC__", "__CUDA_ARCH__", "__NVCC__", "CUDART_VERSION"]
    text = "".join(f"#ifdef {m}\n{BAD.replace('scale', f'k{m}')}#endif\n" for m in macros)
    report = check({"a.cu": text}, arch=["gfx942"], language="cuda")
    assert [found.subject for found in report.diagnostics] == [f"kernel `k{m}`" for m in macros[:2]]


def test_only_what_is_new_is_listed():
    report = check(TREE, port_to=["gfx942", "x86_64-windows"])
    rules = ["lane-mask", "lane-mask", "long-width"]
    assert places(report) == [("votes.cu", line, rule) for line, rule in enumerate(rules, 1)]
    assert targets(report)[1:] == [("x86_64-linux/gfx942",), ("x86_64-windows/sm_80",)]
    assert len(check(TREE, port_to=["x86_64-windows/gfx1100"]).diagnostics) == 1


def test_the_text_groups_by_cause_and_names_what_was_not_checked(tmp_path):
    write(tmp_path, TREE)
    run = devcheck(tmp_path, "--port-to", "gfx942")
    assert run.returncode == 1
    lines = run.out.splitlines()
    assert lines[0] == (
        "Porting to gfx942: 2 new findings with 1 cause; 1 file not wholly checked; "
        "1 note on what was not checked"
    )
    assert lines[2].startswith("[lane-mask] ") and lines[2].endswith(": 2 places in 1 file")
    assert [line.split(": ")[0] for line in lines[3:5]] == ["  votes.cu:1:46", "  votes.cu:2:45"]
    assert lines[lines.index("Not checked") + 1].startswith("  lost.cu: ")


def test_a_port_with_nothing_new_exits_0(tmp_path):
    write(tmp_path, {"old.cu": BAD})
    run = devcheck(tmp_path, "--port-to", "aarch64-linux")
    assert (run.returncode, run.out) == (0, "Porting to aarch64-linux: no new findings\n")


def test_markdown_keeps_the_users_text_as_text(tmp_path):
    write(tmp_path, {"a`[x](y).cu": VOTES})
    lines = devcheck(tmp_path, "--port-to", "gfx942", "--format", "markdown").out.splitlines()
    assert lines[0].startswith("## Porting to gfx942: 2 new findings with 1 cause; 1 note")
    assert lines[4].endswith("| `lane-mask` | 2 places in 1 file |")
    assert "- `` a`[x](y).cu:1 ``: kernel `a` gives `__shfl_sync` a 32-bit mask" in lines


def test_a_suppression_for_another_target_is_not_called_unused():
    text = VOTES.replace("; }\n", "; } // devcheck: ignore[lane-mask]\n")
    assert places(check({"a.cu": text})) == places(check({}, port_to=["gfx942"])) == []


@pytest.mark.parametrize("name", ["gfx1", "windows", "sm_80/x86_64-linux", "native"])
def test_an_unknown_target_is_refused(name):
    with pytest.raises(api.UsageError, match="unknown"):
        check({}, port_to=[name])


def test_a_built_in_that_hip_lacks_is_named_as_the_cause(repository):
    report = check({"a.cu": "__global__ void k() { __trap(); }\n"}, port_to=["gfx942"])
    assert "HIP is not known to have `__trap`" in report.files[0].reason
