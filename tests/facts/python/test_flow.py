"""Values on their way through branches, loops, calls and modules."""

import msgspec
import pytest

from devcheck.text.python import may_launch
from tests.facts.python.reading import CUPY, PYOPENCL, calls, launches, read, text_of

FLOAT, UNKNOWN = "value float64", "unknown"


@pytest.mark.parametrize(
    ("code", "sent"),
    [
        ("x = 1.0\nif other: x = 2.0", FLOAT),
        ("x = 1.0\nif other: x = np.float32(x)", UNKNOWN),
        ("x = 1.0\nif np.dtype('f') == np.float32: x = 1", "value int64"),
        ("x = 1.0\nif other:\n x = 1\n raise Error", FLOAT),
        ("x = 1.0\nfor _ in other:\n if other:\n  x = 1\n  break", UNKNOWN),
        ("x = y = z = 1.0\nwhile other: x, y, z = y, z, 1", UNKNOWN),
        ("try: x = 1.0\nexcept Error: x = 1", UNKNOWN),
        ("def f(a, *, b=1.0): return b\nx = f(1)", FLOAT),
        ("def f():\n global x\n if other:\n  x = 1\n  return\nx = 1.0\nf()", UNKNOWN),
        ("def f():\n global x\n x = 1\nx = 1.0\nlater(f)", UNKNOWN),
        ("def f(): return f()\nx = f()", UNKNOWN),
        ("a = [1.0]\nchange(a)\nx = a[0]", UNKNOWN),
        ("x = {'a': 1.0, 'b': 1}['a']", FLOAT),
        ("x, = [float(n) for n in (1,)]", FLOAT),
        ("class A:\n def __init__(s, v): s.v = v\nclass B(A):\n"
         " def __init__(s): super().__init__(1.0)\n @property\n def w(s): return s.v\n"
         "x = B().w", FLOAT),
        ("@converts\ndef f(a): return a\nx = f(1.0)", UNKNOWN),
        ("import functools\n@functools.cache\ndef f(a): return a\nx = f(1.0)", FLOAT),
        ("def d(f): return lambda a: f(float(a))\n@d\ndef f(a): return a\nx = f(1)", FLOAT),
    ],
)  # fmt: skip
def test_values(code, sent):
    assert launches(f"{code}\nk(g, b, (x,))", CUPY) == [f"k({sent})"]


def test_an_argument_is_placed_where_it_is_written():
    (call,) = calls("def run(*args): k(g, b, args)\nrun(1, x)", CUPY)
    at = call.arguments[1].location
    assert (call.caller, call.location.line, call.arguments[1].text) == ("run", 3, "`x`")
    assert (at.line, at.column, at.end_column) == (4, 8, 9)


def test_functions_that_nothing_calls():
    code = """
        import cupy
        class Filter:
            kernel = None
            def apply(self, x: cupy.ndarray, by=1.0):
                self.kernel(g, b, (x, by))
            def load(self):
                self.kernel = cupy.RawKernel("", "k")
    """
    assert launches(code) == ["k(buffer, unknown)"]


@pytest.mark.parametrize(
    "test", ["if is_single(x):", "if x.dtype.char == 'f':", "y = x.dtype.char == 'f'\nif y:"]
)
def test_a_path_that_the_type_may_rule_out(test):
    assert launches(f"x = cp.zeros(4)\n{test} k(g, b, (x,))", CUPY) == ["k(unknown)"]


def test_a_none_in_a_field_is_a_placeholder():
    assert launches("class A: x = None\nk(q, g, l, A().x)", PYOPENCL) == ["k(unknown)"]


def test_any_script_can_be_stored():
    code = "k = cp.RawKernel('\\ud800%c' % 0xd800, 'k')\nk(g, b, (np.ones(10 ** 30),))"
    assert msgspec.msgpack.encode(read(code, CUPY))


@pytest.mark.parametrize(
    ("launch", "found"),
    [
        ("f(g, b, (1.0,))", ["a(unknown)", "ab(unknown)"]),
        ("if other: f(g, b, (1.0,))", ["None(unknown)"]),
    ],
)
def test_a_name_that_depends_on_the_path(launch, found):
    code = "name = 'a'\nif other: name += 'b'\nf = cp.RawKernel('a() ab()', name)\n"
    assert sorted(launches(code + launch, CUPY)) == found


def test_template_arguments():
    code = "n = f'k<{other}, 3>'\ncp.RawModule(code='', name_expressions=[n]).get_function(n)"
    call = calls(code, CUPY, action="finds")[-1]
    assert (call.name, call.is_expression) == ("k<?, 3>", True)


@pytest.mark.parametrize(
    "code",
    [
        "with pytest.raises(TypeError): program.no(q, g, l, 1)",
        "try:\n program.no(q, g, l, 1)\n assert False\nexcept cl.LogicError: pass",
        "try: program.no\nexcept AttributeError: pass",
        "getattr(program, 'no', None)",
        "if hasattr(program, 'no'): program.no",
        "program.no = 1\nprint(program.no)",
    ],
)
def test_code_that_expects_an_error(code):
    assert [call.name for call in read(code, PYOPENCL).calls] == ["k"]


def test_a_library_is_known_by_its_import():
    assert launches("import other as cp\ncp.RawKernel('', 'k')(g, b, ())") == []
    assert launches("from cupy import RawKernel as R\nR('', 'k')(g, b, ())") == ["k()"]


def test_a_launch_whose_source_is_not_known_is_recorded():
    (call,) = calls("import cupy\ndef f(m): m.get_function('k')(g, b, ())")
    assert (call.name, text_of(call.source)) == ("k", "<?>")


def test_the_modules_of_the_project():
    files = {
        "lib/__init__.py": "from . import backend",
        "lib/backend.py": "try:\n import cupy as xp\n ok = True\n"
        "except ImportError:\n import numpy as xp\n ok = False",
        "lib/loading.py": """
            import os
            from .backend import xp
            def load(name):
                with open(os.path.join(os.path.dirname(__file__), name + ".cu")) as file:
                    return xp.RawModule(code=file.read())
        """,
    }
    code = """
        from unittest.mock import Mock
        from lib import backend
        if backend.ok:
            from lib.loading import load
        else:
            load = Mock()
        load("a").get_function("k")(g, b, (backend.xp.ones(1),))
    """
    assert may_launch(code.encode())
    assert launches(code, files=files) == ["k(buffer float64)"]
    assert text_of(calls(code, files=files)[0].source) == "</project/lib/a.cu>"


def test_modules_that_import_each_other():
    files = {"a.py": "from b import *\nfrom b import x", "b.py": "from a import *\nfrom a import x"}
    assert launches("from a import x, y\nk(g, b, (x, y))", CUPY, files) == ["k(unknown, unknown)"]


@pytest.mark.parametrize("data", [b"print 'a'", b"\0", b"(" * 5000, b"x = " + b"-" * 50000 + b"1"])
def test_what_cannot_be_parsed(data):
    assert read(data).problem


@pytest.mark.parametrize(
    "code",
    [
        "x = 'a'\n" + "x = x + x\n" * 100,
        "x = 'aa'\n" + "x = x.replace('a', x)\n" * 30,
        "x = 1,\n" + "x = x, x\n" * 100,
        "x = []\nx.append(x)\nx = np.array(x), np.dtype(x)",
        "x = [('a', 'f')]\nx.append(('b', x))\nx = np.dtype(x)",
        "x = 9 ** 9 ** 9, 1 << 10 ** 30, '%9999999999d' % 1, range(10 ** 30), 1e308 ** 2",
        "x = " + " + ".join(["'a'"] * 900),
        "".join(f"def f{n}(): f{n + 1}(); f{n + 1}(); f{n + 1}()\n" for n in range(40)),
        "".join(" " * n + f"while a:\n{' ' * n} x = [x]\n" for n in range(19)),
        "if a: pass\n" + "elif a: pass\n" * 400,
    ],
    ids=range(10),
)
def test_work_is_bounded(code):
    assert read(f"def last(): k(g, b, ())\n{code}", CUPY).calls[-1].action == "launches"


@pytest.mark.parametrize(
    "data", [b"import numpy\nprint(1)", b"import cupy\nx = cupy.zeros(4)", b"f(grid, block)"]
)
def test_triage_leaves(data):
    assert not may_launch(data)


def test_triage_passes_a_launch_of_an_imported_kernel():
    assert may_launch(b"from .kernels import add\nadd((1,), (32,), (x,))")
