"""The pre-commit hook and the GitHub action."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from identify.identify import tags_from_filename

from devcheck.text.file_types import HEADERS, SOURCES
from tests.command import BAD, GOOD, ROOT, write

(HOOK,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())


@pytest.mark.parametrize(
    "name",
    [
        *(f"src/a{suffix}" for suffix in sorted(SOURCES | HEADERS | {".ll", ".bc", ".cl", ".py"})),
        *("build.sh", "Makefile", "src/Makefile", "rules.mk", "CMakeLists.txt", "a/gpu.cmake"),
        "compile_commands.json",
    ],
)
def test_the_hook_takes(name):
    assert re.search(HOOK["files"], name)


@pytest.mark.parametrize("name", ["README.md", "a.pyc", "a.cu.orig", "notes.txt", "a.json", "chip"])
def test_the_hook_leaves(name):
    assert not re.search(HOOK["files"], name)


def test_the_hook_does_not_rely_on_file_types():
    """A type would silently drop the files that pre-commit does not know."""
    assert "cuda" in tags_from_filename("a.cu")
    assert not {"types", "types_or"} & HOOK.keys()


def run_action(folder, **inputs):
    """The action's last step, with this environment in place of the one that it installs."""
    runner = folder / ".runner"
    if not runner.exists():
        (runner / "devcheck").mkdir(parents=True)
        (runner / "devcheck/bin").symlink_to(Path(sys.executable).parent)
    values = {name: spec["default"] for name, spec in ACTION["inputs"].items()} | inputs
    step = ACTION["runs"]["steps"][-1]
    values["python"] = sys.executable
    given = {key: values[re.search(r"\.(\w+)", text)[1]] for key, text in step["env"].items()}
    return subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", step["run"]],
        cwd=folder,
        env=os.environ | given | {"RUNNER_TEMP": str(runner)},
        capture_output=True,
        text=True,
    )


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_the_action_passes_its_inputs_and_the_exit_code(tmp_path):
    write(tmp_path, {"my $src/a.hip": BAD, "b.hip": GOOD})
    run = run_action(tmp_path)
    assert run.returncode == 1
    assert run.stdout.startswith("::error title=devcheck (long-double),file=my $src/a.hip,line=2")
    args = "--severity\nlong-double=info -- -DX"
    run = run_action(tmp_path, paths="b.hip\nmy $src\n", args=args, format="concise", output="o")
    assert run.returncode == 0
    assert ": info: " in (tmp_path / "o").read_text()


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_documented_workflows_pass_actionlint(tmp_path):
    page = (ROOT / "docs/ci.md").read_text().replace("OWNER/devcheck@REVISION", "./")
    workflows = re.findall(r"```yaml\n(name: .*?)```", page, re.DOTALL)
    assert workflows
    write(tmp_path, {f".github/workflows/{n}.yml": text for n, text in enumerate(workflows)})
    shutil.copy(ROOT / "action.yml", tmp_path)
    (tmp_path / ".git").mkdir()
    run = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, "")
