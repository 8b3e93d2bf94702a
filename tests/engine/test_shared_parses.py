"""Headers that no source includes get the same findings in a shared parse as alone."""

import pytest

from devcheck.engine import shared_parses
from devcheck.engine.cache import Cache
from devcheck.model.units import Unit
from tests.project.trees import check

pytestmark = pytest.mark.usefixtures("repository")

KERNEL = "__global__ void k%d(double *x) {\n%s\n}\n"
REAL = "#ifndef REAL\n#define REAL %s\n#endif\nREAL r = *x;"
BODIES = {
    "plain": ("*x *= 2.0L;", "", 1),
    "a macro of one steers another": ("#define FAST", "#ifndef FAST\n*x *= 2.0L;\n#endif", 2),
    "two defaults for one macro": (REAL % "double", REAL % "long double", 2),
    "one has an error": ("*x *= 2.0L;", "*x = undeclared;", 7),
}


@pytest.mark.parametrize("case", BODIES)
def test_the_report_is_the_same(case, monkeypatch):
    first, second, parses = BODIES[case]
    bodies = enumerate([first, second, *[""] * 6])
    files = {f"h{n}.cuh": "#pragma once\n" + KERNEL % (n, body) for n, body in bodies}
    parsed = []
    monkeypatch.setattr(Cache, "put", lambda _, key, *rest: parsed.append(key))
    shared = check(files)
    assert (len(shared.diagnostics), sum(isinstance(key, Unit) for key in parsed)) == (1, parses)
    monkeypatch.setattr(shared_parses, "_FEWEST", 100)
    assert check({}) == shared
