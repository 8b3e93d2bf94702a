"""Random programs, with an interpreter as the judge of which ones misuse memory.

A program grows one statement at a time, and keeps a statement only if it stays right for every
input. So its allocations and uses come to depend on the same flags, which is the hard case. Every
other program then gains one slip.
"""

import random
from dataclasses import dataclass, field
from itertools import product
from string import Template

import pytest

from devcheck import check

SEEDS = (1,)
PROGRAMS = 60
ATTEMPTS = 60
INPUTS = list(product(range(3), range(2), range(3)))
"""The values of `a`, `b` and `n` that the conditions and loops can tell apart."""

PRELUDE = """\
#include <cstdlib>
#include <cstring>
#include <utility>
struct View { int n; float *data; };
__global__ void fill(float *x) { x[threadIdx.x] = 1; }
__global__ void fill_view(View v) { v.data[threadIdx.x] = 1; }
__global__ void ignore(float *x) {}
"""
# Each program has helpers of its own, so that a finding in one of them belongs to one program.
PROGRAM = """\
namespace n$id {
static void on_device(float **out) { cudaMalloc(out, 64); }
static float *on_host() { return (float *)malloc(64); }
static float *either(int gpu) { float *x; if (gpu) on_device(&x); else x = on_host(); return x; }
static void use(float *x, int gpu) { if (gpu) fill<<<1, 1>>>(x); else x[0] = 1; }
static void drop(float *x, int gpu) { if (gpu) cudaFree(x); else free(x); }
struct Box { float *x, *y; };
static float *global;
static float *helper(float *p, float **out, Box &s, int a, int b, int n) {
  float *q = nullptr, *table[2] = {};
  int f = 0;
$helper
  return p;
}
float *program(int a, int b, int n) {
  float *p = nullptr, *q = nullptr, *r = nullptr, **out = &r, *table[2] = {};
  Box s = {};
  int f = 0;
  global = nullptr;
$main
  return p;
}
}
"""
POINTERS = ("p", "p", "q", "q", "(*out)", "s.x", "s.y", "global", "table[0]", "table[b]")
CONDITIONS = {
    "a": lambda v: v["a"],
    "!a": lambda v: not v["a"],
    "a == 1": lambda v: v["a"] == 1,
    "a > 1": lambda v: v["a"] > 1,
    "b": lambda v: v["b"],
    "a && b": lambda v: v["a"] and v["b"],
    "!a || b": lambda v: not v["a"] or v["b"],
    "f": lambda v: v["f"],
    "n > 0": lambda v: v["n"] > 0,
    "p": lambda v: v["p"][0],
    "!q": lambda v: not v["q"][0],
    "p == q": lambda v: v["p"][0] is v["q"][0],
}
# The text of each operation, and how often it is drawn. `x` and `y` are pointers, `c` a condition.
OPERATIONS = {
    "malloc": ("{x} = (float *)malloc(64);", 2),
    "on_host": ("{x} = on_host();", 1),
    "cudaMalloc": ("cudaMalloc(&{x}, 64);", 2),
    "on_device": ("on_device(&{x});", 1),
    "managed": ("cudaMallocManaged(&{x}, 64);", 1),
    "pinned": ("cudaMallocHost((void **)&{x}, 64);", 1),
    "either": ("{x} = either(bool({c}));", 3),
    "assign": ("{x} = {y};", 3),
    "choose": ("{x} = {c} ? {y} : {x};", 1),
    "swap": ("std::swap({x}, {y});", 2),
    "flag": ("f = bool({c});", 1),
    "toggle": ("f = !f;", 1),
    "call": ("{x} = helper({x}, &{y}, s, a, b, n);", 3),
    "launch": ("fill<<<1, 1>>>({x});", 5),
    "view": ("fill_view<<<1, 1>>>(View{{1, {x}}});", 2),
    "ignore": ("ignore<<<1, 1>>>({x});", 1),
    "read": ("{x}[1] = {x}[0];", 5),
    "memset": ("memset({x}, 0, 64);", 2),
    "use": ("use({x}, bool({c}));", 5),
    "upload": ("cudaMemcpy({x}, {y}, 64, cudaMemcpyHostToDevice);", 4),
    "download": ("cudaMemcpy({x}, {y}, 64, cudaMemcpyDeviceToHost);", 4),
    "free": ("free({x}); {x} = nullptr;", 1),
    "cudaFree": ("cudaFree({x}); {x} = nullptr;", 1),
    "cudaFreeHost": ("cudaFreeHost({x}); {x} = nullptr;", 1),
    "drop": ("drop({x}, bool({c})); {x} = nullptr;", 1),
    "if": ("if ({c})", 5),
    "for": ("for (int i = 0; i < n; i++)", 2),
    "twice": ("for (int i = 0; i < 2; i++)", 1),
    "break": ("if ({c}) break;", 2),
    "return": ("if ({c}) return {x};", 1),
}
SPACES = {"malloc": "host", "on_host": "host", "cudaMalloc": "device", "on_device": "device"}
RELEASED_BY = {
    "host": "free",
    "device": "cudaFree",
    "managed": "cudaFree",
    "pinned": "cudaFreeHost",
}
BODIES = {"if": 2, "for": 1, "twice": 1}
RULES = {"host-address", "device-address", "copy-direction", "wrong-deallocator"}


@dataclass(eq=False)
class Statement:
    operation: str
    x: str
    y: str
    c: str
    bodies: list


@dataclass
class Program:
    main: list = field(default_factory=list)
    helper: list = field(default_factory=list)
    slip: str | None = None
    """The rule that it breaks."""


@dataclass(eq=False)
class Allocation:
    space: str
    is_freed: bool = False


class Misuse(Exception):
    """Its argument is the rule that the program broke, or None for a fault that no rule covers."""


class Break(Exception):
    pass


class Return(Exception):
    pass


class Interpreter:
    """A pointer variable is a list of one allocation, so that two frames can share it."""

    def __init__(self, program):
        self.program = program
        self.reached = set()

    def call(self, body, given):
        variables = {name: [None] for name in (*POINTERS, "table[1]")} | {"f": 0} | given
        try:
            self.block(body, variables)
        except Return as returned:
            return returned.args[0]
        return variables["p"][0]

    def block(self, body, variables):
        for statement in body:
            self.reached.add(statement)
            self.step(statement, variables)

    def step(self, statement, variables):
        names = (name.replace("[b]", f"[{variables['b']}]") for name in (statement.x, statement.y))
        x, y = (variables[name] for name in names)
        holds = bool(CONDITIONS[statement.c](variables))
        match operation := statement.operation:
            case "malloc" | "on_host" | "cudaMalloc" | "on_device" | "managed" | "pinned":
                x[0] = Allocation(SPACES.get(operation, operation))
            case "either":
                x[0] = Allocation("device" if holds else "host")
            case "assign" | "choose" if holds or operation == "assign":
                x[0] = y[0]
            case "swap":
                x[0], y[0] = y[0], x[0]
            case "flag" | "toggle":
                variables["f"] = holds if operation == "flag" else not variables["f"]
            case "call":
                kept = {name: variables[name] for name in "a b n s.x s.y global".split()}
                x[0] = self.call(self.program.helper, kept | {"p": [x[0]], "(*out)": y})
            case "launch" | "view" | "read" | "memset" | "use":
                if operation in ("launch", "view") or (operation == "use" and holds):
                    access(x[0], "host", "host-address")
                else:
                    access(x[0], "device", "device-address")
            case "upload" | "download":
                access(x[0], "host" if operation == "upload" else "device", "copy-direction")
                access(y[0], "device" if operation == "upload" else "host", "copy-direction")
            case "free" | "cudaFree" | "cudaFreeHost":
                release(x, operation)
            case "drop":
                release(x, "cudaFree" if holds else "free")
            case "if":
                self.block(statement.bodies[not holds], variables)
            case "for" | "twice":
                try:
                    for _ in range(variables["n"] if operation == "for" else 2):
                        self.block(statement.bodies[0], variables)
                except Break:
                    pass
            case "break" if holds:
                raise Break
            case "return" if holds:
                raise Return(x[0])


def access(allocation, forbidden, rule):
    if allocation is None or allocation.is_freed:
        raise Misuse(None)
    if allocation.space == forbidden:
        raise Misuse(rule)


def release(variable, function):
    access(allocation := variable[0], None, None)
    if RELEASED_BY[allocation.space] != function:
        raise Misuse("wrong-deallocator")
    allocation.is_freed, variable[0] = True, None


def verdict(program):
    """`right`, the rule that some input breaks, or None for a program that is of no use here.

    Code that no input reaches is neither right nor wrong, so it makes a program useless.
    """
    interpreter = Interpreter(program)
    try:
        for a, b, n in INPUTS:
            interpreter.call(program.main, {"a": a, "b": b, "n": n})
    except Misuse as misuse:
        return misuse.args[0]
    written = (one for body, _ in blocks(program.main + program.helper) for one in body)
    return "right" if interpreter.reached.issuperset(written) else None


def blocks(body, is_in_loop=False):
    yield body, is_in_loop
    for statement in body:
        for inner in statement.bodies:
            yield from blocks(inner, is_in_loop or statement.operation != "if")


def try_statement(rng, program, wanted):
    """Inserts a random statement, and keeps it if the verdict is then one of those wanted."""
    is_helper = rng.random() < 0.25
    top = program.helper if is_helper else program.main
    body, is_in_loop = rng.choice([(top, False), *blocks(top)])
    (operation,) = rng.choices(list(OPERATIONS), [weight for _, weight in OPERATIONS.values()])
    if (operation == "call" and is_helper) or (operation == "break" and not is_in_loop):
        return None
    x, y, c = *rng.choices(POINTERS, k=2), rng.choice(list(CONDITIONS))
    index = max(rng.randint(0, len(body)) for _ in range(2))
    body.insert(index, Statement(operation, x, y, c, [[] for _ in range(BODIES.get(operation, 0))]))
    if (found := verdict(program)) in wanted:
        return found
    del body[index]
    return None


def generate(rng):
    program = Program()
    for _ in range(ATTEMPTS):
        try_statement(rng, program, {"right"})
    for _ in range(ATTEMPTS * rng.randrange(2)):
        program.slip = program.slip or try_statement(rng, program, RULES)
    return program


def lines_of(body, indent="  "):
    for statement in body:
        text = OPERATIONS[statement.operation][0].format_map(vars(statement))
        yield indent + text + " {" * bool(statement.bodies)
        for index, inner in enumerate(statement.bodies, 1):
            yield from lines_of(inner, indent + "  ")
            yield indent + ("}" if index == len(statement.bodies) else "} else {")


def source_of(program, id):
    main, helper = ("\n".join(lines_of(body)) for body in (program.main, program.helper))
    return Template(PROGRAM).substitute(id=id, main=main, helper=helper)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_right_program_is_never_reported(seed, tmp_path):
    rng = random.Random(seed)
    programs = [generate(rng) for _ in range(PROGRAMS)]
    sources = [source_of(program, id) for id, program in enumerate(programs)]
    owners = [None] * PRELUDE.count("\n")
    owners += (id for id, source in enumerate(sources) for _ in range(source.count("\n")))
    (path := tmp_path / "programs.cu").write_text(PRELUDE + "".join(sources))

    report = check(path)

    assert [file.status for file in report.files] == ["checked"]
    reported = {owners[found.location.line - 1]: found for found in report.diagnostics}
    for id, found in reported.items():
        assert programs[id].slip, f"{found.message} ({found.location})\n{sources[id]}"
    wrong = sum(program.slip is not None for program in programs)
    assert PROGRAMS / 3 <= wrong <= PROGRAMS * 2 / 3
    # A slip that only some paths make is not reported, so about half of them are.
    assert len(reported) >= wrong * 0.4
    assert {found.rule for found in report.diagnostics} == RULES
