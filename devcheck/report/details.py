"""All that a finding says beyond its message, for formats that have one field for it."""

from collections.abc import Iterator

from devcheck.model.findings import Diagnostic
from devcheck.report.table import render_table
from devcheck.report.terminal import place, visible


def details(found: Diagnostic, located_notes: bool = True) -> Iterator[str]:
    if found.label:
        yield visible(found.label)
    for note in found.notes:
        if note.location is None:
            yield f"note: {visible(note.message)}"
        elif located_notes:
            yield f"note: {visible(note.message)} ({place(note.location)})"
    if found.layout:
        yield from render_table(found.layout)
    if found.help:
        yield f"help: {visible(found.help)}"
