"""Reads the expectations that a fixture carries in its comments.

`expect: RULE` marks the line of a finding, and `flags: ...` on the first line gives arguments.
A file must be wholly understood unless it says `status: partial`.
"""

import re
import shlex
from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures"

_EXPECT = re.compile(r"(?://|#|;) expect: ([\w-]+(?:, [\w-]+)*)")


def expectations(path):
    lines = enumerate(Path(path).read_text().splitlines(), 1)
    found = ((number, _EXPECT.search(line)) for number, line in lines)
    return {(number, rule) for number, m in found if m for rule in m[1].split(", ")}


def flags(path):
    found = re.match(r"(?://|#|;) flags: (.*)", path.read_text())
    return shlex.split(found[1]) if found else []


def arguments(path):
    """The sources beside it are no part of its program, and would each be parsed with its flags."""
    sources = ["--exclude=*.c", "--exclude=*.cpp", "--exclude=*.cu", "--exclude=*.hip"]
    return ["--format", "json", *sources, f"--exclude=!/{path.name}", path.name, *flags(path)]


def status(path):
    found = re.search(r"// status: (\w+)", path.read_text())
    return found[1] if found else "checked"


def standalone():
    """Every fixture but the headers, which are checked through the files that include them."""
    files = (path for path in sorted(FIXTURES.rglob("*")) if path.is_file())
    return [path for path in files if path.suffix not in (".h", ".cuh")]
