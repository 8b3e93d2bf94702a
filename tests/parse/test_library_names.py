"""The built-in CUB and SYCL have the names, values and layouts of the vendors' own headers.

The lists come from those headers, so a test is skipped where they are absent. CUB comes with
nvcc. SYCL's are in PyPI's `intel-sycl-rt`, or under `$CMPLR_ROOT`, which oneAPI sets.
"""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from devcheck.libclang import api as c
from tests.parse.vendor_headers import Claims, Outline, instance_of, is_class
from tests.parsing import errors


def folder_with(header, candidates):
    return next((folder for folder in candidates if (folder / header).exists()), None)


TOOLKITS = [Path(shutil.which("nvcc") or "/bin/nvcc").resolve().parents[1], Path("/usr/local/cuda")]
CCCL = folder_with("cub/cub.cuh", [toolkit / "include" / "cccl" for toolkit in TOOLKITS])
PREFIXES = [os.environ.get("CMPLR_ROOT", sys.prefix), sys.prefix]
DPCPP = folder_with("sycl/sycl.hpp", [Path(prefix) / "include" for prefix in PREFIXES])
needs_cub = pytest.mark.skipif(not CCCL, reason="the CUDA toolkit is not installed")
needs_sycl = pytest.mark.skipif(not DPCPP, reason="DPC++'s headers are not installed")

# What CUB's own kernels are made of. It is in `cub::`, but programs do not use it.
CUB_INTERNALS = re.compile(
    r"va_printf|Unrolled.*|.*Volatile(Pointer|Ptr)|.*Internal.*|Nominal.*|.*Cache(Tag)?|SerialMerge"
    r"|BinaryOpHasIdxParam|BaseDigitExtractor|RadixSortTwiddle|ChainedPolicy|.*(Kernel|Strategy)"
    r"|Block(Load|Store)Type|.*EmptyCallback|CallBack|lane_id|temp_storage"
)


@pytest.fixture(scope="module")
def cccl():
    outline = Outline("#include <cub/cub.cuh>", "cuda", [CCCL])
    yield outline
    outline.close()


def cub_claims(outline, scope):
    claims = Claims()
    for cursor in outline.namespace("cub"):
        name, path = c.name_of(cursor), outline.path(c.position_of(cursor).written()[0])
        if Path(path).parent.name in ("agent", "dispatch") or CUB_INTERNALS.fullmatch(name):
            continue
        claims.name(scope, cursor)
        if is_class(cursor) and name.startswith(("Block", "Warp", "Device")):
            claims.members(instance_of(scope, cursor), cursor)
    return claims


@needs_cub
@pytest.mark.parametrize(
    ("scope", "header", "language"),
    [("cub", "cub/cub.cuh", "cuda"), ("hipcub", "hipcub/hipcub.hpp", "hip")],
)
def test_cub_has_every_public_name_and_value(cccl, scope, header, language):
    claims = cub_claims(cccl, scope)
    assert len(claims.lines) > 300
    unmet = claims.unmet(header, language)
    assert [name for name in unmet if not CUB_INTERNALS.fullmatch(name.split("::")[-1])] == []


SYCL_SCOPES = """
    access usm native half_precision info info::device info::platform info::context info::queue
    info::kernel info::kernel_device_specific info::event info::event_profiling property
    property::queue property::buffer ext::oneapi ext::oneapi::this_work_item
""".split()
SYCL_CLASSES = """
    queue handler device platform context event kernel stream sub_group exception interop_handle
    vec<float,4> marray<float,4> id<2> range<2> nd_range<2> item<2> nd_item<2> h_item<2> group<2>
    buffer<int> accessor<int> host_accessor<int> local_accessor<int> span<int>
    multi_ptr<int,sycl::access::address_space::global_space>
    kernel_bundle<sycl::bundle_state::executable>
""".split()
# DPC++'s own helpers, members that its extensions add, and what few programs use.
SYCL_LEFT_OUT = re.compile(
    r".*[A-Z].*|ext_.*|.*(_traits|impl|_proxy|_internal|_base|_free_function)|is_same_type|graph"
    r"|remove_cv_ref_t|rev_iterator|is_not_power_of_two|get_(precision|width|stream_mode)"
    r"|reference_count|max_num_work_groups_sync|backend_(input|return)_t|make_image|owner_less"
    r"|weak_object|is_compile_time_property|in_order|enable_profiling|priority_\w+|discard_events"
    r"|(no_)?immediate_command_list|use_default_stream"
)
SYCL_VALUES = [
    *(
        f"sycl::{kind}<{element}, {lanes}>"
        for kind in ("vec", "marray")
        for element in ("char", "short", "int", "long", "sycl::half", "float", "double")
        for lanes in (1, 2, 3, 4, 8, 16)
    ),
    *(f"sycl::{kind}<{rank}>" for kind in ("id", "range", "nd_range") for rank in (1, 2, 3)),
    *"sycl::half sycl::ext::oneapi::bfloat16 sycl::global_ptr<int> sycl::span<int>".split(),
    *"sycl::memory_order sycl::memory_scope sycl::access::mode sycl::aspect sycl::backend".split(),
]


@pytest.fixture(scope="module")
def dpcpp():
    samples = (f"struct S{index} {{ {type} x; }};\n" for index, type in enumerate(SYCL_VALUES))
    source = f"#include <sycl/sycl.hpp>\nnamespace samples {{\n{''.join(samples)}}}"
    outline = Outline(source, "sycl", [DPCPP])
    yield outline
    outline.close()


def sycl_claims(outline):
    claims = Claims()
    instances = {instance.partition("<")[0]: f"sycl::{instance}" for instance in SYCL_CLASSES}
    for scope in ("sycl", *(f"sycl::{name}" for name in SYCL_SCOPES)):
        for cursor in outline.namespace(scope):
            claims.name(scope, cursor)
            if scope == "sycl" and is_class(cursor) and c.name_of(cursor) in instances:
                claims.members(instances[c.name_of(cursor)], cursor)
    return claims


@needs_sycl
def test_sycl_has_every_public_name_and_value(dpcpp):
    claims = sycl_claims(dpcpp)
    assert len(claims.lines) > 1000
    unmet = claims.unmet("sycl/sycl.hpp", "sycl")
    assert [name for name in unmet if not SYCL_LEFT_OUT.fullmatch(name.split("::")[-1])] == []


@needs_sycl
def test_the_enumerations_that_sycl_extensions_declare_have_the_real_values(dpcpp):
    claims = Claims()
    for scope in ("sycl::ext::oneapi::experimental", "sycl::ext::oneapi::experimental::matrix"):
        for cursor in dpcpp.namespace(scope):
            claims.name(scope, cursor)
    unmet = claims.unmet("sycl/sycl.hpp", "sycl")
    constants = [label for label, line in claims.lines.items() if "static_assert" in line]
    declared = {label for label in constants if label.rpartition("::")[0] not in unmet}
    assert len(declared) > 100
    assert sorted(declared.intersection(unmet)) == []


@needs_sycl
@pytest.mark.parametrize("side", ["host", "device"])
def test_sycl_values_have_the_real_layouts(dpcpp, side):
    real = map(c.type_of, dpcpp.namespace("samples"))
    source = "#include <sycl/sycl.hpp>\n" + "".join(
        f"static_assert(sizeof({name}) == {c.size_of(type)}"
        f" && alignof({name}) == {c.alignment_of(type)});\n"
        for name, type in zip(SYCL_VALUES, real, strict=True)
    )
    assert errors(source, "sycl", side) == []
