"""devcheck's findings and places in the protocol's terms."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any

from lsprotocol import types
from pygls.uris import from_fs_path
from pygls.workspace import PositionCodec

from devcheck.engine.filtering import relative
from devcheck.engine.suppressions import suppression_edit
from devcheck.lsp.checker import Buffers
from devcheck.model.findings import Diagnostic, Edit, Location, Table
from devcheck.report.details import details
from devcheck.report.table import render_table
from devcheck.report.terminal import visible
from devcheck.rules import stale_baseline, unused_suppression
from devcheck.text.lines import Sources

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
}
# The remedy for these is to remove something, not to add a comment.
_NOT_SUPPRESSED = ("", stale_baseline.RULE.name, unused_suppression.RULE.name)


def capability(client: types.ClientCapabilities, name: str) -> Any:
    """None if the editor left out any part of the dotted name."""
    return reduce(lambda group, part: group and getattr(group, part), name.split("."), client)


@dataclass
class Translator:
    """For one state of the open files."""

    buffers: Buffers
    uris: Mapping[str, str]
    """Of the open files, as the editor spells them."""
    codec: PositionCodec
    client: types.ClientCapabilities

    def uri(self, path: str) -> str:
        return self.uris.get(path) or from_fs_path(path) or path

    def place(self, path: str, position: types.Position) -> tuple[int, int]:
        """The line and column, as devcheck counts them."""
        line = position.line + 1
        mark = self._mark(path, line)
        text = mark + self._sources.text(path).line(line)
        found = self.codec.position_from_client_units([text], types.Position(0, position.character))
        return line, max(found.character - len(mark), 0) + 1

    def diagnostic(self, found: Diagnostic) -> types.Diagnostic:
        links = capability(self.client, "text_document.publish_diagnostics.related_information")
        shown = relative(found)
        related = [
            types.DiagnosticRelatedInformation(
                types.Location(self.uri(note.location.path), self._range(note.location)),
                visible(note.message),
            )
            for note in found.notes
            if note.location
        ]
        return types.Diagnostic(
            self._range(found.location),
            "\n".join([visible(shown.message), *details(shown, located_notes=not links)]),
            _SEVERITIES[found.severity],
            code=found.rule or None,
            source="devcheck",
            related_information=related if links else None,
        )

    def actions(self, found: Diagnostic) -> Iterator[types.CodeAction]:
        if fix := found.fix or found.suggestion:
            yield self._action(found, fix.message, fix.edits, preferred=True)
        if found.rule not in _NOT_SUPPRESSED:
            edit = suppression_edit(self._sources.text(found.location.path).text, found)
            yield self._action(found, f"ignore {found.rule} on this line", [edit], preferred=False)

    def hover(self, memory: str | None, table: Table | None) -> types.Hover:
        blocks = [list(map(visible, memory.split("\n")))] if memory else []
        blocks += [[visible(table.title)], render_table(relative(table))] if table else []
        text = "\n\n".join(map("\n".join, blocks))
        formats = capability(self.client, "text_document.hover.content_format") or ()
        if types.MarkupKind.Markdown in formats:
            fence = "`" * max(3, text.count("`") + 1)
            text = f"{fence}text\n{text}\n{fence}"
            return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text))
        return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, text))

    @cached_property
    def _sources(self) -> Sources:
        return Sources(self.buffers)

    def _action(
        self, found: Diagnostic, title: str, edits: Iterable[Edit], preferred: bool
    ) -> types.CodeAction:
        changes: dict[str, list[types.TextEdit]] = {}
        for edit in edits:
            change = types.TextEdit(self._range(edit.location), edit.replacement)
            changes.setdefault(self.uri(edit.location.path), []).append(change)
        return types.CodeAction(
            f"devcheck: {visible(title)}",
            types.CodeActionKind.QuickFix,
            diagnostics=[self.diagnostic(found)],
            is_preferred=preferred,
            edit=types.WorkspaceEdit(changes=changes),
        )

    def _range(self, at: Location) -> types.Range:
        return types.Range(
            self._position(at.path, at.line, at.column),
            self._position(at.path, at.end_line, at.end_column),
        )

    def _position(self, path: str, line: int, column: int) -> types.Position:
        # Not pygls's lines: it also ends one at a form feed, which editors and compilers do not.
        before = self._mark(path, line) + self._sources.text(path).line(line)[: column - 1]
        return types.Position(max(line - 1, 0), self.codec.client_num_units(before))

    def _mark(self, path: str, line: int) -> str:
        """A byte order mark that the editor left in its text, where it counts as a character."""
        return "\ufeff" if line == 1 and self.buffers.get(path, b"").startswith(BOM_UTF8) else ""
