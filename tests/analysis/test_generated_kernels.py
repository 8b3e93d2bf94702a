"""Random kernels and launches, with a run of every thread as the judge of their accesses."""

import random
from itertools import product

from devcheck import check

KERNELS = 250
WIDTHS = {"char": 1, "int": 4, "double": 8}


class Case:
    """One access, in a loop or not, under some comparisons."""

    def __init__(self, rng):
        self.grid, self.block = rng.randint(1, 3), rng.choice([1, 4, 6])
        self.n = rng.randint(1, 20)
        self.first = rng.choice(["t", "b * d + t", "b * d + t", "b", "0", "2 * t", "n - 1 - t"])
        self.step = rng.choice([None, None, "1", "2", "d", "g * d"])
        self.limit = rng.choice(["i < n", "i < n", "i <= n", "i + 1 < n", "2 * i < n"])
        guards = ["i < n", "i > 0", "t == 0", "t < 3", "i % 2 == 0", "i >= n", "i != 3", "b < 1"]
        self.guards = rng.sample(guards, rng.choice([0, 0, 1, 1, 2]))
        self.leaves = rng.choice([None, None, None, "i == 5", "t > 1"])
        self.type = rng.choice(list(WIDTHS))
        self.scale = WIDTHS[self.type] * rng.choice([1, 1, 1, 2]) // rng.choice([1, 1, 1, 2]) or 1
        self.index = rng.choice(["i", "i", "i + 1", "i + t", "n - i"])
        self.room = self.n * WIDTHS[self.type] + rng.choice([0, 0, 8, 64])

    def offsets(self):
        for b, t in product(range(self.grid), range(self.block)):
            names = {"b": b, "t": t, "d": self.block, "g": self.grid, "n": self.n}
            names["i"] = eval(self.first, names)
            while not self.step or eval(self.limit, names):
                if self.leaves and eval(self.leaves, names):
                    break
                if all(eval(guard, names) for guard in self.guards):
                    yield eval(self.index, names) * self.scale
                if not self.step:
                    break
                names["i"] += eval(self.step, names)

    def faults(self):
        offsets, width = list(self.offsets()), WIDTHS[self.type]
        found = {"overrun"} if any(at + width > self.room for at in offsets) else set()
        return found | ({"misaligned"} if any(at % width for at in offsets) else set())

    def source(self, id):
        """On one line."""
        body = f"if ({self.leaves}) return; " * bool(self.leaves)
        body += "".join(f"if ({guard}) " for guard in self.guards)
        body += f"*({self.type} *)(x + ({self.index}) * {self.scale}) = 0;"
        if self.step:
            body = f"for (; {self.limit}; i += {self.step}) {{ {body} }}"
        names = "int b = blockIdx.x, t = threadIdx.x, d = blockDim.x, g = gridDim.x;"
        return (
            f"__global__ void k{id}(char *x, int n) {{ {names} int i = {self.first}; {body} }} "
            f"void run{id}() {{ char *x; cudaMalloc(&x, {self.room}); "
            f"k{id}<<<{self.grid}, {self.block}>>>(x, {self.n}); }}\n"
        )


def test_an_error_is_one_that_some_thread_makes(tmp_path):
    rng = random.Random(1)
    cases = [Case(rng) for _ in range(KERNELS)]
    (path := tmp_path / "kernels.cu").write_text("".join(map(Case.source, cases, range(KERNELS))))

    report = check(path)

    assert [file.status for file in report.files] == ["checked"]
    found = set()
    for finding in (one for one in report.diagnostics if one.severity == "error"):
        id = finding.location.line - 1
        fault = "misaligned" if finding.rule == "misaligned-access" else "overrun"
        assert fault in cases[id].faults(), f"{finding.message}\n{cases[id].source(id)}"
        found.add((id, fault))
    assert {fault for _, fault in found} == {"misaligned", "overrun"}
    assert len(found) >= 0.3 * sum(len(case.faults()) for case in cases)
