"""The calls that Clang makes and libclang does not show, derived from declarations.

Destructors have no cursor. Nor have default arguments, unwritten member initialisers, the
conversions inside braces, the calls behind a range-for, or the overriders in a vtable.
"""

from collections.abc import Callable, Iterator

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import ARRAYS, EXPRESSIONS, REFERENCES, K, T
from devcheck.libclang.tree import descendants, operands, unwrap

Lookup = Callable[[str], list[Cursor]]
"""Gives the functions of some name that the unit defines."""


def record_of(type: Type) -> Type | None:
    """The class of the objects that a variable of some type is made of."""
    inner = c.value_type(type)
    return inner if inner.kind == T.RECORD and c.bare(type).kind not in REFERENCES else None


def base_types(record: Type) -> list[Type]:
    return [c.bare(c.type_of(base)) for base in c.bases_of(record)]


def methods_named(record: Type, *names: str) -> list[Cursor]:
    """As name lookup finds them: a class's own hide those of its bases."""
    own = [method for method in c.methods_of(record) if c.name_of(method) in names]
    return own or [m for base in base_types(record) for m in methods_named(base, *names)]


def subobjects(record: Type) -> list[Type]:
    if c.declaration_of(record).kind == K.UNION_DECL:
        return []
    fields = (record_of(c.type_of(field)) for field in c.fields_of(record))
    return [*base_types(record), *filter(None, fields)]


def destructors(record: Type) -> list[Cursor]:
    """What destroying an object calls first."""
    if c.is_pod(record):
        return []
    own = [method for method in c.methods_of(record) if method.kind == K.DESTRUCTOR]
    return own or member_destructors(record)


def member_destructors(record: Type) -> list[Cursor]:
    return [found for part in subobjects(record) for found in destructors(part)]


def _constructors(record: Type) -> list[Cursor]:
    return [m for m in c.methods_of(record) if m.kind == K.CONSTRUCTOR and not c.is_deleted(m)]


def default_constructors(record: Type | None) -> list[Cursor]:
    """Less one that Clang wrote for a class of a library alone, which runs none of the user's code.

    libclang omits a member that Clang adds in one precompiled header to a class of another.
    """
    found = [m for m in _constructors(record) if c.is_default_constructor(m)] if record else []
    return [m for m in found if not (record and c.is_defaulted(m) and _is_library(record))]


def _is_library(type: Type) -> bool:
    while (type := c.value_type(type)).kind == T.POINTER:
        type = c.pointee_of(type)
    if type.kind != T.RECORD:
        return True
    is_system = c.position_of(c.declaration_of(type)).in_system_header
    return is_system and all(map(_is_library, c.type_arguments(type)))


def _copy_constructors(record: Type | None, moving: bool) -> list[Cursor]:
    every = _constructors(record) if record else []
    moves = [m for m in every if c.is_move_constructor(m)] if moving else []
    return moves or [m for m in every if c.is_copy_constructor(m)]


def default_value(declaration: Cursor) -> Cursor | None:
    """A parameter's default argument, or a field's default initialiser."""
    if declaration.kind == K.PARM_DECL:
        return c.initializer_of(declaration) or None
    name = c.position_of(declaration)
    after = [e for e in operands(declaration) if name.precedes(c.extent_of(e).end)]
    return after[-1] if after and c.bit_width(declaration) < 0 else None


def _defaults(field: Cursor) -> list[Cursor]:
    value = default_value(field)
    is_initialiser = value and (
        c.bare(c.type_of(field)).kind not in ARRAYS or c.bare(c.type_of(value)).kind in ARRAYS
    )
    if value and is_initialiser:
        return [value]
    return default_constructors(record_of(c.type_of(field)))


def unwritten_initialisers(constructor: Cursor) -> Iterator[Cursor]:
    """The constructors and expressions that run for members which a constructor leaves out."""
    record = c.bare(c.type_of(c.parent_of(constructor)))
    moving = bool(c.is_move_constructor(constructor))
    if c.is_defaulted(constructor) and (moving or c.is_copy_constructor(constructor)):
        for part in subobjects(record):
            yield from _copy_constructors(part, moving)
        return
    written = c.children(constructor)
    built = {c.bare(c.type_of(child)).id for child in written if child.kind in EXPRESSIONS}
    fields = {c.referenced(child).id for child in written if child.kind == K.MEMBER_REF}
    if record.id in built:
        return
    for base in base_types(record):
        if base.id not in built:
            yield from _inherited(constructor, base) or default_constructors(base)
    is_union = c.declaration_of(record).kind == K.UNION_DECL
    for field in c.fields_of(record):
        if field.id not in fields and not (is_union and fields):
            yield from _defaults(field)


def _inherited(constructor: Cursor, base: Type) -> list[Cursor]:
    """An inherited constructor keeps its base's name."""
    if c.name_of(constructor) == c.name_of(c.parent_of(constructor)):
        return []
    type = c.canonical(c.type_of(constructor))
    wanted = [c.bare(c.type_of(p)).id for p in c.arguments_of(constructor)]
    return [
        found
        for found in _constructors(base)
        if c.canonical(c.type_of(found)).id == type.id
        or [c.bare(c.type_of(p)).id for p in c.arguments_of(found)] == wanted
    ]


def overriders(record: Type) -> list[Cursor]:
    """The functions in a class's vtable."""
    found: dict[tuple[str, str], Cursor] = {}
    pending = [record]
    while pending:
        current = pending.pop(0)
        for method in filter(c.is_virtual, c.methods_of(current)):
            types = (c.spelling_of(c.bare(c.type_of(p))) for p in c.arguments_of(method))
            found.setdefault((c.name_of(method), ",".join(types)), method)
        pending += base_types(current)
    return list(found.values())


def aggregate_calls(braces: Cursor) -> Iterator[Cursor]:
    """For `Outer{1.0}`: the members' converting constructors, and the defaults of the rest."""
    type, values = c.bare(c.type_of(braces)), operands(braces)
    if type.kind in ARRAYS:
        element = record_of(type)
        yield from (found for value in values for found in _conversions(value, element))
        if len(values) < c.length_of(type):
            yield from default_constructors(element)
        return
    fields = c.fields_of(type)
    named = {
        c.referenced(designator).id: value
        for value in values
        if value.kind == K.UNEXPOSED_EXPR and c.type_of(value).kind == T.VOID
        for designator in c.children(value)[:1]
    }
    if not named:
        ids = [None] * len(c.bases_of(type)) + [field.id for field in fields]
        named = {id: value for id, value in zip(ids, values, strict=False) if id}
    for field in fields:
        if value := named.get(field.id):
            yield from _conversions(value, record_of(c.type_of(field)))
        elif c.declaration_of(type).kind != K.UNION_DECL:
            yield from _defaults(field)


def _conversions(value: Cursor, record: Type | None) -> list[Cursor]:
    """The constructor that turns a value into a member, where only one can."""
    given = c.bare(c.type_of(value))
    if record is None or (given.id == record.id and unwrap(value).kind == K.CALL_EXPR):
        return []
    if given.id == record.id and value.kind != K.INIT_LIST_EXPR:
        return _copy_constructors(record, moving=False)
    count = len(operands(value)) if value.kind == K.INIT_LIST_EXPR else 1
    fitting = [
        found
        for found in _constructors(record)
        if len(c.arguments_of(found)) == count
        and not (c.is_copy_constructor(found) or c.is_move_constructor(found))
    ]
    exact = [f for f in fitting if count and _first_parameter(f).id == given.id]
    return exact or (fitting if len(fitting) == 1 else [])


def _first_parameter(function: Cursor) -> Type:
    return c.value_type(c.type_of(c.arguments_of(function)[0]))


def range_for_calls(variable: Cursor, named: Lookup) -> Iterator[Cursor]:
    """The loop variable's initialiser names a hidden iterator, which leads to all the rest."""
    names = descendants(variable, frozenset({K.DECL_REF_EXPR}), into_lambdas=False)
    hidden = (c.referenced(name) for name in names if c.name_of(name).startswith("__begin"))
    if not (iterator := next(hidden, None)):
        return
    calls = descendants(iterator, frozenset({K.CALL_EXPR}), into_lambdas=False)
    for begin in (c.referenced(call) for call in calls if c.name_of(call) == "begin"):
        yield begin
        if begin.kind == K.CXX_METHOD:
            is_const = c.spelling_of(c.type_of(begin)).endswith("const")
            ends = methods_named(c.bare(c.type_of(c.parent_of(begin))), "end")
            alike = [e for e in ends if c.spelling_of(c.type_of(e)).endswith("const") == is_const]
            yield from alike or ends
        else:
            yield from _free_functions(named, "end", _first_parameter(begin))
    if record := record_of(c.type_of(iterator)):
        yield from destructors(record)
        steps = [m for m in methods_named(record, "operator++") if not c.arguments_of(m)]
        yield from steps or _free_functions(named, "operator++", record)
        for name in ("operator!=", "operator=="):
            if found := methods_named(record, name) or _free_functions(named, name, record):
                yield from found
                break


def _free_functions(named: Lookup, name: str, first: Type) -> list[Cursor]:
    return [f for f in named(name) if c.arguments_of(f) and _first_parameter(f).id == first.id]


def binding_calls(bindings: Cursor, named: Lookup) -> list[Cursor]:
    """The `get<I>` functions behind `auto [a, b] = object`."""
    record = c.value_type(c.type_of(bindings))
    members = filter(c.template_of, named("get"))
    own = [f for f in members if c.bare(c.type_of(c.parent_of(f))).id == record.id]
    return own or [f for f in _free_functions(named, "get", record) if c.template_of(f)]


def capture_calls(closure: Cursor) -> Iterator[Cursor]:
    """The initialisers of a lambda's own variables, and the copies of the objects it captures."""
    named = (c.referenced(child) for child in c.children(closure) if child.kind == K.VARIABLE_REF)
    own = [v for v in named if c.extent_of(closure).start.precedes(c.position_of(v))]
    yield from filter(None, map(c.initializer_of, own))
    made = {c.bare(c.type_of(variable)).id for variable in own}
    for record in subobjects(c.bare(c.type_of(closure))):
        yield from () if record.id in made else _copy_constructors(record, moving=False)


def offset_of_base(record: Type, base: Cursor) -> int | None:
    """Where, in bytes, a class holds one of its bases or anonymous members. libclang skips both."""
    declaration = c.declaration_of(record)
    if c.first_declaration(declaration).id == c.first_declaration(base).id:
        return 0
    parts = [(c.base_offset(declaration, part), part) for part in c.bases_of(record)]
    parts += [
        (c.field_offset(field), field)
        for field in c.fields_of(record)
        if c.is_anonymous(c.declaration_of(c.type_of(field)))
    ]
    for bits, part in parts:
        if bits >= 0 and (inner := offset_of_base(c.bare(c.type_of(part)), base)) is not None:
            return bits // 8 + inner
    return None
