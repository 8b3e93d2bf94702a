"""Makes Clang pass over one record of a precompiled header.

The file is in LLVM's bitstream format (https://llvm.org/docs/BitCodeFormat.html). It names its own
blocks and records, so nothing here depends on the numbers that one version of Clang gives them.
"""

from collections.abc import Iterator
from mmap import mmap
from typing import NamedTuple

_END_BLOCK, _ENTER_BLOCK, _DEFINE_ABBREVIATION, _UNABBREVIATED = range(4)
_LITERAL, _FIXED, _VARIABLE, _ARRAY, _CHARACTER, _BLOB = range(6)
_BLOCK_INFO = 0
_SET_BLOCK, _BLOCK_NAME, _RECORD_NAME = 1, 2, 3
_CHUNK = 6
# Clang ignores a code that it does not know. This is the largest that takes two chunks.
_UNKNOWN_CODE = 0b011111_111111

_Abbreviation = list[tuple[int, int]]


class _Record(NamedTuple):
    code: int
    code_bits: range
    """Its operands follow."""


def disable_record(data: mmap | bytearray, block: str, record: str) -> bool:
    """Gives a record of a top-level block an unknown code, in place. Says whether it did."""
    try:
        bits = _find(_Reader(data), block.encode(), record.encode())
    except (IndexError, ValueError):
        return False
    if bits is None or len(bits) != 2 * _CHUNK:
        return False
    first, shift = divmod(bits.start, 8)
    word = int.from_bytes(data[first : first + 3], "little")
    word = word & ~((1 << len(bits)) - 1 << shift) | _UNKNOWN_CODE << shift
    data[first : first + 3] = word.to_bytes(3, "little")
    return True


def _find(reader: "_Reader", block: bytes, record: bytes) -> range | None:
    wanted = None
    while reader.fixed(2) == _ENTER_BLOCK:
        number, width, end = reader.enter_block()
        if number == _BLOCK_INFO:
            wanted = _numbers(reader, width, block, record)
        elif wanted and number == wanted[0]:
            return next((r.code_bits for r in reader.records(width) if r.code == wanted[1]), None)
        reader.at = end
    return None


def _numbers(reader: "_Reader", width: int, block: bytes, record: bytes) -> tuple[int, int] | None:
    """The number of a block, and the code of one of its records."""
    number, name = 0, b""
    for code, bits in reader.records(width):
        reader.at = bits.stop
        operands = [reader.variable(_CHUNK) for _ in range(reader.variable(_CHUNK))]
        if code == _SET_BLOCK:
            number, name = operands[0], b""
        elif code == _BLOCK_NAME:
            name = bytes(operands)
        elif code == _RECORD_NAME and (name, bytes(operands[1:])) == (block, record):
            return number, operands[0]
    return None


class _Reader:
    def __init__(self, data: mmap | bytearray) -> None:
        self._data = data
        self.at = 32
        """In bits. The file starts with a magic number."""

    def fixed(self, width: int) -> int:
        first, shift = divmod(self.at, 8)
        self.at += width
        if self.at > 8 * len(self._data):
            raise IndexError("the stream is cut short")
        word = int.from_bytes(self._data[first : (self.at + 7) // 8], "little")
        return word >> shift & (1 << width) - 1

    def variable(self, width: int) -> int:
        more = 1 << width - 1
        value = shift = 0
        while (chunk := self.fixed(width)) & more:
            value |= chunk - more << shift
            shift += width - 1
        return value | chunk << shift

    def enter_block(self) -> tuple[int, int, int]:
        """Its number, the width of its abbreviations' numbers, and where it ends."""
        number, width = self.variable(8), self.variable(4)
        self._align()
        words = self.fixed(32)
        return number, width, self.at + 32 * words

    def records(self, width: int) -> Iterator[_Record]:
        """The unabbreviated ones of the current block, and none of the blocks inside it."""
        abbreviations: list[_Abbreviation] = []
        while (kind := self.fixed(width)) != _END_BLOCK:
            if kind == _ENTER_BLOCK:
                self.at = self.enter_block()[2]
            elif kind == _DEFINE_ABBREVIATION:
                abbreviations.append([self._encoding() for _ in range(self.variable(5))])
            elif kind == _UNABBREVIATED:
                start, code, stop = self.at, self.variable(_CHUNK), self.at
                self._skip_operands(self.variable(_CHUNK))
                yield _Record(code, range(start, stop))
            else:
                self._skip(abbreviations[kind - _UNABBREVIATED - 1])

    def _align(self) -> None:
        self.at += -self.at % 32

    def _encoding(self) -> tuple[int, int]:
        if self.fixed(1):
            return _LITERAL, self.variable(8)
        kind = self.fixed(3)
        return kind, self.variable(5) if kind in (_FIXED, _VARIABLE) else 0

    def _skip_operands(self, count: int) -> None:
        """Many at a time, as a record may have 100,000. A chunk's top bit says that one follows."""
        while count:
            chunks = self.fixed(_CHUNK * count)
            count = (chunks & int("100000" * count, 2)).bit_count()

    def _skip(self, abbreviation: _Abbreviation) -> None:
        for kind, width in abbreviation:
            if kind == _ARRAY:
                for _ in range(self.variable(_CHUNK)):
                    self._skip(abbreviation[-1:])
                return
            if kind == _BLOB:
                length = self.variable(_CHUNK)
                self._align()
                self.at += 8 * length
                self._align()
            elif kind == _VARIABLE:
                self.variable(width)
            elif kind != _LITERAL:
                self.at += _CHUNK if kind == _CHARACTER else width
