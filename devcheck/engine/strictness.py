"""Which file statuses fail a run."""

import os

from devcheck.model.findings import FileResult, Report
from devcheck.project.config import Settings


def is_incomplete(file: FileResult) -> bool:
    """Whether it may hold findings that were not seen. IR is skipped only for want of llvmlite."""
    return file.status == "partial" or (file.status == "skipped" and file.language == "llvm-ir")


def failing_paths(report: Report, settings: Settings) -> set[str]:
    return {
        file.path
        for file in report.files
        if file.status == "failed"
        or (is_incomplete(file) and settings.is_strict(os.path.abspath(file.path)))
    }
