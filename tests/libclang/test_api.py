"""The quirks of libclang that the binding hides."""

import json

import pytest

from tests.command import BAD, devcheck, write

DECLARATIONS = """\
template <class T> __global__ void other(T *x) { *x = 1; }
void twice(int), twice(float);
struct Box { void put(int), put(float), only(int); };
"""


@pytest.mark.parametrize(
    "call",
    [
        "other<<<1, 1>>>(mystery())",
        "twice(mystery())",
        "box.put(mystery())",
        "box.only(x, x)",
        "__builtin_expect(x)",
    ],
)
def test_an_unresolved_callee_has_no_size_and_crashes_nothing(tmp_path, call):
    host = f"void go(Box box, double *x) {{ {call}; scale<<<1, 1>>>(x); }}\n"
    write(tmp_path, {"a.cu": BAD + DECLARATIONS + host})
    run = devcheck(tmp_path, "--format", "json")
    rules = [found["rule"] for found in json.loads(run.stdout)["diagnostics"]]
    assert (run.returncode, rules) == (1, ["long-double"])
