"""The quirks of libclang that the binding hides."""

import json

import pytest

from devcheck.libclang import api as c
from devcheck.libclang.translation import Translation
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


def test_an_unnamed_type_has_one_name_however_its_header_was_reached(tmp_path):
    write(tmp_path, {"a.h": "auto f = [] {};\n", "deep/a.cpp": '#include "../a.h"\n'})
    parsed = Translation(str(tmp_path / "deep" / "a.cpp"), ["-x", "c++"], {})
    names = [c.spelling_of(c.type_of(one)) for one in parsed.top_level if c.name_of(one) == "f"]
    assert names == [f"(lambda at {tmp_path / 'a.h'}:1:10)"]
    parsed.close()
