"""Collects the records of look-ups and launches, and leaves out what may not hold."""

import os
import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from devcheck.facts.python import strings
from devcheck.facts.python.dtypes import Table
from devcheck.facts.python.files import Read, Site
from devcheck.facts.python.store import Store
from devcheck.facts.python.values import (
    Argument,
    DType,
    Kernel,
    Library,
    Name,
    OneOf,
    Text,
    Value,
)
from devcheck.model.findings import Note
from devcheck.model.launches import Gap, NamedCall, Passed, Source


class Sent(NamedTuple):
    """What a library makes of one argument. The fields are those of `Passed`."""

    kind: Literal["value", "buffer", "host", "local", "null", "refused", "unknown"]
    dtype: DType | None = None
    text: str | None = None
    origin: Site | None = None
    size: int | None = None
    may_be_cut: bool = False


Numbered = Sequence[tuple[int, Site, Sent]]
NOT_KNOWN = Sent("unknown")


def unknown_source(library: Library) -> Source:
    return Source("opencl" if library == "pyopencl" else "cuda", (Gap(),))


def numbered(arguments: Sequence[Argument], convert: Callable[[Value], Sent]) -> Numbered:
    return [(index, one.site, convert(one.value)) for index, one in enumerate(arguments)]


class Recorder:
    def __init__(self, path: str, read: Read, store: Store) -> None:
        self.store = store
        self.read = read
        self.folder = os.path.dirname(path)
        self.calls: list[NamedCall] = []
        self.sources: list[Source] = []
        self.caller = "<module>"
        self.is_muted = False
        """In a module that is being imported, or in code that is meant to fail."""
        self.is_probing = False
        """A name that no kernel has would be caught."""
        self.sets_seen_from = 0
        """Kernels with a lower serial may have had arguments set out of sight."""
        self.declarations_seen_from = 0

    def compiles(self, source: Source) -> Source:
        if not self.is_muted:
            self.sources.append(source)
        return source

    def look_up(
        self,
        library: Library,
        source: Source,
        name: Argument,
        site: Site,
        is_expression: Callable[[str], bool] = lambda _: False,
        is_doubtful: bool = False,
    ) -> Kernel:
        choice = name.value if isinstance(name.value, OneOf) else None
        texts = [_spelling(text) for text in (choice.texts if choice else [name.value])]
        names = [Name(text, name.site, is_expression(text)) for text in texts if text]
        if len(names) != len(texts):
            names = []
        # A name that the code may never ask for, or may expect to fail, must not be reported.
        is_doubtful |= bool(choice or self.is_probing or self.is_muted)
        if is_doubtful:
            names = [one for one in names if self._mentions(source, one.text)]
        kernel = Kernel(library, source, tuple(names), choice.guards if choice else None)
        if names or not is_doubtful:
            self.record("finds", kernel, site)
        return kernel

    def _mentions(self, source: Source, name: str) -> bool:
        text = strings.flat(strings.with_files_read(Text(source.pieces), self.read, self.folder))
        return bool(re.search(rf"\b{re.escape(name.partition('<')[0])}\s*\(", text))

    def record(
        self,
        action: Literal["finds", "sets", "launches"],
        kernel: Kernel,
        site: Site,
        arguments: Numbered = (),
        is_complete: bool = False,
    ) -> None:
        if self.is_muted:
            return
        guards, names = self.store.guards, kernel.names
        if kernel.guards is not None and guards != kernel.guards[: len(guards)]:
            names = ()  # A later condition may repeat the one that chose the name.
        # Where the kernel or the path may have been chosen by the types, only the count is sure.
        is_typed = kernel.guards is None and not any(guard.tests_types for guard in guards)
        table = Table()
        passed = tuple(
            _passed(index, where, sent if is_typed else NOT_KNOWN, table)
            for index, where, sent in arguments
        )
        for name in names or [None]:
            self.calls.append(
                NamedCall(
                    action,
                    site.location,
                    self.caller,
                    kernel.source,
                    name.text if name else None,
                    name.site.location if name else None,
                    bool(name and name.is_expression),
                    passed,
                    is_complete,
                    tuple(table.types),
                )
            )


def _spelling(name: Value) -> str | None:
    """A gap among template arguments leaves the template known."""
    base, bracket, rest = strings.flat(strings.text_of(name)).partition("<")
    if strings.HOLE in base or not base.strip():
        return None
    return base + bracket + rest.replace(strings.HOLE, "?")


def _passed(index: int, site: Site, sent: Sent, table: Table) -> Passed:
    notes: tuple[Note, ...] = ()
    if sent.dtype and sent.origin and sent.origin != site:
        notes = (Note(f"it gets the type `{sent.dtype.name}` here", sent.origin.location),)
    return Passed(
        index,
        sent.kind,
        site.location,
        site.quoted if sent.text is None else sent.text,
        table.add(sent.dtype) if sent.dtype else None,
        sent.size,
        sent.may_be_cut,
        notes=notes,
    )
