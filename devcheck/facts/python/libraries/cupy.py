"""CuPy's `RawKernel` and `RawModule`. Arguments follow `_pointer` in `cupy/cuda/function.pyx`."""

from devcheck.facts.python import strings
from devcheck.facts.python.dtypes import NAMED
from devcheck.facts.python.joins import source_of
from devcheck.facts.python.libraries import common
from devcheck.facts.python.records import Recorder, Sent, numbered, unknown_source
from devcheck.facts.python.values import (
    NONE,
    UNKNOWN,
    Argument,
    Array,
    Buffer,
    Call,
    Kernel,
    Number,
    Program,
    Value,
    items_of,
    string_of,
)
from devcheck.model.launches import Source


def call_function(recorder: Recorder, name: str, call: Call) -> Value | None:
    if name == "cupy.RawKernel":
        source = _compiled(recorder, call.get(0, "code"), call.get(2, "options"))
        named = call.argument(1, "name") or Argument(UNKNOWN, call.site)
        return recorder.look_up("cupy", source, named, call.site)
    if name == "cupy.RawModule":
        code, path = call.get(0, "code"), call.get(None, "path")
        if code is NONE:
            return Program("cupy", common.from_binary(unknown_source("cupy"), path))
        source = _compiled(recorder, code, call.get(None, "options"))
        return Program("cupy", source, call.get(None, "name_expressions"))
    return None


def _compiled(recorder: Recorder, code: Value, options: Value) -> Source:
    source = Source("cuda", strings.text_of(code).pieces or strings.GAP.pieces)
    return recorder.compiles(common.with_options(source, options))


def get_function(recorder: Recorder, module: Program, call: Call) -> Kernel:
    items = () if module.expressions is NONE else items_of(module.expressions)
    listed = {None} if items is None else {string_of(item.value) for item in items}

    def is_expression(name: str) -> bool:
        return name in listed or None in listed or ("<" in name and bool(listed))

    named = call.argument(0, "name") or Argument(UNKNOWN, call.site)
    return recorder.look_up("cupy", source_of(module), named, call.site, is_expression)


def launch(recorder: Recorder, kernel: Kernel, call: Call) -> None:
    arguments = items_of(call.get(2, "args"))
    sent = numbered(arguments or (), _convert)
    recorder.record("launches", kernel, call.site, sent, is_complete=arguments is not None)


def _convert(value: Value) -> Sent:
    if value is NONE:
        return Sent("buffer")  # Eight bytes of zeros.
    if isinstance(value, Number):
        # A `bool` is an `int` to `isinstance`, which older versions ask first.
        dtype = NAMED["int" if value.type == "bool" else value.type]
        text = f"a Python `{value.type}`, which CuPy sends as `{dtype.name}`"
        return Sent("value", dtype, text, may_be_cut=dtype.kind == "signed")
    if isinstance(value, Buffer) or (isinstance(value, Array) and value.place == "cuda"):
        return common.memory(value)
    sent = common.by_value(value)
    if sent.kind == "host" and isinstance(value, Array) and value.count is not None:
        text = f"a NumPy array of {value.count} elements, which CuPy does not accept"
        return Sent("refused", text=text)
    return sent
