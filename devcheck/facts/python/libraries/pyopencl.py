"""PyOpenCL. Arguments follow `pyopencl/invoker.py`."""

from collections.abc import Sequence

from devcheck.facts.python import arrays, strings
from devcheck.facts.python.dtypes import dtype_of
from devcheck.facts.python.files import Site
from devcheck.facts.python.joins import source_of
from devcheck.facts.python.libraries import common
from devcheck.facts.python.records import (
    NOT_KNOWN,
    Numbered,
    Recorder,
    Sent,
    numbered,
    unknown_source,
)
from devcheck.facts.python.values import (
    LOCAL_MEMORY,
    NONE,
    OPEN,
    UNKNOWN,
    Argument,
    Array,
    Buffer,
    Call,
    Code,
    Kernel,
    Method,
    Number,
    Program,
    Value,
    integer_of,
    items_of,
    serials,
    string_of,
    tuple_of,
)
from devcheck.model.launches import Source

_SET_ELSEWHERE = "set elsewhere"
_DECLARING = ("set_scalar_arg_dtypes", "set_arg_types")
_PROGRAM_MEMBERS = frozenset(
    "build compile all_kernels get_info get_build_info int_ptr from_int_ptr context devices source "
    "binaries binary_sizes num_devices num_kernels kernel_names reference_count il _prg _get_prg "
    "scope_global_ctors_present scope_global_dtors_present set_specialization_constant".split()
)
_OFFSETS = frozenset({"device_offset", "dst_offset", "dest_offset", "buffer_origin", "dst_origin"})


def call_function(recorder: Recorder, name: str, call: Call) -> Value | None:
    module, _, function = name.rpartition(".")
    if module == "pyopencl.array":
        return _array(function, call)
    if module != "pyopencl":
        return None
    match function:
        case "Program":
            if len(call.arguments) != 2 or call.has_more:
                return Program("pyopencl", unknown_source("pyopencl"))
            pieces = strings.text_of(call.get(1)).pieces or strings.GAP.pieces
            return Program("pyopencl", Source("opencl", pieces, has_other_options=True))
        case "link_program":
            return Program("pyopencl", unknown_source("pyopencl"))
        case "Kernel":
            named = call.argument(1, "name") or Argument(UNKNOWN, call.site)
            return look_up(recorder, call.get(0, "program"), named, call.site)
        case "Buffer":
            return Buffer({"data": call.get(3, "hostbuf")})
        case "SVM":
            return Buffer({"data": call.get(0, "mem")})
        case "LocalMemory":
            return LOCAL_MEMORY
        case "enqueue_copy" | "enqueue_write_buffer" | "_enqueue_write_buffer":
            _copy(recorder, call)
        case "enqueue_nd_range_kernel":
            _enqueue(recorder, call.get(1, "kernel"), call.site)
        case _:
            return None
    return UNKNOWN


def _array(function: str, call: Call) -> Value | None:
    if function == "to_device":
        return arrays.moved(call.get(1, "ary"), "opencl", call.site)
    if function in ("empty", "zeros", "Array", "arange"):
        given = call.argument(None if function == "arange" else 2, "dtype")
        return Array("opencl", dtype_of(given.value, given.site) if given else None, call.site)
    if function in ("empty_like", "zeros_like"):
        return arrays.moved(call.get(0, "ary"), "opencl", call.site)
    return None


def _copy(recorder: Recorder, call: Call) -> None:
    target, data = call.get(1, "dest"), call.get(2, "src")
    if isinstance(target, Buffer):
        if isinstance(data, Buffer):
            data = data.slots.get("data", UNKNOWN)
        is_part = call.has_more_keywords or not _OFFSETS.isdisjoint(call.keywords)
        recorder.store.write(target, "data", UNKNOWN if is_part else data)


def look_up(recorder: Recorder, program: Value, name: Argument, site: Site) -> Kernel:
    source = source_of(program) if isinstance(program, Program) else unknown_source("pyopencl")
    slots = program.slots if isinstance(program, Program) else {}
    is_doubted = ("doubted", None) in slots or ("doubted", string_of(name.value)) in slots
    return recorder.look_up("pyopencl", source, name, site, is_doubtful=is_doubted)


def may_not_be_kernel(recorder: Recorder, program: Program, name: str | None) -> None:
    """The code asks whether the program has this attribute, or gives it one."""
    recorder.store.write(program, ("doubted", name), UNKNOWN)


def is_member(name: str) -> bool:
    """Of `Program` itself, so that it is not looked up as a kernel."""
    return name in _PROGRAM_MEMBERS or name.startswith("__")


def attribute(recorder: Recorder, program: Program, name: str, site: Site) -> Value:
    """Each look-up makes a new kernel object, with no arguments set."""
    if is_member(name):
        return Method(program, name) if name in ("build", "compile") else UNKNOWN
    return look_up(recorder, program, Argument(strings.computed(name, site), site), site)


def build(recorder: Recorder, program: Program, method: str, call: Call) -> Program:
    source = common.with_options(source_of(program), call.get(0, "options"))
    if method == "build":  # `compile` is given its headers as programs.
        recorder.store.write(program, "code", Code(recorder.compiles(source)))
    return program


def launch(recorder: Recorder, kernel: Kernel, call: Call) -> None:
    arguments = call.arguments[3:]
    sent = _converted(recorder, kernel, arguments, call.has_more)
    has_more = call.has_more or _may_expand(kernel)
    recorder.record("launches", kernel, call.site, sent, is_complete=not has_more)
    _mark_set(recorder, kernel, sent, has_more)


def _may_expand(kernel: Kernel) -> bool:
    """An array that is declared as a `VectorArg` can fill two parameters."""
    types = items_of(kernel.slots["declared"]) or ()
    return any(one.value is not NONE and not dtype_of(*one) for one in types)


def call_method(recorder: Recorder, kernel: Kernel, name: str, call: Call) -> Value:
    if kernel.is_merged:
        call_on_unknown(recorder, name)
    if name in _DECLARING:
        items = items_of(call.get(0, "arg_dtypes", "arg_types", "scalar_arg_dtypes"))
        recorder.store.write(kernel, "declared", UNKNOWN if items is None else tuple_of(items))
        return NONE
    sent: Numbered = ()
    if name == "set_args":
        sent = _converted(recorder, kernel, call.arguments, call.has_more)
    elif name == "set_arg":
        index, given = integer_of(call.get(0)), call.argument(1, "arg")
        if index is not None and 0 <= index < 2**32 and given:
            sent = [(index, given.site, _convert(given.value))]
    else:
        if name not in ("get_info", "get_work_group_info", "get_arg_info", "get_sub_group_info"):
            recorder.store.write(kernel, _SET_ELSEWHERE, UNKNOWN)
        return UNKNOWN
    if sent:
        recorder.record("sets", kernel, call.site, sent)
    _mark_set(recorder, kernel, sent, call.has_more or not sent)
    return NONE


def call_on_unknown(recorder: Recorder, method: str) -> None:
    """The receiver may be any kernel that exists."""
    if method in ("set_arg", "set_args"):
        recorder.sets_seen_from = next(serials)
    elif method in (*_DECLARING, "prepare"):
        recorder.declarations_seen_from = next(serials)


def _mark_set(recorder: Recorder, kernel: Kernel, sent: Numbered, has_more: bool) -> None:
    for index, _, _ in sent:
        recorder.store.write(kernel, index, UNKNOWN)
    if has_more:
        recorder.store.write(kernel, _SET_ELSEWHERE, UNKNOWN)


def _enqueue(recorder: Recorder, kernel: Value, site: Site) -> None:
    """The arguments were compared where they were set, so only their numbers matter here."""
    if not isinstance(kernel, Kernel):
        kernel = Kernel("pyopencl", unknown_source("pyopencl"), ())
    indices = sorted(key for key in kernel.slots if isinstance(key, int))
    is_open = kernel.is_merged or OPEN in kernel.slots or _SET_ELSEWHERE in kernel.slots
    is_complete = not is_open and kernel.serial >= recorder.sets_seen_from
    sent = [(index, site, NOT_KNOWN) for index in indices]
    recorder.record("launches", kernel, site, sent, is_complete)


def _converted(
    recorder: Recorder, kernel: Kernel, arguments: Sequence[Argument], has_more: bool
) -> Numbered:
    declared = kernel.slots["declared"]
    is_seen = OPEN not in kernel.slots and kernel.serial >= recorder.declarations_seen_from
    if is_seen and declared is NONE:
        return numbered(arguments, _convert)
    types = items_of(declared) if is_seen else None
    if _may_expand(kernel):
        return ()
    if types is None:
        # Declared types change how numbers are sent, but not buffers.
        return numbered(arguments, lambda v: _convert(v) if isinstance(v, Buffer) else NOT_KNOWN)
    if len(types) != len(arguments) and not has_more:
        return common.miscounted(arguments, len(types), "set_scalar_arg_dtypes")
    pairs = enumerate(zip(arguments, types, strict=False))
    return [(index, one.site, _packed(one.value, type)) for index, (one, type) in pairs]


def _packed(value: Value, declared: Argument) -> Sent:
    if declared.value is NONE:
        return _convert(value)
    dtype = dtype_of(*declared)
    # A structured value is sent as it is, whatever was declared.
    if dtype is None or dtype.kind in ("record", "array"):
        return common.by_value(value) if dtype else NOT_KNOWN
    return Sent("value", dtype, f"a value that is declared as `{dtype.name}`", declared.site)


def _convert(value: Value) -> Sent:
    if value is NONE:
        return Sent("null")
    if value is LOCAL_MEMORY:
        return Sent("local")
    if isinstance(value, Number):
        return common.bare(value, "PyOpenCL")
    if isinstance(value, Buffer):
        return common.memory(value)
    if isinstance(value, Array) and value.place == "opencl":
        return Sent("refused", text="a `pyopencl.array.Array`, and not its `data`")
    return common.by_value(value)
