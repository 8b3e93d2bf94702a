"""What a buffer's elements are made of, whatever vectors, arrays or structs group them."""

from collections.abc import Iterator

from devcheck.analysis.shapes import Shape
from devcheck.model.library_apis import BFLOAT, HALVES, Number
from devcheck.model.targets import BFLOAT16

_MOST_ELEMENTS = 16


def leaves_of(shape: Shape) -> list[Shape]:
    """Each type of number or pointer inside. A library's class for a 16-bit float is one."""
    inner = shape.innermost
    if inner.kind != "record" or inner.library_name in HALVES or not inner.members:
        return [inner]
    return list(dict.fromkeys(leaf for member in inner.members for leaf in leaves_of(member.shape)))


def number_of(shape: Shape | None) -> Number | None:
    """The one kind of number that a type consists of. Null for bytes, which may hold anything."""
    if shape is None or shape.is_guess or any(m.width for m in shape.innermost.members):
        return None
    found = set(map(_number, leaves_of(shape)))
    return found.pop() if len(found) == 1 else None


def _number(leaf: Shape) -> Number | None:
    if leaf.library_name in HALVES:
        return HALVES[leaf.library_name]
    if leaf.kind == "float":
        return BFLOAT if leaf.format == BFLOAT16 else Number("float", leaf.size)
    if leaf.sign == "bool":
        return Number("bool", leaf.size)
    return Number("integer", leaf.size) if leaf.kind == "integer" and leaf.size > 1 else None


def is_unsigned(shape: Shape) -> bool:
    """Such words are the usual way to hold another type's bits."""
    return all(leaf.sign == "unsigned" for leaf in leaves_of(shape))


def may_hold_bits(a: Shape, b: Shape) -> bool:
    """One of two types of number is words that stand for the other's data, at any width."""
    numbers = number_of(a), number_of(b)
    if not numbers[0] or not numbers[1]:
        return False
    if all(number and number.kind == "integer" for number in numbers):
        is_vector = a.innermost.members or b.innermost.members
        return bool(is_vector) or (is_unsigned(a) and is_unsigned(b))
    return any(
        number and number.kind == "integer" and (is_unsigned(shape) or shape.innermost.members)
        for shape, number in zip((a, b), numbers, strict=True)
    )


def sizes_in(shape: Shape) -> set[int]:
    """Of the type, and of each row, member and number inside it."""
    parts = [shape.element] if shape.element else [member.shape for member in shape.members]
    return {shape.size}.union(*map(sizes_in, parts))


def numbers_at(shape: Shape, offset: int = 0) -> Iterator[tuple[int, Shape]]:
    """Each number or pointer in a type, with its offset. Of a long array, only the first ones."""
    if shape.element:
        for index in range(min(shape.count, _MOST_ELEMENTS)):
            yield from numbers_at(shape.element, offset + index * shape.element.size)
    elif shape.kind == "record" and shape.library_name not in HALVES:
        for member in shape.members:
            yield from numbers_at(member.shape, offset + member.offset // 8)
    else:
        yield offset, shape
