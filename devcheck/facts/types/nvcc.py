"""Where nvcc's device code puts a record's members, given where Clang does.

It keeps the host's padding but holds each `long double` in 8 bytes, which moves what follows. It
also honours a member's `alignas` inside `#pragma pack`, where GCC and Clang cap it.
"""

import re

from msgspec.structs import replace

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import ATTRIBUTES, K
from devcheck.model.types import Member, Type

_NAMED_ALIGNMENTS = {"long double": 16, "__int128": 16, "__float128": 16, "double": 8, "long": 8}
_ALIGNAS = re.compile(r"\b(?:alignas|aligned)\((?:\w+\()?(?:\w+::)*([\w ]+)\)")


def _requested(declaration: Cursor) -> int:
    """libclang gives the attribute's value only in the declaration as it prints it."""
    if declaration.kind != K.FIELD_DECL or not c.has_attributes(declaration):
        return 1
    own = c.value_type(c.type_of(declaration))
    named = _NAMED_ALIGNMENTS | {c.spelling_of(own).rpartition("::")[2]: c.alignment_of(own)}
    found = _ALIGNAS.findall(c.heading_of(declaration))
    return max((int(text) if text.isdigit() else named.get(text, 1) for text in found), default=1)


def _is_packed(record: Cursor, whole: Type, declarations: list[Cursor]) -> bool:
    """`#pragma pack` is an attribute that has no cursor. Beside another, only its effect shows."""
    if not c.has_attributes(record):
        return False
    needs = (c.alignment_of(c.type_of(declaration)) for declaration in declarations)
    is_capped = any(
        member.width is None and (member.offset // 8 | whole.alignment) % need
        for member, need in zip(whole.members, needs, strict=True)
        if need > 0
    )
    return is_capped or not any(child.kind in ATTRIBUTES for child in c.children(record))


def _innermost(table: list[Type], type: Type) -> Type:
    return type if type.element is None else _innermost(table, table[type.element])


def _is_empty(table: list[Type], type: Type) -> bool:
    is_plain = type.kind == "record" and not type.is_polymorphic and type.size == 1
    return is_plain and all(m.is_base and _is_empty(table, table[m.type]) for m in type.members)


def _emitted_alignment(table: list[Type], type: Type) -> int:
    """Of the scalars that the code holds. Any stricter alignment is kept as padding."""
    inner = _innermost(table, type)
    if inner.members:
        widest = max(_emitted_alignment(table, table[member.type]) for member in inner.members)
        return min(inner.alignment, widest)
    return max(min(inner.alignment, inner.size), 1)


def _round_up(size: int, alignment: int) -> int:
    return size + -size % alignment


def _moved(nominal: int, end: int, shift: int, alignment: int) -> int:
    """Padding that the alignment explains is worked out afresh. Any other is kept as it is."""
    is_implied = _round_up(end, alignment) == nominal
    return _round_up((end if is_implied else nominal) + shift, alignment)


def rearranged(table: list[Type], whole: Type, record: Cursor, declarations: list[Cursor]) -> Type:
    """Moves the members of a record that Clang measured. `declarations` has one for each."""
    members: list[Member] = []
    end = shift = 0
    honoured = 1
    is_union = record.kind == K.UNION_DECL
    for member, declaration in zip(whole.members, declarations, strict=True):
        size, held = c.size_of(c.type_of(declaration)), table[member.type]
        if member.width is not None:
            end = max(end, -(-(member.offset + member.width) // 8))
            member = replace(member, offset=member.offset + 8 * max(shift, 0) * (not is_union))
        elif (
            held.kind != "unknown" and size > 0 and not (member.is_base and _is_empty(table, held))
        ):
            nominal, inner = member.offset // 8, _innermost(table, held)
            natural = min(_emitted_alignment(table, inner), whole.alignment)
            usual = c.alignment_of(c.type_of(declaration))
            was_raised = inner.alignment > usual and not _is_packed(record, whole, declarations)
            wanted = max(_requested(declaration), inner.alignment * was_raised)
            offset = (
                0 if is_union else _moved(nominal, end, shift, 1 if nominal % natural else natural)
            )
            if shift > 0 and not is_union:
                # What grew before it may have only used up padding.
                offset = max(nominal, _round_up(end + shift, min(usual, whole.alignment)))
            if nominal % wanted or wanted > whole.alignment:
                offset, honoured = _round_up(offset, wanted), max(honoured, wanted)
            member = replace(member, offset=offset * 8)
            if is_union:
                shift = max(shift, held.size - whole.size)
            else:
                end, shift = nominal + size, offset - nominal + held.size - size
        members.append(member)
    whole = replace(whole, members=tuple(members))
    if not shift and honoured == 1:
        return whole
    natural = min(_emitted_alignment(table, whole), whole.alignment)
    grown = end + shift if shift > 0 and not is_union else None
    alignment = max(whole.alignment, honoured)
    size = _round_up(_moved(whole.size, end, shift, natural), honoured)
    return replace(whole, size=_round_up(grown, alignment) if grown else size, alignment=alignment)
