"""Cursors, types and source positions, straight from libclang's C API.

`clang.cindex` costs several times as much for each cursor, raises on text that is not UTF-8, and
lacks evaluation, skipped ranges and macro-aware positions, so devcheck binds what it uses itself.
Nothing here may outlive the translation unit that it came from.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from ctypes import (
    CFUNCTYPE,
    Structure,
    byref,
    c_char_p,
    c_double,
    c_int,
    c_longlong,
    c_size_t,
    c_uint,
    c_void_p,
)
from typing import Any

from devcheck.libclang.kinds import ARRAYS, REFERENCES, K, T
from devcheck.libclang.library import function

CONTINUE, RECURSE = 1, 2

_file, _line, _column = c_size_t(), c_uint(), c_uint()
_SPLIT_INTO = byref(_file), byref(_line), byref(_column), None


class String(Structure):
    _fields_ = (("data", c_void_p), ("flags", c_uint))

    def take(self) -> str:
        data: bytes | None = _c_string(self)
        _dispose_string(self)
        return (data or b"").decode("utf-8", "surrogateescape")


class Position(Structure):
    _fields_ = (("manager", c_size_t), ("options", c_size_t), ("raw", c_uint))
    raw: int

    def _split(self, split: Any) -> tuple[int, int, int]:
        split(self, *_SPLIT_INTO)
        return _file.value, _line.value, _column.value

    def written(self) -> tuple[int, int, int]:
        """File handle, line and byte column: of a macro's argument itself, else of its use."""
        return self._split(_file_location)

    def spelled(self) -> tuple[int, int, int]:
        """The same for the token's own text, which may be in a macro's definition."""
        return self._split(_spelling_location)

    @property
    def in_system_header(self) -> bool:
        return bool(_in_system_header(self))

    @property
    def is_outside_macros(self) -> bool:
        """Clang sets the top bit of a position that a macro's expansion made."""
        return self.raw < 1 << 31

    def precedes(self, other: Position) -> bool:
        """Order in the preprocessed token stream, which is exact inside macro expansions too."""
        return bool(self.raw and other.raw and _is_before(self, other))


class Range(Structure):
    _fields_ = (("manager", c_size_t), ("options", c_size_t), ("begin", c_uint), ("stop", c_uint))
    begin: int
    stop: int

    @property
    def start(self) -> Position:
        start: Position = _range_start(self)
        return start

    @property
    def end(self) -> Position:
        end: Position = _range_end(self)
        return end


class Type(Structure):
    _fields_ = (("kind", c_int), ("id", c_size_t), ("unit", c_size_t))
    kind: int
    id: int


class Cursor(Structure):
    _fields_ = (
        ("kind", c_int),
        ("extra", c_int),
        ("id", c_size_t),
        ("statement", c_size_t),
        ("unit", c_size_t),
    )
    kind: int
    id: int
    """Identifies a declaration. For a statement or an expression, `statement` does."""
    statement: int

    def __bool__(self) -> bool:
        return not 70 <= self.kind <= 73


def _returning_text(name: str) -> Callable[..., str]:
    call = function(name, String)
    return lambda *arguments: call(*arguments).take()


def _returning_name(name: str) -> Callable[[Any], str]:
    """Clang calls an unnamed type after its place, with the path as some include spelled it."""
    call = function(name, String)

    def named(subject: Any) -> str:
        text: str = call(subject).take()
        return _PLACE.sub(lambda m: m[1] + os.path.normpath(m[2]), text) if " at " in text else text

    return named


_PLACE = re.compile(r"(\((?:lambda|unnamed|anonymous)[a-z ]*? at )(.+?)(?=:\d+:\d+\))")
_c_string = function("getCString", c_char_p)
_dispose_string = function("disposeString", None)
_file_location = function("getFileLocation", None)
_spelling_location = function("getSpellingLocation", None)
_in_system_header = function("Location_isInSystemHeader")
_is_before = function("isBeforeInTranslationUnit")
_range_start = function("getRangeStart", Position)
_range_end = function("getRangeEnd", Position)
file_name: Callable[[c_void_p], str] = _returning_text("getFileName")

name_of: Callable[[Cursor], str] = _returning_name("getCursorSpelling")
position_of: Callable[[Cursor], Position] = function("getCursorLocation", Position)
extent_of: Callable[[Cursor], Range] = function("getCursorExtent", Range)
type_of: Callable[[Cursor], Type] = function("getCursorType", Type)
result_of: Callable[[Cursor], Type] = function("getCursorResultType", Type)
referenced: Callable[[Cursor], Cursor] = function("getCursorReferenced", Cursor)
definition_of: Callable[[Cursor], Cursor] = function("getCursorDefinition", Cursor)
first_declaration: Callable[[Cursor], Cursor] = function("getCanonicalCursor", Cursor)
parent_of: Callable[[Cursor], Cursor] = function("getCursorSemanticParent", Cursor)
template_of: Callable[[Cursor], Cursor] = function("getSpecializedCursorTemplate", Cursor)
initializer_of: Callable[[Cursor], Cursor] = function("Cursor_getVarDeclInitializer", Cursor)
address_space_of: Callable[[Type], int] = function("getAddressSpace")
is_variadic: Callable[[Type], int] = function("isFunctionTypeVariadic")
is_definition: Callable[[Cursor], int] = function("isCursorDefinition")
is_invalid: Callable[[Cursor], int] = function("isInvalidDeclaration")
is_inline: Callable[[Cursor], int] = function("Cursor_isFunctionInlined")
is_inline_namespace: Callable[[Cursor], int] = function("Cursor_isInlineNamespace")
is_virtual: Callable[[Cursor], int] = function("CXXMethod_isVirtual")
is_virtual_base: Callable[[Cursor], int] = function("isVirtualBase")
is_defaulted: Callable[[Cursor], int] = function("CXXMethod_isDefaulted")
is_deleted: Callable[[Cursor], int] = function("CXXMethod_isDeleted")
is_default_constructor: Callable[[Cursor], int] = function("CXXConstructor_isDefaultConstructor")
is_copy_constructor: Callable[[Cursor], int] = function("CXXConstructor_isCopyConstructor")
is_move_constructor: Callable[[Cursor], int] = function("CXXConstructor_isMoveConstructor")
has_attributes: Callable[[Cursor], int] = function("Cursor_hasAttrs")
has_global_storage: Callable[[Cursor], int] = function("Cursor_hasVarDeclGlobalStorage")
linkage_of: Callable[[Cursor], int] = function("getCursorLinkage")
unary_operator: Callable[[Cursor], int] = function("getCursorUnaryOperatorKind")
binary_operator: Callable[[Cursor], int] = function("getCursorBinaryOperatorKind")
field_offset: Callable[[Cursor], int] = function("Cursor_getOffsetOfField", c_longlong)
base_offset: Callable[[Cursor, Cursor], int] = function("getOffsetOfBase", c_longlong)
bit_width: Callable[[Cursor], int] = function("getFieldDeclBitWidth")

assembly_of: Callable[[Cursor], str] = _returning_text("Cursor_getGCCAssemblyTemplate")
usr_of: Callable[[Cursor], str] = _returning_name("getCursorUSR")
access_of: Callable[[Cursor], int] = function("getCXXAccessSpecifier")
is_static: Callable[[Cursor], int] = function("CXXMethod_isStatic")
is_const_method: Callable[[Cursor], int] = function("CXXMethod_isConst")
is_dynamic_call: Callable[[Cursor], int] = function("Cursor_isDynamicCall")
is_anonymous: Callable[[Cursor], int] = function("Cursor_isAnonymousRecordDecl")
enumerator_value: Callable[[Cursor], int] = function("getEnumConstantDeclValue", c_longlong)

spelling_of: Callable[[Type], str] = _returning_name("getTypeSpelling")
canonical: Callable[[Type], Type] = function("getCanonicalType", Type)
_unqualified: Callable[[Type], Type] = function("getUnqualifiedType", Type)
underlying_of: Callable[[Cursor], Type] = function("getTypedefDeclUnderlyingType", Type)
pointee_of: Callable[[Type], Type] = function("getPointeeType", Type)
function_result: Callable[[Type], Type] = function("getResultType", Type)
element_of: Callable[[Type], Type] = function("getElementType", Type)
atomic_value_of: Callable[[Type], Type] = function("Type_getValueType", Type)
declaration_of: Callable[[Type], Cursor] = function("getTypeDeclaration", Cursor)
_size: Callable[[Type], int] = function("Type_getSizeOf", c_longlong)
_alignment: Callable[[Type], int] = function("Type_getAlignOf", c_longlong)
length_of: Callable[[Type], int] = function("getNumElements", c_longlong)
is_const: Callable[[Type], int] = function("isConstQualifiedType")
is_pod: Callable[[Type], int] = function("isPODType")
type_argument: Callable[[Type, int], Type] = function("Type_getTemplateArgumentAsType", Type)

_type_argument_count = function("Type_getNumTemplateArguments")
_parameter_count = function("getNumArgTypes")
_parameter_type = function("getArgType", Type)

EXTERNAL_LINKAGE = 4
PUBLIC = 1
ADDRESS_OF, DEREFERENCE = 5, 6
ASSIGN = 22
UNARY_OPERATORS = "? x++ x-- ++ -- & * + - ~ ! real imag extension co_await".split()
BINARY_OPERATORS = (
    "? .* ->* * / % + - << >> <=> < > <= >= == != & ^ | && || = *= /= %= += -= <<= >>= &= ^= |= ,"
).split()

# In C a function may ignore its last arguments. ctypes takes long to make an object for each.
ChildVisitor = CFUNCTYPE(c_int, Cursor, Cursor)
ParentlessVisitor = CFUNCTYPE(c_int, Cursor)
visit_children = function("visitChildren")
_MemberVisitor = CFUNCTYPE(c_int, Cursor, c_void_p)


def _is_placeholder(type: Type) -> bool:
    """A type such as `<overloaded function type>`. Asking for its layout crashes libclang."""
    return type.kind in (T.OVERLOAD, T.UNEXPOSED) and spelling_of(type).startswith("<")


def size_of(type: Type) -> int:
    """In bytes. Negative for a type that has none."""
    return -1 if _is_placeholder(type) else _size(type)


def alignment_of(type: Type) -> int:
    return -1 if _is_placeholder(type) else _alignment(type)


def bare(type: Type) -> Type:
    """A type with no aliases, `const` or `volatile`."""
    return _unqualified(canonical(type)) if type.kind != T.INVALID else type


def value_type(type: Type) -> Type:
    """The bare type of the objects in a type, through references and arrays."""
    type = bare(type)
    if type.kind in REFERENCES:
        type = bare(pointee_of(type))
    while type.kind in ARRAYS:
        type = bare(element_of(type))
    return type


def type_arguments(record: Type) -> list[Type]:
    """A class's template arguments. One that is not a type gives an invalid one."""
    return [type_argument(record, index) for index in range(_type_argument_count(record))]


def parameter_types(function_type: Type) -> list[Type]:
    return [_parameter_type(function_type, n) for n in range(_parameter_count(function_type))]


_found: list[Cursor] = []


def _keep(child: Cursor) -> int:
    _found.append(child)
    return CONTINUE


_collect = ParentlessVisitor(_keep)


def children(cursor: Cursor) -> list[Cursor]:
    # One callback serves every call, since making one costs more than a short visit.
    visit_children(cursor, _collect, None)
    found = _found.copy()
    _found.clear()
    return found


def _members(name: str) -> Callable[[Type], list[Cursor]]:
    visit_members = function(name)

    def members(record: Type) -> list[Cursor]:
        found: list[Cursor] = []

        def visit(member: Cursor, _data: None) -> int:
            found.append(member)
            return CONTINUE

        visit_members(record, _MemberVisitor(visit), None)
        return found

    return members


# Unlike a class's children, these include implicit members and those of implicit instantiations.
fields_of = _members("Type_visitFields")
methods_of = _members("visitCXXMethods")
bases_of = _members("visitCXXBaseClasses")

_argument_count = function("Cursor_getNumArguments")
_argument = function("Cursor_getArgument", Cursor)


def arguments_of(cursor: Cursor) -> list[Cursor]:
    """A call's arguments, or a function's parameters."""
    return [_argument(cursor, index) for index in range(_argument_count(cursor))]


_template_argument_count = function("Cursor_getNumTemplateArguments")
_template_argument_kind = function("Cursor_getTemplateArgumentKind")
_template_argument_type = function("Cursor_getTemplateArgumentType", Type)
_template_argument_value = function("Cursor_getTemplateArgumentValue", c_longlong)
_TYPE_ARGUMENT, _INTEGRAL_ARGUMENT = 1, 4


def template_arguments(cursor: Cursor) -> list[Type | int | None]:
    """A function's template arguments; `None` stands for a pack or another kind."""
    found: list[Type | int | None] = []
    for index in range(_template_argument_count(cursor)):
        kind = _template_argument_kind(cursor, index)
        if kind == _TYPE_ARGUMENT:
            found.append(_template_argument_type(cursor, index))
        else:
            integral = kind == _INTEGRAL_ARGUMENT
            found.append(_template_argument_value(cursor, index) if integral else None)
    return found


_overload_count = function("getNumOverloadedDecls")
_overload = function("getOverloadedDecl", Cursor)


def candidates(reference: Cursor) -> list[Cursor]:
    """What a name may stand for; in a template's pattern that can be several declarations."""
    target = referenced(reference)
    if target.kind != K.OVERLOADED_DECL_REF:
        return [target] if target else []
    return [_overload(target, index) for index in range(_overload_count(target))]


_evaluate = function("Cursor_Evaluate", c_size_t)
_evaluation_kind = function("EvalResult_getKind")
_as_integer = function("EvalResult_getAsLongLong", c_longlong)
_as_float = function("EvalResult_getAsDouble", c_double)
_dispose_evaluation = function("EvalResult_dispose", None)


def evaluate(cursor: Cursor) -> int | float | None:
    """The number that an expression, or a variable's initialiser, folds to."""
    if not (address := _evaluate(cursor)):
        return None
    result = c_void_p(address)
    read = {1: _as_integer, 2: _as_float}.get(_evaluation_kind(result))
    value: int | float | None = read(result) if read else None
    _dispose_evaluation(result)
    return value


_printing_policy = function("getCursorPrintingPolicy", c_size_t)
_set_printing = function("PrintingPolicy_setProperty", None)
_dispose_printing = function("PrintingPolicy_dispose", None)
_print = _returning_text("getCursorPrettyPrinted")
_SUPPRESS_INITIALIZERS, _TERSE_OUTPUT = 6, 17


def heading_of(declaration: Cursor) -> str:
    """A declaration as Clang prints it, with no body or initialiser."""
    policy = c_void_p(_printing_policy(declaration))
    _set_printing(policy, _SUPPRESS_INITIALIZERS, 1)
    _set_printing(policy, _TERSE_OUTPUT, 1)
    text = _print(declaration, policy)
    _dispose_printing(policy)
    return text
