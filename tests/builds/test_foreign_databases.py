"""Compile databases from Windows, from hipcc and icpx with OpenMP, and with real SDK folders."""

import json

import pytest

from devcheck.builds.commands.windows import split_command
from tests.project.trees import check, coverage, places

pytestmark = pytest.mark.usefixtures("repository")

KERNEL = '#include "factor.h"\n__global__ void k(double *x) { *x *= FACTOR; }\n'
HEADERS = {"a/factor.h": "#define FACTOR 0.1\n", "my lib/factor.h": "#define FACTOR 0.1L\n"}


def database(command, file="src/k.cu", directory="."):
    entry = {"directory": directory, "file": file, "command": command}
    return {"compile_commands.json": json.dumps([entry])}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (r'"C:\Program Files\x.exe" -Ia\b', [r"C:\Program Files\x.exe", r"-Ia\b"]),
        (r'a\\\b d"e f"g h', [r"a\\\b", "de fg", "h"]),
        (r"a\\\"b c", [r"a\"b", "c"]),
        (r'a\\\\"b c" d ""', [r"a\\b c", "d", ""]),
    ],
)
def test_words_are_split_as_the_c_runtime_does(line, words):
    assert split_command(line) == words


@pytest.mark.parametrize(
    "command",
    [
        r'C:\CUDA\bin\nvcc.exe -I"D:\dev\app\my lib" -c D:\dev\app\src\k.cu',
        r'"C:\Program Files\nvcc.exe" -Xcompiler "/EHsc /W3" -I"..\my lib" -c ..\src\k.cu',
        r'clang-cl.exe /nologo -x cuda /I"..\my lib" /std:c++17 /c ..\src\k.cu',
    ],
)
def test_a_database_from_windows_gives_its_folders_and_its_host(command):
    entry = database(command, r"D:\dev\app\src\k.cu", r"D:\dev\app\build")
    files = HEADERS | entry | {"src/k.cu": KERNEL, "build/empty": ""}
    assert places(check(files)) == []  # There `long double` is a `double`.
    assert [rule for _, _, rule in places(check(files, host=["x86_64-linux"]))] == ["long-double"]


@pytest.mark.parametrize(
    ("command", "device"),
    [
        ("hipcc -fopenmp --offload-arch=gfx942", "gfx942"),
        ("icpx -fiopenmp -fopenmp-targets=spir64", "spirv64"),
    ],
)
def test_target_regions_are_checked_whichever_driver_builds_them(command, device):
    source = "void f(double *x) {\n#pragma omp target map(x[0:1])\n  *x *= 0.1L;\n}\n"
    (found,) = check(database(f"{command} -c a.cpp", "a.cpp") | {"a.cpp": source}).diagnostics
    assert (found.rule, found.targets) == ("long-double", (f"x86_64-linux/{device}",))


def test_an_sdks_own_folder_does_not_replace_the_built_in_declarations(tmp_path_factory):
    sdk = tmp_path_factory.mktemp("cuda")
    (sdk / "cuda_runtime.h").write_text("#error only nvcc can read this\n")
    (sdk / "extra.h").write_text("#define FACTOR 0.1L\n")
    source = "#include <cuda_runtime.h>\n" + KERNEL.replace('"factor.h"', "<extra.h>")
    report = check(database(f"nvcc -I{sdk} -c src/k.cu") | {"src/k.cu": source})
    assert [rule for _, _, rule in places(report)] == ["long-double"]
    assert coverage(report, "src/k.cu") == ("checked", 1, 1)
