"""Functions and variables of one side, as the resolver sees them."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import FUNCTION_TYPES, FUNCTIONS, RECORDS, K, T
from devcheck.libclang.library import native_folder
from devcheck.libclang.scopes import is_closure, qualified_name, scopes_of
from devcheck.libclang.translation import Translation
from devcheck.model.apis import APIS, Api
from devcheck.model.findings import Location
from devcheck.parse import standins

_SPACES = {
    K.CUDA_GLOBAL_ATTR: "kernel",
    K.CUDA_DEVICE_ATTR: "device",
    K.CUDA_HOST_ATTR: "host",
    K.CUDA_CONSTANT_ATTR: "constant",
    K.CUDA_SHARED_ATTR: "shared",
}
_SYCL_ATTRIBUTES = {
    "sycl_kernel": "kernel",
    "sycl_kernel_entry_point": "kernel",
    "sycl_external": "external",
    "sycl_device": "external",
}


class Lines(NamedTuple):
    path: str
    first: int
    last: int

    def holds(self, path: str, line: int) -> bool:
        return path == self.path and self.first <= line <= self.last


def lines_of(translation: Translation, cursor: Cursor) -> Lines:
    extent = c.extent_of(cursor)
    file, first, _ = extent.start.written()
    return Lines(translation.path(file), first, max(first, extent.end.written()[1]))


class Declared:
    """A function or a variable."""

    def __init__(self, translation: Translation, cursor: Cursor) -> None:
        self.translation = translation
        self.cursor = cursor

    @cached_property
    def name(self) -> str:
        return c.name_of(self.cursor)

    @cached_property
    def qualified_name(self) -> str:
        return qualified_name(self.cursor)

    @cached_property
    def position(self) -> c.Position:
        return c.position_of(self.cursor)

    @cached_property
    def location(self) -> Location:
        return self.translation.locate_word(self.position)

    @cached_property
    def lines(self) -> Lines:
        return lines_of(self.translation, self.cursor)

    @cached_property
    def in_system_header(self) -> bool:
        return self.position.in_system_header

    @cached_property
    def identity(self) -> int:
        """The same for every declaration of one thing."""
        return c.first_declaration(self.cursor).id

    @cached_property
    def marks(self) -> frozenset[str]:
        """Execution and memory spaces, and what the built-in headers' annotations say."""
        if self.translation.is_opencl and self.cursor.kind == K.FUNCTION_DECL:
            attributes = (n for n in c.children(self.cursor) if n.kind == K.UNEXPOSED_ATTR)
            texts = (self.translation.text_from(c.position_of(one), 1) for one in attributes)
            is_kernel = any(text.startswith(("__kernel", "kernel")) for text in texts)
            return frozenset({"kernel" if is_kernel else "device"})
        if not c.has_attributes(self.cursor) and self.cursor.kind != K.FUNCTION_TEMPLATE:
            return frozenset()
        found = set()
        is_variable = self.cursor.kind == K.VAR_DECL
        for child in c.children(self.cursor):
            if child.kind in _SPACES:
                # Clang makes every constexpr variable `__constant__` by itself.
                if not is_variable or c.position_of(child).raw:
                    found.add(_SPACES[child.kind])
            elif child.kind == K.ANNOTATE_ATTR:
                name = c.name_of(child).removeprefix("devcheck.")
                found.add("external" if name == "device" else name)
            elif child.kind == K.UNEXPOSED_ATTR and self.translation.is_sycl:
                text = self.translation.text_from(c.position_of(child), 1)
                word = text.removeprefix("clang::").partition("(")[0].split("]")[0].split(")")[0]
                found.add(_SYCL_ATTRIBUTES.get(word.strip(), ""))
        return frozenset(found - {"host"} if "exposed" in found else found)


class Variable(Declared):
    @property
    def is_on_device(self) -> bool:
        return bool(self.marks & {"device", "constant"}) and not self.marks & {"shared", "guess"}

    @property
    def holds_functions(self) -> bool:
        """It is a pointer to a function, an array of them, or a class template's table of them."""
        own = c.value_type(c.type_of(self.cursor))
        held = (own, c.value_type(c.type_argument(own, 0)))
        return any(c.bare(c.pointee_of(type)).kind in FUNCTION_TYPES for type in held)


class Function(Declared):
    """A definition where the unit has one, or else a declaration."""

    is_explicit_instantiation = False
    is_pattern = False

    @cached_property
    def is_library(self) -> bool:
        """A system header declares it. So may a copy of an SDK's C header in the project."""
        if self.in_system_header:
            return self.lines.path != standins.PATH
        if self.is_defined:
            return False
        is_built_in = self.name.startswith("__builtin_")
        if is_built_in or c.position_of(c.first_declaration(self.cursor)).in_system_header:
            return True
        return self.name in APIS and c.usr_of(self.cursor) == f"c:@F@{self.name}"

    @cached_property
    def library_name(self) -> str:
        """Empty for a function of the project's, whatever it is called."""
        return self.qualified_name.replace("_V1::", "") if self.is_library else ""

    @cached_property
    def api(self) -> Api | None:
        name = self.library_name
        # The C++ library has the C library's functions under both names.
        return APIS.get(name) or APIS.get(name.removeprefix("std::")) if name else None

    @cached_property
    def symbol(self) -> str:
        """What links it to other units. Empty if each unit that uses it must define it."""
        if self.is_library or self.in_system_header or (self.is_defined and self.is_discardable):
            return ""
        # A C file with GPU calls is parsed as C++, but its functions keep C's linkage.
        if self.translation.main_file.endswith(".c") and self.cursor.kind == K.FUNCTION_DECL:
            return f"c:@F@{self.name}"
        return c.usr_of(self.cursor)

    @property
    def is_kernel(self) -> bool:
        return "kernel" in self.marks

    @property
    def is_device_only(self) -> bool:
        return self.is_kernel or ("device" in self.marks and "host" not in self.marks)

    @property
    def is_host_device(self) -> bool:
        return {"host", "device"} <= self.marks

    @cached_property
    def is_defined(self) -> bool:
        return bool(c.is_definition(self.cursor))

    @property
    def has_code(self) -> bool:
        """Most functions of the built-in libraries are empty, whatever they return."""
        parts = c.children(self.cursor)
        bodies = (part for part in parts if part.kind == K.COMPOUND_STMT)
        return any(map(c.children, bodies)) or any(part.kind == K.MEMBER_REF for part in parts)

    @property
    def is_generated(self) -> bool:
        """Clang writes it, and may show no body for what it does to bases and members."""
        return bool(c.is_defaulted(self.cursor))

    @property
    def is_bundled(self) -> bool:
        """It belongs to the C++ library that comes with libclang."""
        return self.lines.path.startswith(native_folder())

    @cached_property
    def pattern(self) -> Cursor:
        """The template, or the member of one, that it instantiates. Otherwise null."""
        return c.template_of(self.cursor)

    @property
    def was_dropped(self) -> bool:
        """An error made it invalid, which costs an instantiation its whole body."""
        return bool(c.is_invalid(self.cursor))

    @cached_property
    def is_lambda(self) -> bool:
        return self.cursor.kind == K.CXX_METHOD and is_closure(c.parent_of(self.cursor))

    @property
    def is_discardable(self) -> bool:
        """No code is emitted for it unless something refers to it."""
        if c.linkage_of(self.cursor) != c.EXTERNAL_LINKAGE or "guess" in self.marks:
            return True
        if self.is_explicit_instantiation:
            return False
        return bool(c.is_inline(self.cursor) or self.pattern)

    @cached_property
    def parameters(self) -> list[Variable]:
        return [Variable(self.translation, cursor) for cursor in c.arguments_of(self.cursor)]

    @cached_property
    def template_arguments(self) -> str:
        return ", ".join(map(_argument_text, c.template_arguments(self.cursor)))

    @cached_property
    def signature(self) -> str:
        """The function's class and type, with every alias resolved."""
        owner = c.parent_of(self.cursor)
        types = [c.type_of(owner)] if owner.kind in RECORDS else []
        types.append(c.type_of(self.cursor))
        closures = (c.value_type(c.type_of(parameter.cursor)) for parameter in self.parameters)
        types += (type for type in closures if is_closure(c.declaration_of(type)))
        return " ".join(_type_text(c.canonical(type)) for type in types)

    @cached_property
    def key(self) -> tuple[str, int, int, str, str]:
        """Names the same function in another side's parse."""
        file, line, column = self.position.written()
        owner = c.parent_of(self.cursor)
        scope = _type_text(c.type_of(owner)) if owner.kind in RECORDS else ""
        name = f"{self.name}<{self.template_arguments}>"
        return self.translation.path(file), line, column, scope, name

    @property
    def title(self) -> str:
        """What a message calls it."""
        if self.is_lambda:
            return "a lambda"
        arguments = self.template_arguments
        shown = f"<{arguments}>" if arguments and len(arguments) < 40 else ""
        name = self.qualified_name if self.cursor.kind != K.FUNCTION_DECL else self.name
        return f"{'kernel ' * self.is_kernel}`{name}{shown}`"


def _type_text(type: c.Type) -> str:
    """Lambdas in two instantiations of one template print alike, so each adds its function."""
    text = c.spelling_of(type)
    if type.kind == T.RECORD and "(lambda at " in text:
        around = (s for s in scopes_of(c.declaration_of(type)) if s.kind in FUNCTIONS)
        for scope in around:
            arguments = ", ".join(map(_argument_text, c.template_arguments(scope)))
            text += f" in {c.spelling_of(c.type_of(c.parent_of(scope)))}<{arguments}>"
    return text


def _argument_text(argument: c.Type | int | None) -> str:
    if isinstance(argument, c.Type):
        return _type_text(c.canonical(argument))
    return "..." if argument is None else str(argument)
