"""Suppression comments in Python and OpenCL files, through the command."""

import pytest

from devcheck.engine.suppressions import suppression_edit
from devcheck.model.findings import Diagnostic, Location
from tests.command import findings, write

SCRIPT = '''\
import cupy
k = cupy.RawKernel("""
extern "C" __global__ void k(double *x, float by) {
  x[0] *= 2.0L;
}""", "k")
k((1,), (1,), (cupy.ones(1), 2.0))
'''


def test_the_editor_s_comments_silence_both_kinds_of_line(tmp_path):
    write(tmp_path, {"a.py": SCRIPT})
    found = findings(tmp_path, "-j1", "a.py")
    assert found == [("a.py", 4, "long-double"), ("a.py", 6, "argument-mismatch")]
    lines = SCRIPT.splitlines(keepends=True)
    for path, line, rule in reversed(found):
        at = Location(path, line, 3, line, 4)
        edit = suppression_edit(SCRIPT, Diagnostic(rule, "error", "", "", at))
        lines.insert(edit.location.line - 1, edit.replacement)
    assert lines[3] == "  // devcheck: ignore[long-double]\n"
    assert lines[6] == "# devcheck: ignore[argument-mismatch]\n"
    write(tmp_path, {"a.py": "".join(lines)})
    assert findings(tmp_path, "-j1", "a.py") == []


@pytest.mark.parametrize(
    ("name", "text", "rules"),
    [
        ("a.cl", "kernel void k(global double *x) { *x *= 2.0L; } // IGNORE", []),
        ("a.cl", "kernel void k(global double *x) { *x *= 2; } // IGNORE", ["unused-suppression"]),
        ("a.py", "import cupy\ncupy.RawModule(code=\n'// IGNORE\\n'\n'KERNEL')", []),
        ("a.py", "import cupy\ncupy.RawModule(code='KERNEL')  # IGNORE", []),
        ("a.py", "import cupy\ncupy.RawModule(code='KERNEL'); x = '# IGNORE'", ["long-double"]),
    ],
)
def test_comments(tmp_path, name, text, rules):
    text = text.replace("KERNEL", "__global__ void k(double *x) { *x *= 2.0L; }")
    write(tmp_path, {name: text.replace("IGNORE", "devcheck: ignore[long-double]")})
    assert [rule for _, _, rule in findings(tmp_path, "-j1", name)] == rules
