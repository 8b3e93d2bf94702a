"""Follows dtypes through the array functions of NumPy, CuPy, PyCUDA and PyOpenCL."""

from dataclasses import replace

from devcheck.facts.python.dtypes import FLOAT64, INT64, NAMED, c_type, count_of, dtype_of
from devcheck.facts.python.files import Site
from devcheck.facts.python.strings import computed, dtype_name
from devcheck.facts.python.values import (
    INTEGER,
    INTEGERS,
    NONE,
    UNKNOWN,
    Array,
    Buffer,
    Call,
    DType,
    Method,
    Number,
    Place,
    Scalar,
    Value,
    items_of,
    number,
)

_PLACES: dict[str, Place] = {"numpy": "host", "cupy": "cuda"}
_DTYPE_AT = {"zeros": 1, "ones": 1, "empty": 1, "ndarray": 1, "identity": 1, "eye": 3, "full": 2}
_LIKE = {"zeros_like": 1, "ones_like": 1, "empty_like": 1, "full_like": 2}
_CONVERSIONS = frozenset(
    "array asarray asanyarray ascontiguousarray asfortranarray require".split()
)
_READERS = frozenset({"fromfile", "frombuffer", "fromiter", "loadtxt"})
_REARRANGING = frozenset(
    "copy ravel flatten reshape transpose squeeze swapaxes moveaxis roll flip flipud fliplr tile "
    "repeat pad expand_dims atleast_1d atleast_2d atleast_3d with_queue conj".split()
)
_FLOATING = frozenset("sin cos tan exp log sqrt tanh floor ceil abs absolute square".split())
_UNIFORM = frozenset("rand randn random random_sample standard_normal".split())
_SIZE_AT = {"uniform": 2, "normal": 2, "randint": 2}
_VECTORS = ("pyopencl.cltypes", "pyopencl.array.vec", "pycuda.gpuarray.vec")


def constant(name: str) -> Value | None:
    """The value of a dotted name such as `numpy.float32`."""
    module, _, last = name.rpartition(".")
    if module in _VECTORS:
        return c_type(last, module.startswith("pyopencl"))
    if module in ("numpy", "cupy", "math") and last in ("pi", "e", "inf", "nan"):
        return Number("float")
    return NAMED.get(last) if module in _PLACES and len(last) > 3 else None


def _given(call: Call, index: int | None, default: DType | None) -> DType | None:
    found = call.argument(index, "dtype")
    return default if not found or found.value is NONE else dtype_of(found.value, found.site)


def _inferred(value: Value) -> tuple[DType | None, int | None]:
    """The dtype and the size of the array that NumPy makes of a value."""
    match value:
        case Array():
            return value.dtype, value.count
        case Scalar():
            return value.dtype, 1
        case Number():
            return NAMED[value.type], 1
    pending, leaves = [value], list[Value]()
    for item in pending:
        if len(pending) > 4096:  # A list can hold itself.
            return None, None
        if (inner := items_of(item)) is None:
            leaves.append(item)
        else:
            pending += (one.value for one in inner)
    if leaves and all(isinstance(leaf, Scalar | Number) for leaf in leaves):
        dtypes = {_inferred(leaf)[0] for leaf in leaves}
        if dtypes == {INT64, FLOAT64}:
            return FLOAT64, len(leaves)
        return dtypes.pop() if len(dtypes) == 1 else None, len(leaves)
    return None, None


def converted(value: Value, place: Place | None, dtype: DType | None, site: Site) -> Array:
    """A copy somewhere else. It keeps the origin of a dtype that it does not change."""
    inferred, count = _inferred(value)
    if dtype and dtype.kind in ("record", "array") and not isinstance(value, Array):
        count = None  # Tuples are then elements, not rows.
    origin = value.origin if isinstance(value, Array) and dtype == inferred else site
    return Array(place, dtype, origin, count)


def moved(value: Value, place: Place | None, site: Site) -> Array:
    return converted(value, place, _inferred(value)[0], site)


def construct(name: str, place: Place | None, call: Call) -> Value | None:
    """A function that has NumPy's name and parameters."""
    first, site = call.get(0, "shape", "a", "object", "obj", "prototype", "ary"), call.site
    if name in _DTYPE_AT:
        default = _inferred(call.get(1, "fill_value"))[0] if name == "full" else FLOAT64
        count = None if name in ("eye", "identity") else count_of(first)
        return Array(place, _given(call, _DTYPE_AT[name], default), site, count)
    if name in _LIKE:
        dtype = _given(call, _LIKE[name], _inferred(first)[0])
        return replace(converted(first, place, dtype, site), count=None)
    if name in _CONVERSIONS:
        if place == "host" and name != "array" and not items_of(first):
            # With no copy, it may still be in PyCUDA's managed memory.
            place = place if isinstance(first, Array) and first.place == "host" else None
        return converted(first, place, _given(call, 1, _inferred(first)[0]), site)
    if name == "arange":
        bounds = [given.value for given in call.arguments[:3]]
        bounds += (call.get(None, key) for key in ("start", "stop", "step"))
        types = {v.type if isinstance(v, Number) else None for v in bounds if v is not NONE}
        default = INT64 if types == {"int"} else FLOAT64 if types <= {"int", "float"} else None
        return Array(place, _given(call, 3, default), site)
    if name == "linspace" and call.argument(4, "retstep") is None:
        ends = call.get(0, "start"), call.get(1, "stop")
        is_real = all(isinstance(end, Number) and end.type != "complex" for end in ends)
        return Array(place, _given(call, 5, FLOAT64 if is_real else None), site)
    return None


def call_function(name: str, call: Call) -> Value | None:
    module, _, function = name.rpartition(".")
    library, first, site = name.partition(".")[0], call.get(0), call.site
    if module in _VECTORS:
        maker, _, vector = function.partition("_")
        dtype = c_type(vector, library == "pyopencl")
        return (
            Scalar(dtype, site) if dtype and maker in ("make", "zeros", "ones", "filled") else None
        )
    if (place := _PLACES.get(library)) is None:
        return None
    if module == f"{library}.random":
        return _random(function, place, call)
    if module != library:
        return UNKNOWN
    if function == "dtype":
        align = call.get(1, "align")
        if align is not NONE and not (isinstance(align, Number) and align.value is not None):
            return UNKNOWN
        return dtype_of(first, site, isinstance(align, Number) and bool(align.value)) or UNKNOWN
    if function == "asnumpy":
        return moved(first, "host", site)
    if function in _READERS:
        return Array(None if function == "frombuffer" else place, _given(call, 1, None), site)
    if isinstance(first, Array) and not {"dtype", "out"} & call.keywords.keys():
        is_real = first.dtype is not None and first.dtype.kind == "float"
        if function in _REARRANGING or (function in _FLOATING and is_real):
            return replace(first, count=None) if first.place == place else UNKNOWN
    return construct(function, place, call) or UNKNOWN


def _random(name: str, place: Place, call: Call) -> Value:
    """Without a size, these give a number."""
    if name in _UNIFORM and call.get(0, "size") is not NONE:
        return Array(
            place, _given(call, None if name in ("rand", "randn") else 1, FLOAT64), call.site
        )
    if name in _SIZE_AT and call.get(_SIZE_AT[name], "size") is not NONE:
        # CuPy's default for integers has changed between versions.
        default = FLOAT64 if name != "randint" else INT64 if place == "host" else None
        return Array(place, _given(call, 3, default), call.site)
    return UNKNOWN


def cast(dtype: DType, call: Call) -> Value:
    """`numpy.float32(x)`, which is an array if `x` is a sequence."""
    given = call.get(0)
    if isinstance(given, Array) or items_of(given) is not None or given is INTEGERS:
        is_unsure = isinstance(given, Array) and given.place != "host"
        return converted(given, None if is_unsure else "host", dtype, call.site)
    return Scalar(dtype, call.site)


def attribute(value: Array | Scalar | DType, name: str, site: Site) -> Value:
    if isinstance(value, DType):
        if name == "name":
            return dtype_name(value, site)
        if name == "kind" and value.kind not in ("record", "array"):
            return computed("i" if value.kind == "signed" else value.kind[0], site)
        return {"type": value, "itemsize": number(value.size)}.get(name, UNKNOWN)
    if name == "dtype":
        return value.dtype or UNKNOWN
    if name == "itemsize" and value.dtype:
        return number(value.dtype.size)
    if isinstance(value, Array) and value.place is not None:
        if name in ("size", "nbytes", "ndim", "itemsize"):
            return INTEGER
        if name in ("shape", "strides"):
            return INTEGERS
        if name in ("gpudata", "data", "base_data") and value.place != "host":
            return Buffer({"data": value})
    return value if name == "T" else Method(value, name)


def call_method(value: Value, name: str, call: Call) -> Value | None:
    """`astype` tells the dtype even of a value that is not known."""
    if name == "astype" or (name == "view" and isinstance(value, Array) and call.values):
        dtype = _given(call, 0, None)
        if isinstance(value, Scalar):
            return Scalar(dtype, call.site) if dtype else UNKNOWN
        if not isinstance(value, Array):
            return Array(None, dtype, call.site) if dtype else None
        return Array(value.place, dtype, call.site, value.count if name == "astype" else None)
    if not isinstance(value, Array):
        return None
    if name in ("get", "get_async") and value.place in ("cuda", "opencl"):
        return replace(value, place="host")
    if name == "view" or name in _REARRANGING:
        return replace(value, count=None) if name == "repeat" else value
    return UNKNOWN


def arithmetic(left: Value, right: Value, is_division: bool) -> Value:
    """Only results on which NumPy 1 and 2 agree."""
    array, other = (left, right) if isinstance(left, Array) else (right, left)
    if isinstance(left, Scalar) and left == right:
        return left if left.dtype.kind == "float" or not is_division else UNKNOWN
    if not isinstance(array, Array) or array.place is None:
        return UNKNOWN
    if isinstance(other, Array | Scalar):
        is_kept = other.dtype == array.dtype
        if isinstance(other, Array) and other.place != array.place:
            return UNKNOWN
    elif isinstance(other, Number):
        is_kept = other.type != "complex"
    else:
        return UNKNOWN
    dtype = array.dtype if is_kept else None
    if dtype and dtype.kind not in ("float", "complex"):
        is_whole = not is_division and not (isinstance(other, Number) and other.type == "float")
        is_narrow = isinstance(other, Number) and dtype.size < 4
        dtype = dtype if is_whole and not is_narrow else None
    # Arithmetic on an array of no dimensions gives a scalar.
    return UNKNOWN if array.count == 1 else Array(array.place, dtype, array.origin)
