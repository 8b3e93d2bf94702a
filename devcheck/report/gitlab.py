"""GitLab's Code Quality report."""

import os

from devcheck.engine.fingerprints import digests, portable_path
from devcheck.model.findings import Report
from devcheck.report.json import dumps
from devcheck.report.terminal import Paint, visible
from devcheck.text.lines import Sources

_SEVERITIES = {"error": "major", "warning": "minor", "info": "info"}


def render(report: Report, sources: Sources, paint: Paint) -> str:
    # GitLab reads paths from the repository's root, whichever folder the job has moved to.
    root = os.environ.get("CI_PROJECT_DIR") or os.curdir
    marks = digests(report.diagnostics, sources)
    return dumps(
        [
            {
                "check_name": found.rule,
                "description": visible(f"{found.message}; {found.help}"),
                "severity": _SEVERITIES[found.severity],
                "fingerprint": mark,
                "location": {
                    "path": portable_path(found.location.path, root),
                    "lines": {"begin": found.location.line, "end": found.location.end_line},
                },
            }
            for found, mark in zip(report.diagnostics, marks, strict=True)
        ]
    )
