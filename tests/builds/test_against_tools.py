"""The flags that are worked out, against those that the real `cmake` and `make` give."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from devcheck.builds.commands.flags import compile_flags
from devcheck.builds.search import BuildFiles
from devcheck.text.file_types import is_source
from tests.building import parse

DATA = Path(__file__).parent / "data"
ENVIRONMENT = {"PATH": os.environ["PATH"]}


def cases(tool):
    return pytest.mark.parametrize("name", sorted(path.name for path in (DATA / tool).iterdir()))


def copied(tool, name, folder):
    """A fixture's `sources.txt` lists the empty sources that it needs."""
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    top = shutil.copytree(DATA / tool / name, folder.resolve() / name)
    for source in (top / "sources.txt").read_text().split():
        (top / source).parent.mkdir(parents=True, exist_ok=True)
        (top / source).touch()
    return top


def worked_out(top):
    builds = BuildFiles({}, lambda _: str(top))
    paths = [str(path) for path in top.rglob("*") if is_source(str(path))]
    found = [(path, build) for path in paths for build in builds.compiling(path)]
    compiles = [one for path, build in found for one in build.compiles_of(path)]
    assert all(one.is_complete and not one.undecided for one in compiles)
    generated = {path: one for _, build in found for path, one in build.build.generated.items()}
    return sorted(described(one.path, one.flags) for one in compiles), generated


def described(path, flags):
    """The order of include folders matters, and that of the other flags does not."""
    sides = [
        ([flag for flag in side if flag.startswith(("-I", "-i"))], sorted(set(side)))
        for side in (flags.host_flags, flags.device_flags)
    ]
    return path, flags.language or "", sorted(flags.arch), sides


@cases("cmake")
def test_cmake(tmp_path, name):
    top = copied("cmake", name, tmp_path)
    if any(top.rglob("*.cu")) and not shutil.which("nvcc"):
        pytest.skip("nvcc is not installed")
    ours, generated = worked_out(top)
    build = top / ".cmake-build"
    command = ["cmake", "-S", top, "-B", build, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
    run = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = [(e["file"], parse(shlex.split(e["command"]), e["directory"])) for e in entries]
    assert ours == sorted(described(path, compile_flags(command)) for path, command in commands)
    assert {path: one.data for path, one in generated.items()} == {
        str(path): path.read_bytes() for path in build.rglob("*.h")
    }


@cases("make")
def test_make(tmp_path, name):
    top = copied("make", name, tmp_path)
    ours, _ = worked_out(top)
    run = subprocess.run(["make", "-nw"], cwd=top, env=ENVIRONMENT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    theirs, folders = [], []
    for line in run.stdout.replace("\\\n", " ").splitlines():
        if "Entering directory" in line:
            folders.append(line.split("'")[1])
        elif "Leaving directory" in line:
            folders.pop()
        elif command := parse(shlex.split(line), folders[-1]):
            sources = (command.path(a.value) for a in command.inputs if is_source(a.value))
            theirs += (described(path, compile_flags(command)) for path in sources)
    assert ours
    assert ours == sorted(theirs)
