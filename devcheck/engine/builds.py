"""Checking build files and IR: triage here, reading in the workers, then the rules."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from typing import NamedTuple

from devcheck.analysis.rocm import library_family
from devcheck.builds import ir
from devcheck.builds.commands.flow import connect
from devcheck.builds.database import Database, Databases
from devcheck.engine.pool import Failure, Pool
from devcheck.model.builds import Build, Module, Step
from devcheck.model.commands import Script
from devcheck.model.errors import UnreadableError
from devcheck.model.findings import NO_COMMAND, NOT_IR, Diagnostic, FileResult, Location, Report
from devcheck.rules import all_rules
from devcheck.text import disk
from devcheck.text.build_text import BuildText
from devcheck.text.file_types import DATABASE, IR, build_language
from devcheck.text.files import read_input

_GPU_WORDS = re.compile(
    rb"nvcc|hipcc|llvm[-_]link|amdgcn|nvptx|\bgfx\d|-arch=|-Xarch_|-Xcompiler|--compiler-options"
    rb"|-fopenmp-targets|-fsycl|-nogpulib|-mlink-|-x\W*(hip|cu)|\.(cu|hip)\b|-offload-arch"
    rb"|cudacxx|\.bc\b",
    re.IGNORECASE,
)
_NO_READER = "reading LLVM IR needs the `ir` extra: pip install 'devcheck[ir]'"


class _File(NamedTuple):
    path: str
    data: bytes


class _Read(NamedTuple):
    steps: tuple[Step, ...]
    unread: Location | None
    """The first place that could not be parsed."""
    asked: disk.Answers


def check_builds(
    paths: Sequence[str],
    named: Set[str],
    databases: Databases,
    pool: Pool,
    buffers: Mapping[str, bytes],
) -> Report:
    """Check `paths`, and the database entries of the sources that `databases` was asked about."""
    results: dict[str, FileResult] = {}
    files = []
    for path in paths:
        if path not in databases.problems:  # The caller reports those.
            found = _triage(path, path in named, buffers)
            if isinstance(found, FileResult):
                results[path] = found
            else:
                files.append(found)

    scripts = []
    for file, read in pool.map(_read_steps, [f for f in files if build_language(f.path) != IR]):
        results[file.path] = _script_result(file.path, read)
        if not isinstance(read, Failure):
            scripts.append(read.steps)
            disk.Journal(read.asked).hand_on()
    for path, entries in databases.used.items():
        if path not in results and path not in databases.problems:
            results[path] = FileResult(path, DATABASE, "checked")
            scripts.append(connect(Script(tuple(entries.values()), is_ordered=False)))

    own = {file.path: file for file in files if build_language(file.path) == IR}
    modules = {}
    for file, module in pool.map(_read_module, [*own.values(), *_used_ir(scripts, own, buffers)]):
        if isinstance(module, Module):
            modules[file.path] = module
        if file.path in own:
            results[file.path] = _module_result(file.path, module)

    builds = [Build(steps, modules) for steps in scripts]
    builds += (Build(module=modules[path]) for path in own if path in modules)
    return Report(
        diagnostics=_findings(builds), files=tuple(results[path] for path in sorted(results))
    )


def _triage(path: str, is_named: bool, buffers: Mapping[str, bytes]) -> _File | FileResult:
    language = build_language(path)
    try:
        data = read_input(path, buffers)
    except UnreadableError as error:
        return FileResult(path, language, "failed", str(error))
    if language == IR:
        if not is_named and path.endswith(".ll") and not ir.looks_like_ir(data):
            return FileResult(path, None, "skipped", NOT_IR)
        if not ir.is_installed():
            return FileResult(path, language, "failed" if is_named else "skipped", _NO_READER)
    # Without the nulls of UTF-16, such a file gets as far as being told that it is UTF-16.
    elif language != DATABASE and not _GPU_WORDS.search(data.replace(b"\0", b"")):
        return FileResult(path, language, "skipped", NO_COMMAND)
    return _File(path, data)


def _read_steps(file: _File) -> _Read:
    with disk.Journal() as journal:
        return _Read(*_steps(file), journal.answers)


def _steps(file: _File) -> tuple[tuple[Step, ...], Location | None]:
    if build_language(file.path) == DATABASE:
        database = Database(*file)
        texts = ((n, database.text(n).encode(errors="replace")) for n in range(len(database)))
        entries = (database.invocation(n) for n, text in texts if _GPU_WORDS.search(text))
        return connect(Script(tuple(entries), is_ordered=False)), None
    script = _read_script(BuildText(*file))
    return connect(script), script.unread


def _read_script(source: BuildText) -> Script:
    from devcheck.builds.scripts import cmake, make, shell  # These load tree-sitter.

    readers = {"shell": shell.read_shell, "make": make.read_make, "cmake": cmake.read_cmake}
    return readers[build_language(source.path) or "shell"](source)


def _script_result(path: str, read: _Read | Failure) -> FileResult:
    language = build_language(path)
    if isinstance(read, Failure):
        return FileResult(path, language, "failed", read.reason)
    steps, unread, _ = read
    if unread:
        reason = f"line {unread.line} could not be parsed, so commands there were not checked"
        return FileResult(path, language, "partial", reason)
    if not any(step.command.is_for_gpu for step in steps):
        return FileResult(path, language, "skipped", NO_COMMAND)
    return FileResult(path, language, "checked")


def _used_ir(
    scripts: Iterable[Sequence[Step]], own: Mapping[str, _File], buffers: Mapping[str, bytes]
) -> Iterator[_File]:
    """The other IR files that the commands read, where they exist."""
    used = {file.path for steps in scripts for step in steps for file in step.inputs}
    for path in sorted(used - own.keys()) if ir.is_installed() else ():
        if build_language(path) == IR and os.path.isabs(path) and not library_family(path):
            with suppress(UnreadableError):
                yield _File(path, read_input(path, buffers))


def _read_module(file: _File) -> Module | None:
    return ir.read_module(*file)


def _module_result(path: str, module: Module | Failure | None) -> FileResult:
    if isinstance(module, Failure):
        return FileResult(path, IR, "failed", module.reason)
    kernels = len(module.kernels) if module else 0
    return FileResult(path, IR, "checked", None, kernels, kernels)


def _findings(builds: Sequence[Build]) -> tuple[Diagnostic, ...]:
    checks = [rule.build for rule in all_rules().values() if rule.build] if builds else []
    # Loops and pattern rules read one command several times.
    unique: dict[tuple[Location, str, str], Diagnostic] = {}
    for finding in (found for build in builds for check in checks for found in check(build)):
        unique.setdefault((finding.location, finding.rule, finding.subject), finding)
    # What is only a doubt in an IR file may be settled by the command that links it.
    errors = [finding for finding in unique.values() if finding.severity == "error"]
    settled = {(note.location, error.rule) for error in errors for note in error.notes}
    return tuple(
        finding
        for key, finding in sorted(unique.items())
        if finding.severity != "info" or key[:2] not in settled
    )
