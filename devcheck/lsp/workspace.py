"""The open files, which of them need a check, and the findings that are still true."""

from collections.abc import Iterable

from devcheck.lsp.checker import Buffers, Checked
from devcheck.model.findings import Diagnostic


class Workspace:
    """A header's findings may come from several open files, so each file keeps its own result."""

    def __init__(self) -> None:
        self.buffers: Buffers = {}
        """Replaced at each edit and never changed, so a check can hold it while it runs."""
        self._results: dict[str, Checked] = {}
        self._due: dict[str, None] = {}

    def edit(self, path: str, data: bytes) -> None:
        self.buffers = {**self.buffers, path: data}
        self.recheck([*self._affected_by(path), path])

    def close(self, path: str) -> set[str]:
        """Returns the files whose findings have changed."""
        self.buffers = {name: data for name, data in self.buffers.items() if name != path}
        self.recheck(self._affected_by(path))  # They must now read the file from the disk.
        self._due.pop(path, None)
        return {path, *_paths(self._results.pop(path, None))}

    def recheck(self, paths: Iterable[str]) -> None:
        """The last of them is checked first."""
        for path in paths:
            self._due.pop(path, None)
            self._due[path] = None

    def postpone(self, path: str) -> None:
        """It is checked after all that are due now."""
        if path in self.buffers and path not in self._due:
            self._due = {path: None, **self._due}

    def is_shown(self, path: str) -> bool:
        """It has a result for the text that it has now."""
        return path in self._results and self._is_current(self._results[path], path)

    def next_due(self) -> str | None:
        return self._due.popitem()[0] if self._due else None

    def record(self, path: str, result: Checked) -> set[str]:
        """Returns the files whose findings have changed: none, if the result came too late."""
        if path not in self.buffers:
            return set()
        edited = (
            name for name in {*result.buffers, *self.buffers} if not self._is_current(result, name)
        )
        if any(result.depends_on(name, self.buffers.get(name)) for name in edited):
            self.postpone(path)
            return set()
        before = _paths(self._results.get(path))
        self._results[path] = result
        return {path, *before, *_paths(result)}

    def findings(self, path: str) -> list[Diagnostic]:
        """Those made from the text that the file has now."""
        distinct = {
            (found.location, found.rule, found.message): found
            for result in self._results.values()
            if self._is_current(result, path)
            for found in result.diagnostics
            if found.location.path == path
        }
        return [distinct[key] for key in sorted(distinct)]

    def _is_current(self, result: Checked, path: str) -> bool:
        return result.buffers.get(path) == self.buffers.get(path)

    def _affected_by(self, path: str) -> list[str]:
        """The open files that read or link this one, and those that are checked through it."""
        read = self._results[path].inputs if path in self._results else frozenset()
        data, results = self.buffers.get(path), self._results.items()
        return [name for name, r in results if r.depends_on(path, data) or name in read]


def _paths(result: Checked | None) -> set[str]:
    return {found.location.path for found in result.diagnostics} if result else set()
