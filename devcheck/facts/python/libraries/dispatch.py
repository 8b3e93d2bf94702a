"""Sends a call or an attribute to the library that it belongs to."""

from devcheck.facts.python import arrays
from devcheck.facts.python.files import Site
from devcheck.facts.python.libraries import cupy, pycuda, pyopencl, standard
from devcheck.facts.python.records import Recorder, unknown_source
from devcheck.facts.python.values import (
    UNKNOWN,
    Array,
    Buffer,
    Call,
    Dict,
    DType,
    External,
    Kernel,
    Library,
    List,
    Method,
    OneOf,
    Program,
    Scalar,
    Text,
    Value,
    Wrapped,
)

_LAUNCHERS = {"cupy": cupy.launch, "pycuda": pycuda.launch, "pyopencl": pyopencl.launch}


def external(name: str) -> Value:
    return arrays.constant(name) or (External(name) if name.count(".") < 8 else UNKNOWN)


def attribute(recorder: Recorder, value: Value, name: str, site: Site) -> Value:
    match value:
        case External():
            return external(f"{value.name}.{name}")
        case Array() | Scalar() | DType():
            return arrays.attribute(value, name, site)
        case Program() if value.library == "pyopencl":
            return pyopencl.attribute(recorder, value, name, site)
        case Program() | Kernel() | Buffer():
            return Method(value, name)
        case Text() | OneOf() | Wrapped() | List() | Dict():
            return standard.attribute(value, name, site)
    return UNKNOWN


def call(recorder: Recorder, callee: Value, given: Call) -> Value | None:
    """Null if no library is known to handle it."""
    match callee:
        case External(name):
            return (
                cupy.call_function(recorder, name, given)
                or pycuda.call_function(recorder, name, given)
                or pyopencl.call_function(recorder, name, given)
                or arrays.call_function(name, given)
                or standard.call_function(name, given)
            )
        case DType():
            return arrays.cast(callee, given)
        case Kernel():
            _LAUNCHERS[callee.library](recorder, callee, given)
            return UNKNOWN
        case Method(receiver, name):
            return _call_method(recorder, receiver, name, given)
    return None


def _call_method(recorder: Recorder, receiver: Value, name: str, given: Call) -> Value | None:
    match receiver:
        case Program(library="pyopencl"):
            return pyopencl.build(recorder, receiver, name, given)
        case Program() if name == "get_function":
            find = cupy.get_function if receiver.library == "cupy" else pycuda.get_function
            return find(recorder, receiver, given)
        case Kernel(library="pyopencl"):
            return pyopencl.call_method(recorder, receiver, name, given)
        case Kernel(library="pycuda"):
            return pycuda.call_method(recorder, receiver, name, given)
        case Program() | Kernel() | Buffer():
            return UNKNOWN
    return arrays.call_method(receiver, name, given) or standard.call_method(
        recorder, receiver, name, given
    )


def call_on_unknown(
    recorder: Recorder, name: str, given: Call, imported: set[Library]
) -> Value | None:
    """Some methods tell what their receiver is, in a file that imports their library."""
    pyopencl.call_on_unknown(recorder, name)
    if name == "get_function" and len(drivers := imported - {"pyopencl"}) == 1:
        (library,) = drivers
        return _call_method(recorder, Program(library, unknown_source(library)), name, given)
    if name in pycuda.PREPARED_CALLS and "pycuda" in imported:
        return _call_method(recorder, Kernel("pycuda", unknown_source("pycuda"), ()), name, given)
    return arrays.call_method(UNKNOWN, name, given)
