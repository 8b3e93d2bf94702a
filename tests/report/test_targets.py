import os
import subprocess
from functools import cache
from pathlib import Path

import pytest

from devcheck.libclang import api as c
from devcheck.model.errors import UsageError
from devcheck.model.features import FEATURES, feature_of
from devcheck.model.targets import DEVICES, HOSTS, choose_targets, devices_named
from devcheck.report.targets_page import targets_page
from tests.declarations import NVCC, cuda_folder, outermost, parse
from tests.parsing import errors


def test_the_page_is_current():
    assert (Path(__file__).parents[2] / "docs" / "targets.md").read_text() == targets_page()


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(UsageError, match=r"sm_80, .*gfx90a"):
        devices_named("gfx1")


def test_a_language_keeps_its_default_when_no_architecture_suits_it():
    (target,) = choose_targets("cuda", (), ("gfx1100",), "nvcc")
    assert target.name == "x86_64-linux/sm_80"


@pytest.mark.parametrize(("name", "row"), [("compute_90a", "sm_90a"), ("gfx90a:xnack+", "gfx90a")])
def test_features_do_not_change_the_row(name, row):
    assert devices_named(name) == [DEVICES[row]]


@pytest.mark.parametrize("host", HOSTS.values(), ids=HOSTS)
def test_a_hosts_row_agrees_with_clang(host):
    digits = {"64-bit double": 53, "80-bit x87": 64, "128-bit IEEE": 113}.get(host.long_double, 106)
    source = f"""
        static_assert(__LDBL_MANT_DIG__ == {digits});
        static_assert(((char)-1 < 0) == {int(host.signed_char)});
        static_assert(sizeof(long) * 8 == {host.long_bits});
    """
    assert errors(source, "openmp", "host", host.name) == []


@pytest.mark.skipif(not NVCC, reason="nvcc is not installed")
@pytest.mark.parametrize("name", ["sm_80", "sm_90a", "sm_100f", "sm_120a"])
def test_a_shared_memory_limit_is_that_of_ptxas(tmp_path, name):
    source = tmp_path / "a.cu"
    source.write_text("__global__ void k(int *i) { __shared__ char s[1 << 19]; *i = ++s[*i]; }")
    command = [NVCC, "-cubin", f"-arch={name}", source, "-o", os.devnull]
    said = subprocess.run(command, capture_output=True, text=True).stderr
    assert f"{DEVICES[name].shared_limit:#x} max" in said


@cache
def device_functions(capability):
    """The name and the last parameter of each function that CUDA's own headers declare."""
    flags = ["-x", "cuda", "-nogpuinc", "-nogpulib", "--cuda-host-only", f"-I{cuda_folder()}"]
    source = "#include <cuda_runtime.h>\n#include <cuda_fp16.h>\n#include <cuda_bf16.h>"
    parsed = parse(source, [*flags, "-D__CUDACC__", f"-D__CUDA_ARCH__={capability}"])
    found = {
        (c.name_of(one), c.spelling_of(c.value_type(last)))
        for one in outermost(parsed.root)
        for last in c.parameter_types(c.type_of(one))[-1:]
    }
    parsed.close()
    return found


@pytest.mark.skipif(not NVCC, reason="nvcc is not installed")
@pytest.mark.parametrize("since", sorted({feature.since for feature in FEATURES}))
def test_features_start_where_cudas_headers_say(since):
    def needing(capability):
        found = (feature_of(*function) for function in device_functions(capability))
        return {one.title for one in found if one and one.since == since}

    listed = {one.title for one in FEATURES if one.since == since and "::" not in one.functions}
    assert (needing(since - 10), needing(since)) == (set(), listed)
