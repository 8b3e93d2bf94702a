"""Finding and reading compile databases."""

import json
import shutil
import subprocess

import pytest

from devcheck.builds.database import Databases
from devcheck.model.errors import UsageError
from tests.building import check, corrected, found


def write(folder, *entries):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "compile_commands.json"
    path.write_text(json.dumps(entries, indent=1))
    return path


def entry(folder, command, file="k.hip"):
    key = "command" if isinstance(command, str) else "arguments"
    return {"directory": str(folder), "file": file, key: command}


def host_flags(source, explicit=None):
    found = Databases().compiles_of(str(source), explicit and str(explicit))
    return found[0].flags.host_flags if found else None


@pytest.mark.parametrize(
    "command",
    ['ccache hipcc "-DA=a b" -Iinc -c k.hip', ["ftn-wrapper", "-DA=a b", "-I", "inc", "k.hip"]],
)
def test_both_forms(tmp_path, command):
    write(tmp_path, entry(tmp_path, command))
    assert host_flags(tmp_path / "k.hip") == ("-DA=a b", f"-I{tmp_path}/inc")
    assert host_flags(tmp_path / "unlisted.hip") is None


@pytest.mark.parametrize("place", [".", "src", "build", "build-hip", "out/build/debug"])
def test_usual_places(tmp_path, place):
    write(tmp_path / place, entry(tmp_path, "hipcc -DFOUND", "src/k.hip"))
    assert host_flags(tmp_path / "src/k.hip") == ("-DFOUND",)


def test_the_nearest_database_that_lists_the_file_wins(tmp_path):
    write(tmp_path, entry(tmp_path, "hipcc -DFAR", "a/b/k.hip"))
    write(tmp_path / "a", entry(".", "hipcc -DNEAR", "b/k.hip"))
    write(tmp_path / "a/b", entry(".", "hipcc -DOTHER", "other.hip"))
    assert host_flags(tmp_path / "a/b/k.hip") == ("-DNEAR",)
    assert host_flags(tmp_path / "a/b/k.hip", explicit=tmp_path) == ("-DFAR",)


def test_the_search_ends_at_the_top_of_the_repository(tmp_path):
    write(tmp_path, entry(tmp_path, "hipcc -DOUTSIDE", "repo/k.hip"))
    (tmp_path / "repo/.git").mkdir(parents=True)
    assert host_flags(tmp_path / "repo/k.hip") is None


def test_a_tree_reached_through_a_link(tmp_path):
    write(tmp_path / "real", entry(tmp_path / "real", "hipcc -DA"))
    (tmp_path / "link").symlink_to(tmp_path / "real")
    assert host_flags(tmp_path / "link/k.hip") == ("-DA",)


def test_the_offload_build_of_a_file_is_preferred(tmp_path):
    commands = ["g++ -DCPU -c k.cpp", "hipcc -DGPU -c k.cpp"]
    write(tmp_path, *(entry(tmp_path, command, "k.cpp") for command in commands))
    assert host_flags(tmp_path / "k.cpp") == ("-DGPU",)


def test_a_missing_explicit_database_is_a_usage_error(tmp_path):
    with pytest.raises(UsageError, match="no compile database at"):
        host_flags(tmp_path / "k.hip", explicit=tmp_path)


def test_as_windows_saves_it(tmp_path):
    path = write(tmp_path, entry(tmp_path, "hipcc -DA -Xarch_host -fshort-enums k.hip"))
    clean = check(path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert host_flags(tmp_path / "k.hip") == ("-DA", "-fshort-enums")
    assert check(path) == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "line 1"),
        (b'[{"directory": "."\n', "line 2"),
        (b"{}", "Expected `array`"),
        (b'[{"file": "k.hip", "command": "nvcc"}]', "`directory`"),
        (b'[{"directory": ".", "file": "k.hip"}]', "`command` or `arguments`"),
        (b'[{"directory": ".", "file": "k.hip", "arguments": [1]}]', "$[0].arguments[0]"),
        (b'[{"directory": ".", "file": "k.hip", "command": "nvcc \\"a"}]', "entry 1"),
        (b'[{"directory": ".", "file": "k.hip", "command": "nvcc\xc2\xa0-DA"}]', "no-break space"),
        (b"[[]]", "Expected `object`"),
        ("[]".encode("utf-16"), "UTF-16"),
    ],
    ids=range(10),
)
def test_a_malformed_database_gets_one_line(tmp_path, content, cause):
    path = tmp_path / "compile_commands.json"
    path.write_bytes(content)
    databases = Databases()
    assert not databases.compiles_of(str(tmp_path / "k.hip"), None)
    (problem,) = databases.problems.values()
    assert cause in problem and "\n" not in problem
    assert [(f.status, f.reason) for f in check(path).files] == [("failed", problem)]
    assert check(path, databases=databases).files == ()


def test_commands_are_checked_where_they_are_written(tmp_path):
    path = write(
        tmp_path,
        entry(tmp_path, "hipcc -Xarch_host -fshort-enums -c a.hip", "a.hip"),
        entry(tmp_path, ["CC", "-Xclang", "-mlink-bitcode-file", "-Xclang", "ocml.bc", "k.hip"]),
    )
    report = check(path)
    lines = path.read_text().splitlines()
    places = [finding.location for finding in report.diagnostics]
    marked = [lines[at.line - 1][at.column - 1 : at.end_column - 1] for at in places]
    assert marked == ["-fshort-enums", "ocml.bc"]
    assert corrected(report.diagnostics[0]) == "hipcc -c a.hip -fshort-enums"


def test_the_entries_of_the_sources_in_a_run_are_checked(tmp_path):
    bad = "hipcc -Xarch_host -fshort-enums -c "
    write(tmp_path, *(entry(tmp_path, bad + name, name) for name in ("other.hip", "k.hip")))
    databases = Databases()
    databases.compiles_of(str(tmp_path / "k.hip"), None)
    report = check(databases=databases)
    assert found(report) == [(10, "abi-flag", "error")]
    assert [(f.language, f.status) for f in report.files] == [("compile-commands", "checked")]


def configure(tmp_path, language, source, body, *options):
    (tmp_path / source).touch()
    (tmp_path / "my include").mkdir()
    (tmp_path / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 3.20)
        project(sample {language})
        add_library(sample OBJECT {source})
        target_include_directories(sample PRIVATE "my include")
        target_compile_definitions(sample PRIVATE [[NAME="a b"]])
        {body}"""
    )
    command = ["cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    flags = Databases().compiles_of(str(tmp_path / source), None)[0].flags
    assert {f"-I{tmp_path}/my include", '-DNAME="a b"'} <= set(flags.device_flags)
    assert set(flags.host_flags) - set(flags.device_flags) == {"-fshort-enums"}
    for name in ("CMakeLists.txt", "build/compile_commands.json"):
        assert [finding.rule for finding in check(tmp_path / name).diagnostics] == ["abi-flag"]
    return flags


@pytest.mark.skipif(
    not all(map(shutil.which, ["cmake", "clang++-19"])), reason="needs cmake, clang-19"
)
def test_a_database_that_cmake_wrote_for_clang(tmp_path):
    body = """target_compile_options(sample PRIVATE -xhip --offload-arch=gfx906
        "SHELL:-Xarch_host -fshort-enums")"""
    flags = configure(tmp_path, "CXX", "k.cpp", body, "-DCMAKE_CXX_COMPILER=clang++-19")
    assert (flags.language, flags.arch) == ("hip", ("gfx906",))


@pytest.mark.skipif(not all(map(shutil.which, ["cmake", "nvcc"])), reason="needs cmake and nvcc")
def test_a_database_that_cmake_wrote_for_nvcc(tmp_path):
    body = "target_compile_options(sample PRIVATE -Xcompiler=-fshort-enums)"
    flags = configure(tmp_path, "CUDA", "k.cu", body, "-DCMAKE_CUDA_ARCHITECTURES=80;90")
    assert (flags.language, flags.arch, flags.cuda_compiler) == ("cuda", ("sm_80", "sm_90"), "nvcc")
