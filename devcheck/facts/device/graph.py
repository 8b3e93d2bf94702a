"""Writes device code down as a graph of `Body` facts."""

from collections.abc import Iterable, Iterator

from devcheck.facts.device.limits import long_double_limits
from devcheck.facts.device.mentions import LocalMentions
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.device.roots import Code
from devcheck.facts.device.shared_memory import shared_variables
from devcheck.facts.device.wide_uses import wide_uses
from devcheck.facts.functions import Function
from devcheck.facts.inert import spells_wide_type
from devcheck.facts.sides import Sides
from devcheck.libclang import api as c
from devcheck.libclang.kinds import K
from devcheck.model import apis
from devcheck.model.summary import Body, LibraryConstant, Reference, WideUse
from devcheck.text.lexer import IDENTIFIER

_ILOGB = apis.Builtin("ilogb")


class Graph:
    def __init__(self, sides: Sides, code: DeviceCode) -> None:
        self._sides = sides
        self._code = code
        self._mentions = LocalMentions()
        self._wide = {p: found for p in code.pieces if (found := self._wide_uses(p))}
        self._constants = dict(self._limits())
        own = [piece for piece in code.pieces if not piece.owner.in_system_header]
        self.calling_ilogb = [piece for piece in own if _calls_ilogb(piece)]
        self._shared = {piece: shared_variables(code.side, piece.contents) for piece in own}
        telling = (p for p in own if p.externals or p.contents.assumptions or self._shared[p])
        kept = self._with_callers([*self._wide, *self._constants, *self.calling_ilogb, *telling])
        kept.update(p for p in code.pieces if p.is_kernel or (p.function and p.function.symbol))
        self.indices = {p: n for n, p in enumerate(p for p in code.pieces if p in kept)}

    def bodies(self) -> tuple[Body, ...]:
        roots, locate = set(self._code.roots), self._code.side.locate
        externals: dict[Function, int] = {}
        found = []
        for piece in self.indices:
            targets = [(self.indices[p], one) for p, one in piece.callees if p in self.indices]
            for callee, one in piece.externals:
                targets.append(
                    (externals.setdefault(callee, len(self.indices) + len(externals)), one)
                )
            function, symbol = piece.function, piece.function.symbol if piece.function else ""
            found.append(
                Body(
                    piece.title,
                    piece.location,
                    "region"
                    if piece.construct
                    else "initialiser"
                    if function is None
                    else "kernel"
                    if piece.is_kernel
                    else "function",
                    piece in roots,
                    piece.owner.in_system_header,
                    piece.owner.qualified_name if symbol else "",
                    symbol,
                    tuple(Reference(index, one.verb, locate(one.at)) for index, one in targets),
                    self._wide.get(piece, ()),
                    self._constants.get(piece, ()),
                    piece in self.calling_ilogb,
                    piece.contents.assumptions,
                    self._shared.get(piece, ()),
                )
            )
        declared = (
            Body(f.title, f.location, "declaration", name=f.qualified_name, symbol=f.symbol)
            for f in externals
        )
        return (*found, *declared)

    def _with_callers(self, pieces: Iterable[Code]) -> set[Code]:
        found = set(pending := list(pieces))
        for piece in pending:
            pending += (fresh := set(self._code.callers.get(piece, ())) - found)
            found |= fresh
        return found

    def _wide_uses(self, piece: Code) -> tuple[WideUse, ...]:
        if not piece.contents.wide:
            return ()
        function = piece.function
        # An instantiation shows the types of only one use of its template.
        is_whole = (
            function
            and not (function.pattern or function.is_pattern)
            and self._never_runs_on_host(function)
        )
        found = wide_uses(self._code.types, piece.contents, self._mentions if is_whole else None)
        if function and function.in_system_header and function.is_bundled:
            # What the bundled C++ library does by its own choice, the user's may not do.
            return tuple(use for use in found if use.scalar in function.signature)
        return tuple(found)

    def _never_runs_on_host(self, function: Function) -> bool:
        """A macro that is defined in several ways may make it a host function in another build."""
        if not function.is_device_only or function.is_kernel:
            return function.is_kernel
        translation = function.translation
        marks = (one for one in c.children(function.cursor) if one.kind == K.CUDA_DEVICE_ATTR)
        pending = [translation.word_at(c.position_of(mark)) for mark in marks]
        for word in pending:
            scans = self._sides.scans(word.encode(errors="replace"))
            texts = [text for scan in scans for name, text in scan.macros if name == word]
            if any("__host__" in text or not IDENTIFIER.search(text) for text in texts):
                return False
            if len({"__device__" in text for text in texts}) > 1:
                return False
            pending += {name for text in texts for name in IDENTIFIER.findall(text)} - set(pending)
        return True

    def _limits(self) -> Iterator[tuple[Code, tuple[LibraryConstant, ...]]]:
        """For each function that both sides compile, the limits that it reads."""
        sides = self._sides
        scans = sides.scans(b"LDBL_")
        if not scans and not sides.scans(b"numeric_limits"):
            return
        if not spells_wide_type(sides.device, sides.files):
            return
        macros = frozenset(name for scan in scans for name, text in scan.macros if "LDBL_" in text)
        for piece in self._code.pieces:
            function = piece.function
            if not function or function.in_system_header or function.is_device_only:
                continue
            if function.is_lambda and not function.marks:
                continue
            if here := list(long_double_limits(sides.device, piece.cursor, macros)):
                twin = sides.on_host(function)
                there = long_double_limits(sides.host, twin.cursor, macros) if twin else ()
                values = {(name, location): value for name, location, value in there}
                yield (
                    piece,
                    tuple(
                        LibraryConstant(name, location, values[name, location], value)
                        for name, location, value in here
                        if (name, location) in values
                    ),
                )


def _calls_ilogb(piece: Code) -> bool:
    return any("ilogb" in f.name and f.api == _ILOGB for f in piece.contents.references)
