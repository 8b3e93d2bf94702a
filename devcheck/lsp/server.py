"""The protocol's messages, and the loop that checks whatever they make due."""

import asyncio
import contextlib
import os
from collections.abc import Callable, Iterable
from functools import partial
from threading import Event

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path
from pygls.workspace import TextDocument

from devcheck.lsp.checker import Checker
from devcheck.lsp.translator import Translator, capability
from devcheck.lsp.workspace import Workspace
from devcheck.project.config import CONFIGURATION_FILES, Settings
from devcheck.text.file_types import is_code, is_source
from devcheck.version import __version__

# Enough to gather a burst of edits. Those typed during a check are gathered by the check itself.
_DEBOUNCE = 0.015
_SOURCE_SUFFIXES = "h,hh,hpp,hxx,cuh,inc,inl,c,cc,cpp,cxx,cu,hip,cl,py"
_BUILD_FILES = ("compile_commands.json", "CMakeLists.txt", "{GNUm,M,m}akefile*", "*.{cmake,mk,in}")
_WATCHED = (*CONFIGURATION_FILES, *_BUILD_FILES, f"*.{{{_SOURCE_SUFFIXES}}}")


def serve(configured: Callable[[], Settings]) -> None:
    """Serves one editor on standard input and output, until it leaves."""
    checker = Checker(configured)
    try:
        # pygls closes its stream when it exits, so it is not given the caller's.
        with contextlib.suppress(BrokenPipeError), open(1, "wb", closefd=False) as stream:
            _Server(checker).start_io(stdout=stream)
    finally:
        checker.close()


class _Server(LanguageServer):
    def __init__(self, checker: Checker) -> None:
        # Whole texts: pygls misplaces partial edits below a form feed.
        super().__init__("devcheck", __version__, types.TextDocumentSyncKind.Full)
        self._checker = checker
        self._workspace = Workspace()
        self._open: dict[str, TextDocument] = {}
        self._checking: asyncio.Task[None] | None = None
        self._overtaken = Event()
        """Set when the check in progress should make way."""
        self._on(types.INITIALIZED, self._on_initialized)
        self._on(types.TEXT_DOCUMENT_DID_OPEN, self._on_edit)
        self._on(types.TEXT_DOCUMENT_DID_CHANGE, self._on_edit)
        self._on(types.TEXT_DOCUMENT_DID_SAVE, self._on_save)
        self._on(types.TEXT_DOCUMENT_DID_CLOSE, self._on_close)
        self._on(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, self._on_disk_change)
        self._on(types.TEXT_DOCUMENT_HOVER, self._on_hover)
        quick_fixes = types.CodeActionOptions([types.CodeActionKind.QuickFix])
        self._on(types.TEXT_DOCUMENT_CODE_ACTION, self._on_code_action, quick_fixes)

    def _on(self, method: str, handler: Callable[..., object], options: object = None) -> None:
        # pygls sets attributes on a handler, which a bound method does not allow.
        self.feature(method, options)(partial(handler))

    def _on_initialized(self, _: types.InitializedParams) -> None:
        can_watch = "workspace.did_change_watched_files.dynamic_registration"
        if capability(self.client_capabilities, can_watch):
            method = types.WORKSPACE_DID_CHANGE_WATCHED_FILES
            watchers = [types.FileSystemWatcher(f"**/{pattern}") for pattern in _WATCHED]
            options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
            registration = types.Registration("devcheck", method, options)
            self.client_register_capability(types.RegistrationParams([registration]))

    def _on_edit(
        self, params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams
    ) -> None:
        document = self.workspace.get_text_document(params.text_document.uri)
        if path := _path(document.uri):
            self._open[path] = document
            self._workspace.edit(path, document.source.encode(errors="replace"))
            self._overtaken.set()
            self._check_soon()

    def _on_save(self, params: types.DidSaveTextDocumentParams) -> None:
        # Anything on the disk may have changed unseen. The cache answers for what has not.
        saved = _path(params.text_document.uri)
        self._workspace.recheck(sorted(self._open, key=lambda path: path == saved))
        self._check_soon()

    def _on_disk_change(self, _: types.DidChangeWatchedFilesParams) -> None:
        self._workspace.recheck(self._open)
        self._check_soon()

    def _on_close(self, params: types.DidCloseTextDocumentParams) -> None:
        if (path := _path(params.text_document.uri)) in self._open:
            self._publish(self._workspace.close(path))
            del self._open[path]
            self._check_soon()

    def _on_code_action(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        path, only = _path(params.text_document.uri), params.context.only
        if path not in self._open or (only and types.CodeActionKind.QuickFix not in only):
            return []
        first, last = params.range.start.line + 1, params.range.end.line + 1
        translator = self._translator()
        return [
            action
            for found in self._workspace.findings(path)
            if found.location.line <= last and first <= found.location.end_line
            for action in translator.actions(found)
        ]

    async def _on_hover(self, params: types.HoverParams) -> types.Hover | None:
        if (path := _path(params.text_document.uri)) not in self._open:
            return None
        translator = self._translator()
        line, column = translator.place(path, params.position)
        found = await self._checker.hover(path, line, column, translator.buffers)
        return translator.hover(*found) if any(found) else None

    def _check_soon(self) -> None:
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check_all_due())

    async def _check_all_due(self) -> None:
        await asyncio.sleep(_DEBOUNCE)
        while path := self._workspace.next_due():
            overtaken = self._overtaken = Event()
            check = partial(self._checker.check, path, self._workspace.buffers, overtaken.is_set)
            if is_code(path) and not is_source(path) and not self._workspace.is_shown(path):
                if first := await check(is_quick=True):
                    self._publish(self._workspace.record(path, first))
            if not overtaken.is_set() and (result := await check()):
                self._publish(self._workspace.record(path, result))
            else:
                self._workspace.postpone(path)

    def _publish(self, paths: Iterable[str]) -> None:
        translator = self._translator()
        for path in sorted(paths):
            diagnostics = [translator.diagnostic(found) for found in self._workspace.findings(path)]
            version = self._open[path].version if path in self._workspace.buffers else None
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(translator.uri(path), diagnostics, version)
            )

    def _translator(self) -> Translator:
        uris = {path: document.uri for path, document in self._open.items()}
        codec = self.workspace.position_codec
        return Translator(self._workspace.buffers, uris, codec, self.client_capabilities)


def _path(uri: str) -> str:
    """Empty for a document that is not a file, such as an untitled one."""
    path = to_fs_path(uri)
    return os.path.abspath(path) if path else ""
