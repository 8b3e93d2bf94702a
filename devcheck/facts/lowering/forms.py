"""What lowering needs to know of a type: how its values are loaded, stored and stepped through."""

from typing import NamedTuple

from devcheck.libclang import api as c
from devcheck.libclang.api import Type
from devcheck.libclang.kinds import ARRAYS, FUNCTION_TYPES, INTEGERS, REFERENCES, K, T
from devcheck.libclang.scopes import library_name
from devcheck.model.ir import Sort

POINTER_SIZE = 8
SMART_POINTERS = frozenset({"std::unique_ptr", "std::shared_ptr"})
ITERATOR = "std::__wrap_iter"
TENSORS = frozenset({"at::Tensor", "c10::TensorOptions", "c10::Device"})
"""Each stands for a pointer into the memory of the device that it names."""
_POINTER_CLASSES = SMART_POINTERS | TENSORS | {ITERATOR}


class Form(NamedTuple):
    sort: Sort
    size: int
    type: Type
    """With no aliases or qualifiers."""
    kind: int
    library: str = ""
    """The name of a library's class."""

    @property
    def is_array(self) -> bool:
        return self.kind in ARRAYS

    @property
    def is_indexable(self) -> bool:
        return self.kind == T.POINTER or self.kind in ARRAYS

    @property
    def target(self) -> Type:
        """What it points at, refers to or is an array of."""
        return c.element_of(self.type) if self.is_array else c.pointee_of(self.type)


class Forms:
    def __init__(self) -> None:
        self._known: dict[int, Form] = {}

    def of(self, type: Type) -> Form:
        if (form := self._known.get(type.id)) is None:
            form = self._known[type.id] = _classify(type)
        return form


def _classify(written: Type) -> Form:
    type = c.bare(written)
    kind = type.kind
    if kind in (T.POINTER, T.NULL_POINTER) or kind in REFERENCES or kind in FUNCTION_TYPES:
        return Form("pointer", POINTER_SIZE, type, kind)
    size = 0 if kind in (T.INVALID, T.VOID, T.DEPENDENT) else max(c.size_of(type), 0)
    if kind in INTEGERS or kind == T.ENUM:
        is_address = size == POINTER_SIZE and _is_device_address(written)
        return Form("pointer" if is_address else "integer", size, type, kind)
    if kind in ARRAYS:
        return Form("record", size, type, kind)
    if kind == T.RECORD:
        name = library_name(c.declaration_of(type)) or ""
        return Form("pointer" if name in _POINTER_CLASSES else "record", size, type, kind, name)
    return Form("other", size, type, kind)


def _is_device_address(type: Type) -> bool:
    """The driver API keeps an address in an integer."""
    while (alias := c.declaration_of(type)).kind in (K.TYPEDEF_DECL, K.TYPE_ALIAS_DECL):
        if c.name_of(alias) == "CUdeviceptr" and library_name(alias):
            return True
        type = c.underlying_of(alias)
    return False
