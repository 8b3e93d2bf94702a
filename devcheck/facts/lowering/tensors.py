"""Lowers PyTorch's tensors, options and devices, each to a pointer into its device's memory."""

from devcheck.facts.lowering.forms import TENSORS, Form
from devcheck.facts.lowering.objects import Objects
from devcheck.facts.lowering.scope import ANYWHERE, pointer_at
from devcheck.libclang import api as c
from devcheck.libclang.kinds import T
from devcheck.libclang.scopes import library_name
from devcheck.libclang.tree import Node
from devcheck.model import ir

_CPU, _CUDA = ir.Const(0), ir.Const(1)
"""The values of `c10::DeviceType`."""
_DATA = frozenset({"data", "data_ptr", "mutable_data_ptr", "const_data_ptr"})
_ELSEWHERE = frozenset({"type_as", "pin_memory", "pinned_memory", "from_blob"})
"""These give memory that is not simply that of their first operand."""


def call(
    out: Objects, name: str, node: Node, this: ir.Node | None, given: list[Node]
) -> ir.Node | None:
    """`this` is the address of the object of a method."""
    at, own = out.span(node), pointer_at(this) if this else None
    if own and name in _DATA:
        return out.intrinsic("__devcheck::tensor_data", own, at=at)
    if own and name in ("is_cuda", "is_cpu"):
        is_on_device = out.intrinsic("__devcheck::is_on_device", own)
        return ir.Binary("!=" if name == "is_cuda" else "==", is_on_device, ir.Const(0))
    if out.form(node).library not in TENSORS:
        return None
    if name in ("cpu", "cuda"):
        return _on(out, _CPU if name == "cpu" else _CUDA, at)
    forms = [out.form(one) for one in given]
    if name in _ELSEWHERE:
        return out.unknown("pointer", map(out.value, given))
    # Options and devices take precedence over a tensor that only gives the shape.
    pairs = zip(given, forms, strict=True)
    for one, form in sorted(pairs, key=lambda pair: pair[1].library == "at::Tensor"):
        if _is_device_type(form):
            return _on(out, out.value(one), at)
        if form.library in TENSORS and (form.library != "at::Tensor" or name == "to" or not own):
            return out.value(one)
    names_device = name == "device" or (
        name == "to" and any(form.kind != T.ENUM for form in forms[:1])
    )
    return own if own and not (names_device and given) else ANYWHERE


def _is_device_type(form: Form) -> bool:
    return form.kind == T.ENUM and library_name(c.declaration_of(form.type)) == "c10::DeviceType"


def _on(out: Objects, device: ir.Node, at: ir.Span | None) -> ir.Node:
    return out.intrinsic("__devcheck::tensor", device, at=at)
