"""The command-line model, and the flags that it passes on."""

import os
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from devcheck.builds.commands.flags import compile_flags
from devcheck.builds.commands.flow import connect
from devcheck.builds.database import flags_of
from devcheck.model.builds import Build
from devcheck.model.commands import Invocation, Script
from devcheck.model.targets import DEVICES, HOSTS
from devcheck.rules import all_rules
from tests.building import parse


def flags(line, cwd="/project"):
    return compile_flags(parse(shlex.split(line), cwd))


@pytest.mark.parametrize(
    ("line", "tool"),
    [
        ("/usr/local/cuda/bin/nvcc -c a.cu", "nvcc"),
        ("ccache /opt/rocm/bin/hipcc -c a.cpp", "hipcc"),
        ("env A=1 sccache amdclang++ -c a.hip", "clang"),
        ("cmake -E env A=1 clang++-19 -c a.hip", "clang"),
        ("'C:\\LLVM\\bin\\Clang.exe' -c a.cu", "clang"),
        ("icpx -fsycl a.cpp", "icpx"),
        ("aarch64-linux-gnu-g++-12 -c a.cpp", "gcc"),
        ("c++ -Xarch_host -O2 a.hip", "clang"),
        ("${LLVM_LINK} a.bc", "llvm-link"),
        ("${LAUNCHER} ${CUDA_NVCC_EXECUTABLE} a.cu", "nvcc"),
        ("${CXX} -gencode arch=compute_80,code=sm_80 a.cu", "nvcc"),
        ("llc-19 a.bc", "llc"),
        ("ld.lld -shared a.o", "linker"),
        ("echo nvcc -c a.cu", None),
        ("clang-format -i a.cu", None),
        ("${CXX} -c a.cpp", None),
        ("ccache", None),
    ],
)
def test_tool(line, tool):
    command = parse(shlex.split(line))
    assert (command and command.tool) == tool


@pytest.mark.parametrize(
    ("line", "language"),
    [
        ("nvcc -c a.cu", "cuda"),
        ("nvcc -c a.cpp", None),
        ("nvcc -x cu -c a.cpp", "cuda"),
        ("nvcc -x=c++ -c a.cu", None),
        ("nvcc -c a.cpp -o a.cu", None),
        ("nvcc_wrapper -c a.cpp", "cuda"),
        ("hipcc -c a.cu", "hip"),
        ("hipcc -c a.c", None),
        ("hipcc -x c++ -c a.cpp", None),
        ("clang++ -xhip -c a.cu", "hip"),
        ("clang++ -c a.cu", "cuda"),
        ("icpx -fsycl -c a.cpp", "sycl"),
        ("clang -fopenmp -c a.c", None),
        ("clang -fopenmp --offload-arch=gfx90a -c a.c", "openmp"),
        ("icx -fiopenmp -fopenmp-targets=spir64 -c a.c", "openmp"),
        ("gcc -fopenmp -foffload=nvptx-none -c a.c", "openmp"),
        ("gcc -fopenmp -foffload=disable -c a.c", None),
        ("nvc++ -mp=gpu -c a.cpp", "openmp"),
        ("g++ -c a.cpp", None),
    ],
)
def test_language(line, language):
    assert flags(line).language == language


@pytest.mark.parametrize(
    ("line", "arch"),
    [
        ("nvcc -arch sm_90a a.cu", ("sm_90a",)),
        ("nvcc -arch=native a.cu", ("native",)),
        (
            "nvcc -gencode arch=compute_70,code=sm_70 "
            "--generate-code=arch=compute_80,code=[compute_80,sm_80] a.cu",
            ("sm_70", "sm_80"),
        ),
        ("hipcc --offload-arch=gfx90a:xnack+,gfx90a:xnack-,gfx9999 a.hip", ("gfx90a", "gfx9999")),
        ("hipcc --offload-arch=gfx906,gfx908 --no-offload-arch=gfx906 a.hip", ("gfx908",)),
        ("clang -fopenmp -Xopenmp-target=nvptx64-nvidia-cuda -march=sm_75 a.c", ("sm_75",)),
    ],
)
def test_architectures_keep_their_names_so_that_a_run_can_say_which_it_lacks(line, arch):
    assert flags(line).arch == arch


@pytest.mark.parametrize(
    ("line", "host"),
    [
        ("clang --target=aarch64-unknown-linux-gnu a.hip", "aarch64-linux"),
        ("clang -target x86_64-pc-windows-msvc a.hip", "x86_64-windows"),
        ("nvcc -ccbin /usr/bin/powerpc64le-linux-gnu-g++ a.cu", "ppc64le-linux"),
        ("nvcc -Xcompiler -mcpu=neoverse-v2 a.cu", "aarch64-linux"),
        ("clang --target=riscv64-linux-gnu a.hip", None),
        ("clang a.hip", None),
    ],
)
def test_only_known_hosts(line, host):
    assert flags(line).host == host


def test_paths_become_absolute_single_words():
    found = flags(
        "g++ -I inc -I../up -isystem /sys -iquoteq -include cfg.h -D A=1 -UB -Wp,-DC a.cpp"
    )
    assert found.host_flags == found.device_flags
    assert found.host_flags == (
        *("-I/project/inc", "-I/up", "-isystem/sys", "-iquote/project/q"),
        *("-include/project/cfg.h", "-DA=1", "-UB", "-DC"),
    )


def test_forced_include_is_found_along_the_include_path(tmp_path):
    (tmp_path / "inc").mkdir()
    (tmp_path / "inc/cfg.h").touch()
    assert (
        flags("g++ -include cfg.h -Iinc", tmp_path).host_flags[0] == f"-include{tmp_path}/inc/cfg.h"
    )


def test_clang_keeps_a_one_sided_flag_to_its_side():
    found = flags(
        "hipcc -Xarch_host -DH -Xarch_device -fshort-enums -Xarch_gfx1030 -DG -DALL "
        "-Xarch_host -mavx -Xarch_host -mlong-double-64 -mwavefrontsize64 a.hip"
    )
    assert found.host_flags == ("-DH", "-DALL", "-mavx", "-mlong-double-64")
    assert found.device_flags == ("-fshort-enums", "-DALL", "-mavx", "-mwavefrontsize64")
    assert found.arch_flags == {
        "gfx1030": ("-fshort-enums", "-DG", "-DALL", "-mavx", "-mwavefrontsize64")
    }


def test_nvcc_gives_the_hosts_macros_to_both_sides_but_not_its_abi():
    found = flags(
        r"nvcc -Xcompiler -DX,-fshort-enums '--compiler-options=-mavx -malign-double' "
        r"-funsigned-char -Ia,b -isystem=/s '-DL=1\,2' --std c++17 -Xptxas -DNO a.cu"
    )
    shared = ("-I/project/a", "-I/project/b", "-isystem/s", "-DL=1,2", "-std=c++17")
    assert found.host_flags == ("-DX", "-fshort-enums", "-mavx", "-funsigned-char", *shared)
    assert found.device_flags == ("-DX", "-mavx", *shared)
    assert found.cuda_compiler == "nvcc"


def test_flags_with_no_compiler():
    assert flags_of(["-x", "cuda", "-DA"], "/").cuda_compiler is None
    assert flags_of(["-Xarch_host", "-DA"], "/").device_flags == ()
    assert flags_of(["-Xcompiler", "-DA", "-arch=sm_70"], "/").device_flags == ("-DA",)
    assert flags_of([], "/").host_flags == ()


def test_response_files(tmp_path):
    (tmp_path / "outer.rsp").write_bytes(b'\xef\xbb\xbf-I"a b"\r\n@inner.rsp\r\n')
    (tmp_path / "inner.rsp").write_text("-DINNER")
    expected = (f"-I{tmp_path}/a b", "-DINNER", "-DLAST")
    assert flags("clang @outer.rsp -DLAST", tmp_path).host_flags == expected
    assert flags("nvcc --options-file outer.rsp -DLAST", tmp_path).host_flags == expected
    assert flags("nvcc -optf=outer.rsp -DLAST", tmp_path).host_flags == expected


@pytest.mark.parametrize("name", ["absent", "itself", "pipe"])
def test_a_response_file_that_cannot_be_read_leaves_the_command_incomplete(tmp_path, name):
    (tmp_path / "itself").write_text("@itself @itself")
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
    command = parse(["clang", f"@{name}", "-DA"], tmp_path)
    assert not command.is_complete
    assert compile_flags(command).host_flags == ("-DA",)


UNTRUSTED = [
    "-fplugin=evil.so",
    "-fpass-plugin=evil.so",
    "-Xclang -load -Xclang evil.so",
    "-Xclang=-load -Xclang=evil.so",
    "-Xarch_host -fplugin=evil.so",
    "-Xcompiler -fplugin=evil.so",
    "-Wp,-MD,evil.d",
    "-o evil",
    "-MD -MF evil.d",
    "-MJ evil.json",
    "-include-pch evil.pch",
    "-Xclang -include-pch -Xclang evil.pch",
    "-fmodules -fmodules-cache-path=evil -fmodule-map-file=evil",
    "--config evil.cfg",
    "--config=evil.cfg",
    "-ivfsoverlay evil.yaml",
    "-mllvm -evil",
    "-B evil --gcc-toolchain=evil --sysroot=evil -resource-dir evil",
    "--serialize-diagnostics evil -ftime-trace=evil -save-temps",
    "-D -fplugin=evil.so",
    "-D '' -U ''",
    "-I ''",
    "-std=evil -march=evil -march=native -fpack-struct=evil",
    "@evil",
]


@pytest.mark.parametrize("compiler", ["clang", "nvcc", "g++"])
@pytest.mark.parametrize("untrusted", UNTRUSTED)
def test_untrusted_flags_are_not_passed_on(compiler, untrusted):
    found = flags(f"{compiler} -DBEFORE {untrusted} -DAFTER -c a.cu")
    assert found.host_flags == found.device_flags == ("-DBEFORE", "-DAFTER")


PARTS = """-I -D -U -x -o -include -isystem -Xclang -Xcompiler -Xarch_host -Xarch_device
-Xarch_gfx906 --options-file -gencode -arch -target -mcpu= --offload-arch= gfx906 gfx1030 sm_80 hip
cu ir a.cu a.bc ocml.bc oclc_isa_version_906.bc -fshort-enums -fpack-struct -fopenmp -nogpulib
-emit-llvm -mwavefrontsize64 -mlink-bitcode-file -Wp, -fplugin= -load $X @ , = - " \\ \0"""
WORD = st.lists(st.sampled_from(PARTS.split()) | st.text(max_size=3), min_size=1, max_size=2).map(
    "".join
)
PROGRAM = st.sampled_from(["nvcc", "hipcc", "clang", "gcc", "llvm-link", "llc", "ld.lld"])
SAFE = ("-I/", "-isystem/", "-include/", "-D", "-U", "-fshort-", "-fpack-struct", "-mwavefront")


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(PROGRAM, st.lists(WORD, max_size=12))
def test_any_command_line_gives_safe_flags_and_breaks_no_rule(program, words):
    command = parse([program, *words], "/nowhere")
    found = compile_flags(command)
    passed = [*found.host_flags, *found.device_flags]
    for flag in passed + [flag for own in found.arch_flags.values() for flag in own]:
        assert flag.startswith(SAFE) and len(flag) > 2 and "\0" not in flag
    assert found.arch_flags.keys() <= DEVICES.keys()
    assert found.host in (None, *HOSTS)
    build = Build(connect(Script((Invocation(command.words, command.cwd),) * 2)))
    for rule in all_rules().values():
        assert all(finding.help for finding in (rule.build(build) if rule.build else ()))
