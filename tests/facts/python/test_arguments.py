"""What each library makes of an argument."""

import pytest

from tests.facts.python.reading import CUPY, PYCUDA, PYOPENCL, calls, launches, shown


@pytest.mark.parametrize(
    ("argument", "sent"),
    [
        ("1.5", "value float64"),
        ("len(other) * 2", "value int64"),
        ("cp.float32(other)", "value float32"),
        ("np.dtype('<u2').type(1)", "value uint16"),
        ("cp.zeros(4)", "buffer float64"),
        ("cp.arange(4)", "buffer int64"),
        ("cp.arange(other)", "buffer"),
        ("cp.full(4, 1, 'f')[1:].reshape(3, 1) * 2", "buffer float32"),
        ("cp.ones(4, 'i4') / 2", "buffer"),
        ("cp.ones(4, 'f') * np.float64(2)", "buffer"),
        ("cp.ones(4, 'f')[0]", "unknown"),
        ("cp.empty_like(cp.asarray(np.random.rand(4).astype(np.half)))", "buffer float16"),
        ("cp.random.random(4, dtype=cp.float32)", "buffer float32"),
        ("cp.zeros(4, **other)", "buffer"),
        ("cp.zeros(4).view(cp.complex64)", "buffer complex64"),
        ("np.zeros(1, 'i4')", "value int32"),
        ("np.zeros(other)", "host float64"),
        ("np.zeros(4)", "refused"),
        ("other.astype('f')", "unknown"),
        ("cp.zeros(4).data.ptr", "unknown"),
    ],
)
def test_cupy(argument, sent):
    assert launches(f"k((1,), (1,), ({argument},))", CUPY) == [f"k({sent})"]


def test_only_a_python_integer_may_be_cut():
    (call,) = calls("k(grid=g, block=b, args=[1, 1.0, np.int64(1)])", CUPY)
    assert [one.may_be_cut for one in call.arguments] == [True, False, False]


@pytest.mark.parametrize(
    ("code", "sent"),
    [
        ("k(1, np.int32(1), block=b)", "refused, value int32"),
        (
            "k(drv.In(np.ones(2)), drv.mem_alloc(8), np.ones(2))",
            "buffer float64, buffer, host float64",
        ),
        ("k(gpuarray.zeros(2, 'f'), gpuarray.to_gpu(other).gpudata)", "buffer float32, buffer"),
        ("k(drv.managed_zeros(2, 'f'), np.asarray(other, 'f'))", "buffer float32, unknown"),
        ("b = drv.mem_alloc(8); drv.memcpy_htod(b, np.ones(2, 'h')); k(b)", "buffer int16"),
        ("k(np.int8(1), *other)", "value int8, ..."),
        (
            "k.prepare('P2f').prepared_call(g, (1,), x, 1, 2)",
            "unknown, value float32, value float32",
        ),
        ("k.prepare([float]); k.prepared_async_call(g, b, s, 1.0)", "value uint64"),
        ("k.prepare([np.intp]); k.prepared_call(g, b, drv.mem_alloc(8))", "buffer"),
        ("k.prepare('i'); k.prepared_call(g, (1,), 1, 2)", "refused, unknown"),
        ("k.prepare(other); k.prepared_call(g, (1,), 1)", "unknown"),
    ],
)
def test_pycuda(code, sent):
    assert launches(code, PYCUDA) == [f"k({sent})"]


@pytest.mark.parametrize(
    ("code", "sent"),
    [
        ("k(q, g, None, 1, None, cl.LocalMemory(4))", "refused, null, local"),
        (
            "k(q, g, None, cl.cltypes.make_float3(), cl.cltypes.uint(1))",
            "value float3, value uint32",
        ),
        ("a = cl.array.zeros(q, 4, 'f'); k(q, g, None, a.data, a)", "buffer float32, refused"),
        (
            "b = cl.Buffer(c, f, 8); cl.enqueue_copy(q, b, np.ones(2)); k(q, g, l, b)",
            "buffer float64",
        ),
        ("k.set_scalar_arg_dtypes([None, 'f']); k(q, g, l, None, 1)", "null, value float32"),
        ("k.set_scalar_arg_dtypes(other); k(q, g, l, 1)", "unknown"),
        ("k.set_scalar_arg_dtypes(['f']); program.k(q, g, l, 1)", "refused"),
        ("declare(k); k(q, g, l, 1)", "unknown"),
        ("other.set_scalar_arg_dtypes(['f']); k(q, g, l, 1)", "unknown"),
    ],
)
def test_pyopencl(code, sent):
    assert launches(code, PYOPENCL) == [f"k({sent})"]


@pytest.mark.parametrize(
    ("code", "sent"),
    [
        ("k.set_arg(0, a); k.set_arg(1, b)", "unknown, unknown"),
        ("program.k.set_args(a)", ""),
        ("if other: k.set_args(a)", "unknown"),
        ("for i, x in enumerate([a, b]): k.set_arg(i, x)", "unknown, unknown"),
        ("for i, x in enumerate(other): k.set_arg(i, x)", "..."),
        ("configure([k])", "..."),
        ("(k if other else program.j).set_arg(0, a)", "..."),
    ],
)
def test_the_arguments_that_are_set_at_an_enqueue(code, sent):
    assert launches(f"{code}\ncl.enqueue_nd_range_kernel(q, k, g, l)", PYOPENCL) == [f"k({sent})"]


def test_set_arg_is_recorded():
    (call,) = calls("k.set_arg(2, np.int32(1))", PYOPENCL, action="sets")
    assert (shown(call), call.arguments[0].index) == ("k(value int32, ...)", 2)


@pytest.mark.parametrize(
    ("dtype", "size", "offsets"),
    [
        ("[('a', 'i1'), ('b', float)]", 9, [0, 1]),
        ("np.dtype([('a', 'i1'), ('b', 'f4', 3), ('c', 'u1')], align=True)", 20, [0, 4, 16]),
        (
            "{'names': ['a', 'b'], 'formats': ['f', 'f'], 'offsets': [0, 8], 'itemsize': 16}",
            16,
            [0, 8],
        ),
        ("'f4, i2'", 6, [0, 4]),
        ("complex", 16, [0, 8]),
    ],
)
def test_structured_dtypes(dtype, size, offsets):
    (call,) = calls(f"k(g, b, (cp.zeros(4, {dtype}),))", CUPY)
    record = call.types[call.arguments[0].type]
    assert (record.size, [member.offset // 8 for member in record.members]) == (size, offsets)
