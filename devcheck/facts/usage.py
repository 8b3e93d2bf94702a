"""How a function uses its variables, to tell which of them still hold their first value."""

from devcheck.facts.functions import scopes_of
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import ARRAYS, CASTS, FUNCTION_TYPES, FUNCTIONS, REFERENCES, K, T
from devcheck.libclang.tree import Node, descendants, grow, operands, unwrap
from devcheck.model.apis import LAUNCHES, POINTER_QUERIES, api_name

_DEEPEST_CALL = 8
_SEQUENCES = ("array", "vector")


class Usage:
    def __init__(self) -> None:
        self._mentions: dict[int, dict[int, list[Node]]] = {}
        self._calls: dict[int, Node] = {}
        self._kept: dict[int, bool] = {}

    def _read(self, function: Cursor) -> dict[int, list[Node]]:
        function = c.definition_of(function) or function
        if function.id not in self._mentions:
            found = self._mentions[function.id] = {}
            for node in grow(function, whole=True).walk():
                if node.kind == K.DECL_REF_EXPR:
                    found.setdefault(c.referenced(node.cursor).id, []).append(node)
                elif node.kind == K.CALL_EXPR:
                    self._calls[node.cursor.statement] = node
        return self._mentions[function.id]

    def call_node(self, function: Cursor, call: Cursor) -> Node | None:
        """A call, in the tree of the function that makes it."""
        self._read(function)
        return self._calls.get(call.statement)

    def mentions(self, variable: Cursor) -> list[Node] | None:
        """Every mention of a local variable. Any function may change a global one: null."""
        around = [scope for scope in scopes_of(variable) if scope.kind in FUNCTIONS]
        return self._read(around[0]).get(variable.id, []) if around else None

    def keeps_its_value(self, variable: Cursor) -> bool:
        if variable.id not in self._kept:
            self._kept[variable.id] = self._is_never_changed(variable)
        return self._kept[variable.id]

    def _is_never_changed(self, variable: Cursor) -> bool:
        type = c.canonical(c.type_of(variable))
        if (type.kind in REFERENCES and variable.kind == K.VAR_DECL) or c.is_const(type):
            return True
        if type.kind in REFERENCES and c.is_const(c.pointee_of(type)):
            return True
        if (mentions := self.mentions(variable)) is None:
            return False
        value = c.value_type(type)
        is_closure = "(lambda" in c.spelling_of(value)
        is_callable = is_closure or c.bare(c.pointee_of(value)).kind in FUNCTION_TYPES
        is_functor = value.kind == T.RECORD and c.position_of(variable).in_system_header
        # Wrappers take these by references that are not const, and only pass them on.
        if is_callable or is_functor:
            is_filled = any(is_address_taken(node) and not _is_read(node) for node in mentions)
            return (is_closure or not is_filled) and not any(map(assigned_value, mentions))
        return all(map(_is_read, mentions))

    def array_elements(self, variable: Cursor) -> list[Cursor] | None:
        """The items of a local array that is filled once, by braces or by assignments."""
        type, mentions = c.bare(c.type_of(variable)), self.mentions(variable)
        is_array = type.kind in ARRAYS
        if mentions is None or not (is_array or c.name_of(c.declaration_of(type)) in _SEQUENCES):
            return None
        lists = descendants(variable, frozenset({K.INIT_LIST_EXPR}), into_lambdas=False)
        items = dict(enumerate(operands(lists[-1]))) if lists else {}
        for user in (mention.user for mention in mentions):
            if not is_array and not (user and c.name_of(user.cursor) in ("data", "size")):
                return None
            if user and user.kind == K.ARRAY_SUBSCRIPT_EXPR and not is_address_taken(user):
                index, assigned = c.evaluate(user.children[1].cursor), assigned_value(user)
                if not assigned or not isinstance(index, int) or index in items:
                    return None
                items[index] = assigned
        is_dense = set(items) == set(range(len(items)))
        return [items[index] for index in range(len(items))] if items and is_dense else None

    def field_values(self, record: Cursor, use: Cursor | None = None) -> dict[str, Cursor]:
        """The fields given one value only, for braces or for a local variable.

        With a `use`, only those that other code had no chance to change before it.
        """
        is_variable = record.kind == K.VAR_DECL
        type = c.bare(c.type_of(record))
        mentions = self.mentions(record) if is_variable else []
        if type.kind != T.RECORD or mentions is None:
            return {}
        braces = unwrap(c.initializer_of(record)) if is_variable else record
        found: dict[str, Cursor] = {}
        if braces.kind == K.INIT_LIST_EXPR and not c.bases_of(type):
            for field, item in zip(c.fields_of(type), operands(braces), strict=False):
                named = c.children(item) if c.type_of(item).kind == T.VOID else [field, item]
                found[c.name_of(named[0])] = named[-1]
        changes: dict[str, list[Cursor | None]] = {}
        for user in (mention.user for mention in mentions):
            if user and user.kind == K.MEMBER_REF_EXPR and not _is_read(user):
                if c.referenced(user.cursor).kind != K.FIELD_DECL:
                    return {}
                changes.setdefault(c.name_of(user.cursor), []).append(assigned_value(user))
        for name, values in changes.items():
            found.pop(name, None)
            if len(values) == 1 and values[0]:
                found[name] = values[0]
        for lent in (c.position_of(node.cursor) for node in mentions if _is_lent(node)):
            if use and lent.precedes(c.position_of(use)):
                found = {
                    n: value for n, value in found.items() if lent.precedes(c.position_of(value))
                }
        return found

    def escapes(self, variable: Cursor) -> bool:
        """Code elsewhere may get to change the variable's fields."""
        mentions = self.mentions(variable)
        return mentions is None or any(map(_is_lent, mentions))

    def leaves_the_unit(self, variable: Cursor) -> bool:
        """It, or its address, is given to a function of the project that is defined elsewhere."""
        users = (_receiver(node) for node in self.mentions(variable) or ())
        callees = (c.referenced(u.cursor) for u in users if u and u.kind == K.CALL_EXPR)
        return any(not (c.definition_of(f) or c.position_of(f).in_system_header) for f in callees)

    def is_touched(self, reference: Cursor, seen: frozenset[int] = frozenset()) -> bool:
        """A reference parameter is more than discarded, or handed on to others that are."""
        for node in () if reference.id in seen else self.mentions(reference) or ():
            user = node.user
            if user and user.kind in CASTS and c.type_of(user.cursor).kind == T.VOID:
                continue
            onward = _bound_parameter(node) if len(seen) < _DEEPEST_CALL else None
            if onward is None or self.is_touched(onward, seen | {reference.id}):
                return True
        return False

    def is_used_by_host(self, pointer: Cursor) -> bool:
        """Its function follows it, hands it to other host code, or asks what memory it is."""
        for user in filter(None, map(_receiver, self.mentions(pointer) or ())):
            if user.kind in (K.ARRAY_SUBSCRIPT_EXPR, K.MEMBER_REF_EXPR):
                return True
            if user.kind == K.UNARY_OPERATOR and c.unary_operator(user.cursor) == c.DEREFERENCE:
                return True
            if user.kind == K.CALL_EXPR and (callee := c.referenced(user.cursor)).kind in FUNCTIONS:
                is_kernel = any(child.kind == K.CUDA_GLOBAL_ATTR for child in c.children(callee))
                is_own = not c.position_of(callee).in_system_header and not is_kernel
                if is_own or api_name(c.name_of(callee)) in POINTER_QUERIES:
                    return True
        return False


def _receiver(node: Node) -> Node | None:
    """What takes a value or its address, past any casts."""
    user = node.user.user if node.user and is_address_taken(node) else node.user
    while user and user.kind in CASTS:
        user = user.user
    return user


def _bound_parameter(argument: Node) -> Cursor | None:
    """The reference parameter, of a function with a body, that an argument is bound to."""
    call = argument.user
    callee = c.definition_of(c.referenced(call.cursor)) if call else None
    if not call or call.kind != K.CALL_EXPR or not callee or callee.kind != K.FUNCTION_DECL:
        return None
    for parameter, given in zip(c.arguments_of(callee), c.arguments_of(call.cursor), strict=False):
        if unwrap(given).statement == argument.cursor.statement:
            is_same = (
                c.value_type(c.type_of(parameter)).id == c.value_type(c.type_of(argument.cursor)).id
            )
            return (
                parameter if is_same and c.bare(c.type_of(parameter)).kind in REFERENCES else None
            )
    return None


def _is_lent(node: Node) -> bool:
    return not (_is_read(node) or (node.parent and node.parent.kind == K.MEMBER_REF_EXPR))


def assigned_value(target: Node) -> Cursor | None:
    """The right side, if the node is the left side of an assignment."""
    parent = target.parent
    if parent and parent.kind == K.BINARY_OPERATOR and parent.children[0] is target:
        return parent.children[1].cursor if c.binary_operator(parent.cursor) == c.ASSIGN else None
    if parent and parent.kind == K.CALL_EXPR and c.name_of(parent.cursor) == "operator=":
        return parent.children[-1].cursor if parent.children[0] is target else None
    return None


def _is_read(node: Node) -> bool:
    """A load, or a binding to a const reference, shows as an implicit conversion."""
    parent = node.parent
    while parent and parent.kind == K.PAREN_EXPR:
        parent = parent.parent
    if parent is None or parent.kind in (K.UNEXPOSED_EXPR, K.CXX_UNARY_EXPR, K.LAMBDA_EXPR):
        return True
    # libclang skips the load of a captured variable, which leaves its name with no parent.
    if parent.kind in FUNCTIONS:
        return True
    if parent.kind == K.CALL_EXPR:
        name = c.name_of(parent.cursor)
        return name in ("forward", "move") or api_name(name) in LAUNCHES
    if not is_address_taken(node):
        return False
    if parent.parent and c.is_const(c.pointee_of(c.bare(c.type_of(parent.parent.cursor)))):
        return parent.parent.kind == K.UNEXPOSED_EXPR
    # An address in braces is how a launch's arguments are packed.
    user = _receiver(node)
    return user is not None and user.kind == K.INIT_LIST_EXPR


def is_address_taken(node: Node) -> bool:
    user = node.user
    return bool(
        user and user.kind == K.UNARY_OPERATOR and c.unary_operator(user.cursor) == c.ADDRESS_OF
    )
