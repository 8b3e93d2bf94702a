"""NumPy's dtypes as they are on a 64-bit machine, and their form in a table of types."""

import math
import re
from dataclasses import replace

from devcheck.facts.python.files import Site
from devcheck.facts.python.values import (
    MOST_ITEMS,
    NONE,
    DType,
    External,
    Field,
    Number,
    Value,
    entries_of,
    integer_of,
    items_of,
    string_of,
)
from devcheck.model.targets import DOUBLE
from devcheck.model.types import Member, Type

_SIZED = {
    **{f"int{8 * n}": DType(f"int{8 * n}", "signed", n, n) for n in (1, 2, 4, 8)},
    **{f"uint{8 * n}": DType(f"uint{8 * n}", "unsigned", n, n) for n in (1, 2, 4, 8)},
    **{f"float{8 * n}": DType(f"float{8 * n}", "float", n, n) for n in (2, 4, 8)},
    **{f"complex{8 * n}": DType(f"complex{8 * n}", "complex", n, n // 2) for n in (8, 16)},
    "bool": DType("bool", "bool", 1, 1),
}
_ALIASES = {
    "int8": "byte b i1",
    "int16": "short h i2",
    "int32": "intc i i4",
    "int64": "int int_ intp long longlong l q p n i8",
    "uint8": "ubyte B u1",
    "uint16": "ushort H u2",
    "uint32": "uintc I u4",
    "uint64": "uint uintp ulong ulonglong L Q P N u8",
    "float16": "half e f2",
    "float32": "single f f4",
    "float64": "float float_ double d f8",
    "complex64": "csingle F c8",
    "complex128": "complex complex_ cdouble cfloat D c16",
    "bool": "bool_ bool8 ? b1",
}
NAMED = _SIZED | {word: _SIZED[name] for name, words in _ALIASES.items() for word in words.split()}
FLOAT64, INT64 = NAMED["float64"], NAMED["int64"]
_C_NAMES = "char uchar short ushort int uint long ulong longlong ulonglong half float double"
_C_SCALARS = dict(zip(_C_NAMES.split(), "bBhHiIlLqQefd", strict=True))
_VECTOR = re.compile(r"([a-z]+?)(1|2|3|4|8|16)?")
_FORMATS = {2: "16-bit half", 4: "32-bit float", 8: DOUBLE}
_COLUMNS = ("names", "formats", "offsets")
_LARGEST = 2**24


def c_type(name: str, is_opencl: bool) -> DType | None:
    """One of `pyopencl.cltypes` or `pycuda.gpuarray.vec`, such as `uint` or `float3`."""
    match = _VECTOR.fullmatch(name)
    if match is None or match[1] not in _C_SCALARS:
        return None
    element = NAMED[_C_SCALARS[match[1]]]
    if match[2] is None:
        return element
    count = 4 if is_opencl and match[2] == "3" else int(match[2])
    # Both libraries make a vector as a packed structured dtype, so NumPy does not align it.
    return DType(name, "array", element.size * count, 1, element=element)


def dtype_of(value: Value, site: Site, is_aligned: bool = False) -> DType | None:
    """What `numpy.dtype` makes of a value."""
    if isinstance(value, DType):
        return value
    if isinstance(value, External):
        module, _, name = value.name.partition(".")
        is_number = module == "builtins" and name in ("int", "float", "bool", "complex")
        return NAMED[name] if is_number else None
    if (text := string_of(value)) is not None:
        if "," not in text:
            return NAMED.get(text.lstrip("<=|"))
        formats = [NAMED.get(word.strip().lstrip("<=|")) for word in text.split(",")]
        return _record([(f"f{i}", one, site) for i, one in enumerate(formats)], is_aligned, site)
    if entries_of(value) is not None:
        return _from_columns(value, site, is_aligned)
    fields: list[tuple[str | None, DType | None, Site]] = []
    for item in items_of(value) or ():
        parts = [part.value for part in items_of(item.value) or ()]
        if len(parts) not in (2, 3):
            return None
        dtype = dtype_of(parts[1], item.site, is_aligned)
        if dtype and len(parts) == 3:
            dtype = _repeated(dtype, parts[2])
        fields.append((string_of(parts[0]), dtype, item.site))
    return _record(fields, is_aligned, site)


def count_of(shape: Value) -> int | None:
    """The number of elements of an array of this shape."""
    items = items_of(shape)
    sizes = [integer_of(shape)] if items is None else [integer_of(item.value) for item in items]
    known = [size for size in sizes if size is not None and size >= 0]
    count = math.prod(known)
    return count if len(known) == len(sizes) and count < 2**32 else None


def _repeated(element: DType, shape: Value) -> DType | None:
    count = count_of(shape)
    if not count or count * element.size > _LARGEST:
        return None
    name, size = f"{element.name}[{count}]", element.size * count
    return DType(name, "array", size, element.alignment, element=element, weight=element.weight + 1)


def _from_columns(value: Value, site: Site, is_aligned: bool) -> DType | None:
    """The form `{"names": [...], "formats": [...]}`."""
    entries = entries_of(value) or {}
    names, formats, offsets = (items_of(entries.get(k, NONE)) for k in _COLUMNS)
    if not names or not formats or len(names) != len(formats):
        return None
    if (aligned := entries.get("aligned")) is not None:
        if not isinstance(aligned, Number) or aligned.value is None:
            return None
        is_aligned |= bool(aligned.value)
    fields = [
        (string_of(name.value), dtype_of(format.value, site, is_aligned), name.site)
        for name, format in zip(names, formats, strict=True)
    ]
    record = _record(fields, is_aligned, site)
    if record and "offsets" in entries:
        places = [n for item in offsets or () if (n := integer_of(item.value)) is not None]
        if len(places) != len(fields) or not all(0 <= place < _LARGEST for place in places):
            return None
        moved = tuple(f._replace(offset=n) for f, n in zip(record.fields, places, strict=True))
        end = max(field.offset + field.dtype.size for field in moved)
        record = replace(record, fields=moved, size=end + -end % record.alignment)
    if record and "itemsize" in entries:
        size = integer_of(entries["itemsize"])
        return replace(record, size=size) if size and 0 < size < _LARGEST else None
    return record


def _record(
    given: list[tuple[str | None, DType | None, Site]], is_aligned: bool, site: Site
) -> DType | None:
    fields, end, alignment = [], 0, 1
    for name, dtype, where in given:
        if name is None or dtype is None:
            return None
        if is_aligned:
            end += -end % dtype.alignment
            alignment = max(alignment, dtype.alignment)
        fields.append(Field(name, end, dtype, where))
        end += dtype.size
    weight = 1 + sum(field.dtype.weight for field in fields)
    if not fields or weight > MOST_ITEMS or end > _LARGEST:
        return None
    names = [field.name for field in fields]
    name = f"dtype({', '.join(names if len(names) <= 4 else [*names[:3], '...'])})"
    return DType(
        name, "record", end + -end % alignment, alignment, tuple(fields), None, site, weight
    )


class Table:
    """The types of one record of a call."""

    def __init__(self) -> None:
        self.types: list[Type] = []
        self._indices: dict[DType, int] = {}

    def add(self, dtype: DType) -> int:
        if dtype not in self._indices:
            self.types.append(self._type(dtype))
            self._indices[dtype] = len(self.types) - 1
        return self._indices[dtype]

    def _type(self, dtype: DType) -> Type:
        name, size, alignment = dtype.name, dtype.size, dtype.alignment
        match dtype.kind:
            case "signed" | "unsigned" | "bool":
                return Type(name, "integer", size, alignment, sign=dtype.kind)
            case "float":
                return Type(name, "float", size, alignment, _FORMATS[size])
            case "complex":
                part = self.add(NAMED[f"f{size // 2}"])
                parts = Member("real", 0, part, None), Member("imag", 4 * size, part, None)
                return Type(name, "record", size, alignment, members=parts)
        if dtype.element:
            element, count = self.add(dtype.element), size // dtype.element.size
            return Type(name, "array", size, alignment, element=element, count=count)
        members = tuple(
            Member(f.name, 8 * f.offset, self.add(f.dtype), f.site.location if f.site else None)
            for f in dtype.fields
        )
        location = dtype.site.location if dtype.site else None
        return Type(name, "record", size, alignment, members=members, location=location)
