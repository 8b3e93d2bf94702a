"""Keeps a plan from one check to the next, for as long as the disk and the edits allow."""

from collections.abc import Mapping, Sequence

from devcheck.project.config import Settings
from devcheck.project.plan import Plan
from devcheck.project.programs import Programs
from devcheck.text import disk
from devcheck.text.file_types import is_code, is_script


class Planning:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._buffers: Mapping[str, bytes] = {}
        self._kept: tuple[Plan, Programs] | None = None
        self.journal = disk.Journal()
        """Whatever uses the plan must do so under this."""
        self.epoch = 0
        """Changes with anything but an edit to the file that is being checked."""

    def plan(self, paths: Sequence[str], buffers: Mapping[str, bytes]) -> tuple[Plan, Programs]:
        before, self._buffers = self._buffers, buffers
        edited = [path for path in {*before, *buffers} if before.get(path) != buffers.get(path)]
        kept, self._kept = self._kept, None
        self.epoch += any(path not in paths for path in edited)
        # The plan has the buffers' text, so saving a source changes nothing.
        sources = {path for path in (*before, *buffers) if is_code(path) or is_script(path)}
        if kept and self.journal.holds(ignored=sources):
            for path in sources.intersection(edited):
                self.journal.answers.pop((disk.CONTENT, path), None)
            with self.journal:
                scans = {path: kept[0].scan(path) for path in edited}
                if all(kept[0].edit(path, buffers.get(path)) for path in edited):
                    for path in edited:
                        kept[1].forget(path, scans[path])
                    kept[0].select(paths)
                    self._kept = kept
        if not self._kept:
            self.epoch += 1
            self.journal = disk.Journal()
            with self.journal:
                plan = Plan(paths, self._settings, buffers)
            self._kept = plan, Programs(plan)
        return self._kept
