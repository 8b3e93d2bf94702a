"""PyCUDA. Arguments follow `_build_arg_buf` and `function_prepare` in `pycuda/driver.py`."""

import re

from msgspec.structs import replace

from devcheck.facts.python import arrays, operators, strings
from devcheck.facts.python.dtypes import NAMED
from devcheck.facts.python.joins import source_of
from devcheck.facts.python.libraries import common
from devcheck.facts.python.records import NOT_KNOWN, Recorder, Sent, numbered, unknown_source
from devcheck.facts.python.values import (
    NONE,
    OPEN,
    UNKNOWN,
    Argument,
    Array,
    Buffer,
    Call,
    DType,
    External,
    Kernel,
    Number,
    Program,
    Scalar,
    Value,
    items_of,
    string_of,
    tuple_of,
)
from devcheck.model.launches import Source

PREPARED_CALLS = {"prepared_call": 2, "prepared_timed_call": 2, "prepared_async_call": 3}
"""How many arguments come before the kernel's."""
_FORMAT = re.compile(r"\s*(\d{0,3})([bBhHiIlLqQnNefdFD?Pcs])")
_POINTER = External("pointer")
_HOST_ARRAYS = re.compile(r"(pagelocked|aligned|managed)_((?:empty|zeros)(?:_like)?)")


def call_function(recorder: Recorder, name: str, call: Call) -> Value | None:
    module, _, function = name.rpartition(".")
    if module == "pycuda.compiler" and function in ("SourceModule", "DynamicSourceModule"):
        return Program("pycuda", recorder.compiles(_source(call)))
    if module == "pycuda.gpuarray":
        if function in ("to_gpu", "to_gpu_async"):
            return arrays.moved(call.get(0, "ary"), "cuda", call.site)
        if function == "arange":
            call = Call(call.site, (Argument(UNKNOWN, call.site),), call.keywords)
        return arrays.construct("empty" if function == "GPUArray" else function, "cuda", call)
    if module != "pycuda.driver":
        return None
    if function in ("module_from_file", "module_from_buffer"):
        path = call.get(0, "filename") if function == "module_from_file" else UNKNOWN
        return Program("pycuda", common.from_binary(unknown_source("pycuda"), path))
    if function == "mem_alloc":
        return Buffer()
    if function in ("In", "Out", "InOut", "to_device"):
        return Buffer({"data": call.get(0, "ary", "bf_obj")})
    if function in ("memcpy_htod", "memcpy_htod_async", "memcpy_dtod", "memcpy_dtod_async"):
        if isinstance(target := call.get(0, "dest"), Buffer):
            data = call.get(1, "src")
            recorder.store.write(target, "data", UNKNOWN if isinstance(data, Buffer) else data)
        return NONE
    if match := _HOST_ARRAYS.fullmatch(function):
        # Page-locked memory can be mapped, and managed memory is passed by address.
        return arrays.construct(match[2], "cuda" if match[1] == "managed" else None, call)
    return None


def _source(call: Call) -> Source:
    pieces = strings.text_of(call.get(0, "source")).pieces or strings.GAP.pieces
    is_bare = operators.truth(call.get(4, "no_extern_c"))
    # Where it is not known, the wrapper is the guess that reports no missing name.
    source = Source("cuda", pieces, is_in_extern_c=not is_bare)
    source = common.with_options(source, call.get(2, "options"))
    folders = [string_of(item.value) for item in items_of(call.get(8, "include_dirs")) or ()]
    return replace(source, options=(*source.options, *(f"-I{one}" for one in folders if one)))


def get_function(recorder: Recorder, module: Program, call: Call) -> Kernel:
    named = call.argument(0, "name") or Argument(UNKNOWN, call.site)
    return recorder.look_up("pycuda", source_of(module), named, call.site)


def launch(recorder: Recorder, kernel: Kernel, call: Call) -> None:
    sent = numbered(call.arguments, _convert)
    recorder.record("launches", kernel, call.site, sent, is_complete=not call.has_more)


def _convert(value: Value) -> Sent:
    if isinstance(value, Number):
        return common.bare(value, "PyCUDA")
    if value is NONE:
        return Sent("refused", text="`None`, which PyCUDA does not accept")
    if isinstance(value, Buffer) or (isinstance(value, Array) and value.place == "cuda"):
        return common.memory(value)
    return common.by_value(value)


def call_method(recorder: Recorder, kernel: Kernel, name: str, call: Call) -> Value:
    if name == "prepare":
        given = call.argument(0, "arg_types")
        recorder.store.write(kernel, "declared", _declared(given) if given else UNKNOWN)
        return kernel
    if name in PREPARED_CALLS:
        _launch_prepared(recorder, kernel, name, call)
    return UNKNOWN


def _declared(types: Argument) -> Value:
    """One item for each argument: a dtype, `_POINTER`, or a builtin that is taken for a pointer."""
    items = (types,) if string_of(types.value) is not None else items_of(types.value)
    if items is None:
        return UNKNOWN
    found: list[Argument] = []
    for value, site in items:
        if (text := string_of(value)) is None:
            if not isinstance(value, DType | External) and value is not NONE:
                return UNKNOWN
            is_builtin = isinstance(value, External) and value.name.startswith("builtins.")
            is_number = isinstance(value, DType) and value.kind != "bool"
            found.append(Argument(value if is_builtin or is_number else _POINTER, site))
            continue
        if _FORMAT.sub("", text).strip():
            return UNKNOWN
        for count, code in _FORMAT.findall(text):
            one = _POINTER if code == "P" else NAMED.get(code, UNKNOWN)
            found += [Argument(one, site)] * (1 if code == "s" else int(count or 1))
    return tuple_of(found)


def _launch_prepared(recorder: Recorder, kernel: Kernel, method: str, call: Call) -> None:
    skipped = PREPARED_CALLS[method]
    # The block may be left out, which is deprecated. It is told from an argument by being a tuple.
    block = call.get(1)
    if isinstance(block, Buffer | Array | Number | Scalar):
        skipped -= 1
    arguments = call.arguments[skipped:]
    is_seen = OPEN not in kernel.slots and kernel.serial >= recorder.declarations_seen_from
    declared = items_of(kernel.slots["declared"]) if is_seen else None
    is_complete = not call.has_more and len(call.arguments) >= skipped
    if declared is not None and not is_complete:
        sent = [(index, one.site, NOT_KNOWN) for index, one in enumerate(declared)]
        recorder.record("launches", kernel, call.site, sent, is_complete=True)
    elif declared is not None and len(declared) == len(arguments):
        pairs = enumerate(zip(arguments, declared, strict=True))
        sent = [(index, one.site, _packed(one.value, type)) for index, (one, type) in pairs]
        recorder.record("launches", kernel, call.site, sent, is_complete=True)
    elif block is UNKNOWN and (declared is None or len(declared) == len(arguments) + 1):
        recorder.record("launches", kernel, call.site)
    elif declared is None:
        unknown = numbered(arguments, lambda _: NOT_KNOWN)
        recorder.record("launches", kernel, call.site, unknown, is_complete)
    else:
        refused = common.miscounted(arguments, len(declared), "prepare")
        recorder.record("launches", kernel, call.site, refused, is_complete=True)


def _packed(value: Value, declared: Argument) -> Sent:
    type = declared.value
    is_address = isinstance(type, DType) and type.size == 8 and type.kind in ("signed", "unsigned")
    if isinstance(value, Buffer) and (is_address or isinstance(type, External)):
        return common.memory(value)
    if isinstance(type, DType):
        return Sent("value", type, f"a value that `prepare` packs as `{type.name}`", declared.site)
    if not isinstance(type, External) or not isinstance(value, Number | Scalar):
        return NOT_KNOWN
    packed = "a value that `prepare` packs as a pointer"
    if type is not _POINTER:
        packed += f", as `{type.name.partition('.')[2]}` is not one of NumPy's types"
    return Sent("value", NAMED["uintp"], packed, declared.site)
